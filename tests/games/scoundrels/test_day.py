"""The end of a day and of the game, and the rules that the rulebook says are often missed."""

import pytest

from games import Match
from games.scoundrels import events
from games.scoundrels.rules.scoring import Score
from harness.rig import answer, offered, state_of
from harness.scoundrels.positions import asked, at_dusk, coast, do, give, mark, names, player, scene
from tests.games.scoundrels.released import RELEASED

pytestmark = pytest.mark.usefixtures("every_question")


def standings(match):
    return [(each.reputation, each.free, each.jailed) for each in state_of(match).players]


def test_a_bluff_costs_1_however_many_caught_it_and_earns_each_of_them_1():
    match = scene(seats=3, then=at_dusk((0, "3", "A", 1, 2)))
    assert standings(match) == [(-1, 2, 1), (1, 2, 1), (1, 2, 1)]


def test_each_bluff_that_is_caught_counts():
    match = scene(then=at_dusk((0, "3", "A", 1), (0, "4", "2", 1)))
    assert standings(match) == [(-2, 2, 1), (2, 2, 1)]


def test_suspecting_a_true_card_costs_only_the_henchman():
    match = scene(then=at_dusk((0, "3", "3", 1)))
    assert standings(match) == [(0, 2, 1), (0, 1, 2)]


def test_cards_that_nobody_suspected_are_never_shown():
    match = scene(day=2, then=at_dusk((0, "3", "A"), (0, "4", "2", 1)))
    assert [play.card for play in match.view(1).players[0].played] == [None, "4", None, None]


def test_reputation_stops_at_both_ends_of_the_track():
    def famous(state):
        state.players[1].reputation = 6

    match = scene(reputation=-2, then=at_dusk((0, "3", "A", 1), then=famous))
    assert [each.reputation for each in state_of(match).players] == [-2, 6]


def test_cards_are_turned_up_in_turn_order():
    def second_began(state):
        state.first, state.active = 1, 0

    match = scene(then=at_dusk((0, "3", "3", 1), (1, "4", "4", 0), then=second_began))
    assert [event.owner for event in match.events if isinstance(event, events.Judged)] == [1, 0]


def test_the_best_reputation_picks_who_starts():
    match = scene(seats=3, then=at_dusk((0, "3", "A", 1)))
    assert asked(match) == (1, "first") and offered(match) == ["0", "1", "2"]
    do(match, "first 2")
    assert asked(match) == (2, "play")


def test_a_tie_for_the_best_reputation_keeps_the_order():
    assert asked(scene(seats=3, then=at_dusk((0, "3", "A", 1, 2)))) == (0, "play")


def test_the_last_to_play_orders_those_who_react_at_once():
    match = scene(
        "bold prospector", seats=3, rival=["talkative banker"], then=at_dusk((0, "3", "A", 1))
    )
    assert asked(match) == (2, "order")
    do(match, "order 1")
    assert asked(match) == (1, "use")
    do(match, "use banker")
    assert asked(match) == (0, "use")


@pytest.mark.parametrize("job", ["arsonist", "lookout", "witness", "cardsharp", "reporter"])
def test_at_the_days_end_no_ability_touches_played_cards_or_their_henchmen(job):
    plays = (0, "3", "A", 1), (0, "4", "4", 1), (1, "5", "5", 0)
    match = scene(f"bold {job}", then=at_dusk(*plays))
    do(match, f"use {job}")
    assert asked(match) == (1, "first")
    assert standings(match) == [(-1, 1, 2), (1, 1, 2)]


@pytest.mark.parametrize(("days", "over"), [(2, True), (3, False)])
def test_the_game_ends_with_its_last_day(days, over):
    assert (scene(days=days, day=2, then=at_dusk()).result is not None) == over


def test_the_rulebooks_scoring_example():
    def loot(state):
        mark(state, 0, "estate-b", 3)
        mark(state, 1, "estate-b", 3)
        mark(state, 1, "estate-d", 2)
        give(state, 0, "estate-b", "estate-d")

    gang = ("smelly dog", "helpful prospector", "cybernetic outlaw", "venerable banker")
    match = scene(*gang, day=2, reputation=3, then=at_dusk(then=loot))
    score = match.view(None).ending.scores[0]
    assert score == Score(safes=3 + 4, marks=2, reputation=2, icons=1) and score.total == 12
    assert match.result.winners == (0,)


def test_a_tie_goes_to_the_most_money():
    assert scene(seats=3, day=2, money=5, then=at_dusk()).result.winners == (0,)


@pytest.mark.parametrize(("first", "winner"), [(0, 2), (1, 0)])
def test_a_further_tie_goes_to_whoever_played_most_recently(first, winner):
    match = scene(seats=3, day=2, then=at_dusk(then=lambda state: setattr(state, "first", first)))
    assert match.result.winners == (winner,)


def test_strategy_cards_are_picked_in_secret_and_shown_together():
    match = Match.start("scoundrels", 2, 1, {"strategy_cards": True}, {0: "zimmer", 1: "cain"})
    assert offered(match, 0) == ["transform-allies", "field-research"]
    assert answer(match, 0, "strategy", "field-research") == []
    assert match.view(1).players[0].strategy is None
    answer(match, 1, "strategy", "strong-arm")
    assert [each.strategy for each in match.view(None).players] == ["field-research", "strong-arm"]


def test_a_strategy_card_works_once_in_each_players_turn():
    gang = "sneaky outlaw", "jealous train-robber"  # No card of today's acts in a rival's turn.
    match = scene(*gang, edition=RELEASED, day=3, days=3, strategy="strong-arm")
    do(
        match,
        "play 5:5",
        "use leader",
        "steal lab-a",
        "use strong-arm",
        "use outlaw",
        "steal lab-b",
    )
    assert asked(match) == (0, "hire")
    coast(match)
    do(match, "play 5:5", "steal lab-c", "use train-robber", "steal depot-a")
    assert asked(match) == (0, "use") and "strong-arm" in offered(match)


def test_a_strategy_card_sets_off_timings_but_no_arrow():
    gang = ("curious prospector", None, None, None, "tireless banker")
    match = scene(*gang, strategy="field-research")
    do(match, "play 6:6", "use field-research", "scout lab-a", "number 2")
    assert offered(match) == ["prospector", "done"]


def test_often_missed_a_scoundrel_works_once_in_each_players_turn():
    match = scene("jealous prospector", seats=3, rival=["sneaky outlaw"], edition=RELEASED)
    coast(match)
    do(match, "play 5:5", "use leader", "steal lab-a", "use prospector")
    do(match, "use outlaw", "steal lab-b", "abandon lab-a")
    assert asked(match)[0] == 1
    coast(match)
    do(match, "play 5:5", "steal lab-c")
    assert asked(match) == (0, "use")


def test_often_missed_played_cards_go_under_the_deck():
    me = player(scene(cards="3456A20", then=at_dusk()))
    assert me.hand[:3] == ["0", "A", "2"] and sorted(me.hand[3:] + me.deck) == list("3456")


@pytest.mark.parametrize("abandoned", ["depot-a", "lab-e"])
def test_often_missed_a_safe_over_the_limit_goes_back_with_its_marks(abandoned):
    def loot(state):
        mark(state, 1, "depot-a", 3)
        mark(state, 1, "lab-e", 3)
        give(state, 0, "depot-a")

    match = scene(then=loot)
    do(match, "play 5:5", "steal lab-e")
    assert offered(match) == ["depot-a", "lab-e"] and match.view(0).safes["lab-e"].value == 6
    do(match, f"abandon {abandoned}")
    assert abandoned in match.view(1).held(None) and len(match.view(1).held(0)) == 1
    assert match.view(1).safes[abandoned].marks == ((1, 3),)


def test_often_missed_an_opponents_safe_is_never_stolen():
    match = scene(then=lambda state: give(state, 1, "lab-e"))
    do(match, "play 5:5")
    assert [key for key in offered(match) if "lab" in key] == ["lab-a", "lab-b", "lab-c", "lab-d"]


@pytest.mark.parametrize(("choice", "money"), [("prospector", 4), ("done", 1)])
def test_often_missed_when_hired_is_used_at_once_and_always_discarded(choice, money):
    match = scene(saloon=("charming prospector", "atomic martyr", "electric fence"))
    do(match, "play 6:6", "hire prospector", f"use {choice}")
    assert names(state_of(match).discards) == ["charming prospector"]
    assert (player(match).money, player(match).scoundrels()) == (money, [])


def test_often_missed_a_marked_safe_can_be_looked_at_even_once_stolen():
    match = scene()
    do(match, "play 3:A", "scout lab-e", "number 2")
    coast(match)
    do(match, "play 5:5", "steal lab-e")
    assert [match.view(seat).safes["lab-e"].value for seat in (0, 1, None)] == [6, 6, None]


def test_often_missed_the_rightmost_scoundrel_leaves_before_the_office_is_used():
    match = scene(saloon=("lazy cow", "rowdy dog", "lucky chef"))
    do(match, "play 6:6", "hire sheriff")
    assert asked(match) == (0, "office")
    assert names(state_of(match).discards) == ["lucky chef"]
    assert names(state_of(match).saloon)[1:] == ["lazy cow", "rowdy dog"]
