"""The Goat's computer players: their mixes, what hard learns, and the estimate."""

from collections import Counter

import pytest

from games import CATALOG, Match, computer_player
from games.core import Chance
from games.core.players import easy_player, hard_player
from games.core.simulation import play_out
from games.goat.strategy.prospects import Prospects
from games.goat.terms import ACCEPTS, OFFERS_LIKE_THE_HAND, OFFERS_WELL, PICKS_MIDDLING
from harness.rig import answer, pending, table_of
from tests.games.goat.positions import offer, position

GOAT = CATALOG["goat"]
HAND = ["banker", "goat", "kid", "widow"]


def rich_bank(state):
    state.sites["bank"].tokens = 2


def moves(match, level, seeds=60):
    player, asked = computer_player(level, think=5), pending(match)
    return Counter(player(match, asked, seed)[0] for seed in range(seeds))


def test_easy_offers_the_last_player_with_hats_good_cards_as_well_as_bad():
    offered = moves(position([*HAND], seats=2, hats=[0, 2], then=rich_bank), "easy")
    assert offered["banker"] >= 10 and offered["goat"] >= 10


def test_every_spot_of_a_game_has_a_stored_mix():
    met = set()

    def player(match, asked, chance):
        spot = GOAT.bluffing.spot(match.view(asked.seat), asked, match.edition.content)
        met.update([spot.summary] if spot else [])
        return easy_player(match, asked, chance)

    for seats in GOAT.seats:
        list(play_out(Match.start("goat", seats, seats), [player] * seats, Chance.seeded(1)))
    assert len(met) > 30 and met <= GOAT.bluffing.mixes.keys()


@pytest.mark.parametrize(
    "replies", [["accept"], ["refuse"], ["accept", "refuse"]], ids=lambda r: "-".join(r)
)
def test_hard_fleeces_a_rival_who_has_a_way_of_answering(replies):
    def rival(match, asked, chance):
        if asked.kind != "accept":
            return easy_player(match, asked, chance)
        _, answered = table_of(match).habits(0).count(1, ACCEPTS)
        return [replies[answered % len(replies)]]

    money = Counter()
    for seed in range(5):
        match = Match.start("goat", 2, seed)
        list(play_out(match, [hard_player(0), rival], Chance.seeded(seed)))
        money.update(dict(enumerate(GOAT.guide.scores(table_of(match)))))
    assert money[0] > 1.5 * money[1]


@pytest.mark.parametrize(("good", "reply"), [(True, "accept"), (False, "refuse")])
def test_hard_answers_by_what_this_dealer_has_offered_before(good, reply):
    match = position([*HAND], seats=2, then=rich_bank)
    answer(match, 0, "card", "kid")
    answer(match, 0, "claim", "widow")
    for sighting in range(8):
        cues = (True, *(bool(sighting >> place & 1) for place in (0, 1, 2, 0, 1)))
        table_of(match).note(0, OFFERS_WELL, good, cues=cues)
    assert moves(match, "hard")[reply] >= 55


def offered_from_a_known_hand(hand, claim):
    """Seat 1 has held these four cards, and seat 0 now offers it one of them."""

    def passed_on(state):
        rich_bank(state)
        state.players[1].passed = list(hand)

    match = position([*hand], seats=2, then=passed_on)
    answer(match, 0, "card", hand[0])
    answer(match, 0, "claim", claim)
    return match


@pytest.mark.parametrize(
    ("hand", "reply"),
    [
        (["banker", "charlatan", "gambler", "thief"], "accept"),
        (["goat", "kid", "waitress", "widow"], "refuse"),
    ],
)
def test_easy_leans_to_the_answer_that_a_plain_hand_calls_for_until_that_is_punished(hand, reply):
    match = offered_from_a_known_hand(hand, hand[1])
    assert moves(match, "easy", 200)[reply] > 130
    table_of(match).state.players[1].last_answered = (False, True)
    assert 75 < moves(match, "easy", 200)[reply] < 125


@pytest.mark.parametrize(("middling", "reply"), [(True, "accept"), (False, "refuse")])
def test_hard_takes_from_a_rich_hand_only_if_its_dealer_picks_by_whim(middling, reply):
    """A careful dealer offers the Kid from such a hand, whatever they call it."""
    match = offered_from_a_known_hand(["banker", "charlatan", "kid", "thief"], "banker")
    for _ in range(8):
        table_of(match).note(0, PICKS_MIDDLING, middling, (1,))
    assert moves(match, "hard")[reply] >= 55


@pytest.mark.parametrize(("card", "times"), [("banker", 0), ("goat", 0), ("kid", 1)])
def test_a_middling_card_is_noted_by_whoever_knew_the_hand(card, times):
    match = offered_from_a_known_hand(HAND, card)
    answer(match, 1, "accept", "refuse")
    assert table_of(match).habits(1).count(0, PICKS_MIDDLING) == (times, 1)


def test_how_an_offer_fitted_the_hand_is_shown_only_to_whoever_knew_the_hand():
    match = position([*HAND], seats=2, then=rich_bank)
    offer(match, "banker", to=1, claim="goat", reply="refuse")
    dealers, targets = (table_of(match).habits(seat) for seat in (0, 1))
    assert targets.count(0, OFFERS_WELL) == (1, 1) and dealers.count(1, ACCEPTS) == (0, 1)
    assert targets.count(0, OFFERS_LIKE_THE_HAND) == (1, 1)
    assert dealers.count(0, OFFERS_LIKE_THE_HAND) == (0, 0)


@pytest.mark.parametrize(
    ("played", "card", "gains"),
    [
        ({}, "banker", [0, 4]),
        ({}, "charlatan", [-3, 3]),
        ({"sheriff": 0}, "charlatan", [3, 0]),
        ({"sheriff": 0}, "thief", [4, 0]),
        ({"sheriff": 0, "outlaw": 1}, "thief", [0, 8]),
        ({}, "waitress", [2, 0]),
    ],
)
def test_the_prospects_of_a_rounds_last_card_are_what_the_rulebook_pays(played, card, gains):
    match = position([card, "goat"], seats=2, played=played, hats=[0, 1])
    prospects = Prospects.of(match.view(None), [0, 0], match.edition.content)
    assert prospects.after(card, 1).scores() == pytest.approx(gains)


@pytest.mark.parametrize(
    ("card", "claim", "reply", "deeds"),
    [
        ("banker", "goat", "accept", [(0, "bluffs-caught"), (1, "bluffs-called")]),
        ("goat", "banker", "refuse", [(0, "bluffs-caught"), (1, "bluffs-called")]),
        ("banker", "goat", "refuse", []),
        ("goat", "banker", "accept", [(0, "goats-given"), (1, "goats-taken")]),
    ],
)
def test_a_bluff_is_caught_when_its_answer_suits_the_true_card(card, claim, reply, deeds):
    match = position([*HAND], seats=2)
    offer(match, card, to=1, claim=claim, reply=reply)
    assert list(GOAT.guide.tallies(match.events)) == [(0, "bluffs-made"), *deeds]
