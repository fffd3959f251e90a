"""The easy player, wherever it has no mixed strategy: the choice that scores best."""

from collections.abc import Sequence

from games.core import Chance, Decision
from games.deadwood.content import Content
from games.deadwood.strategy.scorer import Scorer
from games.deadwood.terms import PASS
from games.deadwood.view import DeadwoodView


def easy(view: DeadwoodView, decision: Decision, content: Content, chance: Chance) -> Sequence[str]:
    choices = chance.shuffled(decision.choices)
    if len(choices) > 1:
        scorer = Scorer(view, content)
        choices.sort(key=lambda choice: -scorer.score(decision, choice.value))
    if not decision.blocking and choices[0].value == PASS:
        return ()  # It may yet want to answer another's offer.
    return [choice.id for choice in choices[: decision.picks[0]]]
