"""Bantam West between computer players: how games end, and what comes into play."""

import argparse
import itertools
import statistics
from collections import Counter

from games import Match
from games.bantam import events
from games.core import Chance
from games.core.players import easy_player, random_player
from games.core.simulation import play_out
from harness.rig import state_of

MODES = {
    "welcome a": {"side": "a"},
    "welcome b": {"side": "b"},
    "frontier": {"mode": "frontier"},
}

# Each mechanism of the field manual, and the signs that it came into play.
MECHANISMS = {
    "moving": "moved",
    "signposts": "signpost",
    "hidden trails": "key",
    "work": "wood herbs hides silver",
    "mastery": "journeyman master gem",
    "inventory limits": "spilled took",
    "the four penalties": "penalty-wound penalty-jail penalty-faint stumbled swept",
    "willpower": "reroll reflected spent",
    "items and exhaustion": "used",
    "shops": "bought sold drank browsed haggle stole",
    "the vault and chests": "vault chest",
    "cabins": "built entered yielded crafted tunnelled",
    "cover and hidden plots": "covered creep",
    "clashes": "cancelled hit missed blocked stepped",
    "specials and renewal": "special renewed pushed interrupted",
    "ambush": "ambush",
    "enemies": "standard aggressive neutral",
    "pursuit and stealth": "pursued escaped sneak",
    "fainting": "fainted lost released",
    "jail": "jailed bail loan missed-day",
    "looting": "loot-goods loot-cash loot-thing loot-card loot-hand loot-mount loot-jail",
    "fire": "lit spread burned-out burned-down",
    "facing fire": "douse skirt tame",
    "doors": "climb pick force plundered mended",
    "the night": "weather keepsake slept respawn restock",
    "notoriety": "task famed shamed skill",
    "hired hands and trophies": "hired searched hung",
    "events": "event",
    "truce and the brawl": "truce brawl",
}


def signs(event, content):
    match event:
        case events.Looted(what=what):
            yield f"loot-{what}"
        case events.Tested(roll=roll):
            yield roll.purpose
            yield from ["reroll"] * (len(roll.dice) > 1)
        case events.Worked(enterprise=enterprise, found=found):
            yield from (enterprise, *found)
        case events.Clashed(cancelled=cancelled):
            yield from ["cancelled"] * any(cancelled)
        case events.Dawned(icons=icons):
            yield from (icon for icon in icons if icon != "event")
        case events.FightBegan(what, attacker, defender):
            yield what
            foes = (who for who in (attacker, defender) if isinstance(who, str))
            yield from (content.enemies[kind].temper for kind in foes)
        case events.Handled(what="used", things=(tool,)):
            yield from ("used", "key") if tool in content.with_power["key"] else ("used",)
        case events.EventDrawn():
            pass
        case _ if hasattr(event, "what"):
            yield event.what


def signs_of_a_move(decision, picks, places, match):
    """What only the choice, or the sequence of events, shows."""
    content = match.edition.content
    if decision.kind == "use" and "special" in picks[0]:
        yield "special"
    if decision.kind == "move" and picks[0].startswith(("go:", "cut:")):
        atlas, goal = content.atlases[state_of(match).board.scenario], picks[0].partition(":")[2]
        start = places[decision.seat].partition(".")[0]
        route = atlas.routes(start, None).get(goal, ()) if picks[0].startswith("go:") else ()
        posts = [content.plots[plot].signpost for plot in (start, *route)]
        yield from ["signpost"] * any(a and a == b for a, b in itertools.pairwise(posts))
    for test, result in itertools.pairwise(match.events):
        if isinstance(test, events.Tested) and isinstance(result, events.Noted):
            if result.what == "jailed":
                yield "penalty-jail"
            elif result.what == "wounded":
                yield "penalty-faint" if result.amount > 1 else "penalty-wound"


def play(seats, seed, options, seen):
    """Returns the finished match, and the taps in each day without a fight."""
    match, taps, fights = Match.start("bantam", seats, seed, options), Counter(), set()
    board, turn = state_of(match).board, match.turn
    places = [me.at for me in board.players]
    for decision, picks in play_out(match, [easy_player] * seats, Chance.seeded(seed)):
        taps[turn] += 1
        if board.fight or decision.kind in ("fight", "clash"):
            fights.add(turn)
        seen.update(signs_of_a_move(decision, picks, places, match))
        for event in match.events:
            seen.update(signs(event, match.edition.content))
        places, turn = [me.at for me in board.players], match.turn
    return match, [count for turn, count in taps.items() if turn not in fights]


def report(name, options, seeds, seen):
    days, taps, by_goal = [], [], 0
    for seed in seeds:
        seats = 2 + seed % 3
        match, quiet_days = play(seats, seed, options, seen)
        board = match.view(None).board
        days.append(board.day)
        taps += quiet_days
        by_goal += bool(board.reached)
    print(
        f"{name}: {by_goal} of {len(seeds)} games end by the goal;",
        f"median {statistics.median(days)} days ({min(days)} to {max(days)});",
        f"median {statistics.median(taps)} taps in a quiet day",
    )


def against_random(games):
    wins = 0
    for seed, options in zip(range(games), itertools.cycle(MODES.values())):
        match = Match.start("bantam", 2, seed, options)
        for _ in play_out(match, [easy_player, random_player], Chance.seeded(seed)):
            pass
        wins += match.result.winners == (0,)
    print(f"easy beats random in {wins} of {games} games")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="of each mode")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--mode", choices=MODES, action="append")
    arguments, seen = parser.parse_args(), Counter()
    for name in arguments.mode or MODES:
        report(name, MODES[name], range(arguments.seed, arguments.seed + arguments.games), seen)
    against_random(arguments.games // 10)
    played = [name for name, marks in MECHANISMS.items() if all(seen[m] for m in marks.split())]
    print(f"{len(played)} of {len(MECHANISMS)} mechanisms came into play in full")
    for name, marks in MECHANISMS.items():
        print(f"  {name}:", ", ".join(f"{mark} {seen[mark]}" for mark in marks.split()))


if __name__ == "__main__":
    main()
