"""A plan that no longer fits, or is at odds with another, answers nothing: its player is asked."""

from dataclasses import replace

import pytest

from games.core import Case, Chance, Choice, Decision, Plan
from games.core.planner import Planner
from tests.games.toy import TOY

CARDS = "ace", "king", "queen"


def naming_a_card(plan_id, **fields):
    return Plan(
        plan_id,
        cases=lambda view, content, chance: [Case("card", CARDS)],
        answer=lambda view, decision, content, answers: answers.get("card", ()),
        **fields,
    )


def planner(*plans, view=None, **picks):
    made = Planner(replace(TOY, plans=plans), None, view, {})
    for draft in made.drafts("seed"):
        draft.change("card", [picks[draft.plan.id]])
        made.keep(draft, [])
    return made


def to_play(*held, public=()):
    choices = tuple(Choice(card, card) for card in held)
    return Decision("1.0", 0, "play", choices, range(1, 2), True, None, 1, public, None)


def answer(planner, *held, public=()):
    planned = planner.answer(to_play(*held, public=public), Chance.seeded(1))
    return planned and tuple(planned.picks)


def test_a_card_that_is_no_longer_held_is_not_played_and_no_other_in_its_place():
    plans = planner(naming_a_card("lead"), lead="ace")
    assert answer(plans, "king", "queen") is None
    assert answer(plans, "ace", "king") == ("ace",)


def test_a_plan_lapses_when_what_it_rests_on_changes_and_is_offered_again():
    plan = naming_a_card("lead", basis=lambda view, content, case, card: view["trumps"])
    plans = planner(plan, view={"trumps": "hearts"}, lead="ace")
    assert answer(plans, *CARDS) == ("ace",) and plans.offer("seed") == []
    plans.view = {"trumps": "spades"}
    assert answer(plans, *CARDS) is None
    assert [draft.picks for draft in plans.offer("seed")] == [{"card": ("ace",)}]


@pytest.mark.parametrize(
    ("other", "public", "played"),
    [("king", CARDS, None), ("ace", CARDS, ("ace",)), ("ace", (), None)],
    ids=["at odds", "agreed in the open", "agreed on a hidden card, which a wait could betray"],
)
def test_two_plans_for_one_question_answer_only_if_openly_agreed(other, public, played):
    plans = planner(naming_a_card("one"), naming_a_card("two"), one="ace", two=other)
    assert answer(plans, *CARDS, public=public) == played


def test_a_plan_for_one_use_answers_once():
    plans = planner(naming_a_card("lead", once=True), lead="ace")
    plans.spend(plans.answer(to_play("ace"), Chance.seeded(1)))
    assert answer(plans, *CARDS) is None
