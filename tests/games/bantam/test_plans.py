"""Decisions made ahead."""

import pytest

from games.core import Chance
from games.core.planner import Planner
from harness.rig import pending
from tests.games.bantam.scene import CONTENT, GAME, Scene, fire, who


def planned(scene, seat, plan, **cases):
    """Sets a plan. Returns what then answers the seat's next decision."""
    held = {}
    planner = Planner(GAME, CONTENT, scene.match.view(seat), held)
    [draft] = [draft for draft in planner.drafts("1") if draft.plan.id == plan]
    for case, picks in cases.items():
        draft.change(case, picks)
    planner.keep(draft, scene.match.decisions())

    def answer():
        planner = Planner(GAME, CONTENT, scene.match.view(seat), held)
        found = planner.answer(pending(scene.match, seat), Chance.seeded(1))
        return found and list(found.picks)

    return answer


def standoff(**rival):
    cards = ["sabre", "claw", "bowie"]
    return Scene(
        who("levi", "bank", cards=["claw"]), who("mika", "bank", cards=cards, **rival), day=3
    )


@pytest.mark.parametrize(
    ("cases", "picks"),
    [({"lead": ["claw"]}, ["claw+all"]), ({"lead": []}, ["sabre+all"]), ({"stance": []}, None)],
)
def test_a_defender_plays_the_chosen_cards_first_or_is_asked(cases, picks):
    scene = standoff()
    answer = planned(scene, 1, "defence", **cases)
    scene.do("fight", "attack:1")
    assert answer() == picks


@pytest.mark.parametrize(
    ("stance", "vigor", "runs"),
    [("run", 5, True), ("warily", 5, False), ("warily", 2, True), ("fight", 2, False)],
)
def test_a_defender_runs_when_the_plan_says(stance, vigor, runs):
    scene = standoff(vigor=vigor)
    answer = planned(scene, 1, "defence", stance=[stance], lead=["bowie"])
    scene.do("fight", "attack:1", "claw", "bowie", "stand")
    assert answer()[0].startswith("step:") == runs


def test_the_defence_does_not_fight_your_own_fights():
    scene = standoff()
    answer = planned(scene, 0, "defence")
    scene.do("fight", "attack:1")
    assert answer() is None


def test_a_prize_that_is_not_there_is_asked_for():
    def after_winning(prize):
        scene = Scene(who("levi", cards=[], vigor=1), who("mika", cards=["sabre"]), day=3)
        answer = planned(scene, 1, "defence", prize=[prize])
        scene.do("fight", "attack:1", "nothing", "sabre+all", "stand")
        return answer()

    assert (after_winning("cash"), after_winning("goods")) == (["cash"], None)


@pytest.mark.parametrize(
    ("wish", "will", "pick"),
    [
        ("spare-will", 2, "reroll"),
        ("spare-will", 1, "keep"),
        ("reroll", 1, "reroll"),
        ("keep", 3, "keep"),
    ],
)
def test_willpower_is_spent_on_the_night_as_planned(dice, wish, will, pick):
    scene = Scene(who("levi", "meadow", will=will, grit=0), options={"mode": "frontier"})
    answer = planned(scene, 0, "night", night=[wish])
    dice += [1]
    scene.end_day()
    assert answer() == [pick]


def test_a_fire_spreads_as_planned_but_only_that_night():
    scene = Scene(who("levi"), fires=[fire("reeds", colours=["red"])])
    answer = planned(scene, 1, "spread", spread=["1:ford"])
    assert scene.end_day().asked == (1, "spread") and answer() == ["1:ford"]
    assert scene.do("1:landing").end_day().asked == (1, "spread") and answer() is None


def test_the_brawl_is_planned_by_whoever_has_reached_the_goal():
    scene = Scene(who("levi", cards=["claw", "sabre"]), who("mika"), reached=[0, 1])
    answer = planned(scene, 0, "brawl", lead=["claw"])
    assert scene.end_day().board.fight.brawl and answer() == ["claw+all"]


def test_a_planned_brawl_uses_the_players_items():
    scene = Scene(who("levi", items=["ammunition"]), who("mika"), reached=[0, 1])
    answer = planned(scene, 0, "brawl")
    assert scene.end_day().board.fight.brawl and answer() == ["item:ammunition"]
