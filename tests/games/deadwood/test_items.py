"""The Horse, the Duster, the Stetson, and Holsters that are attached."""

import pytest

from games.deadwood import events
from games.deadwood.terms import STRANGER
from harness.rig import answer, offered, pending, state_of
from tests.games.deadwood.town import (
    COLT,
    fight,
    homes_of,
    of_kind,
    play,
    row,
    settle,
    town,
    waiting,
)

PUBLISHED = {"edition": "published"}
SAFES = {0: ["gold-1", "tin-badge"], 1: ["gold-2", "gold-3"]}
WITH_STRANGER = {**SAFES, STRANGER: ["iron-badge", "showdown-colt"]}
HOLSTER = "messenger-holster"


def test_a_horse_goes_to_any_other_establishment_with_room():
    match = town("TSH")
    answer(match, 0, "play", f"horse:{COLT}")
    assert offered(match) == ["saloon", "hotel"]
    answer(match, 0, "target", "hotel")
    assert homes_of(match) == "HSH" and waiting(match) == [(1, "play")]


def test_a_horse_with_one_way_to_go_asks_nothing_and_with_none_is_not_offered():
    match = town("TTSS")
    answer(match, 0, "play", f"horse:{COLT}")
    assert homes_of(match) == "HTSS"
    assert f"horse:{COLT}" not in offered(town("TSSHH"))


def test_the_stranger_takes_up_room():
    match = town("TS/S")
    answer(match, 0, "play", f"horse:{COLT}")
    assert homes_of(match) == "HSS"


@pytest.mark.parametrize(("homes", "holding", "kept"), [("TSH", 7, 4), ("TTTSSSHH", 6, 3)])
def test_a_duster_draws_four_and_discards_three_unseen(homes, holding, kept):
    match = town(homes, hands={0: ["colt-duster"]})
    play(match, 0, "duster", "colt-duster")
    hand = match.view(0).hand
    assert len(hand) == holding and pending(match).picks == range(3, 4)
    assert answer(match, 0, "discard", *offered(match)[:3]) == []
    assert match.view(0).hand == hand[3:] and len(hand[3:]) == kept
    assert match.view(0).dumped == hand[:3]
    assert match.view(1).discards == ("colt-duster",)


def test_a_stetson_sees_two_safes_of_any_owners_and_only_which_is_public():
    match = town("TS/H", WITH_STRANGER, {0: ["colt-stetson"]})
    told = play(match, 0, "stetson", "colt-stetson", "1:2")
    assert offered(match, 0, "peek") == ["1:1", "9:1", "9:2"]
    told = told + answer(match, 0, "peek", "9:1")
    assert [event.spot for event in told if event.reaches(None)] == [(1, 2), (STRANGER, 1)]
    seen = [(event.face, event.audience) for event in of_kind(told, events.Saw)]
    assert seen == [("gold-3", {0}), ("iron-badge", {0})]
    assert row(match, 1) == SAFES[1]
    onlooker = match.view(None).players[1].safes
    assert [(safe.face, safe.watched) for safe in onlooker] == [(None, False), (None, True)]


@pytest.mark.parametrize(("homes", "looks"), [("TS/T", 1), ("TST", 1), ("TTSS", 2)])
def test_a_published_stetson_sees_one_safe_with_two_or_three_players(homes, looks):
    match = town(homes, SAFES, {0: ["colt-stetson"]}, options=PUBLISHED)
    assert len(of_kind(play(match, 0, "stetson", "colt-stetson", "1:1"), events.Saw)) == looks
    assert waiting(match) == [(1, "play")]


def guarded(spot, safes=WITH_STRANGER):
    match = town("TS/H", safes, {0: [COLT, HOLSTER], 1: [COLT, "colt-holster"]})
    play(match, 0, "holster", HOLSTER, spot)
    return match


def test_with_two_players_a_holster_goes_on_any_safe_that_has_none():
    match = guarded("9:1")
    answer(match, 1, "play", "holster:colt-holster")
    assert offered(match) == ["0:1", "0:2", "1:1", "1:2", "9:2"]


@pytest.mark.parametrize(("rolls", "left"), [((3, 0, 4), 2), ((3, 0, 2), 1)])
def test_an_attached_holster_defends_its_safe_once(dice, rolls, left):
    match = guarded("0:2")
    play(match, 1, "rob", COLT, "0:2")
    dice.load(*rolls)
    answer(match, 0, "defend", COLT)
    assert len(row(match, 0)) == left
    assert state_of(match).holsters == {} and HOLSTER in state_of(match).discards


def test_an_attached_holster_does_not_defend_the_safe_beside_it(dice):
    match = guarded("0:2")
    fight(match, dice, "rob", "0:1", seat=1)
    assert [safe.holster for safe in match.view(None).players[0].safes] == [HOLSTER]


def test_a_holstered_safe_is_not_shuffled_and_keeps_its_holster_as_a_gift(dice):
    match = guarded("1:2", {**WITH_STRANGER, 1: ["gold-2", "gold-3", "gold-1"]})
    pinned = match.view(None).players[1].safes[1]
    fight(match, dice, "rob", "9:1", seat=1)
    assert match.view(None).players[1].safes[1] == pinned
    answer(match, 1, "give", "1:2")
    assert match.view(None).players[STRANGER].safes[1].holster == HOLSTER
    assert row(match, STRANGER)[1] == "gold-3"


def test_only_the_published_edition_puts_a_holster_on_a_character():
    match = town("TST", SAFES, {0: [HOLSTER]}, options=PUBLISHED)
    answer(match, 0, "play", f"holster:{HOLSTER}")
    assert offered(match) == ["0:1", "0:2", "1:1", "1:2", "0", "1", "2"]


@pytest.mark.parametrize(("wearer", "dice_thrown"), [(0, [1, 2]), (1, [2, 1])])
def test_a_worn_holster_serves_in_the_next_duel_on_either_side(wearer, dice_thrown):
    match = town("TST", SAFES, {0: [HOLSTER]}, options=PUBLISHED)
    play(match, 0, "holster", HOLSTER, wearer)
    play(match, 1, "duel", COLT, 0)
    [fought] = of_kind(settle(match, "defend"), events.Fought)  # No bystander is asked.
    assert [len(throw.dice) for throw in fought.rounds[0]] == dice_thrown
    assert match.view(None).players[wearer].holster is None


def test_a_worn_holster_is_no_help_in_a_robbery():
    match = town("TST", SAFES, {0: [HOLSTER]}, options=PUBLISHED)
    play(match, 0, "holster", HOLSTER, 0)
    play(match, 1, "rob", COLT, "0:1")
    [fought] = of_kind(settle(match, "defend"), events.Fought)
    assert [len(throw.dice) for throw in fought.rounds[0]] == [1, 1]
    assert match.view(None).players[0].holster == HOLSTER
