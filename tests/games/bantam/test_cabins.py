"""Building a cabin, living in it, and breaking into a rival's."""

import pytest

from tests.games.bantam.scene import FRONTIER, MASTERED, Scene, cabin, who

LOGS = ("wood",) * 3


@pytest.mark.parametrize(("options", "notoriety"), [(FRONTIER, 1), (None, 0)])
def test_a_cabin_costs_one_grit_and_three_wood(options, notoriety):
    scene = Scene(who("levi", "reeds", goods=list(LOGS)), options=options).do("cabin", "build")
    assert (scene.me.grit, scene.me.goods, scene.me.notoriety) == (3, [], notoriety)
    assert scene.board.cabins == {"reeds": cabin(0)}


def test_a_cabin_needs_a_resource_plot_and_enough_wood():
    assert not Scene(who("levi", "camp", goods=list(LOGS))).menu("cabin")
    assert not Scene(who("levi", "reeds", goods=["wood"] * 2)).menu("cabin")
    carpenter = who("levi", "reeds", goods=["wood"] * 2, studied={"wood": MASTERED})
    assert Scene(carpenter).menu("cabin") == ["build"]


@pytest.mark.parametrize(("studied", "most"), [(0, 1), (2, 2), (MASTERED, 3)])
def test_a_novice_owns_one_cabin_a_journeyman_two_and_a_master_three(studied, most):
    def may_build(owned):
        homes = {plot: cabin(0) for plot in ("ferns", "islet", "lilies")[:owned]}
        me = who("levi", "reeds", goods=list(LOGS), studied={"wood": studied})
        return "build" in Scene(me, cabins=homes).menu("cabin")

    assert may_build(most - 1) and not may_build(most)


def test_a_cabin_makes_one_a_night_until_it_is_full():
    scene = Scene(who("levi"), cabins={"reeds": cabin(0, "gem", "gem")}).end_day().end_day()
    assert scene.board.cabins["reeds"].store == ["gem", "gem", "herbs"]


def test_the_owner_moves_goods_and_goes_in_and_out_for_nothing():
    scene = Scene(who("levi", "reeds", goods=["gem"]), cabins={"reeds": cabin(0, "herbs")})
    scene.do("cabin", "fetch:herbs", "store:gem", "enter")
    assert (scene.me.at, scene.me.goods, scene.me.grit) == ("reeds.in", ["herbs"], 4)


def test_a_night_inside_restores_you_and_keeps_off_the_weather():
    scene = Scene(who("levi", "reeds", vigor=1), cabins={"reeds": cabin(0)}).do("sleep").end_day()
    assert (scene.me.vigor, scene.me.will) == (4, 3)
    assert "fever" not in scene.story


@pytest.mark.parametrize(("character", "item"), [("levi", "ammunition"), ("hannah", "lighter")])
def test_levi_crafts_three_boxes_of_ammunition_and_hannah_three_lighters(character, item):
    scene = Scene(who(character, "reeds", items=["tonic"]), cabins={"reeds": cabin(0)})
    assert f"craft:{item}" not in scene.menu("cabin"), "a perk is only had inside"
    assert scene.do("enter", "cabin", f"craft:{item}").me.items == ["tonic", item, item, item]


def test_jerichos_cabins_buy_goods_and_mikas_lead_to_town():
    scene = Scene(who("jericho", "reeds.in", cash=0, goods=["gem"]), cabins={"reeds": cabin(0)})
    assert scene.do("cabin", "sell:gem").me.cash == 7
    scene = Scene(who("mika", "reeds.in"), cabins={"reeds": cabin(0)}).do("cabin", "tunnel:alley")
    assert (scene.me.at, scene.me.grit) == ("alley", 4)


def burglar(character="levi", at="reeds", **fields):
    return Scene(who(character, at, **fields), cabins={"reeds": cabin(1, "herbs", "gem")})


def test_a_locked_door_is_climbed_picked_or_broken():
    assert burglar().menu("cabin") == ["climb", "force"]
    assert burglar("mika").menu("cabin") == ["pick:hairpin:reeds", "climb", "force"]
    assert burglar("mika", "stilts").menu("cabin") == [], "the hairpin's range is 0"


def test_who_climbs_in_must_climb_out(dice):
    dice += [3]
    scene = burglar().do("cabin", "climb", "done")
    assert (scene.me.at, scene.board.cabins["reeds"].locked) == ("reeds.in", True)
    assert "move" not in scene.offered
    dice += [3]
    assert (scene.do("cabin", "climb").me.at, scene.me.grit) == ("reeds", 2)


@pytest.mark.parametrize(
    ("character", "action", "needed"), [("levi", "force", 4), ("mika", "pick:hairpin:reeds", 2)]
)
def test_a_broken_or_picked_door_opens_to_all(dice, character, action, needed):
    dice += [needed - 1, needed]
    scene = burglar(character, will=3).do("cabin", action)
    assert scene.board.cabins["reeds"].locked
    scene.do("reroll")
    assert not scene.board.cabins["reeds"].locked
    assert scene.offered == ["enter", "done"], "its goods must still be plundered"


def test_anyone_mends_a_door_for_one_grit_and_one_wood():
    scene = Scene(who("levi", "reeds", goods=["wood"]), cabins={"reeds": cabin(1, locked=False)})
    scene.do("cabin", "mend")
    assert (scene.board.cabins["reeds"].locked, scene.me.grit, scene.me.goods) == (True, 3, [])


def test_plunder_takes_everything(dice):
    dice += [4]
    scene = burglar(at="reeds.in").do("cabin", "plunder")
    assert (scene.me.goods, scene.board.cabins["reeds"].store) == (["herbs", "gem"], [])


def test_fainting_in_a_rivals_cabin_means_jail(dice):
    dice += [1]
    assert burglar(at="reeds.in", vigor=1).do("cabin", "plunder", "keep").me.at == "jail"
