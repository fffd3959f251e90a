"""The cases and answers of plans, in words."""

from games.bantam.formulas import fighters
from games.bantam.terms import ids
from games.bantam.view import BantamView
from games.bantam.voice import names, places
from games.bantam.voice.names import BantamWords
from games.core import Label
from games.core.words import capitalised


def case(view: BantamView, plan: str, case: str, words: BantamWords) -> str:
    return words(f"plan-case-{case}")


def answer(view: BantamView, plan: str, case: str, answer: str, words: BantamWords) -> Label:
    if case == ids.LEAD:
        about = names.card(answer, words, fighters.Aim(view.me))
        return Label(names.thing(answer, words), about).trimmed()
    if case == ids.SPREAD:
        place = answer.partition(":")[2]
        there = names.clauses(places.features(view.board, view.me, place, words), words)
        return Label(capitalised(names.place(place, words)), capitalised(there)).trimmed()
    return words.label(f"plan-{case}-{answer}")
