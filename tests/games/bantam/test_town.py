"""The four shops, the bank and chests."""

import pytest

from tests.games.bantam.scene import CONTENT, FRONTIER, MASTERED, Scene, fire, who


def test_shopping_costs_no_grit_but_ends_a_move():
    scene = Scene(who("levi")).walk("trader").do("shop", "buy:wood")
    assert (scene.me.cash, scene.me.goods, scene.me.grit) == (0, ["wood"], 3)
    assert scene.board.today.steps == 0


def test_only_what_you_can_afford_and_carry_is_offered():
    wares = Scene(who("levi", "trader", cash=3, items=["tonic"])).menu("shop")
    assert [ware for ware in wares if ware.startswith("buy")] == ["buy:wood"]


def test_the_trader_buys_goods_and_trophies_at_their_printed_value():
    scene = Scene(who("levi", "trader", cash=0, goods=["silver", "gem"], trophies=["wolf.4"]))
    assert scene.do("shop", "sellall").me.cash == 3 + 7 + 4


@pytest.mark.parametrize(
    ("shop", "thing", "gear", "dollars"),
    [
        ("trader", "lantern", {"items": ["lantern"]}, 1),
        ("gunsmith", "scattergun", {"cards": ["colt", "scattergun"]}, 3),
        ("stable", "burro", {"mount": "burro"}, 2),
    ],
)
def test_a_shop_buys_its_own_wares_at_half_price_rounded_down(shop, thing, gear, dollars):
    assert f"sell:{thing}" not in Scene(who("levi", "saloon", **gear)).menu("shop")
    assert Scene(who("levi", shop, cash=0, **gear)).do("shop", f"sell:{thing}").me.cash == dollars


def test_a_weapon_joins_your_deck_and_the_gap_is_filled_at_once():
    scene = Scene(who("levi", "gunsmith", cash=20))
    weapon, top = scene.board.stock[0], scene.hidden.stacks["rack"].cards[0]
    scene.do("shop", f"buy:{weapon}")
    assert (scene.me.cards[-1], scene.board.stock[-1], len(scene.board.stock)) == (weapon, top, 6)
    assert scene.me.cash == 20 - CONTENT.weapons[weapon].price


def test_browsing_shows_two_cards_and_the_other_goes_to_the_bottom():
    scene = Scene(who("levi", "stable", cash=20))
    first, second, *rest = scene.hidden.stacks["mounts"].cards
    assert scene.do("shop", "browse").offered == [first, second, "none"]
    scene.do(second)
    assert (scene.me.mount, scene.hidden.stacks["mounts"].cards) == (second, [*rest, first])
    assert "browse" not in scene.offered


def test_a_new_mount_replaces_the_old_which_is_sold():
    def only_a_mule(hidden):
        hidden.stacks["mounts"].cards[:2] = ["mule", "mustang"]

    scene = Scene(who("levi", "stable", cash=5, mount="pony"), secrets=only_a_mule)
    assert scene.do("shop", "browse").offered == ["mule", "none"]
    assert (scene.do("mule").me.mount, scene.me.cash) == ("mule", 5 + 3 - 8)


def test_haggling_is_once_a_day_and_good_for_one_purchase(dice):
    dice += [6]
    scene = Scene(who("levi", "trader", cash=9)).do("shop", "haggle", "buy:wood", "buy:wood")
    assert scene.me.cash == 9 - 2 - 3
    assert "haggle" not in scene.offered


def test_no_price_falls_below_one_dollar(dice):
    dice += [6]
    assert Scene(who("levi", "saloon")).do("shop", "haggle", "buy:sarsaparilla").me.cash == 2


@pytest.mark.parametrize(
    ("drink", "after"),
    [("coffee", (5, 0, 1)), ("whiskey", (4, 3, 1)), ("sarsaparilla", (4, 0, 4))],
)
def test_the_saloon_serves_one_drink_a_day(drink, after):
    scene = Scene(who("levi", "saloon", cash=9, will=0, vigor=1)).do("shop", f"buy:{drink}")
    assert (scene.me.grit, scene.me.will, scene.me.vigor) == after
    assert scene.offered == ["haggle", "done"]


def test_a_thief_takes_one_thing_once_a_day(dice):
    dice += [3]
    scene = Scene(who("mika", "trader")).do("shop", "steal", "gem")
    assert (scene.me.goods, scene.me.grit, "steal" in scene.offered) == (["gem"], 3, False)


@pytest.mark.parametrize(("at", "crime"), [("trader", ("shop", "steal")), ("bank", ("vault",))])
def test_a_failed_theft_means_jail_and_ends_the_turn(dice, at, crime):
    dice += [2]
    scene = Scene(who("mika", at, goods=["wood"], will=3)).do(*crime, "keep")
    assert (scene.me.at, scene.me.goods, scene.asked) == ("jail", ["wood"], (1, "day"))


def test_a_lockpick_helps_with_the_vault(dice):
    dice += [5]
    scene = Scene(who("mika", "bank"), secrets=lambda hidden: hidden.chests.update(bank="payroll"))
    scene.do("vault:hairpin")
    assert (scene.me.cash, scene.me.exhausted) == (3 + 7 + 4, ["hairpin"])
    assert "bank" not in scene.board.chests


@pytest.mark.parametrize(
    ("chest", "cash", "goods", "cards"),
    [
        ("payroll", 7, [], 9),
        ("ingots", 0, ["silver"] * 2, 9),
        ("jewel_box", 0, ["gem"], 9),
        ("gun_case", 0, [], 10),
        ("trappers_box", 3, ["hides"] * 2, 9),
    ],
)
def test_each_chest(chest, cash, goods, cards):
    scene = Scene(who("levi", "peak", cash=0), secrets=lambda h: h.chests.update(peak=chest))
    me = scene.do("chest").me
    assert (me.cash, me.goods, len(me.cards), me.grit) == (cash, goods, cards, 3)
    assert "chest" not in scene.offered


def test_a_burning_shop_is_closed():
    assert "shop" not in Scene(who("levi", "trader"), fires=[fire("trader")]).do("endure").offered


def test_only_the_top_hand_is_for_hire_and_is_paid_in_hides():
    scene = Scene(who("levi", "saloon", goods=["hides"] * 3), options=FRONTIER, for_hire="scout")
    assert [a for a in scene.menu("shop") if a.startswith(("hire", "search"))] == ["hire:scout"]
    scene.do("shop", "hire:scout")
    assert (scene.me.hands, scene.me.goods) == (["scout"], ["hides"])


def test_a_master_hunter_may_search_the_pile():
    me = who("levi", "saloon", goods=["hides"] * 3, studied={"hides": MASTERED})
    scene = Scene(me, options=FRONTIER)
    last = scene.hidden.stacks["hands"].cards[-1]
    assert scene.do("shop", "search", last).me.hands == [last]


def test_trophies_are_hung_for_notoriety_but_not_in_welcome():
    hunter = {"trophies": ["wolf.3", "puma.5"]}
    assert "hang:wolf.3" not in Scene(who("levi", "saloon", **hunter)).menu("shop")
    scene = Scene(who("levi", "saloon", **hunter), options=FRONTIER).do("shop", "hang:wolf.3")
    assert scene.me.notoriety == 0
    assert scene.do("hang:puma.5").me.notoriety == 1
