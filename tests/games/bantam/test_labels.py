"""What a label or a hint says is what then happens, in positions reached by random play."""

import re
from itertools import islice

from games import Match
from games.bantam import events
from games.bantam.formulas import stops
from games.core import Chance
from games.core.players import easy_player, random_player
from games.core.simulation import play_out
from games.core.table import Table
from harness.rig import pending, state_of
from tests.games.bantam.scene import CONTENT, FRONTIER, GAME, SIDE_B, WORDS

DIE = (1, 2, 3, 4, 5, 6)


def positions():
    def wayward(match, decision, chance):
        return (random_player if chance.percent(40) else easy_player)(match, decision, chance)

    for seed, options in enumerate((SIDE_B, FRONTIER)):
        match = Match.start("bantam", 3, seed, options)
        for _ in islice(play_out(match, [wayward] * 3, Chance.seeded(seed)), 300):
            if not match.result:
                yield match, pending(match)


class OutOfDiceError(BaseException):
    """It passes through the engine, which catches the rules' own errors."""


def verdict(told, verb):
    """Whether the choice came off, or None if that is not known yet."""
    for event in told:
        match event:
            case events.Worked(found=found):
                return bool(found)
            case events.Struck(what=what):
                return what == "hit"
            case events.Tested(roll=roll) if not roll.passed or verb not in ("go", "cut"):
                return roll.passed
    return None


def true_odds(saved, choice, monkeypatch, dice=()):
    """Plays it out with every fall of the dice, and takes no reroll."""
    match, left, told = Match.load(saved), list(dice), []

    def roll(table, faces):
        if tuple(faces) != DIE:
            return faces[0]
        if not left:
            raise OutOfDiceError
        return left.pop(0)

    with monkeypatch.context() as patch:
        patch.setattr(Table, "roll", roll)
        patch.setattr(Table, "tell", lambda table, event, to=None: told.append(event))
        try:
            match.choose(pending(match).id, choice)
            while (
                verdict(told, choice.partition(":")[0]) is None and pending(match).kind == "reroll"
            ):
                match.choose(pending(match).id, "keep")
        except OutOfDiceError:
            if verdict(told, choice.partition(":")[0]) is None:
                patch.undo()
                return sum(true_odds(saved, choice, monkeypatch, (*dice, die)) for die in DIE) / 6
    return verdict(told, choice.partition(":")[0]) is not False


def test_the_odds_on_a_label_are_those_of_the_dice(monkeypatch):
    tried = set()
    for match, decision in positions():
        view = match.view(decision.seat)
        if view.board.fight or decision.kind == "reroll":
            continue
        for choice in decision.choices:
            verb = "event" if decision.kind == "event" else choice.id.partition(":")[0]
            label = GAME.voice.label(view, decision, choice, WORDS)
            text = label.detail.split(" and ")[0] if verb == "ambush" else label.text
            shown = re.search(r"(\d+)%", text)
            # Something else may come first: a fight on the way, or one for the plot.
            disturbed = "danger" in text or (
                verb == "work" and view.board.foes.keys() & {view.me.at}
            )
            if shown and not disturbed and (verb, int(shown[1]) // 34) not in tried:
                tried.add((verb, int(shown[1]) // 34))
                odds = true_odds(match.save(), choice.id, monkeypatch)
                assert int(shown[1]) == round(100 * odds), label
    verbs = {"work", "rework", "cut", "haggle", "steal", "sneak", "ambush", "event", "mission"}
    assert verbs <= {verb for verb, _ in tried}


def test_every_suggested_stop_has_what_it_is_suggested_for():
    purposes = set()
    for match, decision in positions():
        board = state_of(match).board
        me, foes = board.players[decision.seat], {foe.at for foe in board.foes.values()}
        holds = {
            "beat": foes,
            "beast": foes,
            "chest": board.chests,
            "claim": board.abandoned,
            "mission": [CONTENT.missions[key].plot for key in board.missions],
            "bounty": [it.at for it in board.players if it.seat == board.wanted != me.seat],
            "sleep": [plot for plot, cabin in board.cabins.items() if cabin.owner == me.seat],
            "sell": ["trader"],
        }
        for stop in stops.next_stops(board, CONTENT, me) if decision.kind == "day" else ():
            purposes.add(stop.purpose)
            assert stop.plot in holds.get(stop.purpose, [stop.plot]), stop
            if stop.purpose.startswith("gather-"):
                assert stop.purpose == f"gather-{CONTENT.plots[stop.plot].resource}"
    assert {"beast", "chest", "claim", "mission", "sell"} <= purposes
