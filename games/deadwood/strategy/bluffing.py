"""The guns that a rival would like to foresee: in a heist, in defence and in the showdown."""

from bisect import bisect
from pathlib import Path

from games.core import Bluffing, Decision, Spot
from games.deadwood.content import Content
from games.deadwood.strategy.scorer import Scorer
from games.deadwood.terms import LIVES, STRANGER
from games.deadwood.view import DeadwoodView

# What the rules of thumb think the strong gun gains over the weak, as a share of one's chances.
_LEANS = -0.12, -0.05, 0.0, 0.05, 0.12
_NAMES = "---", "--", "-", "+", "++", "+++"


def spot(view: DeadwoodView, decision: Decision, content: Content) -> Spot | None:
    if len(decision.choices) < 2:
        return None
    if decision.kind == "shoot":
        return _shot(view, decision, content)
    if decision.kind not in ("heist", "defend"):
        return None
    # Choices run from the weakest gun to the strongest. Each half puts up its best.
    scorer, half = Scorer(view, content), len(decision.choices) // 2
    scored = [(scorer.score(decision, choice.value), choice.id) for choice in decision.choices]
    (if_weak, weak), (if_strong, strong) = max(scored[:half]), max(scored[half:])
    lean = _NAMES[bisect(_LEANS, (if_strong - if_weak) / max(scorer.now, 0.01))]
    table = "two" if STRANGER in view.players else "more"
    return Spot(f"{decision.kind} {table} {lean}", {"weak": (weak,), "strong": (strong,)})


def _shot(view: DeadwoodView, decision: Decision, content: Content) -> Spot | None:
    """Fire the best gun now, or keep it for the next shot. The last shot has nothing to hide."""
    own = decision.seat if decision.seat in view.finalists else STRANGER
    lives = {figure: LIVES - view.players[figure].wounds for figure in view.finalists}
    mine, others = lives.pop(own), [left for left in lives.values() if left]
    if mine == 1 and others == [1]:
        return None
    now, later = (content.cards[card].gun for card in view.hand[:-3:-1])
    rivals = others[0] if len(others) == 1 else "several"
    return Spot(f"shoot {mine} against {rivals}", {"best": (now,), "second": (later,)})


BLUFFING: Bluffing[DeadwoodView, Content] = Bluffing(
    spot, Path(__file__).with_name("mixes.json"), games=4000, horizon=1, seats=(2, 4), least=15
)
