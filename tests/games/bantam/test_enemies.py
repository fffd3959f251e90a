"""Enemies: when they attack, how they fight, and what they leave."""

import pytest

from games.bantam.terms.board import Foe
from tests.games.bantam.scene import CONTENT, FRONTIER, Scene, who

pytestmark = pytest.mark.usefixtures("unshuffled")


def next_card(scene, card):
    """Put a card on top of the enemy's deck."""
    [deck] = [
        g.deck for g, f in zip(scene.hidden.grips, scene.board.fight.sides, strict=True) if f.lair
    ]
    deck.insert(0, deck.pop(deck.index(card)))
    return scene


def test_a_standard_enemy_waits_for_the_end_of_your_day():
    scene = Scene(who("levi", "foothill"), lairs=["den"]).walk("old_mine")
    assert scene.asked == (0, "day")
    assert "the wolf will attack" in scene.label("end").detail.lower()
    scene.do("end", "stand")
    assert [side.lair for side in scene.board.fight.sides] == ["den", ""]


def test_it_needs_sight_as_well_as_range():
    assert Scene(who("levi", "pass"), lairs=["den"]).do("end").asked == (1, "day")


def test_an_aggressive_enemy_stops_a_move_unless_you_sneak(dice):
    def crossing():
        return Scene(who("levi", "stilts"), lairs=["bayou"]).walk("lilies")

    assert crossing().do("stand").me.at == "bayou"
    dice += [3]
    assert crossing().do("sneak").me.at == "lilies"


def test_a_neutral_enemy_only_fights_back():
    scene = Scene(who("levi", "wallow"), options=FRONTIER, lairs=["wallow"])
    assert "attack:wallow" in scene.menu("fight")
    assert scene.do("end").asked == (1, "day")


def test_an_enemy_with_no_stealth_test_cannot_be_avoided():
    scene = Scene(who("mika", "tallgrass"), options=FRONTIER, lairs=["thicket"]).walk("thicket")
    assert scene.asked == (0, "clash")


def test_sneaking_lasts_until_your_next_turn_and_failing_starts_the_fight(dice):
    dice += [3, 6]
    scene = Scene(who("levi", "den"), lairs=["den"]).do("fight", "sneak:den").end_day()
    assert (scene.board.day, scene.me.vigor) == (2, 6)
    dice += [1]
    assert scene.do("end", "sneak", "keep").asked == (0, "clash")


def test_only_the_nearest_enemy_attacks_and_dice_break_a_tie(dice):
    scene = Scene(who("levi", "hideout"), lairs=["den", "hideout"]).do("end", "stand")
    assert scene.board.fight.sides[0].lair == "hideout"
    dice += [4, 4, 2, 5]
    both = {"den": Foe("wolf", "den"), "hideout": Foe("bandit", "den")}
    scene = Scene(who("levi", "den"), lairs=both, foes=both).do("end", "stand")
    assert scene.board.fight.sides[0].lair == "hideout"


def test_an_enemy_out_of_range_closes_in():
    scene = Scene(who("levi", "old_mine", cards=[]), lairs=["den"]).do("end", "stand", "nothing")
    assert (scene.board.foes["den"].at, scene.me.vigor) == ("old_mine", 6)


def test_enemies_go_home_at_night():
    foes = {"den": Foe("wolf", "camp")}
    assert Scene(who("levi"), lairs=foes, foes=foes).end_day().board.foes["den"].at == "den"


@pytest.mark.parametrize(("kind", "follows"), [("wolf", True), ("alligator", False)])
def test_an_enemy_tries_a_hazard_only_if_it_has_the_skill(dice, kind, follows):
    foes = {"den": Foe(kind, "falls")}
    scene = Scene(who("levi", "ledge", cards=["quick_draw"]), lairs=foes, foes=foes)
    dice += [5] * follows
    scene.do("fight", "ambush:den:quick_draw", "nothing", "stand")
    assert scene.board.foes["den"].at == ("ledge" if follows else "falls")
    assert (scene.board.fight is not None) == follows


@pytest.mark.parametrize(("die", "vigor"), [(4, 6), (5, 4)])
def test_an_enemy_rolls_with_its_own_skill(dice, die, vigor):
    dice += [die]
    scene = Scene(who("levi", "den", cards=[]), lairs=["den"]).do("end", "stand")
    assert next_card(scene, "bite").do("nothing").me.vigor == vigor


def test_wounds_stay_and_one_heals_each_night():
    scene = Scene(who("levi", "den", cards=["bowie"], vigor=1, grit=1), lairs=["den"])
    next_card(scene.do("fight", "attack:den"), "claw").do("bowie", "all")
    assert (scene.me.at, scene.board.foes["den"].wounds) == ("doctor", 2)
    assert scene.end_day().board.foes["den"].wounds == 1


@pytest.mark.parametrize(
    ("kind", "back"),
    [(kind, index) for kind, enemy in CONTENT.enemies.items() for index in range(len(enemy.backs))],
)
def test_a_beaten_enemy_gives_its_loot_and_a_trophy(kind, back):
    foes = {"den": Foe(kind, "den", wounds=CONTENT.enemies[kind].vigor - 1)}
    scene = Scene(
        who("levi", "den", cash=0, peace=[kind]),
        foes=foes,
        secrets=lambda hidden: hidden.backs.update(den=back),
    )
    me = scene.do("fight", "ambush:den:quick_draw").me
    printed = CONTENT.enemies[kind].backs[back]
    assert (me.trophies, scene.board.foes) == ([f"{kind}.{printed.trophy}"], {})
    gained = me.cash + me.notoriety + len(me.goods) + len(me.cards[9:])
    assert gained == sum(it.amount for it in printed.loot)


def test_an_aggressive_enemy_notices_you_again_as_your_next_turn_begins(dice):
    dice += [6, 6]
    scene = Scene(who("levi", "stilts"), lairs=["bayou"]).walk("bayou").do("sneak").end_day()
    assert (scene.board.day, scene.asked) == (2, (0, "enemy"))


@pytest.mark.parametrize(
    ("start", "goal", "lands", "wounds"),
    [("falls", "ledge", "pool", 1), ("ferns", "far_bank", "willows", 0), ("ledge", "peak", "", 3)],
)
def test_an_enemy_that_fails_a_hazard_takes_its_penalty(dice, start, goal, lands, wounds):
    dice += [1, 1]  # The ambush misses, and the wolf slips.
    wolf = Foe("wolf", start)
    scene = Scene(who("levi", goal, cards=["colt"], will=0), lairs=["den"], foes={"den": wolf})
    scene.do("fight", "ambush:den:colt", "nothing", "stand")
    assert (wolf.at, wolf.wounds, scene.board.fight) == (lands or start, wounds, None)
