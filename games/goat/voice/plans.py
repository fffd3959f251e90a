"""The words of a plan's questions and answers."""

from games.core import Label
from games.goat.terms import OBVIOUS
from games.goat.view import GoatView
from games.goat.voice.names import GoatWords, card_name, effect, site_name


def case(view: GoatView, plan: str, case: str, words: GoatWords) -> str:
    return words(f"plan-{plan}.{case}")


def answer(view: GoatView, plan: str, case: str, answer: str, words: GoatWords) -> Label:
    if plan == "offers":
        return Label(card_name(answer, words), effect(view, answer, words)).trimmed()
    if answer == OBVIOUS:
        return words.label(f"obvious-{case}")
    return Label(site_name(answer, words) if case == "rob" else words.seat(int(answer)))
