"""Clashes between two players."""

import pytest

from tests.games.bantam.scene import CONTENT, Scene, cabin, duel, who

pytestmark = pytest.mark.usefixtures("unshuffled")
FIVE = ["bowie", "knuckles", "quick_draw", "shoulder", "stand_firm"]


def vigors(scene):
    return scene.me.vigor, scene.rival.vigor


def test_a_fight_costs_one_grit_and_each_side_draws_four():
    scene = Scene(who("levi"), who("jericho")).do("fight", "attack:1")
    assert (scene.me.grit, scene.match.view(None).hand_sizes) == (3, (4, 4))
    assert [(d.seat, d.kind) for d in scene.match.decisions()] == [(0, "clash"), (1, "clash")]


def test_pvp_off_leaves_only_enemies_to_fight():
    scene = Scene(who("levi", "den"), who("mika", "den"), options={"pvp": False}, lairs=["den"])
    assert {action.split(":")[1] for action in scene.menu("fight")} == {"den"}


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ("knuckles", "shoulder"),
        ("ledger", "knuckles"),
        ("shoulder", "ledger"),
        ("hawk", "riposte"),
        ("firebomb", "riposte"),
        ("riposte", "scattergun"),
    ],
    ids=["brawl", "block", "tackle", "companion", "throw", "dodge"],
)
def test_the_six_cancels_that_the_manual_fixes(winner, loser):
    scene = duel([loser], [winner]).do(loser, winner)
    assert [side.cancelled for side in scene.board.fight.sides] == [True, False]
    assert scene.asked == (1, "use")


def test_two_cards_can_cancel_each_other():
    scene = duel(["sabre"], ["sabre"]).do("sabre", "sabre")
    assert (vigors(scene), scene.asked) == ((6, 7), (0, "clash"))


def test_a_card_cancels_even_out_of_range_but_can_then_only_move():
    scene = duel(["roll", "knuckles"], ["lasso"]).do("roll", "lasso", "step:west_end", "stand")
    scene.do("knuckles", "lasso")
    assert scene.board.fight.sides[1].cancelled
    assert all(use.startswith("step:") for use in scene.offered[:-1])


def test_the_attacker_acts_first_and_the_fallen_do_not_strike_back():
    scene = duel(["bowie"], ["knuckles"], rival={"vigor": 2}).do("bowie", "knuckles", "all")
    assert (vigors(scene), scene.asked) == ((6, 0), (0, "loot"))


def test_an_immediate_card_goes_before_the_attackers():
    scene = duel(["bowie"], ["quick_draw"], me={"vigor": 1}).do("bowie", "quick_draw", "all")
    assert (vigors(scene), scene.asked) == ((0, 7), (1, "loot"))


def test_a_block_counts_though_it_is_played_second():
    scene = duel(["bowie"], ["counter"]).do("bowie", "counter", "all", "all")
    assert vigors(scene) == (5, 6)


def test_an_opponent_who_moves_away_first_is_out_of_range():
    scene = duel(["bowie"], ["knuckles"]).do("bowie", "knuckles", "step:west_end")
    assert "all" not in scene.offered


def test_a_failed_test_cancels_only_its_own_action(dice):
    dice += [2, 4]
    scene = duel(["fan_hammer"], []).do("fan_hammer", "nothing", "all")
    assert scene.rival.vigor == 6


def test_only_full_willpower_rerolls_in_a_fight(dice):
    dice += [1, 1]
    scene = duel(["colt"], [], me={"will": 3}).do("colt", "nothing", "all", "reroll")
    assert (scene.me.will, scene.asked) == (2, (1, "use"))


def test_a_slash_means_one_action_or_the_other():
    scene = duel(["bonesaw"], [], me={"vigor": 1}).do("bonesaw", "nothing")
    assert scene.offered[:5] == ["0", "1", "0+special", "1+special", "special"]
    assert vigors(scene.do("1")) == (3, 7)


def test_a_special_is_optional_and_exhausts_its_card():
    assert duel(["jab"], []).do("jab", "nothing", "all").me.exhausted == []
    scene = duel(["jab"], []).do("jab", "nothing", "all+special", "stand")
    assert (scene.rival.vigor, scene.me.exhausted) == (5, ["jab"])
    assert scene.offered == ["nothing", "truce"]


def test_a_special_that_needs_a_hit_is_kept_when_the_blow_is_blocked():
    scene = duel(["hawk"], ["ledger"]).do("hawk", "ledger", "all+special", "all")
    assert (scene.rival.vigor, scene.me.exhausted) == (7, [])


def test_a_short_deck_is_renewed_around_the_cards_you_keep():
    scene = duel(FIVE, []).do("bowie", "nothing", "stand", "stand")
    assert scene.match.view(0).hand == tuple(sorted(FIVE[1:]))
    scene.do("knuckles", "nothing", "stand", "stand")
    assert (scene.asked, len(scene.offered)) == ((0, "renew"), 8)
    scene.do("stand_firm")
    assert scene.match.view(0).hand == ("bowie", "knuckles", "quick_draw", "stand_firm")


def test_with_no_cards_you_move_or_stand():
    scene = duel([], []).do("nothing", "nothing")
    assert "step:west_end" in scene.offered and scene.offered[-1] == "stand"


def test_one_item_a_fight():
    scene = duel(["scattergun"], [], me={"items": ["ammunition", "tonic"], "vigor": 1})
    scene.do("item:ammunition", "nothing")
    assert scene.offered == ["scattergun+all", "scattergun", "truce"]
    assert scene.do("scattergun", "all").rival.vigor == 7 - 3


def test_an_interrupt_is_asked_of_whoever_might_hold_one():
    hidden_away = ["jab", "cane", "flask", "mastiff", "stove_door"]
    scene = duel(["bowie"], hidden_away).do("bowie", "jab")
    assert (scene.asked, scene.offered) == ((1, "interrupt"), ["pass"])
    assert duel(["bowie"], ["jab"]).do("bowie", "jab").asked == (0, "use")


def test_breaking_line_of_sight_ends_the_fight():
    scene = duel(["bowie"], ["bowie"], me={"at": "pass"}, rival={"at": "pass"})
    scene.do("bowie", "bowie", "step:ford")
    assert (scene.board.fight, vigors(scene), scene.asked) == (None, (6, 7), (0, "day"))


def test_a_truce_takes_both():
    scene = duel(["bowie"], ["bowie"]).do("truce", "bowie", "refuse")
    assert (scene.asked, scene.offered) == ((0, "clash"), ["bowie+all", "bowie"])
    assert duel(["bowie"], ["bowie"]).do("truce", "bowie", "agree").board.fight is None


@pytest.mark.parametrize(("use", "clashes"), [("stand", 10), ("all", 40)])
def test_a_fight_ends_after_ten_quiet_clashes_or_forty(use, clashes):
    scene = duel(["quick_draw"], [], rival={"vigor": 50})
    for _ in range(clashes):
        scene.do("quick_draw", "nothing", use, "stand")
    assert scene.board.fight is None and "call it a truce" in scene.story


def test_an_ambush_needs_sight_and_a_ranged_card_that_reaches():
    def cards(at):
        actions = Scene(who("levi", "pool"), who("mika", at)).menu("fight")
        return [action.split(":")[2] for action in actions]

    assert cards("foothill") == ["colt", "dead_eye"]
    assert cards("pass") == ["dead_eye"]
    assert cards("falls") == []


def test_an_ambush_is_one_unanswered_shot_that_exhausts_its_card():
    scene = Scene(who("levi"), who("jericho", "west_end", vigor=7)).do(
        "fight", "ambush:1:quick_draw"
    )
    assert (scene.rival.vigor, scene.me.grit, scene.me.exhausted) == (6, 3, ["quick_draw"])
    assert scene.asked == (0, "clash") and "quick_draw" not in scene.offered


@pytest.mark.parametrize(("short", "vigor"), [(0, 7), (1, 6)])
def test_cover_stops_a_shot_on_its_roll(dice, short, vigor):
    dice += [CONTENT.plots["camp"].cover - short]
    scene = Scene(who("levi", "trailhead"), who("jericho", "camp", vigor=7))
    assert scene.do("fight", "ambush:1:quick_draw").rival.vigor == vigor


def test_cover_is_no_help_on_the_same_plot():
    scene = Scene(who("levi", "camp"), who("jericho", "camp", vigor=7)).do(
        "fight", "ambush:1:quick_draw"
    )
    assert scene.rival.vigor == 6 and "cover" not in scene.story


def test_in_a_fight_a_cabin_door_takes_a_card_and_a_key():
    here = {"at": "reeds"}
    scene = duel(["bowie"], ["bowie"], me=here, rival=here, cabins={"reeds": cabin(0)})
    scene.do("bowie", "bowie", "step:reeds.in")
    assert not {"all", "step:reeds.in"} & set(scene.offered)


def test_a_firestarter_can_be_the_one_item_of_a_fight():
    here = {"at": "reeds"}
    scene = duel([], [], me={"items": ["matches", "tonic"], **here}, rival=here)
    scene.do("item:matches", "nothing")
    assert (vigors(scene), scene.me.items, scene.offered) == (
        (5, 6),
        ["tonic"],
        ["nothing", "truce"],
    )


def test_a_fight_ends_at_once_if_an_items_fire_fells_someone():
    here = {"at": "reeds"}
    scene = duel([], [], me={"items": ["matches"], **here}, rival={"vigor": 1, **here})
    assert scene.do("item:matches", "nothing").asked == (0, "loot")


def test_a_key_can_be_the_one_item_of_a_fight():
    def at_the_tunnel():
        here = {"at": "boulders"}
        me = {"items": ["lantern", "ammunition"], "skills": {"sneak": 5}, **here}
        return duel([], [], me=me, rival=here)

    scene = at_the_tunnel().do("nothing", "nothing", "step:cave")
    assert (scene.me.at, scene.me.exhausted, scene.board.fight) == ("cave", ["lantern"], None)
    assert "step:cave" not in at_the_tunnel().do("item:ammunition", "nothing", "nothing").offered


def test_no_item_is_spent_once_a_truce_is_agreed():
    scene = duel([], [], rival={"items": ["ammunition"]}).do("truce", "item:ammunition", "agree")
    assert (scene.board.fight, scene.rival.items) == (None, ["ammunition"])


def test_an_interrupt_that_hurts_does_not_wait_for_a_blow():
    scene = duel(["derringer", "claw"], ["ledger"]).do("claw", "ledger")
    assert (scene.asked, scene.offered) == ((0, "interrupt"), ["derringer", "pass"])
