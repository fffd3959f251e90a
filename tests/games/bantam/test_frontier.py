"""What the Frontier mode adds, and playing alone."""

import pytest

from games import Match
from games.bantam.formulas import queries
from games.bantam.terms.board import Foe
from tests.games.bantam.scene import CONTENT, FRONTIER, GAME, WORDS, Scene, duel, who

NO_RAISES = {"peak": 9}


def frontier(*players, **fields):
    for _, changes in players:
        changes.update(NO_RAISES)
    return Scene(*players, options=FRONTIER, **fields)


def test_each_game_draws_one_of_twelve_lists_and_two_abandoned_cabins_with_chests():
    boards = [Match.start("bantam", 2, seed, FRONTIER).view(None).board for seed in range(8)]
    assert len({frozenset(listed.tasks) for listed in CONTENT.lists.values()}) == 12
    assert len({board.task_list for board in boards}) > 3
    assert all(len(set(board.abandoned) & set(board.chests)) == 2 for board in boards)


def test_welcome_has_none_of_it():
    scene = Scene(who("levi", notoriety=3, peak=3, mount="pony"), missions_posted=[])
    board = scene.end_day().end_day().board
    assert (board.missions, board.beasts_seen, board.wanted, scene.me.note) == ([], [], None, 0)


def test_only_the_tasks_of_the_list_count(dice):
    dice += [6, 6]
    me = who("levi", "stumps", deeds={"gather-wood": 4})
    assert frontier(me, task_list="settlers").do("work").me.tasks == ["logger"]


def test_an_abandoned_cabin_goes_to_the_first_for_no_wood():
    scene = frontier(who("levi", "sawmill"), who("mika", "sawmill"), abandoned=["sawmill"])
    assert (scene.do("claim").me.notoriety, scene.board.cabins["sawmill"].locked) == (1, False)
    assert "claim" not in scene.do("end").offered + scene.menu("cabin")


def test_a_mission_is_posted_each_day_until_two_are_open():
    scene = frontier(who("levi"), missions_posted=[], day=3)
    assert len(scene.end_day().board.missions) == 1
    scene = frontier(who("levi"), missions=["fever", "bell"], missions_posted=["fever", "bell"])
    assert scene.end_day().board.missions == ["fever", "bell"]


def test_a_mission_takes_its_goods_and_goes_to_the_first():
    def at_the_well(count):
        players = (who(name, "well", goods=["silver"] * count) for name in ("levi", "mika"))
        return frontier(*players, missions=["bell"])

    assert "mission:bell" not in at_the_well(1).offered
    scene = at_the_well(2).do("mission:bell")
    assert (scene.me.goods, scene.me.notoriety, scene.me.cash, scene.me.grit) == ([], 1, 10, 3)
    assert "mission:bell" not in scene.do("end").offered


def test_a_failed_mission_stays_open(dice):
    dice += [3]
    scene = frontier(who("levi", "pass", will=0), missions=["rockfall"]).do("mission:rockfall")
    assert (scene.me.vigor, scene.me.notoriety, scene.board.missions) == (5, 0, ["rockfall"])


def test_a_legendary_beast_appears_once_and_gives_notoriety_and_a_souvenir():
    seen = ["ghost_elk", "old_coil", "condor"]
    scene = frontier(who("levi"), day=2, beasts_seen=seen, secrets=calm_events)
    scene.do("take", "end", "take", "end")
    assert scene.board.foes["knoll"].kind == "white_bison"
    foes = {"knoll": Foe("white_bison", "knoll", wounds=5)}
    scene = frontier(who("levi", "knoll"), foes=foes, secrets=lambda it: it.backs.update(knoll=0))
    me = scene.do("fight", "ambush:knoll:quick_draw").me
    assert (me.notoriety, me.cards[-1], me.trophies) == (1, "white_robe", ["white_bison.8"])


def calm_events(hidden):
    hidden.events["town"][:0] = ["stash", "stash"]


@pytest.mark.parametrize(("studied", "before", "after"), [(0, 4, 5), (0, 5, 5), (2, 5, 6)])
def test_a_bank_note_gains_a_dollar_a_night_up_to_its_limit(studied, before, after):
    scene = frontier(who("levi", note=before, studied={"silver": studied}))
    assert scene.end_day().me.note == after


def test_a_note_is_drawn_at_the_bank_for_free():
    me = frontier(who("levi", "bank", note=4)).do("withdraw").me
    assert (me.cash, me.note, me.grit) == (7, 0, 4)


@pytest.mark.parametrize(("die", "after"), [(5, (8, 1, 0, "up")), (4, (3, 0, 5, "jailed"))])
def test_a_hold_up_takes_the_rivals_notes_or_ends_in_jail(dice, die, after):
    """Persuasion 1, and 2 for a gun, against 8."""
    assert "holdup" not in frontier(who("levi", "bank"), who("mika", note=2)).offered
    dice += [die]
    scene = frontier(who("levi", "bank"), who("mika", note=5)).do("holdup", *["keep"] * (die < 5))
    assert (scene.me.cash, scene.me.notoriety, scene.rival.note, scene.me.status) == after


def test_a_saddle_is_sold_to_a_rider_and_counts_only_while_they_ride():
    assert "buy:racing" not in frontier(who("levi", "stable", cash=9)).menu("shop")
    scene = frontier(who("levi", "stable", cash=9, mount="pony")).do("shop", "buy:racing")
    assert queries.speed(CONTENT, scene.me) == 3 + 1 + 1
    assert queries.speed(CONTENT, scene.do("shop", "sell:pony").me) == 3


def test_a_mounts_card_comes_and_goes_with_it():
    def ponies_first(hidden):
        hidden.stacks["mounts"].cards.sort(key=lambda mount: mount != "pony")

    scene = frontier(who("levi", "stable", cash=9), secrets=ponies_first)
    assert "gallop" in scene.do("shop", "browse", "pony").me.cards
    assert "gallop" not in scene.do("shop", "sell:pony").me.cards


def test_a_hunters_card_costs_two_hides():
    me = frontier(who("levi", "saloon", goods=["hides"] * 3)).do("shop", "train:snare").me
    assert (me.goods, me.cards[-1]) == (["hides"], "snare")


def test_a_legendary_weapon_is_worth_notoriety_while_it_is_held():
    scene = frontier(who("levi", "gunsmith", cash=20), stock=["sledge"])
    assert scene.do("shop", "buy:sledge").me.notoriety == 1
    assert scene.do("shop", "sell:sledge").me.notoriety == 0


@pytest.mark.parametrize(
    ("scores", "cash", "pvp", "wanted"),
    [
        ((2, 1), 3, True, None),
        ((3, 1), 3, True, 0),
        ((4, 4), 9, True, 1),
        ((4, 4), 3, True, None),
        ((3, 1), 3, False, None),
    ],
)
def test_the_poster_shows_the_leader(scores, cash, pvp, wanted):
    players = who("levi", notoriety=scores[0]), who("mika", notoriety=scores[1], cash=cash)
    assert frontier(*players, pvp=pvp, day=2, active=None).do("end").board.wanted == wanted


def test_whoever_attacks_a_rival_who_is_not_wanted_is_on_the_next_poster():
    scene = frontier(who("levi"), who("mika", notoriety=5), leader=1).do(
        "fight", "attack:1", "truce", "truce"
    )
    assert (scene.end_day().board.wanted, scene.board.outlaw) == (0, None)


@pytest.mark.usefixtures("unshuffled")
@pytest.mark.parametrize(
    ("picks", "scores", "cash", "wanted"),
    [
        (["sabre+all", "nothing", "spare"], (3, 4), 7, None),
        (["claw", "nothing", "stand", "step:alley"], (3, 4), 7, None),
        (["claw", "nothing", "step:alley"], (2, 5), 3, None),
        (["truce", "truce"], (2, 5), 3, 1),
    ],
    ids=["beaten", "the quarry flees", "the hunter flees", "truce"],
)
def test_a_quarry_who_falls_or_flees_hands_over_notoriety(picks, scores, cash, wanted):
    scene = duel(
        ["sabre", "claw"],
        [],
        me={"at": "bank", "notoriety": 2, **NO_RAISES},
        rival={"at": "bank", "vigor": 3, "notoriety": 5, **NO_RAISES},
        options=FRONTIER,
        wanted=1,
    ).do(*picks)
    assert (scene.me.notoriety, scene.rival.notoriety) == scores
    assert (scene.me.cash, scene.board.wanted) == (cash, wanted)


@pytest.mark.usefixtures("unshuffled")
@pytest.mark.parametrize(
    ("picks", "scores", "rivals_cash", "wanted"),
    [
        (["sabre+all", "nothing", "spare"], (2, 5), 3, 0),
        (["claw", "nothing", "stand", "step:alley"], (2, 5), 3, 0),
        (["claw", "nothing", "step:alley"], (1, 6), 3 + 4, None),
        (["truce", "truce"], (2, 5), 3, 0),
    ],
    ids=["the outlaw wins", "the victim flees", "the outlaw flees", "truce"],
)
def test_an_outlaw_is_wanted_from_the_first_blow(picks, scores, rivals_cash, wanted):
    scene = duel(
        ["sabre", "claw"],
        [],
        me={"at": "bank", "notoriety": 2, **NO_RAISES},
        rival={"at": "bank", "vigor": 3, "notoriety": 5, "cash": 3, **NO_RAISES},
        options=FRONTIER,
    ).do(*picks)
    assert (scene.me.notoriety, scene.rival.notoriety) == scores
    assert (scene.rival.cash, scene.board.wanted) == (rivals_cash, wanted)


def test_a_lone_attack_on_the_days_menu_warns_of_the_poster_and_the_fight_says_who_is_on_it():
    def prompts():
        match = scene.match
        return [GAME.voice.prompt(match.view(it.seat), it, WORDS) for it in match.decisions()]

    scene = frontier(who("levi", cards=["claw"]), who("mika"))
    assert "attack:1" in scene.offered and "you are wanted at once" in prompts()[0]
    scene.do("attack:1")
    mine, theirs = prompts()
    assert "You are wanted" in mine and f"{WORDS.seat(0)} is wanted" in theirs


def summary(scene):
    return "\n".join(GAME.voice.summary(scene.match.view(None), WORDS))


def test_alone_each_day_to_spare_adds_to_the_score():
    tasks = ["prospector", "dealer", "outfitted", "hunter"]
    scene = Scene(who("levi", tasks=tasks), alone=True, day=5, reached=[0])
    assert scene.match.result.winners == (0,)
    assert "**Score: 75**, with 35 for 7 days to spare. That beats" in summary(scene)
    assert "Task list B" in summary(scene)


def test_alone_the_calendar_wins_after_the_last_day():
    scene = Scene(who("levi", tasks=["dealer"]), alone=True, day=11).do("end")
    assert "It is the last day." in scene.story and not scene.match.result
    assert scene.do("end").match.result.winners == ()
    assert "**Score: 10**. To beat" in summary(scene) and "Task list B" not in summary(scene)
