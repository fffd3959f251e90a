"""Every game's plans are legal and fit their screens, and who is awaited betrays no secret."""

import pytest

from games import CATALOG
from games.core.setup import read_options
from harness.planning import check_planned_game

GAMES = [game for game in CATALOG.values() if game.plans]


@pytest.mark.parametrize("slow", [True, False], ids=["slow", "rulebook"])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_same_plans_wait_for_the_same_seats_whatever_the_secrets(game, slow):
    options = game.slow_options if slow else {}
    read_options(game, options)
    seats = min(4, game.seats[-1]) if slow else max(2, game.seats[0])
    # In some games people seldom wait for each other, so deal again until a plan is needed.
    games = (check_planned_game(game.id, seats, options, n, most_moves=250) for n in range(1, 9))
    assert any(answered or not slow for answered in games), "no plan answered anything"
