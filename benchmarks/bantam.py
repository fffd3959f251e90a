"""Bantam West between computer players: how games end, and what comes into play."""

import argparse
import itertools
from collections import Counter
from statistics import median

from benchmarks.habits import player_with
from benchmarks.habits.bantam import attacks_at_every_chance, never_touches_a_rival
from games import CATALOG, Match
from games.bantam import events
from games.bantam.content.atlas import indoors, outside
from games.bantam.formulas import queries
from games.core import Chance
from games.core.players import easy_player
from games.core.simulation import play_out
from games.core.steps import steps_of, suit_buttons
from harness.rig import state_of

GAME = CATALOG["bantam"]
CONTENT, WORDS = GAME.edition.content, GAME.words(["Ann", "Bob", "Cy", "Di"])
MODES = {
    "welcome a": {"side": "a"},
    "welcome b": {"side": "b"},
    "frontier": {"mode": "frontier"},
}

# Each mechanism of the field manual or of Frontier, and the signs that it came into play.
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
    "jail": "jailed bail loan worked-off",
    "looting": "loot-goods loot-cash loot-thing loot-card loot-hand loot-mount loot-jail",
    "fire": "lit spread burned-out burned-down",
    "facing fire": "douse skirt tame",
    "doors": "climb pick force plundered mended",
    "the night": "weather keepsake slept respawn restock",
    "notoriety": "task famed shamed skill",
    "hired hands and trophies": "hired searched hung",
    "events": "event",
    "events that reach a rival": "hurt passed burn",
    "legendary beasts": "appeared beast-beaten",
    "abandoned cabins": "claimed",
    "missions": "mission-done",
    "the bank": "withdrew holdup note",
    "saddles, and cards to be won": "saddle hunter-card mount-card souvenir",
    "legendary weapons": "legendary",
    "the wanted poster": "wanted bounty faced-down",
    "task lists": " ".join(f"list-{key}" for key in CONTENT.lists),
    "truce and the brawl": "truce brawl",
}
WON_CARDS = {
    **dict.fromkeys(CONTENT.frontier.hunter_cards, "hunter-card"),
    **{mount.card: "mount-card" for mount in CONTENT.mounts.values()},
    **{
        effect.what: "souvenir"
        for enemy in CONTENT.enemies.values()
        for effect in enemy.backs[0].loot
        if effect.kind == "card"
    },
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
        case events.Clashed(_, cards, cancelled):
            yield from ["cancelled"] * any(cancelled)
            yield from filter(None, map(WON_CARDS.get, cards))
        case events.Affected(what="mission"):
            yield "mission-done"
        case events.Affected(what="event", effects=effects):
            yield from ("event", *(it.kind for it in effects if it.kind == "burn"))
        case events.FightEnded("beaten", int(), str(kind)) if content.enemies[kind].haunt:
            yield "beast-beaten"
        case events.Handled(what="bought" | "received" as what, things=(thing, *_)):
            yield what
            yield from ["saddle"] * (thing in content.saddles)
            yield from ["legendary"] * (thing in content.legendaries)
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
    if decision.kind in ("clash", "use") and "special" in picks[0]:
        yield "special"
    if decision.kind in ("day", "move") and picks[0].startswith(("go:", "cut:")):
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


def taps_for(match, decision, pick):
    """A second step is one more, and so is opening a menu that is too long for buttons."""
    steps = steps_of(match.game.voice, match.view(decision.seat), decision, WORDS)
    second = [held for held in steps.second.values() if pick in (option.id for option in held)]
    return sum(2 - suit_buttons(options, decision) for options in (steps.first, *second))


def touches_a_rival(event, board):
    """A fight, a robbery or a fire. The saloon brawl does not count."""
    match event:
        case events.FightBegan("attack" | "ambush", int(), int()):
            return "fight"
        case events.Targeted(what="note") | events.Handled(what="plundered"):
            return "robbery"
        case events.Went(seat, "lit" | "spread", place) if indoors(place):
            cabin = board.cabins.get(outside(place))
            return "fire" if cabin and cabin.owner != seat else None
    return None


def play(seats, seed, options, seen):
    """Returns the board at the end, the taps of each player's day, and how rivals met."""
    match, taps, met = Match.start("bantam", seats, seed, options), Counter(), set()
    board = state_of(match).board
    places = [me.at for me in board.players]

    def counted(match, decision, chance):
        picks = easy_player(match, decision, chance)
        taps[board.day, decision.seat] += taps_for(match, decision, picks[0])
        return picks

    for decision, picks in play_out(match, [counted] * seats, Chance.seeded(seed)):
        seen.update(signs_of_a_move(decision, picks, places, match))
        for event in match.events:
            seen.update(signs(event, match.edition.content))
            met.add(touches_a_rival(event, board))
        places = [me.at for me in board.players]
    seen.update([f"list-{board.task_list}"] * bool(board.task_list))
    return board, list(taps.values()), met - {None}


def report(name, seats, seeds, seen):
    boards, taps, met = zip(*(play(seats, seed, MODES[name], seen) for seed in seeds), strict=True)
    days = [board.day for board in boards]
    if seats == 1:
        scores = [queries.solo_score(board, CONTENT) for board in boards]
        par = queries.solo_par(boards[0], CONTENT)
        extra = f"median score {median(scores):g}; {sum(it > par for it in scores)} beat {par}"
    else:
        ways = Counter(way for game in met for way in game)
        extra = f"rivals meet in {sum(map(bool, met))} "
        extra += f"({', '.join(f'{way} {count}' for way, count in sorted(ways.items()))})"
    print(
        f"{name}, {seats}: {sum(bool(board.reached) for board in boards)} of {len(seeds)} games",
        f"end by the goal; median {median(days):g} days ({min(days)} to {max(days)});",
        f"median {median(itertools.chain(*taps)):g} taps a day; {extra}",
        flush=True,
    )


def temper(name, seats, seeds, habit):
    """One player with this habit, in each seat by turns, among easy ones."""
    wins = 0
    for seed in seeds:
        match, lineup = Match.start("bantam", seats, seed, MODES[name]), [easy_player] * seats
        lineup[seed % seats] = player_with(habit)
        for _ in play_out(match, lineup, Chance.seeded(seed)):
            pass
        wins += (seed % seats in match.result.winners) / len(match.result.winners)
    margin = 1.96 * ((seats - 1) / len(seeds)) ** 0.5
    print(
        f"{name}, {seats}: a player who {habit.__name__.replace('_', ' ')} wins",
        f"{wins * seats / len(seeds):.2f} of a fair share (luck: ±{margin:.2f})",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="of each mode and number of seats")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--mode", choices=MODES, action="append")
    parser.add_argument("--seats", type=int, choices=GAME.seats, action="append")
    parser.add_argument(
        "--tempers", action="store_true", help="how the peaceful and the violent fare instead"
    )
    given, seen = parser.parse_args(), Counter()
    if given.games < 1:
        parser.error("--games must be at least 1")
    seeds = range(given.seed, given.seed + given.games)
    for name, seats in itertools.product(given.mode or MODES, given.seats or GAME.seats):
        if not given.tempers:
            report(name, seats, seeds, seen)
        elif seats > 1:
            for habit in (never_touches_a_rival, attacks_at_every_chance):
                temper(name, seats, seeds, habit)
    if seen:
        missing = [
            mark for marks in MECHANISMS.values() for mark in marks.split() if not seen[mark]
        ]
        print("never came into play:", ", ".join(missing) or "nothing")
        for name, marks in MECHANISMS.items():
            print(f"  {name}:", ", ".join(f"{mark} {seen[mark]}" for mark in marks.split()))


if __name__ == "__main__":
    main()
