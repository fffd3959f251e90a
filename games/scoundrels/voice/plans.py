"""The words of a plan's cases and answers."""

from games.core import Label
from games.scoundrels.terms import DILEMMA, OTHER_CLAIMS, STARTER
from games.scoundrels.view import View
from games.scoundrels.voice.cardtext import slot_rules
from games.scoundrels.voice.names import GameWords


def case(view: View, plan: str, case: str, words: GameWords) -> str:
    if case in (OTHER_CLAIMS, STARTER, DILEMMA):
        return words(f"plan-case-{case}")
    return words("plan-case-rival", player=words.seat(int(case)))


def answer(view: View, plan: str, case: str, answer: str, words: GameWords) -> Label:
    if case == OTHER_CLAIMS:
        return words.label("choice-pass")
    if case == STARTER:
        return Label(words.seat(int(answer)))
    if case == DILEMMA:
        return words.label(f"choice-dilemma-{answer}")
    return Label(answer, slot_rules(answer, words)).trimmed()
