"""What the screen suggests, and what it warns of."""

import pytest

from bot.screens.hand import hand_screen
from games.bantam import events
from games.bantam.voice import table
from games.core.steps import steps_of
from harness.rig import pending
from harness.showing import ShownTable
from tests.games.bantam.scene import CONTENT, FRONTIER, GAME, SIDE_B, WORDS, Scene, cabin, duel, who

GATHERED = {"gather-silver": 3, "gather-herbs": 3}


def advice(scene):
    return GAME.voice.advice(scene.match.view(0), pending(scene.match), WORDS)


def prompt(scene):
    return GAME.voice.prompt(scene.match.view(0), pending(scene.match), WORDS)


def news(scene, seat, happened=None):
    return [it.line for it in GAME.news(scene.match.view(seat), happened or scene.events, WORDS)]


def test_one_button_is_green_and_it_leads_to_the_task_that_is_named():
    screen = hand_screen(ShownTable("bantam", 1).snapshot(0), 0)
    [green] = [button for row in screen.rows for button in row if button.style == "success"]
    assert "silver" in green.label and "gather 3 silver" in screen.blocks[0].text


def test_the_advice_goes_from_the_walk_to_the_work():
    scene = Scene(who("levi"))
    assert advice(scene) == "go:foothill"
    assert advice(scene.do("go:foothill")) == "toil"


def test_with_no_grit_the_advice_is_to_turn_in_and_under_a_roof():
    me = who("levi", "reeds", grit=0, goods=["wood"])
    scene = Scene(me, cabins={"reeds": cabin(0, "herbs")})
    assert advice(scene) == "sleep" and "out of grit" in prompt(scene)


def test_at_the_trader_the_advice_is_to_sell_but_not_the_wood_for_a_cabin():
    seller = who("levi", "trader", goods=["silver", "herbs"], deeds=GATHERED)
    assert advice(Scene(seller).do("shop")) == "sellall"
    builder = who("levi", "trader", goods=["silver", "wood"], cash=0)
    scene = Scene(builder, options=SIDE_B).do("shop")
    assert "sellall" in scene.offered and advice(scene) is None


@pytest.mark.parametrize(("cash", "ware"), [(3, "buy:matches"), (9, "buy:wood:3")])
def test_supplies_are_advised_only_in_the_amount_that_a_task_needs(cash, ware):
    assert advice(Scene(who("levi", "trader", cash=cash), options=SIDE_B).do("shop")) == ware


@pytest.mark.parametrize(("level", "advised"), [(1, False), (6, True)])
def test_a_mission_shows_its_terms_and_is_advised_only_at_fair_odds(level, advised):
    key, mission = next(pair for pair in CONTENT.missions.items() if pair[1].test)
    skills = {**CONTENT.characters["levi"].skills, mission.test.skill: level}
    scene = Scene(who("levi", mission.plot, skills=skills), options=FRONTIER, missions=[key])
    assert mission.name.en in prompt(scene) and "+1 notoriety" in prompt(scene)
    assert (advice(scene) == f"mission:{key}") == advised


def test_a_day_begins_with_a_warning_of_a_rival_near_the_goal():
    def warning(points):
        return prompt(Scene(who("levi"), who("mika", "alley", notoriety=points), options=FRONTIER))

    assert "Bob has 7/10" in warning(7) and "Bob" not in warning(6)


def test_the_score_to_beat_is_given_as_a_day():
    scenario, board = CONTENT.scenarios["welcome_a"], Scene(who("levi"), alone=True).board
    beating = [
        day for day in range(1, 30) if 40 + 5 * (scenario.solo_days - day) > scenario.solo_par
    ]
    assert table.solo_aim(board, WORDS).endswith(f"finish by day {beating[-1]}.")


def test_a_cancelled_card_is_told_with_what_cancelled_it():
    scene = duel(["colt"], [])
    clash = [events.Clashed((0, 1), ("colt", "sabre"), (True, False))]
    assert news(scene, 0, clash) == ["Your Old Colt is cancelled by Cavalry Sabre."]
    assert news(scene, 1, clash) == ["Cavalry Sabre cancels their Old Colt."]


def test_a_rivals_notoriety_is_told_by_what_earned_it():
    turn = [
        events.Handled(1, "sold", ("herbs",), 2),
        events.Handled(1, "hung", ("wolf.8",), 8),
        events.Noted(1, "famed", 1, 4),
    ]
    [line] = news(Scene(who("levi"), options=FRONTIER), 0, turn)
    assert line.startswith("Bob hangs")


def test_a_rider_who_needs_a_saddle_is_pointed_at_the_saddles_and_at_none_of_them():
    task = next(key for key, task in CONTENT.tasks.items() if "buy-saddle" in task.goals)
    listed = next(key for key, it in CONTENT.lists.items() if task in it.tasks)
    rider = who("levi", "stable", mount="pony", cash=9)
    scene = Scene(rider, options=FRONTIER, task_list=listed).do("shop")
    steps = steps_of(GAME.voice, scene.match.view(0), pending(scene.match), WORDS)
    assert [it.label.text for it in steps.first if it.id == advice(scene)] == ["Saddles…"]


def test_a_failed_mission_says_when_it_can_be_tried_again(dice):
    key, mission = next(pair for pair in CONTENT.missions.items() if pair[1].test)
    scene = Scene(who("levi", mission.plot, will=0), options=FRONTIER, missions=[key])
    dice += [1]
    assert "again tomorrow" in prompt(scene.do(f"mission:{key}"))
