"""Starting, spreading and facing fires."""

import pytest

from games.bantam.terms.board import Foe
from tests.games.bantam.scene import FRONTIER, Scene, cabin, fire, who


def targets(at, character="hannah", **fields):
    return {a.split(":")[2] for a in Scene(who(character, at, **fields)).menu("arson")}


def test_a_fire_needs_a_firestarter_its_range_and_sight():
    assert targets("reeds") == {"reeds", "ford", "landing"}
    assert targets("reeds", "levi") == set()
    assert targets("reeds", exhausted=["firebomb"]) == set()


def test_the_mountains_and_hidden_plots_do_not_burn():
    assert targets("foothill") == targets("hollow") == set()


def test_a_wildfire_takes_no_grit_and_no_test_and_hurts_what_is_there():
    foes = {"den": Foe("wolf", "ford")}
    scene = Scene(
        who("hannah", "reeds"), who("levi", "ford"), lairs=foes, foes=foes, piles={"ford": ["gem"]}
    )
    scene.do("arson", "ignite:firebomb:ford")
    assert (scene.me.grit, scene.me.exhausted, scene.board.piles) == (4, ["firebomb"], {})
    assert (scene.rival.vigor, scene.board.foes["den"].wounds) == (5, 1)


@pytest.mark.parametrize(("die", "fires"), [(3, 0), (4, 1)])
def test_the_town_takes_malice_eight(dice, die, fires):
    dice += [die]
    scene = Scene(who("hannah", will=0)).do("arson", "ignite:firebomb:saloon")
    assert (len(scene.board.fires), scene.me.exhausted) == (fires, ["firebomb"])


def test_a_cabin_takes_a_test_to_which_the_tool_adds_and_burns_inside(dice):
    dice += [2]
    homes = {"reeds": cabin(1, "gem", "gem", "herbs")}
    scene = Scene(who("hannah", "ford", items=["lighter"]), cabins=homes)
    [lit] = scene.do("arson", "ignite:lighter:reeds").board.fires
    assert (lit.tokens, lit.intensity, homes["reeds"].store) == (["reeds.in"], 7, ["gem", "gem"])


def test_a_second_firestarter_feeds_the_same_fire():
    scene = Scene(who("hannah", "reeds", items=["matches"])).do("arson", "ignite:firebomb:ford")
    [lit] = scene.do("arson", "ignite:matches:reeds").board.fires
    assert (lit.intensity, scene.me.items) == (5, [])


def night(*fires, **fields):
    return Scene(who("levi"), who("mika"), fires=list(fires), **fields).end_day()


def test_a_fire_keeps_to_one_colour_which_its_arsonist_picks():
    scene = night(fire("landing", colours=("red", "blue")))
    assert scene.asked == (1, "spread")
    assert sorted(scene.offered) == ["1:boardwalk", "1:reeds", "1:willows"]
    assert sorted(scene.do("1:reeds").end_day().offered) == ["1:ford", "1:willows"]


def test_an_arsonist_spreads_only_one_of_their_fires():
    scene = night(fire("ford", colours=["red"]), fire("islet", colours=["green"], number=2))
    scene.do("2:lilies")
    assert [lit.intensity for lit in scene.board.fires] == [4, 5]


def test_a_fire_spreads_into_a_white_plot_but_never_a_hidden_one():
    scene = night(fire("east_end", base=8, colours=["blue"]))
    assert "1:stable" in scene.offered and "1:alley" not in scene.offered


def test_a_fire_with_nowhere_to_go_is_removed():
    assert night(fire("ford", "reeds", "landing", "willows", colours=["red"])).board.fires == []


@pytest.mark.parametrize(("base", "catches"), [(6, False), (7, True)])
def test_a_wildfire_as_intense_as_a_cabins_test_can_spread_into_it(base, catches):
    scene = night(fire("reeds", base=base, colours=["red"]), cabins={"reeds": cabin(0)})
    assert ("1:reeds.in" in scene.offered) == catches


@pytest.mark.parametrize(("arsonist", "notoriety"), [(1, [0, 1]), (0, [0, 0])])
def test_a_cabin_full_of_fire_burns_down_and_starts_a_wildfire(arsonist, notoriety):
    scene = Scene(
        who("levi", notoriety=1),
        who("mika"),
        who("hannah", "reeds.in"),
        options=FRONTIER,
        cabins={"reeds": cabin(0)},
        fires=[fire(*["reeds.in"] * 3, arsonist=arsonist, base=7)],
    )
    scene.end_day().do("endure").end_day()
    assert (scene.board.cabins, scene.board.fires[0].tokens) == ({}, ["reeds"])
    assert [scene.me.notoriety, scene.rival.notoriety] == notoriety
    assert scene.board.players[2].vigor == 0


def in_a_fire(character="hannah", **fields):
    """Its intensity is 6."""
    blaze = fire("ford", "reeds", "landing", colours=["red"])
    return Scene(who(character, "willows", will=0, **fields), fires=[blaze]).walk("ford")


def test_who_does_not_face_a_fire_is_wounded_on_each_of_its_plots():
    scene = in_a_fire().do("endure", "endure", "endure")
    assert (scene.me.at, scene.me.vigor) == ("ford", 3)


@pytest.mark.parametrize(("way", "die"), [("douse", 1), ("skirt", 3), ("tame", 2)])
def test_falling_short_of_the_intensity_wounds_and_stops_you(dice, way, die):
    dice += [die]
    scene = in_a_fire().do(way)
    assert (scene.me.at, scene.me.vigor, len(scene.board.fires)) == ("landing", 5, 1)


def test_malice_puts_the_whole_fire_out(dice):
    dice += [2]
    scene = in_a_fire().do("douse")
    assert (scene.board.fires, scene.me.at, scene.me.grit) == ([], "ford", 3)


def test_a_bucket_helps():
    assert in_a_fire("levi", items=["bucket"]).do("douse:bucket").board.fires == []


def test_agility_takes_you_to_any_side_of_it(dice):
    dice += [4]
    scene = in_a_fire().do("skirt", "mudflat")
    assert (scene.me.at, scene.me.vigor) == ("mudflat", 6)


def test_persuasion_makes_it_harmless_until_your_next_turn(dice):
    dice += [4, 6]
    scene = in_a_fire().do("tame")
    assert (scene.me.at, scene.me.vigor) == ("ford", 6)
    assert scene.end_day().asked == (0, "fire")


def test_skirting_into_an_aggressive_enemy_wakes_it(dice):
    dice += [6]
    blaze = fire("stilts", colours=["blue"])
    scene = Scene(who("hannah", "stilts"), lairs=["bayou"], fires=[blaze])
    assert scene.do("endure", "face", "skirt", "bayou").asked == (0, "enemy")


def test_nobody_rests_in_a_fire():
    scene = Scene(who("levi", "stilts", vigor=3), fires=[fire("stilts", colours=["blue"])])
    assert scene.do("endure").end_day().me.vigor == 2


def test_skirting_at_dawn_into_an_aggressive_enemy_wakes_it_too(dice):
    dice += [6]
    scene = Scene(who("hannah", "stilts"), lairs=["bayou"], fires=[fire("stilts")])
    assert scene.do("skirt", "bayou").asked == (0, "enemy")


def test_a_tamed_fire_does_not_wound_even_if_you_fail_to_put_it_out(dice):
    dice += [4, 1]
    scene = in_a_fire().do("tame", "face")
    assert "endure" not in scene.offered
    assert (scene.do("douse").me.vigor, len(scene.board.fires)) == (6, 1)


@pytest.mark.parametrize(
    ("at", "owner", "wakes"),
    [("reeds", 1, "jail"), ("reeds", 0, "doctor"), ("gallows", 1, "doctor")],
)
def test_failing_to_light_a_fire_is_a_crime_only_at_a_rivals_cabin(dice, at, owner, wakes):
    dice += [1]
    scene = Scene(who("hannah", at, vigor=1, will=0, grit=0), cabins={"reeds": cabin(owner)})
    assert scene.do("arson", f"ignite:firebomb:{at}").me.at == wakes
