"""Fainting, the doctor, jail, bail and looting."""

import pytest

from tests.games.bantam.scene import FRONTIER, Scene, cabin, duel, fire, who

pytestmark = pytest.mark.usefixtures("unshuffled")


def test_fainting_drops_goods_and_trophies_and_the_doctor_costs_one_grit(dice):
    dice += [1]
    me = who("levi", "falls", vigor=1, will=0, goods=["gem"], trophies=["wolf.3"], items=["tonic"])
    scene = Scene(me).walk("ledge", "cut")
    assert scene.board.piles == {"falls": ["gem", "wolf.3"]}
    me = scene.me
    assert (me.at, me.vigor, me.grit, me.items, me.cash) == ("west_end", 6, 2, ["tonic"], 3)


@pytest.mark.parametrize(("status", "at"), [("fainted", "doctor"), ("bailable", "jail")])
def test_you_come_out_in_the_street_or_in_a_locked_cabin_of_yours(status, at):
    homes = {"reeds": cabin(0), "ferns": cabin(0, locked=False), "islet": cabin(1)}
    scene = Scene(who("levi", at, status=status), cabins=homes)
    assert scene.offered[1:] == ["reeds.in"]


def test_an_arsonist_who_faints_goes_to_jail_and_the_fire_stays():
    scene = Scene(who("levi", "reeds", vigor=1), fires=[fire("reeds", arsonist=0)]).do("endure")
    assert (scene.me.at, scene.me.vigor, len(scene.board.fires)) == ("jail", 0, 1)


@pytest.mark.parametrize("seat", [0, 1], ids=["before their turn", "after it"])
def test_jail_costs_three_dollars_and_no_day_whichever_seat_you_are_in(seat):
    jailed = who("levi", "jail", status="jailed", vigor=0, cash=5)
    scene = Scene(*[jailed, who("mika")][:: 1 - 2 * seat], active=1)
    if seat == 0:
        scene.end_day()
    me = scene.board.players[seat]
    assert scene.asked == (seat, "day")
    assert (me.at, me.vigor, me.cash, me.grit) == ("east_end", 6, 2, 4)


def test_bail_is_paid_in_kind_with_no_change():
    gear = {"cash": 1, "goods": ["gem"], "cards": ["colt", "bowie", "sabre"]}
    scene = Scene(who("levi", "jail", status="bailable", **gear))
    assert scene.offered == ["cash", "gem", "bowie", "sabre"]
    assert (scene.do("gem").me.cash, scene.me.goods, scene.me.at) == (1, [], "east_end")


@pytest.mark.parametrize(("before", "after"), [(1, 0), (0, 0)])
def test_who_cannot_pay_loses_notoriety_but_never_below_nothing(before, after):
    me = Scene(who("levi", "jail", status="bailable", cash=2, notoriety=before)).me
    assert (me.notoriety, me.cash, me.at) == (after, 2, "east_end")


def beaten(me=None, **rival):
    scene = duel(["bowie"], [], me=me, rival={"vigor": 1, **rival}, options=FRONTIER)
    return scene.do("bowie", "nothing", "all")


def test_the_loser_drops_nothing_and_the_winner_picks_one_of_seven_things():
    gear = {"goods": ["gem"], "items": ["tonic", "lighter"], "trophies": ["wolf.3"]}
    cards = ["cane", "sabre", "white_wolf"]
    scene = beaten(**gear, hands=["scout"], mount="pony", cards=cards, exhausted=list(cards))
    assert scene.offered == [
        *("goods", "cash", "thing:tonic", "thing:wolf.3", "card:sabre"),
        *("hand:scout", "mount:pony", "jail", "spare"),
    ]
    scene.do("thing:wolf.3")
    assert (scene.me.trophies, scene.rival.goods, scene.rival.at) == (["wolf.3"], ["gem"], "doctor")
    assert (scene.asked, scene.board.piles) == ((0, "day"), {})


def test_looted_goods_are_as_many_as_fit():
    scene = beaten({"goods": ["wood"] * 3}, goods=["herbs", "gem"]).do("goods", "gem")
    assert (scene.me.goods[3:], scene.rival.goods) == (["gem"], ["herbs"])


def test_looted_cash_is_ten_dollars_at_most():
    scene = beaten(cash=12).do("cash")
    assert (scene.me.cash, scene.rival.cash) == (13, 2)


def test_a_looted_weapon_changes_decks():
    scene = beaten(cards=["sabre"], exhausted=["sabre"]).do("card:sabre")
    assert (scene.me.cards, scene.rival.cards) == (["bowie", "sabre"], [])


@pytest.mark.parametrize("prize", ["hand:scout", "mount:pony"])
@pytest.mark.parametrize(("die", "lured"), [(6, 1), (5, 0)])
def test_a_hand_or_a_mount_takes_persuasion_and_there_is_no_second_pick(dice, prize, die, lured):
    dice += [die]
    scene = beaten({"will": 0}, hands=["scout"], mount="pony").do(prize)
    company = [len(me.hands) + bool(me.mount) for me in (scene.me, scene.rival)]
    assert (company, scene.asked) == ([lured, 2 - lured], (0, "day"))


def test_bail_taken_by_the_winner_is_not_paid_twice():
    scene = beaten(cash=7).do("jail")
    assert (scene.me.cash, scene.rival.cash, scene.rival.at) == (6, 4, "jail")
    scene.do("end")
    assert (scene.rival.cash, scene.rival.at) == (4, "east_end")


def test_jailing_a_rival_who_cannot_pay_earns_notoriety():
    scene = beaten(cash=2, notoriety=1).do("jail")
    assert (scene.me.notoriety, scene.me.cash, scene.rival.notoriety) == (1, 3, 0)


def test_the_fight_is_over_by_the_looting_so_any_willpower_buys_a_reroll(dice):
    dice += [5, 6]
    scene = beaten(mount="pony").do("mount:pony", "reroll")
    assert (scene.me.mount, scene.me.will) == ("pony", 1)


def test_a_winner_whose_last_willpower_costs_their_last_vigor_faints_too(dice):
    dice += [5]
    me = {"will": 1, "vigor": 1, "grit": 1, "goods": ["gem"]}
    scene = beaten(me, mount="pony").do("mount:pony", "reroll")
    assert (scene.me.at, scene.board.piles) == ("doctor", {"gallows": ["gem"]})
