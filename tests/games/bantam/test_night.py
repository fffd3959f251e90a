"""The night, notoriety, and the end of the game."""

import pytest

from tests.games.bantam.scene import FRONTIER, SIDE_B, Scene, cabin, who

A_TASKS = ["prospector", "dealer", "outfitted", "hunter"]


@pytest.mark.parametrize(
    ("at", "rolls", "after"),
    [
        ("foothill", [2], (5, 4)),
        ("foothill", [3], (6, 4)),
        ("stumps", [], (6, 3)),
        ("meadow", [1], (4, 4)),
        ("crag", [], (6, 4)),
        ("dugout", [], (6, 4)),
        ("gallows", [], (6, 4)),
    ],
)
def test_the_weather_strikes_those_in_the_open(dice, at, rolls, after):
    dice += rolls
    me = Scene(who("levi", at, will=0, grit=0), options=FRONTIER).end_day().me
    assert (me.vigor, me.grit) == after


def test_swamp_fever_costs_willpower(dice):
    dice += [2]
    assert Scene(who("levi", "reeds", grit=0)).end_day().do("keep").me.will == 1


def test_the_night_takes_its_steps_in_order():
    scene = Scene(
        who("levi", "stumps", will=3),
        who("mika", "camp", vigor=1, grit=1, will=3, exhausted=["hawk"]),
        options=FRONTIER,
        cabins={"reeds": cabin(0)},
    )
    lines = scene.end_day().story.split("\n")[:4]
    marks = ["thirst", "cabin stores", "sleeps well", "Day 2"]
    assert all(mark in line for mark, line in zip(marks, lines, strict=True))
    assert (scene.rival.grit, scene.rival.exhausted, scene.rival.vigor) == (4, [], 3)


def test_the_calendar_brings_back_enemies_and_chests():
    scene = Scene(who("levi"), chests=[]).end_day()
    assert (scene.board.foes, scene.board.chests) == ({}, [])
    scene.end_day()
    assert (len(scene.board.foes), len(scene.board.chests)) == (4, 3)


def test_the_calendar_changes_the_gunsmiths_stock():
    scene = Scene(who("levi"), day=3)
    waiting = scene.hidden.stacks["rack"].cards[:6]
    assert scene.end_day().board.stock == waiting


def test_a_square_raises_a_skill_only_the_first_time():
    def hanging(peak):
        me = who("levi", "saloon", trophies=["grizzly.8"], notoriety=1, peak=peak)
        return Scene(me, options=FRONTIER).do("shop", "hang:grizzly.8")

    scene = hanging(peak=1)
    assert "wisdom" not in scene.offered
    assert scene.do("agility").me.skills["agility"] == 5
    assert hanging(peak=2).asked == (0, "shop")


def test_a_task_needs_all_its_deeds():
    scene = Scene(who("levi", "reeds", goods=["wood"] * 3), options=SIDE_B)
    assert scene.do("build").me.tasks == []
    assert scene.do("sleep").end_day().me.tasks == ["homestead"]


def about_to_win(character):
    tasks = [task for task in A_TASKS if task != "dealer"]
    return who(character, "trader", tasks=tasks, goods=["gem"], deeds={"earn": 99})


SELL = ("shop", "sell:gem", "done", "end")


def test_the_day_is_played_out_before_anyone_wins():
    scene = Scene(about_to_win("levi")).do(*SELL)
    assert scene.match.result is None
    assert scene.do("end").match.result.winners == (0,)


def test_notoriety_alone_does_not_win_welcome():
    assert Scene(who("levi", notoriety=9)).end_day().match.result is None


def test_ten_notoriety_wins_the_frontier():
    me = who("levi", "saloon", trophies=["grizzly.8"], notoriety=9, peak=9)
    scene = Scene(me, options=FRONTIER).do("shop", "hang:grizzly.8", "done").end_day()
    assert scene.match.result.winners == (0,)


def brawl(cards=("quick_draw",), **fields):
    scene = Scene(about_to_win("levi"), about_to_win("mika"), first=1, active=1, **fields)
    scene.me.cards, scene.rival.cards, scene.rival.vigor = [], list(cards), 1
    return scene.do(*SELL, *SELL)


def test_a_tie_is_fought_out_in_the_saloon_by_the_first_to_finish_as_attacker():
    scene = brawl()
    assert [side.seat for side in scene.board.fight.sides] == [1, 0]
    assert [(me.at, me.vigor) for me in scene.board.players] == [("saloon", 6), ("saloon", 5)]
    for _ in range(5):
        scene.do("quick_draw", "nothing", "all", "stand")
    assert scene.do("quick_draw", "nothing", "all").match.result.winners == (1,)


def test_leaving_sight_forfeits_the_brawl_even_with_steps_left():
    scene = brawl(["white_wolf"]).do("white_wolf", "nothing", "special", "gallows", "west_end")
    assert scene.match.result.winners == (0,)


def test_a_brawl_that_ends_in_a_truce_is_a_shared_win():
    scene = brawl()
    for _ in range(10):
        scene.do("quick_draw", "nothing", "stand", "stand")
    assert scene.match.result.winners == (0, 1)


def test_without_pvp_a_tie_is_a_shared_win():
    assert brawl(options={"pvp": False}).match.result.winners == (0, 1)


def test_of_three_who_tie_the_lowest_roll_drops_out(dice):
    dice += [2, 2, 6, 1, 3]
    scene = Scene(*map(about_to_win, ("levi", "mika", "hannah"))).do(*SELL * 3)
    assert [side.seat for side in scene.board.fight.sides] == [1, 2]


def test_after_day_thirty_the_best_score_wins_and_the_earlier_seat_attacks_in_a_tie():
    leader = who("mika", tasks=["dealer"])
    assert Scene(who("levi"), leader, day=29).end_day().match.result is None
    assert Scene(who("levi"), leader, day=30).end_day().match.result.winners == (1,)
    scene = Scene(who("levi"), who("mika"), day=30, first=1, active=1).end_day()
    assert [side.seat for side in scene.board.fight.sides] == [0, 1]


def test_who_finishes_at_night_is_first_and_wins_before_another_day():
    me = who("levi", "reeds.in", tasks=["shadow", "treasure", "firebrand"], deeds={"build": 1})
    scene = Scene(me, options=SIDE_B, cabins={"reeds": cabin(0)}).end_day()
    assert scene.match.result is not None
    assert (scene.match.result.winners, scene.board.day) == ((0,), 1)
