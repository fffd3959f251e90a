"""The enterprises, the inventory and items."""

import pytest

from tests.games.bantam.scene import FRONTIER, MASTERED, Scene, cabin, fire, who


def test_the_manuals_jericho_rolls_five_and_six_for_two_silver(dice):
    dice += [5, 6]
    scene = Scene(who("jericho", "foothill")).do("work")
    assert (scene.me.goods, scene.me.grit) == (["silver", "silver"], 3)


@pytest.mark.parametrize(("studied", "needed"), [(0, 5), (2, 4), (MASTERED, 3)])
@pytest.mark.parametrize(
    ("plot", "goods"),
    [("stumps", "wood"), ("reeds", "herbs"), ("meadow", "hides"), ("foothill", "silver")],
)
def test_each_die_is_its_own_try_at_five_four_or_three(dice, plot, goods, studied, needed):
    dice += [needed - 1, needed]
    scene = Scene(who("levi", plot, studied={goods: studied}), options=FRONTIER).do("work")
    assert scene.me.goods == [goods]


def test_willpower_rerolls_one_missed_die_but_only_at_once(dice):
    dice += [1, 1, 5]
    scene = Scene(who("levi", "foothill", will=3)).do("work", "rework")
    assert (scene.me.goods, scene.me.will, "rework" in scene.offered) == (["silver"], 2, True)
    assert "rework" not in scene.do("reflect").offered


def test_study_is_free_and_may_be_paid_bit_by_bit():
    scene = Scene(who("levi", goods=["herbs"] * 4)).do("pack", "study:herbs:1")
    assert "journeyman" not in scene.story
    scene.do("pack", "study:herbs:1")
    assert "now a journeyman" in scene.story
    assert (scene.me.goods, scene.me.grit) == (["herbs"] * 2, 4)


@pytest.mark.parametrize(("options", "notoriety"), [(FRONTIER, 1), (None, 0)])
def test_a_master_gains_a_skill_and_outside_welcome_notoriety(options, notoriety):
    scene = Scene(who("levi", goods=["wood"] * 2, studied={"wood": 4}), options=options)
    scene.do("pack", "study:wood:1")
    assert (scene.me.skills["strength"], scene.me.notoriety) == (4, notoriety)
    assert "study:wood:1" not in scene.offered


@pytest.mark.parametrize(("studied", "found"), [(4, "silver"), (MASTERED, "gem")])
def test_only_an_excavator_finds_gems(dice, studied, found):
    dice += [6, 1]
    scene = Scene(who("levi", "foothill", studied={"silver": studied})).do("work")
    assert scene.me.goods == [found]


def test_only_a_herbalist_heals_with_herbs():
    assert "use:herbs" not in Scene(who("levi", goods=["herbs"], vigor=1)).menu("pack")
    scene = Scene(who("levi", goods=["herbs"], vigor=1, studied={"herbs": MASTERED}))
    scene.do("pack", "use:herbs")
    assert (scene.me.vigor, scene.me.goods) == (3, [])


@pytest.mark.parametrize(("mount", "carried"), [("", 4), ("burro", 5)])
def test_four_goods_fit_and_more_with_a_pack_animal(dice, mount, carried):
    dice += [6, 6]
    scene = Scene(who("levi", "foothill", goods=["wood"] * 3, mount=mount)).do("work")
    assert len(scene.me.goods) == carried
    assert scene.board.piles.get("foothill", []) == ["silver"] * (5 - carried)


def test_one_item_and_three_trophies_fit():
    pile = {"gallows": ["tonic", "wolf.3", "wood"]}
    scene = Scene(who("levi", items=["matches"], trophies=["puma.4"] * 3), piles=pile)
    assert [action for action in scene.menu("pack") if "take" in action] == ["take:wood"]


def test_what_is_dropped_stays_for_anyone_to_pick_up():
    scene = Scene(who("levi", goods=["gem"]), who("mika")).do("pack", "drop:gem", "done", "end")
    scene.do("pack", "take:gem")
    assert (scene.me.goods, scene.rival.goods, scene.board.piles) == ([], ["gem"], {})


def test_an_empty_supply_gives_nothing(dice):
    dice += [6, 6]
    scene = Scene(who("levi", "foothill"), piles={"peak": ["silver"] * 19}).do("work")
    assert scene.me.goods == ["silver"]
    assert "work" not in scene.offered


def test_a_locked_cabin_or_a_fire_stops_work():
    assert "work" in Scene(who("levi", "reeds"), cabins={"reeds": cabin(0)}).offered
    assert "work" not in Scene(who("levi", "reeds"), cabins={"reeds": cabin(1)}).offered
    assert "work" in Scene(who("levi", "reeds"), cabins={"reeds": cabin(1, locked=False)}).offered
    assert "work" not in Scene(who("levi", "reeds"), fires=[fire("reeds")]).do("endure").offered


def test_an_enemy_on_the_plot_must_be_dealt_with_before_working(dice):
    scene = Scene(who("mika", "big_vein"), lairs=["big_vein"]).do("work")
    assert scene.asked == (0, "enemy")
    dice += [2, 5, 5]
    assert scene.do("sneak").me.goods == ["silver"] * 2


@pytest.mark.parametrize(("item", "vigor", "grit"), [("tonic", 4, 4), ("jerky", 1, 5)])
def test_an_item_that_is_used_once_is_discarded(item, vigor, grit):
    me = Scene(who("levi", items=[item], vigor=1)).do("pack", f"use:{item}").me
    assert (me.vigor, me.grit, me.items) == (vigor, grit, [])


def test_a_special_used_by_day_exhausts_its_card_until_morning():
    scene = Scene(who("jericho", vigor=1)).do("pack", "use:flask")
    assert (scene.me.vigor, scene.me.grit, scene.menu("pack")) == (3, 4, [])
    assert scene.end_day().menu("pack") == ["use:flask"]
