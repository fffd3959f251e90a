"""What the hard player searches among, given how hard each rival has been seen to fight."""

from games.core import Chance, Decision, Habits, Picks
from games.deadwood.content import Content
from games.deadwood.strategy.bluffing import BLUFFING, spot
from games.deadwood.strategy.scorer import Scorer
from games.deadwood.terms import HEISTS_HARD
from games.deadwood.view import DeadwoodView

_SHORTLIST = 3


def hard(
    view: DeadwoodView, decision: Decision, content: Content, chance: Chance, habits: Habits
) -> list[Picks] | None:
    kind = decision.kind
    # Guns that are picked at the same time are a guess, which a search would make predictable.
    unread = kind == "heist" and not habits.count(decision.seat, HEISTS_HARD)[1]
    if (unread or kind == "shoot") and (guessing := spot(view, decision, content)):
        return [BLUFFING.play(guessing, chance)]
    if kind not in ("heist", "play", "target"):
        return None
    scorer = Scorer(view, content, habits)
    ranked = chance.shuffled(decision.choices)
    ranked.sort(key=lambda choice: -scorer.score(decision, choice.value))
    listed = ranked[: 1 if kind == "heist" else _SHORTLIST]
    if kind == "play":  # The rules of thumb tell cards apart better than they do uses.
        listed += {choice.value.use: choice for choice in reversed(ranked)}.values()
    return [(choice.id,) for choice in ranked if choice in listed]
