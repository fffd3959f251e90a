"""What the hard player searches among, and how what it has seen of its rivals shifts its mixes."""

from games.core import Chance, Decision, Habits, Picks
from games.scoundrels.content import Content
from games.scoundrels.strategy import spots
from games.scoundrels.strategy.appraisal import Appraisal
from games.scoundrels.strategy.day import weigh_plays
from games.scoundrels.strategy.deduction import deduce
from games.scoundrels.strategy.easy import easy, weigh
from games.scoundrels.strategy.spots import BLUFFING
from games.scoundrels.terms import (
    BLUFFS,
    CLAIM_KINDS,
    MARK_KINDS,
    MARKS_TRULY,
    SAFE_KINDS,
    SUSPECTS,
)
from games.scoundrels.view import View

# How often most players do each, when they are seen to have the chance.
_USUAL = {BLUFFS: 0.38, SUSPECTS: 0.5, MARKS_TRULY: 0.45}
_CAUGHT = 2.2
"""In tech. The easy player underrates it."""
_SHORTLIST, _WITHIN = 3, 0.3
"""The search tries this many choices at most, of those that look within this much of the best."""
_DEDUCED = (*SAFE_KINDS, *MARK_KINDS, "number")
"""Playouts deal the safes again blindly, so they know less about these than `deduce` does."""


def hard(
    view: View, decision: Decision, content: Content, chance: Chance, habits: Habits
) -> list[Picks]:
    def unusual(habit: str) -> dict[int, float]:
        usual, seats = _USUAL[habit], range(len(view.players))
        return {seat: habits.rate(seat, habit, usual, weight=3) / usual for seat in seats}

    if decision.kind in (*CLAIM_KINDS, "last-call"):
        if spot := spots.calling(view, decision, unusual(BLUFFS)):
            return [BLUFFING.play(spot, chance)]
        return [tuple(easy(view, decision, content, chance))]
    appraisal = Appraisal(view, content, deduce(view, content, unusual(MARKS_TRULY)))
    if decision.kind == "play":
        wariness = max(wary for seat, wary in unusual(SUSPECTS).items() if seat != view.seat)
        plays = weigh_plays(appraisal, decision, wariness, _CAUGHT)
        if spot := spots.playing(view, plays):
            [mixed] = BLUFFING.play(spot, chance)
            plays = {play: plays[play] for play in plays if _is_true(play) == _is_true(mixed)}
        return _best(plays)
    if decision.kind == "number" and (spot := spots.marking(appraisal, decision)):
        return [BLUFFING.play(spot, chance)]
    worth = weigh(appraisal, decision)
    if decision.kind in _DEDUCED:
        keys = chance.shuffled(list(worth))  # Equally good safes are picked at random.
        return [tuple(sorted(keys, key=worth.__getitem__)[-decision.picks[-1] :])]
    return _best(worth)


def _is_true(play: str) -> bool:
    return play[0] == play[-1]


def _best(worth: dict[str, float]) -> list[Picks]:
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)[:_SHORTLIST]
    return [(key,) for key in ranked if worth[key] >= worth[ranked[0]] - _WITHIN]
