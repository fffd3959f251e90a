"""Robberies, duels, Holsters, heists and the three Laws."""

import pytest

from games import IllegalMove, Match
from games.deadwood import events
from games.deadwood.terms import STRANGER
from harness.rig import answer, offered, pending, state_of
from tests.games.deadwood.town import (
    COLT,
    fight,
    homes_of,
    idle,
    of_kind,
    play,
    row,
    settle,
    town,
    waiting,
    words_for,
)

TWO_EACH = {0: ["gold-1", "tin-badge"], 1: ["gold-2", "gold-3"], 2: ["iron-badge", "showdown-colt"]}
LENDERS = {2: "pepperbox", 3: "deringer", 4: "colt", 5: "winchester"}
THREE = ["gold-1", "tin-badge", "showdown-colt"]


def tags(match, figure):
    return list(state_of(match).players[figure].safes)


def test_a_robber_who_rolls_higher_takes_the_safe_and_only_they_shuffle(dice):
    match = town("TSH", TWO_EACH)
    robbers, victims = tags(match, 0), tags(match, 1)
    fight(match, dice, "rob", "1:2")
    assert sorted(row(match, 0)) == ["gold-1", "gold-3", "tin-badge"]
    assert tags(match, 1) == victims[:1]
    assert not set(tags(match, 0)) & {*robbers, *victims}


def test_a_defender_who_rolls_higher_keeps_the_safe_and_nothing_is_shuffled(dice):
    match = town("TSH", TWO_EACH)
    before = tags(match, 0), tags(match, 1)
    fight(match, dice, "rob", "1:2", win=False)
    assert (tags(match, 0), tags(match, 1)) == before


def test_a_tie_is_rolled_again_and_both_guns_are_replaced(dice):
    match = town("TSH", TWO_EACH)
    play(match, 0, "rob", COLT, "1:1")
    dice.load(2, 2, 0, 0, 3, 1)
    answer(match, 1, "defend", COLT)
    [fought] = of_kind(settle(match, "holster"), events.Fought)
    assert match.game.narrate(fought, words_for(match)) == (
        "Dice, after ties at 2–2 and 0–0: Ann 3 (Colt), Bob 1 (Colt)."
    )
    assert state_of(match).discards == [COLT, COLT]
    assert [len(match.view(seat).hand) for seat in range(3)] == [4, 4, 4]


def test_the_defender_is_shown_the_odds_of_each_gun():
    hand = ["pepperbox-horse", "deringer-horse", "winchester-horse", "messenger-horse"]
    match = town("TSH", TWO_EACH, {1: hand})
    play(match, 0, "rob", COLT, "1:1")
    asked, label = pending(match), match.game.voice.label
    texts = [label(match.view(1), asked, c, words_for(match)).text for c in asked.choices]
    assert [text.partition(", ")[2] for text in texts] == ["19%", "31%", "69%", "82%"]


def test_one_cannot_rob_oneself_or_rob_when_nobody_else_has_a_safe():
    match = town("TSH", TWO_EACH)
    answer(match, 0, "play", f"rob:{COLT}")
    assert offered(match) == ["1:1", "1:2", "2:1", "2:2"]
    bare = town("TSH", {0: ["gold-1"]}, {0: ["colt-stetson"]})
    assert not [use for use in offered(bare) if use.startswith(("rob", "stetson"))]


@pytest.mark.parametrize(("win", "homes"), [(True, "STH"), (False, "TSH")])
def test_winning_a_duel_swaps_places_and_shuffles_nothing(dice, win, homes):
    match = town("TSH", TWO_EACH)
    before = tags(match, 0), tags(match, 1)
    fight(match, dice, "duel", 1, win=win)
    assert homes_of(match) == homes
    assert (tags(match, 0), tags(match, 1)) == before


def test_a_beaten_housemate_is_sent_where_the_winner_picks(dice):
    match = town("TTS")
    fight(match, dice, "duel", 1)
    assert offered(match, 0, "banish") == ["saloon", "hotel"]
    answer(match, 0, "banish", "hotel")
    assert homes_of(match) == "THS"


def test_a_beaten_housemate_goes_unasked_to_the_only_room(dice):
    match = town("TTSS")
    fight(match, dice, "duel", 1)
    assert homes_of(match) == "THSS"


def test_a_housemate_who_could_be_sent_nowhere_cannot_be_duelled():
    match = town("TTSSSHHH")
    answer(match, 0, "play", f"duel:{COLT}")
    assert offered(match) == ["2", "3", "4", "5", "6", "7"]


def guns_down():
    lenders = {2: ["pepperbox-holster"], 3: ["messenger-holster"], 4: ["deringer-holster"]}
    match = town("TTSSHH", TWO_EACH, {0: [COLT, "colt-holster"], **lenders})
    play(match, 0, "rob", COLT, "1:1")
    answer(match, 1, "defend", COLT)
    return match


def test_a_holster_is_for_either_side_but_never_for_oneself():
    assert not [use for use in offered(town("TSH", {}, {0: ["colt-holster"]})) if "holster:" in use]
    match = guns_down()
    assert waiting(match) == [(seat, "holster") for seat in (2, 3, 4, 5)]
    assert offered(match, 2) == ["pass", "2:0:pepperbox-holster", "2:1:pepperbox-holster"]
    refusal = match.game.voice.refusal
    assert "in this fight" in refusal(match.view(0), "holster", None, words_for(match))
    assert refusal(match.view(2), "holster", None, words_for(match)) is None


def test_a_holster_adds_its_die_to_the_roll_and_to_rerolls(dice):
    match = guns_down()
    answer(match, 3, "holster", "3:1:messenger-holster")
    dice.load(3, 1, 2, 3, 0, 4)
    [fought] = of_kind(settle(match, "holster"), events.Fought)
    assert [[throw.total for throw in throws] for throws in fought.rounds] == [[3, 3], [3, 4]]
    assert len(row(match, 1)) == 2
    assert "messenger-holster" in state_of(match).discards and len(match.view(3).hand) == 4


def test_a_fighter_must_use_exactly_one_holster_and_returns_the_rest(dice):
    match = guns_down()
    answer(match, 2, "holster", "2:0:pepperbox-holster")
    answer(match, 3, "holster", "3:0:messenger-holster")
    answer(match, 4, "holster", "4:1:deringer-holster")
    settle(match, "holster")
    assert offered(match, 0, "accept") == ["2:0:pepperbox-holster", "3:0:messenger-holster"]
    kept = match.view(2).hand
    dice.load(0, 4, 1, 2)
    answer(match, 0, "accept", "3:0:messenger-holster")
    assert state_of(match).discards == [COLT, COLT, "messenger-holster", "deringer-holster"]
    assert match.view(2).hand == kept
    assert match.view(None).players[2].shown == ("pepperbox-holster",)


def test_the_attacker_picks_a_holster_before_the_defender():
    match = town("TTSSHH", TWO_EACH, {seat: [f"{gun}-holster"] for seat, gun in LENDERS.items()})
    play(match, 0, "duel", COLT, 1)
    answer(match, 1, "defend", COLT)
    for seat, gun in LENDERS.items():
        answer(match, seat, "holster", f"{seat}:{1 - seat % 2}:{gun}-holster")
    assert waiting(match) == [(0, "accept")]
    answer(match, 0, "accept", "3:0:deringer-holster")
    assert waiting(match) == [(1, "accept")]


def test_a_heist_goes_to_the_highest_roll_and_only_the_tied_roll_again(dice):
    hands = {2: ["colt-duster"], 3: ["colt-holster"]}
    match = town("TTSS", {2: ["gold-1"]}, hands, pile=["gold-3"], stage="heist", round=1)
    assert match.view(None).prize == "gold-3"
    dice.load(3, 1, 3, 2, 0, 1)
    for seat, card in enumerate([COLT, COLT, "colt-duster", "colt-holster"]):
        answer(match, seat, "heist", card)
    rolled = of_kind(match.events, events.Rolled)
    assert [[throw.figure for throw in each.throws] for each in rolled] == [[0, 1, 2, 3], [0, 2]]
    assert sorted(row(match, 2)) == ["gold-1", "gold-3"]
    assert [safe.face for safe in match.view(None).players[2].safes] == [None, None]
    assert [len(match.view(seat).hand) for seat in range(4)] == [4] * 4
    assert waiting(match) == [(0, "play")]


def test_nine_answers_from_one_instant_all_count_once_even_across_a_restart():
    match = town("TTTSSSHHH", stage="heist", round=1)
    instant = [(asked.id, asked.choices[-1].id) for asked in match.decisions()]
    for at, (decision, card) in enumerate(reversed(instant)):
        if at == 4:
            match = Match.load(match.save())
        match.choose(decision, card)
        told = match.events
        with pytest.raises(IllegalMove):
            match.choose(decision, card)
    assert state_of(match).discards == [card for _, card in instant]
    assert len(of_kind(told, events.Rolled)[0].throws) == 9


def test_a_fourth_safe_means_giving_one_to_whoever_has_fewest_who_does_not_shuffle(dice):
    match = town("TSH", {0: THREE, 1: ["gold-2", "gold-3"], 2: ["iron-badge", "gold-1"]})
    fight(match, dice, "rob", "1:1")
    assert offered(match, 0, "give") == ["0:1", "0:2", "0:3", "0:4"]
    kept, gift = tags(match, 1), row(match, 0)[1]
    answer(match, 0, "give", "0:2")
    assert row(match, 1) == ["gold-3", gift] and tags(match, 1)[:1] == kept
    assert len(row(match, 0)) == 3


def test_the_giver_picks_among_those_tied_for_fewest(dice):
    match = town(
        "TTSS", {0: THREE, 1: ["gold-2", "gold-3"], 2: ["gold-1"], 3: ["gold-1", "gold-2"]}
    )
    fight(match, dice, "rob", "1:1")
    assert offered(match, 0, "receiver") == ["1", "2"]
    answer(match, 0, "receiver", 2)
    answer(match, 0, "give", "0:1")
    assert [len(row(match, seat)) for seat in range(4)] == [3, 1, 2, 2]


def test_the_limit_holds_in_a_heist_and_the_stranger_can_be_the_poorest(dice):
    match = town("TS/H", {0: THREE, 1: ["gold-2"]}, pile=["gold-3"], stage="heist", round=1)
    assert waiting(match) == [(0, "heist"), (1, "heist")]
    dice.force(True)
    settle(match, "heist", "give")
    assert [len(row(match, figure)) for figure in (0, 1, STRANGER)] == [3, 1, 1]


def test_the_opponent_defends_for_the_stranger_from_their_own_hand(dice):
    match = town("TS/H", {STRANGER: ["gold-3", "gold-1"]})
    play(match, 0, "rob", COLT, "9:1")
    assert waiting(match) == [(1, "defend")]
    assert match.view(1).players[STRANGER].safes[0].face is None
    dice.force(True)
    answer(match, 1, "defend", COLT)
    assert row(match, 0) == ["gold-3"] and len(match.view(1).hand) == 4
    fight(match, dice, "duel", STRANGER, seat=1)
    assert homes_of(match) == "THS"


def test_an_empty_deck_is_made_again_from_the_discards():
    match = town("TSH")
    state = state_of(match)
    state.discards, state.deck = state.deck[1:], state.deck[:1]
    idle(match, 0)
    assert (len(state_of(match).deck), state_of(match).discards) == (50 - 12, [])
