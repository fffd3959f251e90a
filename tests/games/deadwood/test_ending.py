"""The badge round, qualifying, the showdown, and the options that change them."""

import pytest

from games.deadwood import events
from games.deadwood.terms import STRANGER
from harness.rig import answer, offered, state_of
from tests.games.deadwood.town import (
    COLT,
    fight,
    idle,
    of_kind,
    play,
    reckoning,
    row,
    settle,
    town,
    waiting,
    words_for,
)

MYSTERY = {"mystery_safes": True}
COLTS = {
    0: [COLT, "colt-duster", "colt-stetson", "colt-holster"],
    1: [COLT, "colt-duster", "colt-stetson", "colt-holster"],
}


def finalists(match):
    return list(match.view(None).finalists)


def first_throws(told):
    return {throw.figure: throw for throw in of_kind(told, events.Rolled)[0].throws}


def shoot(match, *guns):
    for decision, gun in zip(match.decisions(), guns, strict=True):
        match.choose(decision.id, gun)
    return match.events


def test_badges_are_called_in_order_and_each_gives_a_turn():
    safes = {0: ["gold-badge", "iron-badge"], 1: ["silver-badge"], 2: ["tin-badge"]}
    match = reckoning("TSH", safes)
    told = list(match.events)
    for seat in (2, 0, 1, 0):
        assert waiting(match) == [(seat, "play")]
        told += idle(match, seat)
    called = [event.face for event in of_kind(told, events.Called)]
    assert called == ["tin-badge", "iron-badge", "silver-badge", "gold-badge"]
    assert [event.faces for event in of_kind(told, events.Unanswered)] == [("copper-badge",)]
    assert match.view(None).stage == "showdown"


def test_a_called_badge_cannot_be_robbed_and_an_uncalled_one_goes_to_the_robber(dice):
    match = reckoning("TSH", {0: ["tin-badge"], 1: ["iron-badge", "gold-badge"], 2: ["gold-1"]})
    fight(match, dice, "rob", "1:1")
    assert waiting(match) == [(0, "play")]
    idle(match, 0)
    answer(match, 1, "play", f"rob:{match.view(1).hand[0]}")
    assert match.view(None).fight.defender == 2  # The only safe that is still face down.


def test_there_is_no_limit_on_safes_in_the_badge_round(dice):
    held = ["tin-badge", "gold-1", "gold-1", "gold-2"]
    match = reckoning("TSH", {0: held, 1: ["gold-3", "gold-2"]})
    fight(match, dice, "rob", "1:1")
    assert len(row(match, 0)) == 4 and match.result.winners == (0,)


def test_the_strangers_badges_are_ignored_and_stay_missed_if_robbed_later(dice):
    match = reckoning("TS/H", {0: ["iron-badge", "gold-1"], STRANGER: ["tin-badge", "gold-badge"]})
    assert of_kind(match.events, events.Unanswered)[0].faces == ("tin-badge",)
    fight(match, dice, "rob", "9:1")
    assert match.result.winners == (0,)


def test_a_holster_on_a_badge_is_discarded_when_it_is_called():
    match = town("TS/H", {0: ["tin-badge"]}, {1: ["colt-holster"]}, actor=1, round=4)
    play(match, 1, "holster", "colt-holster", "0:1")
    assert waiting(match) == [(0, "play")]
    assert state_of(match).discards == ["colt-holster"]


@pytest.mark.parametrize(
    ("homes", "gold", "through"),
    [
        ("TTSSH", [1, 2, 1, 1, 2], [0, 1]),
        ("TTSSH", [1, 2, 1, 1, 3], [4]),
        ("TTSSH", [1, 2, 3, 0, 2], [0, 1, 2, 3]),
        ("TSH", [2, 2, 2], [0, 1, 2]),
        ("TTSS", [0, 0, 0, 0], [0, 1, 2, 3]),
    ],
    ids=["most gold", "fewest guests", "tied twice", "all tied", "never the empty one"],
)
def test_who_goes_through(homes, gold, through):
    match = reckoning(homes, {seat: [f"gold-{n}"] for seat, n in enumerate(gold) if n})
    assert finalists(match) == through
    if len(through) == 1:
        assert match.result.winners == tuple(through)
    else:
        assert waiting(match) == [(seat, "shoot") for seat in through]


def test_holly_rolls_her_showdown_winchester_with_each_card():
    hands = {0: [COLT, "deringer-horse"], 1: COLTS[1]}
    match = reckoning("TTS", {0: ["showdown-winchester"], 1: ["gold-1"]}, hands)
    for gun in ("colt", "deringer"):
        throws = first_throws(shoot(match, gun, "colt"))
        assert [die.gun for die in throws[0].dice] == [gun, "winchester"]
        assert throws[0].total == sum(die.face for die in throws[0].dice)


def test_the_lowest_roll_is_wounded_and_only_those_tied_for_it_roll_again(dice):
    match = reckoning("TTTSSS", {0: ["gold-1"]}, {2: ["colt-duster"]})
    dice.load(1, 3, 1, 2, 0)
    rolled = of_kind(shoot(match, "colt", "colt", "colt"), events.Rolled)
    assert [[throw.figure for throw in each.throws] for each in rolled] == [[0, 1, 2], [0, 2]]
    assert [match.view(None).players[seat].wounds for seat in range(3)] == [0, 0, 1]


def test_cards_are_not_replaced_until_the_same_hand_comes_back(dice):
    hands = {
        0: [COLT, "colt-duster", "colt-stetson", "winchester-horse"],
        1: [COLT, "colt-duster", "colt-stetson", "colt-holster"],
        2: ["colt-stetson", "colt-holster", "deringer-horse", "deringer-duster"],
    }
    match = reckoning("TTTSSS", {0: ["gold-1"]}, hands)
    dealt = [match.view(seat).hand for seat in (0, 1)]
    dice.load(0, 3, 2)
    shoot(match, "colt", "colt", "deringer")
    dice.load(3, 0, 2)
    shoot(match, "colt", "colt", "deringer")
    assert len(match.view(0).hand) == 2 and offered(match, 2) == ["colt"]
    dice.load(3, 3, 0, 3, 3, 0)  # The last card plays itself.
    told = shoot(match, "colt", "colt", "colt")
    assert [event.dead for event in of_kind(told, events.Wounded)] == [False, True]
    assert [match.view(seat).hand for seat in (0, 1)] == dealt
    assert match.view(None).players[0].shown == dealt[0]
    # Everyone has now seen that Bob holds only Colts, so he is not asked which to fire.
    assert waiting(match) == [(0, "shoot")]
    dice.load(0, 1)
    answer(match, 0, "shoot", "colt")
    assert match.result.winners == (1,)


def test_two_players_alone_in_the_showdown_wins():
    assert reckoning("TS/H", {1: ["gold-2"], STRANGER: ["gold-1"]}).result.winners == (1,)


def test_two_players_both_lose_if_the_stranger_goes_through_alone():
    assert reckoning("TS/H", {1: ["gold-1"], STRANGER: ["gold-2"]}).result.winners == ()


@pytest.mark.parametrize("homes", ["TT/H", "TS/H"])
def test_two_players_who_both_go_through_fight_without_the_stranger(dice, homes):
    match = reckoning(homes, {0: ["gold-1"], 1: ["gold-1"], STRANGER: ["gold-1"]}, COLTS)
    assert finalists(match) == [0, 1]
    dice.load(0, 1, 0, 1)
    settle(match, "shoot")
    assert match.result.winners == (1,)


@pytest.mark.parametrize(("rolls", "winner"), [((3, 0, 0), 1), ((0, 1, 1), 0)])
def test_the_opponent_plays_the_stranger_with_his_guns_and_not_their_own(dice, rolls, winner):
    safes = {0: ["showdown-winchester"], 1: ["gold-1"], STRANGER: ["showdown-deringer"]}
    match = reckoning("TS/S", safes, COLTS)
    voice, shown = match.game.voice, (match.view(0), match.decisions()[1], words_for(match))
    assert "You play the Stranger" in voice.prompt(*shown) and "Deringer" in voice.facts(*shown)[0]
    dice.load(*rolls, *rolls)
    throws = first_throws(settle(match, "shoot"))
    assert [die.gun for die in throws[STRANGER].dice] == ["colt", "deringer"]
    assert match.result.winners == (winner,)


@pytest.mark.parametrize(
    ("option", "first", "second", "together"),
    [
        ("peace_and_love", ["gold-1"], [], True),
        ("peace_and_love", ["gold-1"], ["showdown-colt"], False),
        ("peace_and_love", ["gold-1"], ["showdown-colt", "sarsaparilla"], True),
        ("fair_share", ["gold-1", "showdown-colt"], ["gold-1"], True),
        ("fair_share", ["gold-3"], ["showdown-colt"], False),
        ("mystery_safes", ["gold-1"], ["gold-1"], False),
    ],
)
def test_team_victories(option, first, second, together):
    safes = {0: first, 1: second, 2: ["showdown-colt"]}
    match = reckoning("TTSSHH", safes, options={option: True, **MYSTERY})
    assert match.result.winners == (0, 1) if together else match.result is None


def test_peace_with_the_stranger_is_a_win_for_his_teammate_only():
    match = reckoning("TS/S", {1: ["gold-1"]}, options={"peace_and_love": True})
    assert match.result.winners == (1,)


def test_bad_sarsaparilla_disables_the_best_showdown_gun():
    safes = {0: ["showdown-winchester", "sarsaparilla", "showdown-deringer"], 1: ["gold-1"]}
    match = reckoning("TTS", safes, options=MYSTERY)
    assert [die.gun for die in first_throws(shoot(match, "colt", "colt"))[0].dice][1:] == [
        "deringer"
    ]


def test_cash_takes_its_owner_but_not_their_team_to_the_showdown():
    match = reckoning("TTS", {0: ["cash"], 2: ["gold-1"]}, options=MYSTERY)
    assert finalists(match) == [0, 2]


@pytest.mark.parametrize(("use", "gold", "total"), [("wield", 2, 5), ("sell", 4, 1)])
def test_the_dagger_trades_gold_for_a_pepperbox_die(dice, use, gold, total):
    match = reckoning("TTS", {0: ["dagger"], 1: ["gold-3"]}, options=MYSTERY)
    assert of_kind(answer(match, 0, "dagger", use), events.SafesOpened)[0].gold == gold
    dice.load(3, 2, 0)
    assert first_throws(shoot(match, "colt", "colt"))[0].total == total


def test_a_wielded_dagger_can_cost_a_fair_share():
    safes, options = {0: ["dagger", "gold-1"], 1: ["gold-3"]}, {"fair_share": True, **MYSTERY}
    match = reckoning("TTSSHH", safes, options=options)
    answer(match, 0, "dagger", "wield")
    assert waiting(match) == [(0, "shoot"), (1, "shoot")]


def test_explosives_come_last_and_remove_another_players_unopened_safe():
    safes = {
        0: ["explosives", "gold-2"],
        1: ["gold-3", "dagger"],
        2: ["cash", "tin-badge", "gold-1"],
    }
    match = reckoning("TSH", safes, {2: ["deringer-stetson"]}, options=MYSTERY)
    play(match, 2, "stetson", "deringer-stetson", "0:1")
    settle(match, "peek")
    assert match.view(None).players[2].called == ("tin-badge", "cash")
    answer(match, 1, "dagger", "sell")
    assert offered(match, 0, "blast") == ["1:1", "2:1"]
    answer(match, 0, "blast", "1:1")
    assert finalists(match) == [0, 2]


def test_explosives_with_nothing_to_blow_up_do_nothing():
    match = reckoning("TSH", {0: ["explosives", "gold-1"]}, options=MYSTERY)
    assert match.result.winners == (0,)


@pytest.mark.parametrize(("colt", "total"), [(0, 1), (1, 1), (2, 7), (3, 7)])
def test_the_poker_deck_adds_or_subtracts_a_second_roll(dice, colt, total):
    safes = {0: ["poker-deck"], 1: ["gold-1"]}
    match = reckoning("TTS", safes, {0: ["messenger-horse"]}, options=MYSTERY)
    dice.load(4, colt, 3, 0)
    throw = first_throws(shoot(match, "messenger", "colt"))[0]
    assert [die.gun for die in throw.dice] == ["messenger", "colt", "messenger"]
    assert throw.total == total


def test_the_strangers_mystery_safes_do_nothing():
    junk = ["cash", "dagger", "explosives", "sarsaparilla", "poker-deck", "showdown-colt"]
    assert reckoning("TS/H", {0: ["gold-1"], STRANGER: junk}, options=MYSTERY).result.winners == (
        0,
    )
    match = reckoning("TS/T", {0: ["gold-1"], STRANGER: junk}, options=MYSTERY)
    throw = first_throws(shoot(match, "colt", "colt"))[STRANGER]
    assert [die.gun for die in throw.dice] == ["colt", "colt"]
