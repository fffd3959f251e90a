"""What the third revision of the rules changed, beside what a turn under the second still does."""

from dataclasses import replace

import pytest

from games import CATALOG
from games.bantam.terms.board import Foe
from harness.rig import pending
from tests.games.bantam.scene import FRONTIER, GAME, Scene, duel, who


@pytest.fixture(params=[2, 3])
def new(request, monkeypatch):
    game = replace(GAME, revision=request.param)
    vars(game)["edition"] = GAME.edition
    monkeypatch.setitem(CATALOG, "bantam", game)
    return request.param == 3


@pytest.mark.parametrize("at", ["foothill", "reeds"], ids=["cold", "fever"])
def test_the_last_willpower_is_not_offered_where_it_costs_as_much_as_the_weather(new, dice, at):
    dice += [1]
    scene = Scene(who("levi", at, will=1, grit=0)).end_day()
    assert (scene.asked == (0, "reroll")) != new


def test_the_last_willpower_is_offered_against_lightning(dice):
    dice += [1]
    scene = Scene(who("levi", "meadow", will=1, grit=0), options=FRONTIER).end_day()
    assert scene.asked == (0, "reroll")


def test_a_lone_player_wins_as_soon_as_the_last_task_is_done(new, dice):
    dice += [6, 6]
    deeds = {"gather-silver": 3, "gather-herbs": 2}
    me = who("levi", "reeds", tasks=["dealer", "outfitted", "hunter"], deeds=deeds)
    assert bool(Scene(me, alone=True).do("work").match.result) == new


def test_a_mission_can_be_tried_once_a_day(new, dice):
    dice += [1]
    scene = Scene(who("levi", "pass", will=0), options=FRONTIER, missions=["rockfall"])
    assert ("mission:rockfall" in scene.do("mission:rockfall").offered) != new


def test_a_hunter_who_flees_keeps_their_notoriety(new):
    me, rival = ({"at": "bank", "notoriety": points, "peak": 9} for points in (2, 5))
    scene = duel(["claw"], [], me=me, rival=rival, options=FRONTIER, wanted=1)
    scene.do("claw", "nothing", "step:alley")
    assert (scene.me.notoriety, scene.rival.notoriety) == ((2, 5) if new else (1, 6))


def test_the_poster_shows_who_led_at_dawn_and_not_who_has_just_played(new):
    players = who("levi", notoriety=4, peak=9), who("mika", notoriety=3, peak=9)
    assert Scene(*players, options=FRONTIER, leader=1).do("end").board.wanted == (1 if new else 0)


def test_a_vault_that_no_roll_would_open_is_not_offered(new):
    assert ("vault" in Scene(who("hannah", "bank")).offered) != new


def test_nor_is_haggling_that_cannot_succeed(new):
    assert ("haggle" in Scene(who("levi", "stable", will=1)).menu("shop")) != new


def test_all_the_goods_of_a_kind_that_fit_are_picked_up_at_once():
    scene = Scene(who("levi", goods=["wood"]), piles={"gallows": ["herbs"] * 4})
    assert scene.label("take:herbs:3").text == "Pick up 3 herbs"
    assert scene.do("take:herbs:3").me.goods == ["wood", "herbs", "herbs", "herbs"]
    assert scene.board.piles == {"gallows": ["herbs"]}


def purposes(scene):
    return [stop.purpose for stop in pending(scene.match).about.moves.values()]


def test_the_suggested_moves_are_for_a_task_and_for_a_prize_however_far_off(new):
    beast = {"cypress": Foe("old_coil", "cypress")}
    me = who("levi", "well", cash=0)
    scene = Scene(me, options=FRONTIER, foes=beast, task_list="settlers")
    assert (purposes(scene) == ["gather-wood", "beast"]) == new


@pytest.mark.parametrize(("strength", "worth_it"), [(1, False), (2, True)])
def test_nobody_is_pointed_at_a_mission_that_takes_a_six(strength, worth_it):
    skills = {**GAME.edition.content.characters["levi"].skills, "strength": strength}
    scene = Scene(who("levi", "foothill", skills=skills), options=FRONTIER, missions=["rockfall"])
    assert ("mission" in purposes(scene)) == worth_it
