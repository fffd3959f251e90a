"""Answering the attacker's Holster, the odds on the buttons, and the house rule."""

import pytest

from games import IllegalMove, Match
from games.deadwood import events
from harness.contract import public_face
from harness.rig import answer, offered, pending, state_of, table_of
from tests.games.deadwood.town import (
    COLT,
    of_kind,
    play,
    settle,
    texts_of,
    town,
    waiting,
    words_for,
)

SAFES = {1: ["gold-3"]}
EARLY = {"early_holsters": True}
LENDERS = {2: ["messenger-holster"], 3: ["colt-holster"], 4: ["pepperbox-holster"]}


def attacked(hands=LENDERS, gun=COLT, **more):
    match = town("TSTSH", SAFES, hands, **more)
    play(match, 0, "rob", gun, "1:1")
    return match


def attacker_is_offered_a_messenger(match):
    answer(match, 1, "defend", COLT)
    answer(match, 2, "holster", "2:0:messenger-holster")
    answer(match, 3, "holster", "pass")
    return answer(match, 4, "holster", "pass")


def dice_of(told):
    [fought] = of_kind(told, events.Fought)
    return [[die.gun for die in throw.dice] for throw in fought.rounds[0]]


def test_those_who_passed_see_the_attackers_holster_and_may_answer_it_for_the_defender():
    match = attacked()
    assert of_kind(attacker_is_offered_a_messenger(match), events.HolstersOffered)
    assert waiting(match) == [(3, "holster"), (4, "holster")]
    assert offered(match, 3) == ["pass", "3:1:colt-holster"]
    answer(match, 3, "holster", "3:1:colt-holster")
    assert dice_of(settle(match, "holster")) == [["colt", "messenger"], ["colt", "colt"]]


def test_nobody_is_asked_again_if_only_the_defender_is_offered_one():
    match = attacked()
    answer(match, 1, "defend", COLT)
    answer(match, 2, "holster", "2:1:messenger-holster")
    answer(match, 3, "holster", "pass")
    assert dice_of(answer(match, 4, "holster", "pass")) == [["colt"], ["colt", "messenger"]]


def test_a_turn_begun_under_the_first_revision_rolls_at_once(dice):
    match = attacked()
    table_of(match).revision = 1
    dice.load(3, 4, 0)
    told = attacker_is_offered_a_messenger(match)
    assert dice_of(told) == [["colt", "messenger"], ["colt"]]
    assert [event.how for event in of_kind(told, events.Saw)] == ["robbed"]


def test_the_odds_of_a_holster_count_the_one_that_the_other_side_is_offered():
    hands = {0: ["deringer-horse"], 1: ["deringer-horse"], 4: ["pepperbox-holster"]}
    hands |= {seat: ["colt-holster"] for seat in (2, 3)}
    match = attacked(hands, "deringer-horse")
    answer(match, 1, "defend", "deringer-horse")
    answer(match, 2, "holster", "2:0:colt-holster")
    answer(match, 3, "holster", "3:1:colt-holster")
    answer(match, 4, "holster", "4:0:pepperbox-holster")
    assert texts_of(match, 0, "accept")[0] == "Cy's Colt, 50%"


def test_the_odds_of_an_answer_start_from_the_attackers_holster():
    hands = {0: ["deringer-horse"], 1: ["deringer-horse"], 2: ["colt-holster"], 3: ["colt-holster"]}
    match = attacked(hands, "deringer-horse")
    answer(match, 1, "defend", "deringer-horse")
    assert texts_of(match, 2)[1] == "Colt for Ann, 50→89%"
    answer(match, 2, "holster", "2:0:colt-holster")
    answer(match, 3, "holster", "pass")
    answer(match, 4, "holster", "pass")
    assert texts_of(match, 3) == ["Pass", "Colt for Bob, 11→50%"]


def test_with_early_holsters_only_the_defender_is_waited_for():
    match = attacked(options=EARLY)
    assert [(d.seat, d.kind) for d in match.decisions() if d.blocking] == [(1, "defend")]
    [window] = [d for d in match.decisions() if d.seat == 2]
    assert dice_of(answer(match, 1, "defend", COLT)) == [["colt"], ["colt"]]
    with pytest.raises(IllegalMove):
        match.choose(window.id, "2:0:messenger-holster")


def chance_with_the_colt(match):
    return texts_of(match, 1)[offered(match, 1).index(COLT)]


def test_an_early_offer_is_seen_at_once_and_counts_in_the_defenders_odds():
    match = attacked(
        {0: [COLT], 1: [COLT], 2: ["colt-holster"], 3: ["colt-holster"]}, options=EARLY
    )
    assert "50%" in chance_with_the_colt(match)
    [told] = answer(match, 2, "lend", "2:0:colt-holster")
    assert told.audience is None and "50%" not in chance_with_the_colt(match)
    answer(match, 3, "lend", "3:1:colt-holster")
    assert "50%" in chance_with_the_colt(Match.load(match.save()))
    prompt = match.game.voice.prompt(match.view(1), pending(match, 1), words_for(match))
    assert prompt.replace("**", "").startswith("Cy lent Ann a Holster. Dee lent you a Holster.")


def test_whoever_passed_early_may_still_answer_a_holster_for_the_attacker():
    match = attacked(options=EARLY)
    answer(match, 3, "lend", "pass")
    answer(match, 4, "lend", "4:1:pepperbox-holster")
    assert waiting(match) == [(1, "defend"), (2, "lend")]
    answer(match, 2, "lend", "2:0:messenger-holster")
    assert waiting(match) == [(1, "defend"), (3, "lend")]
    answer(match, 3, "lend", "3:1:colt-holster")
    assert dice_of(answer(match, 1, "defend", COLT)) == [["colt", "messenger"], ["colt", "colt"]]


def test_a_fighter_uses_the_strongest_early_offer_unasked_and_the_rest_go_back():
    match = attacked(options=EARLY)
    answer(match, 4, "lend", "4:1:pepperbox-holster")
    answer(match, 2, "lend", "2:1:messenger-holster")
    assert dice_of(answer(match, 1, "defend", COLT)) == [["colt"], ["colt", "messenger"]]
    assert "pepperbox-holster" in match.view(4).hand
    assert "messenger-holster" in state_of(match).discards


def test_the_window_does_not_show_who_holds_a_holster():
    holding, bluffing = attacked(options=EARLY), attacked({}, options=EARLY)
    assert public_face(holding) == public_face(bluffing)
    assert answer(holding, 2, "lend", "pass") == answer(bluffing, 2, "lend", "pass") == []


def test_the_house_rule_is_only_a_slow_tables_default():
    match = Match.start("deadwood", 4, seed=1)
    assert not match.view(None).options.early_holsters and match.game.slow_options == EARLY
    assert "house rule" in match.game.words()("option-early_holsters-true")
