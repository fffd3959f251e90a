"""Where the first release strayed from the manual, or from its own rulings."""

import pytest

from games.bantam.content.schema import SKILLS
from games.bantam.voice import names
from tests.games.bantam.scene import CONTENT, GAME, WORDS, Scene, cabin, duel, who


def test_room_must_be_made_before_working():
    scene = Scene(who("levi", "foothill", goods=["wood"] * 4))
    assert not {"work", "toil"} & set(scene.offered)
    assert "work" in scene.do("pack", "discard:wood", "done").offered


def test_goods_that_do_not_fit_count_for_no_task(dice):
    dice += [6, 6]
    me = Scene(who("levi", "foothill", goods=["wood"] * 3)).do("work").me
    assert me.deeds == {"gather-silver": 1}


def test_selling_back_what_was_bought_earns_nothing():
    scene = Scene(who("levi", "trader", cash=9, goods=["silver"]))
    assert scene.do("shop", "buy:wood", "buy:wood", "sellall").me.deeds == {"earn": 3}


def test_a_failed_theft_on_the_last_grit_with_no_money_is_no_gain(dice):
    dice += [1]
    scene = Scene(who("levi", "trader", cash=0, grit=1, vigor=2, will=0)).do("shop", "steal")
    me = scene.end_day().me
    assert (scene.board.day, me.status, me.vigor, me.grit) == (2, "up", 2, 3)


def test_the_stables_next_two_cards_come_up_after_declining():
    scene = Scene(who("levi", "stable", cash=20))
    pile = list(scene.hidden.stacks["mounts"].cards)
    assert scene.do("shop", "browse", "none", "browse").offered == [*pile[2:4], "none"]


@pytest.mark.usefixtures("unshuffled")
@pytest.mark.parametrize(
    ("picks", "vigor", "at"),
    [
        (["0"], 6, "gallows"),
        (["1", "west_end"], 7, "west_end"),
        (["all", "west_end"], 6, "west_end"),
        (["1+0", "west_end"], 7, "west_end"),
        (["1+0", "stay"], 6, "gallows"),
    ],
    ids=["blow", "move", "blow, move", "move out of range, blow", "no move, blow"],
)
def test_a_plus_means_either_action_or_both_in_any_order(picks, vigor, at):
    scene = duel(["slash"], []).do("slash", "nothing", *picks)
    assert (scene.rival.vigor, scene.me.at) == (vigor, at)


def test_what_is_thrown_away_goes_back_to_the_supply():
    scene = Scene(who("levi", goods=["gem"])).do("pack", "discard:gem")
    assert (scene.me.goods, scene.board.piles) == ([], {})


@pytest.mark.parametrize("payment", ["thoroughbred", "sabre"])
def test_bail_takes_any_kind_of_payment(payment):
    me = who("levi", "jail", status="bailable", cash=0, notoriety=2, peak=2)
    me[1].update(mount="thoroughbred", cards=["sabre"])
    me = Scene(me).do(payment).me
    assert (me.status, me.notoriety) == ("up", 2) and payment not in (me.mount, *me.cards)


def test_the_cultist_has_nine_cards_of_its_own():
    own = CONTENT.decks[CONTENT.enemies["cultist"].deck].cards
    assert len(own) == 9 and set(own).isdisjoint(CONTENT.decks["shooter"].cards)


def test_an_ambush_on_a_target_in_cover_counts_the_cover_and_says_so():
    """The Colt hits on a 3, and the camp stops it on a 5: 4/6 of 4/6."""
    label = Scene(who("levi", "boulders"), who("mika", "camp")).do("fight").label("ambush:1:colt")
    assert label.detail == "Opens with 2 damage (44%), counting their cover"


def test_fan_the_hammer_says_that_it_fires_twice():
    scene = Scene(who("levi", skills=dict.fromkeys(SKILLS, 9)), who("mika")).do("fight")
    assert scene.label("ambush:1:fan_hammer").detail == "Opens with 1 damage and 1 damage"
    assert scene.do("ambush:1:fan_hammer").rival.vigor == 5 - 2


def test_the_hint_names_an_enemy_that_is_there():
    def hint(*lairs):
        return names.hint(Scene(who("levi"), lairs=lairs).board, "beat", WORDS)

    assert "wolf" in hint("den", "bayou")
    assert "alligator" in hint("bayou") and "wolf" not in hint("bayou") + hint()


def test_grit_that_is_left_goes_to_willpower():
    assert Scene(who("levi", will=0, grit=2)).do("end").me.will == 2


def test_a_cabin_is_emptied_in_one_tap():
    scene = Scene(
        who("levi", "reeds", goods=["gem"] * 2), cabins={"reeds": cabin(0, *["herbs"] * 3)}
    )
    assert scene.do("fetch:herbs:2").me.goods.count("herbs") == 2


def test_the_stats_count_deeds_and_the_order_follows_the_score():
    scene = Scene(who("levi", "reeds", goods=["wood"] * 3), who("mika", tasks=["dealer"]))
    assert list(GAME.guide.tallies(scene.do("cabin", "build").events)) == [(0, "cabins-built")]
    assert GAME.guide.merits(scene.match.run.table) == [(0,), (1,)]
