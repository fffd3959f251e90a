"""How long a game takes, for its lobby to say."""

from typing import NamedTuple


class Length(NamedTuple):
    """For one number of players, as `python -m benchmarks.game_length` prints it."""

    days: int
    """At a daily table whose players look twice a day."""
    minutes: int
    """At a live table."""
