"""The computer player, its estimate, and standing orders."""

import pytest

from games import Match
from games.core import Chance
from games.core.players import easy_player, random_player
from games.core.simulation import play_out
from games.deadwood import GAME
from games.deadwood.terms import DEFENDS_HARD, STRANGER
from harness.rig import answer, pending, state_of, table_of
from tests.games.deadwood.town import COLT, idle, play, reckoning, town

ORDERS = {order.id: order for order in GAME.orders}
MIXED = ["pepperbox-holster", "deringer-horse", "winchester-duster", "messenger-holster"]


def ordered(match, order, seat):
    asked = pending(match, seat)
    return ORDERS[order].answer(match.view(seat), asked, match.edition.content, Chance.seeded(0))


def easy(match, seat, seed=0):
    return easy_player(match, pending(match, seat), Chance.seeded(seed))[0]


def test_orders_pick_the_gun_they_name_and_only_for_their_question():
    match = town("TSH", hands={1: MIXED, 2: MIXED})
    play(match, 0, "duel", COLT, 1)
    assert ordered(match, "defend-weakest", 1) == ["pepperbox-holster"]
    assert ordered(match, "defend-strongest", 1) == ["messenger-holster"]
    assert ordered(match, "heist-weakest", 1) == ordered(match, "no-holsters", 1) == []
    answer(match, 1, "defend", "deringer-horse")
    assert ordered(match, "no-holsters", 2) == ordered(match, "never-holsters", 2) == ["pass"]
    heist = town("TSH", hands={1: MIXED}, stage="heist", round=1)
    assert ordered(heist, "heist-weakest", 1) == ["pepperbox-holster"]
    assert ordered(heist, "heist-strongest", 1) == ["messenger-holster"]


def test_no_holsters_lapses_when_the_players_next_turn_begins():
    match, terms = town("TSH"), []
    for seat in (0, 1, 2):
        terms.append(ORDERS["no-holsters"].term(match.view(2)))
        idle(match, seat)
    terms.append(ORDERS["no-holsters"].term(match.view(2)))
    assert terms[0] == terms[1] != terms[2] == terms[3]


def test_easy_robs_the_gold_that_it_has_seen():
    match = town("TSH", {1: ["tin-badge", "gold-3"], 2: ["gold-1"]})
    for tag in state_of(match).players[1].safes:
        state_of(match).vault.show(tag, 0)
    answer(match, 0, "play", f"rob:{COLT}")
    assert easy(match, 0) == "1:2"


def test_easy_lends_a_holster_to_a_teammate_whose_gold_is_under_attack():
    match = town("TSS", {0: ["gold-2"], 1: ["gold-3"]}, {2: MIXED}, round=3)
    state_of(match).vault.show(state_of(match).players[1].safes[0], 2)
    play(match, 0, "rob", COLT, "1:1")
    answer(match, 1, "defend", COLT)
    assert easy(match, 2).startswith("2:1:")


def test_easy_beats_random_play():
    wins = 0
    for seed in range(40):
        match = Match.start("deadwood", 2, seed)
        for _ in play_out(match, [easy_player, random_player], Chance.seeded(seed)):
            pass
        wins += match.result.winners == (0,)
    assert wins >= 27


def test_every_gun_that_is_guessed_at_has_a_stored_mix():
    met = set()

    def noting(match, asked, chance):
        if spot := GAME.bluffing.spot(match.view(asked.seat), asked, match.edition.content):
            assert GAME.bluffing.mixes[spot.summary].keys() == spot.moves.keys()
            met.add(asked.kind)
        return easy_player(match, asked, chance)

    for seed, seats in enumerate([2, 4, 6] * 3):
        list(play_out(Match.start("deadwood", seats, seed), [noting] * seats, Chance.seeded(seed)))
    assert met == {"defend", "heist", "shoot"}


def test_easys_first_shot_cannot_be_foreseen():
    match = reckoning("TTS", {0: ["gold-1"]}, {0: MIXED})
    assert {easy(match, 0, seed) for seed in range(30)} == {"messenger", "winchester"}


@pytest.mark.parametrize("face", ["gold-3", "tin-badge"])
def test_easys_defence_does_not_prove_what_a_safe_holds(face):
    match = town("TSH", {1: [face]}, {1: MIXED})
    play(match, 0, "rob", COLT, "1:1")
    assert {easy(match, 1, seed) in MIXED[2:] for seed in range(40)} == {True, False}


def test_a_defence_is_noted_as_strong_or_weak_for_everyone():
    for card, times in ((MIXED[0], 0), (MIXED[3], 1)):
        match = town("TSH", {1: ["gold-1"]}, {1: MIXED})
        play(match, 0, "rob", COLT, "1:1")
        answer(match, 1, "defend", card)
        assert table_of(match).habits(2).count(1, DEFENDS_HARD) == (times, 1)


@pytest.mark.parametrize(("soft", "stubborn"), [(1, 2), (2, 1)])
def test_hard_robs_the_rival_whom_it_has_seen_defend_weakly(soft, stubborn):
    match = town("TSH", {1: ["gold-2"], 2: ["gold-2"]})
    table = table_of(match)
    for _ in range(4):
        table.note(soft, DEFENDS_HARD, False)
        table.note(stubborn, DEFENDS_HARD, True)
    answer(match, 0, "play", f"rob:{COLT}")
    asked, chance = pending(match), Chance.seeded(0)
    best, *_ = GAME.hard(match.view(0), asked, table.content, chance, table.habits(0))
    assert best == (f"{soft}:1",)


def estimate_after_the_last_round(homes, safes, hands=None):
    table = table_of(town(homes, safes, hands))
    table.state.actor = None  # Nobody is in the middle of a turn.
    for player in table.state.players.values():
        player.turns = 4
    return GAME.estimate(table)


def test_the_estimate_counts_a_badge_as_a_turn_to_come():
    with_badge = estimate_after_the_last_round("TTS", {2: ["tin-badge"]})
    assert with_badge[2] > estimate_after_the_last_round("TTS", {})[2] + 0.05


def test_the_estimate_favours_the_best_gun_in_the_richest_team():
    safes = {0: ["gold-3"], 1: ["showdown-winchester"], 2: ["showdown-winchester"]}
    hands = {
        seat: [f"{gun}-holster" for gun in ("deringer", "colt", "winchester")] for seat in safes
    }
    chances = estimate_after_the_last_round("TTS", safes, hands)
    assert chances[1] > max(chances[0], chances[2]) and sum(chances) == pytest.approx(1)


def test_the_estimate_credits_the_stranger_to_whoever_plays_him():
    guns = ["showdown-winchester", "showdown-colt"]
    chances = GAME.estimate(table_of(reckoning("TS/T", {0: ["gold-1"], STRANGER: guns})))
    assert chances[1] > 0.8
