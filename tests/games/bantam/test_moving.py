"""The day, its grit, and getting about."""

import pytest

from games import Match
from tests.games.bantam.scene import CONTENT, FRONTIER, Scene, who


def test_welcome_is_laid_out_as_the_manual_shows():
    match = Match.start("bantam", 4, seed=1)
    view = match.view(None)
    board, plots = view.board, CONTENT.atlases["welcome_a"].plots
    assert {plot.tile for plot in plots.values()} == {"mountains", "wetland", "town"}
    assert sorted(foe.kind for foe in board.foes.values()) == [
        "alligator",
        "bandit",
        "puma",
        "wolf",
    ]
    assert {plots[key].building or plots[key].tile for key in board.chests} == {"bank", "mountains"}
    assert (len(board.stock), len(view.stacks["rack"]), len(view.stacks["mounts"])) == (6, 21, 7)
    assert [(me.grit, len(me.cards)) for me in board.players] == [(4, 9)] * 4


@pytest.mark.parametrize(
    ("options", "extra"),
    [({}, [0, 1, 2, 3]), ({"side": "b"}, [0, 2, 4, 5]), ({"mode": "frontier"}, [0, 2, 4, 5])],
)
def test_those_who_go_later_start_with_more_dollars(options, extra):
    board = Match.start("bantam", 4, 1, options).view(None).board
    players = [board.players[(board.first + place) % 4] for place in range(4)]
    assert [me.cash - CONTENT.characters[me.character].cash for me in players] == extra


def test_days_go_clockwise_from_the_first_player_and_then_night_falls():
    scene = Scene(who("levi"), who("mika"), who("hannah"), first=1, active=1)
    order = []
    for _ in range(4):
        order.append((scene.board.day, scene.asked[0]))
        scene.do("end")
    assert order == [(1, 1), (1, 2), (1, 0), (2, 1)]


def test_the_manuals_mika_moves_four_plots_at_speed_three_for_two_grit(dice):
    scene = Scene(who("mika", "east_end")).walk("bog_road").walk("ferns")
    assert (scene.me.at, scene.me.grit, scene.board.today.steps) == ("ferns", 2, 2)
    dice += [1, 1]
    scene.do("work")
    assert (scene.me.grit, scene.board.today.steps) == (1, 0), "working ends the move"


@pytest.mark.parametrize(("mount", "grit"), [("", 2), ("pony", 3)])
def test_a_faster_mount_saves_grit(mount, grit):
    assert Scene(who("levi", mount=mount)).walk("foothill").me.grit == grit


def test_only_destinations_that_the_grit_pays_for_are_offered():
    scene = Scene(who("levi", grit=1)).do("move", "tile:mountains")
    assert scene.offered == ["go:trailhead", "done"]
    assert Scene(who("levi", grit=0, goods=["wood"])).offered == ["pack", "end"]


def test_a_signpost_is_no_plot_and_a_gate_is_one():
    routes = CONTENT.atlases["frontier"].routes
    assert routes("pass", None)["ford"] == ("ford",)
    assert routes("west_end", None)["trailhead"] == ("mine_road", "trailhead")


def test_a_gate_to_a_tile_that_is_not_in_play_leads_nowhere():
    assert "tile:dryland" not in Scene(who("levi")).do("move").offered
    assert "tile:dryland" in Scene(who("levi"), options=FRONTIER).do("move").offered


def test_the_manuals_levi_fails_the_waterfall_and_is_hurt_and_swept_down(dice):
    scene = Scene(who("levi", "falls")).do("move")
    assert "67% (agility), else a wound" in scene.label("cut:ledge").detail
    dice += [2]
    scene.do("cut:ledge", "keep")
    assert (scene.me.at, scene.me.vigor, scene.me.grit) == ("pool", 5, 3)
    assert scene.board.today.steps == 0


def test_a_total_equal_to_the_target_passes(dice):
    dice += [3]
    scene = Scene(who("levi", "falls")).walk("ledge", "cut")
    assert (scene.me.at, scene.me.vigor) == ("ledge", 6)


def test_a_test_that_cannot_fail_is_not_rolled():
    assert "no roll needed" in Scene(who("levi", "ledge")).walk("peak", "cut").story


def test_the_skull_penalty_sends_you_to_the_doctor(dice):
    dice += [1]
    scene = Scene(who("hannah", "ledge", grit=1)).walk("peak", "cut").do("keep")
    assert (scene.me.at, scene.me.vigor) == ("doctor", 0)


def test_the_speed_penalty_moves_you_one_plot_of_your_choice(dice):
    dice += [1]
    scene = Scene(who("jericho", "scree", grit=1)).walk("foothill", "cut").do("keep")
    assert sorted(scene.offered) == ["big_vein", "boulders", "hideout"]
    assert scene.do("boulders").me.at == "boulders"


def test_a_hidden_trail_takes_its_own_key_and_exhausts_it(dice):
    def ways_in(**gear):
        scene = Scene(who("mika", "boulders", **gear)).do("move")
        return scene.label("cut:cave").detail

    assert ways_in(items=["sickle"]).startswith("The rubble")
    assert ways_in(items=["lantern"], exhausted=["lantern"]).startswith("The rubble")
    dice += [6]
    scene = Scene(who("mika", "boulders", cards=["torch"])).walk("cave", "cut")
    assert (scene.me.at, scene.me.exhausted, scene.board.today.steps) == ("cave", ["torch"], 2)


def test_failing_to_creep_into_a_hidden_plot_wounds_and_stops_you_there(dice):
    dice += [1]
    scene = Scene(who("levi", "lilies")).walk("hollow").do("keep")
    assert (scene.me.at, scene.me.vigor, scene.board.today.steps) == ("hollow", 5, 0)


@pytest.mark.parametrize(
    ("one", "other", "gap"),
    [
        ("pool", "pass", 3),  # One colour, counted along the trails.
        ("camp", "ledge", 2),  # Camp has two colours.
        ("boulders", "scree", None),  # Neighbours of different colours.
        ("saloon", "gallows", 1),  # A white ring sees its neighbours,
        ("saloon", "west_end", None),  # and no further.
        ("alley", "east_end", None),  # A black one sees nothing.
        ("pass", "ford", None),  # Sight stops at a tile's edge.
        ("reeds.in", "reeds", 1),
    ],
)
def test_line_of_sight(one, other, gap):
    ranges = CONTENT.atlases["frontier"].ranges
    assert ranges[one].get(other) == ranges[other].get(one) == gap


def test_willpower_buys_any_number_of_rerolls_and_the_last_costs_vigor(dice):
    dice += [1, 2, 3]
    scene = Scene(who("levi", "falls")).walk("ledge", "cut").do("reroll")
    assert (scene.me.will, scene.me.vigor) == (1, 6)
    scene.do("reroll")
    assert (scene.me.will, scene.me.vigor, scene.me.at) == (0, 5, "ledge")


def test_with_no_willpower_there_is_no_reroll(dice):
    dice += [1]
    assert Scene(who("levi", "falls", will=0)).walk("ledge", "cut").asked == (0, "day")


def test_reflecting_trades_grit_for_willpower_up_to_the_top():
    scene = Scene(who("levi")).do("reflect")
    assert (scene.me.grit, scene.me.will) == (3, 3)
    assert "reflect" not in scene.offered


@pytest.mark.parametrize(("will", "discounts"), [(2, ["trader"]), (1, [])])
def test_low_willpower_takes_one_off_a_test_of_nerve(dice, will, discounts):
    dice += [2]
    scene = Scene(who("jericho", "trader", will=will)).do("shop", "haggle")
    assert scene.board.today.discounts == discounts


@pytest.mark.parametrize(
    ("start", "goal"), [("cypress", "islet"), ("old_mine", "scree"), ("mossbank", "hollow")]
)
def test_any_trail_can_be_taken_from_its_foot_though_the_way_round_costs_no_more(start, goal):
    scene = Scene(who("levi", start, items=["sickle"])).do("move")
    assert {f"cut:{goal}", f"go:{goal}"} <= set(scene.offered)
