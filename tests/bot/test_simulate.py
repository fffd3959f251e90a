"""`tinstar simulate`, through the command line."""

import json
import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.simulate import Tally
from games import CATALOG
from games.core import players


def simulate(line):
    return CliRunner().invoke(app, ["simulate", *line.split()])


def tally(line):
    result = simulate(f"{line} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def games_played(line):
    return {key: value for key, value in tally(line).items() if key != "seconds"}


@pytest.mark.parametrize("game", CATALOG)
def test_the_json_counts_games_decisions_and_wins(game):
    found = tally(f"{game} --players 3 --games 2")
    assert found.keys() == {"games", "decisions", "seconds", "wins"}
    assert found["games"] == 2 and found["decisions"] > 20 and found["seconds"] > 0
    assert len(found["wins"]) == 3 and sum(found["wins"]) < 2.001


def test_the_seed_settles_the_games_even_with_a_hard_player():
    line = "goat --seats hard,easy,random --think 5 --games 2 --seed"
    assert games_played(f"{line} 1") == games_played(f"{line} 1") != games_played(f"{line} 2")


def test_think_limits_the_search(monkeypatch):
    limits = set()

    def search(match, decision, chance, enough):
        limits.add(next(played for played in range(100) if enough(played)))
        return players.easy_player(match, decision, chance)

    monkeypatch.setattr(players, "search", search)
    tally("goat --seats hard,easy --think 7 --games 1")
    assert limits == {7}


def test_seats_rotate_between_games(monkeypatch):
    seats = {}

    def spy(match, decision, chance):
        seats[match] = decision.seat
        return players.random_player(match, decision, chance)

    monkeypatch.setitem(players.PLAYERS, "easy", spy)
    tally("goat --seats easy,random,random --games 6")
    assert sorted(seats.values()) == [0, 0, 1, 1, 2, 2]


def test_wins_follow_the_player_and_not_the_seat():
    random, easy = tally("scoundrels --seats random,easy --games 10")["wins"]
    assert easy >= 9 and random + easy == 10


def test_a_shared_win_is_split():
    wins = tally("deadwood --players 6 --games 10 --option fair_share=true")["wins"]
    assert sum(wins) == pytest.approx(10) and any(each % 1 for each in wins)


def test_options_reach_the_game():
    short, long = (tally(f"scoundrels --games 3 --option days={days}") for days in (2, 3))
    assert long["decisions"] > 1.2 * short["decisions"]


def test_the_table_gives_each_player_a_rate_inside_its_interval():
    output = simulate("goat --seats easy,random --games 20").stdout
    rows = re.findall(r"(\w+) +wins +([\d.]+)% +\(95% interval ([\d.]+)% to ([\d.]+)%\)", output)
    assert [name for name, *_ in rows] == ["easy", "random"]
    assert all(float(low) < float(rate) < float(high) for _, rate, low, high in rows)
    assert sum(float(rate) for _, rate, _, _ in rows) == pytest.approx(100)


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert Tally([wins], games).interval(0) == pytest.approx(interval, abs=1e-4)


def test_show_tells_one_game_in_plain_text():
    output = simulate("goat --players 2 --show").stdout
    assert "Round 1" in output and "**" not in output and "\n1 game, " in output


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("poker", "Choose from: goat"),
        ("goat --players 6", "2 to 5 players, not 6"),
        ("goat --players 0", "2 to 5 players, not 0"),
        ("goat --seats hard", "2 to 5 players, not 1"),
        ("goat --seats expert", "no player 'expert'. Choose from: random, easy, hard"),
        ("goat --seats hard,,easy", "no player ''"),
        ("goat --seats hard,easy --players 3", "names 2 players, but --players is 3"),
        ("goat --think 0", "think"),
        ("goat --think lots", "think"),
        ("goat --games 0", "games"),
        ("goat --json --show", "not both"),
        ("goat --option days", "KEY=VALUE"),
        ("goat --option days=3", "no option 'days'"),
        ("scoundrels --option days=9", "Choose from: 2, 3"),
    ],
)
def test_bad_input_is_refused_with_advice(line, advice):
    result = simulate(line)
    assert result.exit_code == 2 and advice in result.stderr and not result.stdout
