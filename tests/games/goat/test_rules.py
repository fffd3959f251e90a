"""Expected values are the rulebook's."""

import pytest

from games import Match
from games.core import Chance
from games.core.players import random_player
from games.core.simulation import play_out
from games.goat import events
from games.goat.state import gain
from harness.rig import answer, load_dice, offered, state_of, table_of
from tests.games.goat.positions import offer, position

PEDRO, SILVIA, ARTHUR, GEORGES, FIFTH = range(5)


def saloon(played, *, round=1, then=None):
    """Play the round's last card, the Goat, to the fifth seat, so that the Saloon opens."""
    match = position(["goat", "kid"], played=played, hats=[0, 0, 0, 0, 1], round=round, then=then)
    offer(match, "goat", to=FIFTH)
    return match


def coins(match):
    return [player.coins for player in state_of(match).players]


def tokens(match, seat):
    return sorted(state_of(match).players[seat].tokens)


@pytest.mark.parametrize(
    ("seats", "sites", "absent", "hats", "rounds"),
    [
        (2, {"store", "bank"}, {"farmer", "cowboy", "miner", "prospector"}, 3, 4),
        (3, {"bank", "ranch"}, {"kid", "shopkeeper", "miner", "prospector"}, 2, 3),
        (4, {"store", "bank", "mine"}, {"farmer", "cowboy"}, 2, 3),
        (5, {"store", "bank", "ranch", "mine"}, set(), 2, 3),
    ],
)
def test_set_up(seats, sites, absent, hats, rounds):
    match = Match.start("goat", seats, seed=1)
    state, view = state_of(match), match.view(None)
    cards = {*state.deck, *state.hand, state.face_up, state.face_down}
    assert set(view.sites) == {*sites, "saloon"}
    assert len(cards) == 15 - len(absent) and not cards & absent
    assert [(p.coins, p.tokens, p.hats) for p in state.players] == [(2, ["bottle"], hats)] * seats
    assert len(state.hand) == 4 and view.rounds == rounds
    assert all(site.tokens == 1 for site in view.sites.values())
    assert [view.sites[key].coins for key in (*sites, "saloon")] == [2] * len(sites) + [0]


def test_the_goat_is_never_set_aside_face_up_but_may_be_face_down():
    states = [state_of(Match.start("goat", 2, seed)) for seed in range(150)]
    assert "goat" not in {state.face_up for state in states}
    assert "goat" in {state.face_down for state in states}
    assert any(state.goat_shown for state in states)
    assert {state.dealer for state in states} == {0, 1}


def test_the_first_two_worked_examples():
    def two_cattle(state):
        state.sites["ranch"].tokens = 2

    hand = ["farmer", "goat", "charlatan", "sheriff"]
    match = position(hand, played={"outlaw": GEORGES}, hats=[2, 2, 2, 1, 2], then=two_cattle)
    offer(match, "farmer", to=ARTHUR, claim="sheriff", reply="refuse")
    state = state_of(match)
    assert state.played["farmer"] == PEDRO and state.players[PEDRO].hats == 1
    assert tokens(match, PEDRO) == ["bottle", "cattle", "cattle"]
    assert state.sites["ranch"].tokens == 0

    assert state.dealer == SILVIA and len(state.hand) == 4
    assert {"goat", "charlatan", "sheriff"} < set(state.hand)
    offer(match, "goat", to=PEDRO)
    assert state.played["goat"] == PEDRO and state.players[PEDRO].hats == 0
    assert coins(match) == [2] * 5 and len(tokens(match, PEDRO)) == 3


def test_the_third_worked_example():
    def loot(state):
        state.robbed_site, state.robbed_tokens = "mine", 1
        state.sites["mine"].tokens, state.sites["saloon"].tokens = 0, 2

    played = {"outlaw": GEORGES, "sheriff": SILVIA, "thief": ARTHUR, "waitress": ARTHUR}
    match = saloon(played, then=loot)
    assert {pick[0] for pick in offered(match, ARTHUR, "serve")} == {"0", "1", "3", "4"}
    answer(match, ARTHUR, "serve", SILVIA)
    answer(match, ARTHUR, "serve", SILVIA)
    assert coins(match) == [2, 2, 2, 2 + 4, 2]
    assert tokens(match, ARTHUR) == ["bottle", "gold"]
    assert tokens(match, SILVIA) == ["bottle"] * 3


@pytest.mark.parametrize(
    ("taker", "collector", "site", "token"),
    [
        ("shopkeeper", "kid", "store", "supplies"),
        ("banker", "widow", "bank", "banknotes"),
        ("farmer", "cowboy", "ranch", "cattle"),
        ("miner", "prospector", "mine", "gold"),
    ],
)
def test_town_characters_take_their_locations_tokens_or_coins(taker, collector, site, token):
    match = position([taker, collector, "goat", "outlaw"])
    offer(match, taker, to=2)
    assert tokens(match, 2) == sorted(["bottle", token]) and coins(match) == [2] * 5
    offer(match, collector, to=3)
    assert coins(match) == [2, 2, 2, 4, 2]
    left = state_of(match).sites[site]
    assert (left.tokens, left.coins) == (0, 0)


def test_the_claim_must_name_a_card_in_hand():
    match = position(["thief", "goat", "kid", "widow"])
    assert offered(match, 0, "target") == ["1", "2", "3", "4"]
    answer(match, 0, "target", 1)
    answer(match, 0, "card", "goat")
    assert offered(match, 0, "claim") == ["goat", "kid", "thief", "widow"]


def test_the_thief_robs_a_location_with_tokens_but_never_the_saloon():
    def empty_bank(state):
        state.sites["bank"].tokens = 0

    match = position(["thief", "goat", "kid", "widow"], then=empty_bank)
    offer(match, "thief", to=1)
    assert offered(match, 1, "rob") == ["store", "ranch", "mine"]
    answer(match, 1, "rob", "mine")
    assert tokens(match, 1) == ["bottle"] and state_of(match).sites["mine"].tokens == 0


def test_the_thief_does_nothing_in_an_empty_town():
    def empty(state):
        for key in ("store", "bank", "ranch", "mine"):
            state.sites[key].tokens = 0

    match = position(["thief", "goat", "kid", "widow"], then=empty)
    assert events.Idled(1, "thief") in offer(match, "thief", to=1)


def test_the_charlatan_takes_three_coins_as_he_likes_and_holds_them():
    match = position(["charlatan", "goat", "kid", "widow"])
    offer(match, "charlatan", to=1)
    answer(match, 1, "swindle", 0)
    answer(match, 1, "swindle", 0)
    assert offered(match, 1, "swindle") == ["2", "3", "4"]
    answer(match, 1, "swindle", 4)
    assert coins(match) == [0, 2, 2, 2, 1] and state_of(match).swindled == [0, 0, 4]


@pytest.mark.parametrize("purse", [0, 2])
def test_the_charlatan_takes_what_there_is(purse):
    def poor(state):
        state.players[0].coins = purse

    match = position(["charlatan", "goat", "kid", "widow"], seats=2, then=poor)
    offer(match, "charlatan", to=1)
    assert coins(match) == [0, 2] and len(state_of(match).swindled) == purse


def with_loot(state):
    state.robbed_site, state.robbed_tokens, state.sites["mine"].tokens = "mine", 1, 0
    state.swindled = [3, 3, 4]
    state.players[3].coins, state.players[4].coins = 0, 1


def test_the_sheriff_arrests_both_and_their_loot_goes_back():
    match = saloon({"sheriff": 0, "thief": 1, "charlatan": 2}, round=3, then=with_loot)
    assert coins(match) == [2 + 2 + 2 + 1, 2, 2, 2, 2]
    assert tokens(match, 1) == ["bottle"] and state_of(match).sites["mine"].tokens == 1


def test_your_own_outlaw_kills_your_sheriff_and_the_crooks_get_away():
    match = saloon({"outlaw": 0, "sheriff": 0, "thief": 1, "charlatan": 2}, then=with_loot)
    assert coins(match) == [2 + 4, 2, 2 + 3, 0, 1] and tokens(match, 1) == ["bottle", "gold"]


@pytest.mark.parametrize(("card", "pay"), [("outlaw", 0), ("sheriff", 2)])
def test_the_outlaw_and_the_sheriff_alone(card, pay):
    assert coins(saloon({card: 0})) == [2 + pay, 2, 2, 2, 2]


def test_the_gambler_draws_from_an_opponent_with_tokens_and_only_they_two_see_it(monkeypatch):
    def purses(state):
        state.players[1].tokens = []
        gain(state, 2, "gold")

    match = saloon({"gambler": 0}, then=purses)
    assert offered(match, 0, "gamble") == ["2", "3", "4"]
    load_dice(monkeypatch, "gold")
    told = answer(match, 0, "gamble", 2)
    assert tokens(match, 0) == ["bottle", "gold"] and tokens(match, 2) == ["bottle"]
    assert events.TokenDrawn("gold", audience=frozenset({0, 2})) in told


def test_the_waitress_serves_and_then_takes_the_gamblers_draw():
    match = saloon({"waitress": 1, "gambler": 0})
    answer(match, 1, "serve", 3)
    answer(match, 1, "gamble", 0)
    assert [len(tokens(match, seat)) for seat in range(5)] == [0, 2, 1, 2, 1]


def test_the_deal_skips_inactive_players_and_so_do_offers():
    match = position(["goat", "kid", "widow", "cowboy"], hats=[2, 0, 1, 2, 0])
    assert offered(match, 0, "target") == ["2", "3"]
    offer(match, "goat", to=2)
    assert state_of(match).dealer == 3


def test_the_last_active_player_is_dealt_to_by_all_the_others_and_must_take_the_last_cards():
    def three_in_the_deck(state):
        state.deck = ["banker", "farmer"]

    hand = ["goat", "kid", "widow", "outlaw"]
    match = position(hand, seats=5, hats=[1, 2, 0, 0, 0], then=three_in_the_deck)
    offer(match, "goat", to=1, reply="refuse")
    state = state_of(match)
    assert (state.dealer, len(state.hand), state.deck) == (2, 5, [])
    for dealer, card in ((2, "kid"), (3, "widow"), (4, "banker")):
        assert state.dealer == dealer
        offer(match, card, to=1, reply="refuse")
    assert state.discards == ["kid", "widow", "banker"] and coins(match) == [2] * 5

    told = answer(match, 0, "card", "farmer")
    assert [e.card for e in told if isinstance(e, events.Forced)] == ["farmer", "outlaw"]
    assert (state.round, state.dealer) == (2, 1)
    assert [player.hats for player in state.players] == [2] * 5
    assert (state.sites["bank"].tokens, state.sites["bank"].coins) == (2, 4)


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ((3, ["gold", "cattle"]), (12, []), (0,)),
        ((4, ["banknotes"]), (5, ["supplies"]), (1,)),
        ((4, ["bottle", "bottle"]), (4, ["banknotes"]), (0,)),
        ((4, ["gold"]), (4, ["cattle"]), (0, 1)),
    ],
)
def test_most_money_then_most_coins_then_most_tokens_then_a_shared_win(first, second, winners):
    def purses(state):
        for player, (purse, held) in zip(state.players, (first, second), strict=False):
            player.coins, player.tokens = purse, held

    assert saloon({}, round=3, then=purses).result.winners == winners


def test_each_secret_varies_between_deals_and_a_claim_stays_in_the_hand():
    match = Match.start("goat", 5, seed=2)
    dealer = state_of(match).dealer
    target = int(offered(match)[0])
    answer(match, dealer, "target", target)
    card, claim = offered(match)[:2]
    answer(match, dealer, "card", card)
    answer(match, dealer, "claim", claim)
    deals = [state_of(match.imagine(target, seed)) for seed in range(30)]
    for secret in ("hand", "offered", "deck", "face_down"):
        assert len({str(getattr(deal, secret)) for deal in deals}) > 3
    assert all(claim in deal.hand and deal.offered in deal.hand for deal in deals)


def test_only_the_gamblers_draw_is_dealt_again_and_only_for_bystanders():
    match = saloon({"gambler": 0}, then=lambda state: gain(state, 2, "gold"))
    answer(match, 0, "gamble", 2)

    def guesses(viewer, seat):
        return {tuple(tokens(match.imagine(viewer, seed), seat)) for seed in range(20)}

    assert guesses(3, 2) == {("bottle",), ("gold",)}
    assert guesses(0, 2) == {tuple(tokens(match, 2))} and guesses(3, 1) == {("bottle",)}


def test_a_former_dealer_remembers_what_they_passed_on():
    match = position(["goat", "kid", "widow", "cowboy"])
    offer(match, "goat", to=2)
    assert match.view(0).passed_on == ("cowboy", "kid", "widow") and match.view(3).known == ()
    for seed in range(10):
        assert {"cowboy", "kid", "widow"} < set(state_of(match.imagine(0, seed)).hand)


@pytest.mark.parametrize(("seats", "rounds", "hats"), [(2, 4, 6), (3, 3, 6), (5, 3, 10)])
def test_every_hat_is_placed_in_every_round(seats, rounds, hats):
    match, placed = Match.start("goat", seats, seed=4), 0
    for _ in play_out(match, [random_player] * seats, Chance.seeded(4)):
        placed += sum(
            isinstance(e, events.Forced) or (isinstance(e, events.Answered) and e.owner is not None)
            for e in match.events
        )
    assert placed == rounds * hats


@pytest.mark.parametrize("seed", range(6))
def test_the_view_names_the_character_that_a_question_is_about(seed):
    about = {"rob": {"thief"}, "swindle": {"charlatan"}, "serve": {"waitress"}}
    about["gamble"] = {"gambler", "waitress"}
    match = Match.start("goat", 5, seed)
    for _ in play_out(match, [random_player] * 5, Chance.seeded(seed)):
        view = match.view(None)
        for decision in match.decisions():
            assert view.acting in about.get(decision.kind, {None})
            assert decision.seat == view.played.get(view.acting, decision.seat)


def test_a_town_character_gets_nothing_from_an_empty_location():
    def emptied(state):
        state.sites["bank"].tokens = state.sites["bank"].coins = 0

    match = position(["banker", "widow", "goat", "kid"], then=emptied)
    offer(match, "banker", to=2)
    offer(match, "widow", to=3)
    assert tokens(match, 2) == ["bottle"] and coins(match) == [2] * 5


def test_the_gambler_takes_nothing_if_no_opponent_has_a_token():
    def paupers(state):
        for player in state.players[1:]:
            player.tokens = []

    match = saloon({"gambler": 0}, round=3, then=paupers)
    assert events.Idled(0, "gambler") in match.events and tokens(match, 0) == ["bottle"]


def test_the_estimate_does_not_pay_the_sheriff_twice():
    def rich(state):
        state.players[1].coins += 2

    match = saloon({"sheriff": 0, "waitress": 2}, then=rich)
    chances = match.game.estimate(table_of(match))
    assert coins(match)[:2] == [4, 4] and chances[0] == chances[1]
