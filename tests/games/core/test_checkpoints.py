"""Stored digests are taken of the state as msgspec writes it, and pydantic reads it back."""

from itertools import islice

import pytest

from games import CATALOG, Match
from games.core import Chance, saves
from games.core.events import adapter
from games.core.players import random_player
from games.core.simulation import play_out


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_a_checkpoint_is_the_bytes_that_pydantic_would_write(game):
    match, state = Match.start(game.id, game.seats[-1], 1), adapter(game.state)
    for _ in islice(play_out(match, [random_player] * match.seats, Chance.seeded(1)), 0, 400, 5):
        written = saves.parse(match.save(with_content=False)).checkpoint.state
        assert state.dump_json(state.validate_json(written)) == written
