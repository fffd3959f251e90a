from collections import Counter
from itertools import chain, combinations

import pytest

from bot.clubs import pairings
from bot.clubs.league_entries import ENTRANTS
from bot.clubs.league_scores import champions, points_at, scores_of
from bot.clubs.pairings import plan_rounds, seat_order, table_sizes
from bot.clubs.seating import group_sizes
from games import CATALOG
from games.core.setup import objection, read_options
from storage.club_records import Entrant, Fixture, League
from storage.records import Place


def plan(players, size, rounds, allowed=range(2, 10), played=()):
    sizes = [table_sizes(len(players), size, allowed)] * rounds
    return plan_rounds(players, sizes, played, seed=1)


def meetings(rounds):
    return Counter(pair for one in rounds for t in one for pair in combinations(sorted(t), 2))


def repeats(rounds):
    return sum(times - 1 for times in meetings(rounds).values())


@pytest.mark.parametrize("allowed", sorted({group_sizes(game) for game in CATALOG}, key=len))
def test_any_number_of_entrants_is_seated_at_even_tables_that_the_game_allows(allowed):
    assert 1 not in allowed
    for entrants in ENTRANTS:
        for wanted in allowed:
            sizes = table_sizes(entrants, wanted, allowed)
            assert sum(sizes) == entrants and set(sizes) <= set(allowed)
            assert max(sizes) - min(sizes) <= 1
            assert entrants % wanted or set(sizes) == {wanted}


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_no_game_objects_to_a_table_that_is_dealt_with_its_usual_options(game):
    for options in ({}, game.slow_options):
        usual = read_options(game, options)
        assert not any(objection(game, usual, seats, "en") for seats in group_sizes(game.id))


def test_at_every_size_each_plays_once_a_round_and_meets_nobody_twice_if_there_is_room(monkeypatch):
    # Where repeats cannot be avoided the search would go on to its limit. The cases below do that.
    monkeypatch.setattr(pairings, "SWAPS_WITHOUT_GAIN", 3000)
    for entrants in ENTRANTS:
        players, size = list(range(100, 100 + entrants)), 2 + entrants % 5
        rounds = plan(players, size, 3)
        assert [sorted(chain(*one)) for one in rounds] == [players] * 3
        if len(rounds[0]) > len(max(rounds[0], key=len)):
            assert repeats(rounds) == 0, (entrants, size)


@pytest.mark.parametrize(
    ("entrants", "size", "rounds", "fewest"),
    [
        (8, 2, 7, 0),  # A round robin.
        (9, 3, 4, 0),  # The affine plane of order 3.
        (16, 4, 5, 0),  # And of order 4.
        (8, 4, 2, 4),  # Two from each old table share each new one.
        (12, 4, 2, 3),  # Four seats and three old tables: one pair at each table has met.
        (12, 4, 3, 9),  # The same, between each two of three rounds.
    ],
)
def test_repeat_meetings_are_the_fewest_possible(entrants, size, rounds, fewest):
    met = meetings(plan(list(range(entrants)), size, rounds))
    assert sum(times * (times - 1) // 2 for times in met.values()) == fewest


def test_of_plans_that_are_as_even_the_one_with_more_first_meetings_wins():
    # After a round at tables of 5, 4 and 4, any other holds at least 4 of its pairs.
    assert repeats(plan_rounds(range(13), [[5, 4, 4]] * 3, [], seed=6)) == 2 * 4


def test_rounds_that_are_planned_again_after_a_dropout_allow_for_those_played():
    [first] = plan(list(range(17)), 4, 1)
    stayed = [player for player in range(17) if player != max(first, key=len)[0]]
    assert repeats([first, *plan(stayed, 4, 2, played=[first])]) == 0


def test_byes_go_round():
    rounds = plan(list(range(5)), 2, 5, allowed=range(2, 3))
    assert Counter(player for one in rounds for table in one for player in table) == dict.fromkeys(
        range(5), 4
    )


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_those_who_keep_meeting_each_get_every_seat(size):
    played = []
    for _ in range(size):
        played.append([seat_order(list(range(size)), played)])
    assert [{one[0][seat] for one in played} for seat in range(size)] == [set(range(size))] * size


@pytest.mark.parametrize(
    ("places", "forfeits", "points"),
    [
        ([1, 2], [], [12, 0]),
        ([2, 1, 3], [], [6, 12, 0]),
        ([1, 2, 3, 4], [], [12, 8, 4, 0]),
        ([1, 2, 3, 4, 5], [], [12, 9, 6, 3, 0]),
        ([1, 1, 3, 4], [], [10, 10, 4, 0]),
        ([1, 2, 3, 3], [2, 3], [12, 8, 0, 0]),
        ([1], [], [6]),
    ],
)
def test_points_are_as_stated(places, forfeits, points):
    players = list(range(len(places)))
    assert points_at(Fixture(round=1, players=players, places=places, forfeits=forfeits)) == points


def league_of(names, *results):
    """Each result is a table's entrants, the winner first."""
    fixtures = [
        Fixture(
            round=1, table_id=1, players=[*map(names.index, one)], places=[*range(1, len(one) + 1)]
        )
        for one in results
    ]
    entrants = [Entrant(user_id=n, name=name) for n, name in enumerate(names, 1)]
    settings = {"games": ["goat"], "rounds": 2, "pace": "daily", "size": 3, "active_at": 0}
    place = Place(guild_id=1, channel_id=1)
    return League(
        name="Cup", organiser_id=1, place=place, entrants=entrants, fixtures=fixtures, **settings
    )


def order(league):
    return [(score.place, score.entrant.name) for score in scores_of(league)]


def test_ties_go_to_wins_and_then_to_the_stronger_opposition():
    # All have 12 points, and B alone has no win.
    assert order(league_of("ABC", "ABC", "CBA")) == [(1, "A"), (1, "C"), (3, "B")]
    assert len(champions(scores_of(league_of("ABC", "ABC", "CBA")))) == 2
    # A, C and D have a win each. Their opponents have 0, 12 and on average 6 points.
    assert order(league_of("ABCDE", "AB", "CD", "DE"))[:3] == [(1, "C"), (2, "D"), (3, "A")]


def test_a_leader_who_drops_out_is_not_champion():
    league = league_of("ABC", "ABC")
    league.entrants[0].absence = "left"
    assert [one.name for one in champions(scores_of(league))] == ["B"]
