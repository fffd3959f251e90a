"""Where in the gang a recruit goes, and whether to move someone first, so that arrows link."""

from collections.abc import Sequence
from itertools import combinations

from games.core import Decision
from games.scoundrels.content import NONE
from games.scoundrels.formulas import linked
from games.scoundrels.strategy.appraisal import Appraisal
from games.scoundrels.terms import REARRANGE
from games.scoundrels.view import Card

Gang = Sequence[Card | None]

# In tech points: one use that an arrow sets off, and an arrow that points to a free space.
_FOLLOWED, _ROOM = 0.5, 0.1
_BOTHER = 0.05
"""What a move must gain. It is more than whim adds, so that moving comes to an end."""


def place(appraisal: Appraisal, decision: Decision, option: str) -> float:
    gang, recruit = appraisal.view.me.gang, appraisal.view.find(decision.about.subject)
    if option != REARRANGE:
        return _placed(appraisal, gang, recruit, int(option))
    swaps = combinations(range(len(gang)), 2)
    return max(_best(appraisal, _swapped(gang, *swap), recruit) for swap in swaps) - _BOTHER


def move(appraisal: Appraisal, decision: Decision, pair: str) -> float:
    gang = appraisal.view.me.gang
    moved = _swapped(gang, *map(int, pair.split("+")))
    if any(choice.id == NONE for choice in decision.choices):  # The recruit takes no space.
        return _links(appraisal, moved) - _links(appraisal, gang) - _BOTHER
    return _best(appraisal, moved, appraisal.view.find(decision.about.subject))


def _best(appraisal: Appraisal, gang: Gang, recruit: Card) -> float:
    spaces = [space for space, there in enumerate(gang) if not there] or range(len(gang))
    return max(_placed(appraisal, gang, recruit, space) for space in spaces)


def _placed(appraisal: Appraisal, gang: Gang, recruit: Card, space: int) -> float:
    there, joined = gang[space], [*gang[:space], recruit, *gang[space + 1 :]]
    gain = appraisal.keep(recruit) - (appraisal.keep(there) if there else 0)
    return gain + _links(appraisal, joined) - _links(appraisal, appraisal.view.me.gang)


def _links(appraisal: Appraisal, gang: Gang) -> float:
    traits, worth = appraisal.content.traits, 0.0
    for space, card in enumerate(gang):
        for other in linked(traits[card.trait].arrows, space) if card else ():
            leader = gang[other]
            worth += _FOLLOWED * appraisal.uses(traits[leader.trait]) if leader else _ROOM
    return worth


def _swapped(gang: Gang, first: int, second: int) -> Gang:
    moved = list(gang)
    moved[first], moved[second] = moved[second], moved[first]
    return moved
