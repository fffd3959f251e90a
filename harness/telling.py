"""Checks that what a seat is told, like what it sees, owes nothing to the secrets of others.

The secrets are dealt again and the same move is made, with the same dice. If the seat's view comes
out the same, it has learned nothing, and so it must have been told the same.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import product, zip_longest

from games import CATALOG, IllegalMove, Match
from games.core import Chance
from harness.rig import rigged, table_of

# Events that the rules show to the table, and that no view keeps: a card played and discarded.
SHOWN_IN_PASSING = {
    "deadwood": {
        *("Attacked", "Defended", "HolstersOffered", "HolsterChosen", "Fought", "Rolled"),
        *("Rode", "Dusted", "Peeked"),
    },
    "bantam": {"EventDrawn", "Clashed", "Struck"},
}
# Likewise, but only for one seat: a hand does not keep the order in which it was drawn.
SHOWN_TO_ONE = {"scoundrels": {"Drew"}}
# Shown cards that decide what happens next: once one differs, so may all that follows.
DECISIVE = {"bantam": {"EventDrawn", "Clashed"}}


def check_deal_told(game_id, seats, options, seed):
    match = Match.start(game_id, seats, seed, options)
    for seat in range(seats):

        def redeal(table, seat=seat):
            CATALOG[game_id].redeal(table, seat, Chance.seeded(f"redeal:{seed}"))

        _compare(match, rigged(game_id, seats, redeal, options=options, seed=seed), seat)


def check_move_told(before, after, decision, picks, seed, deals=1):
    """`after` is `before` once the decision has been answered."""
    for seat, deal in product(range(before.seats), range(deals)):
        imagined = before.imagine(seat, seed + deal)
        table_of(imagined).chance = replace(table_of(before).chance)
        with suppress(IllegalMove):
            imagined.choose(decision.id, *picks)
            _compare(after, imagined, seat)


def _decisive(match):
    kinds = DECISIVE.get(match.game.id, ())
    return [event for event in match.events if type(event).__name__ in kinds]


def _compare(match, imagined, seat):
    if imagined.view(seat) == match.view(seat) and _decisive(imagined) == _decisive(match):
        for true, other in zip_longest(_heard(match, seat), _heard(imagined, seat)):
            assert true == other, (
                f"seat {seat} is told a secret: {true}, which could have been {other}. "
                "If the rules do show it, add it to SHOWN_IN_PASSING."
            )
        if _heard_whole(match, seat) == _heard_whole(imagined, seat):
            habits = [table_of(each).habits(seat) for each in (match, imagined)]
            assert habits[0] == habits[1], f"a habit that seat {seat} has not seen is noted for it"


def _heard_whole(match, seat):
    return [event for event in match.events if event.reaches(seat)]


def _heard(match, seat):
    def is_shown(event):
        lists = [SHOWN_IN_PASSING, *[SHOWN_TO_ONE] * (event.audience == {seat})]
        return any(type(event).__name__ in kinds.get(match.game.id, ()) for kinds in lists)

    heard = (event for event in match.events if event.reaches(seat) and not is_shown(event))
    return [replace(event, audience=None) for event in heard]
