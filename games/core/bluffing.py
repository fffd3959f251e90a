"""Mixed strategies: for each summary of a bluffing decision, how often to make each move."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from games.core.chance import Chance
from games.core.content import C
from games.core.decisions import Decision, Picks

V = TypeVar("V")

Mix = Mapping[str, float]
"""A weight for each move, by its name."""


@dataclass(slots=True)
class Spot:
    """A bluffing decision, cut down to what matters."""

    summary: str
    """Positions that share it are played alike, so they should offer the same moves."""
    moves: Mapping[str, Picks]
    """By a name such as "bluff" or "call", the answer that it comes to here."""

    def odds(self, mix: Mix) -> dict[str, float]:
        """Of each move on offer. They are even where the mix knows none of them."""
        total = sum([mix.get(move, 0) for move in self.moves])
        if not total:
            return dict.fromkeys(self.moves, 1 / len(self.moves))
        return {move: mix.get(move, 0) / total for move in self.moves}


@dataclass(frozen=True)
class Bluffing(Generic[V, C]):
    spot: Callable[[V, Decision, C], Spot | None]
    """None for a decision that is left to the rules of thumb."""
    file: Path
    """Percentages by summary, as `python -m benchmarks.selfplay` writes them."""
    games: int
    """How many games that command plays."""
    horizon: int
    """After how many turns, this one included, it asks the `estimate` what a move was worth."""
    seats: tuple[int, ...] = (2,)
    """The sizes of table that it plays, in turn."""
    passes: int = 0
    """If any, it plays out every run of moves to the horizon, and goes over them all this many
    times more. That is far more exact, and affordable only where a horizon holds few spots."""
    least: int = 0
    """No move is weighted below this percentage. Self-play does not see what a move gives away
    after its horizon, and a move that is always made for one reason would tell it."""
    options: Mapping[str, object] | None = None
    """Those of the games that it plays."""
    by_thumb: int = 0
    """How often in a hundred the easy player follows its rules of thumb at a spot. A perfect mix
    makes all of a rival's moves alike, and so takes nothing from one who plays at random."""

    @cached_property
    def mixes(self) -> Mapping[str, Mix]:
        mixes: Mapping[str, Mix] = json.loads(self.file.read_bytes())
        return {
            summary: {move: max(self.least, share) for move, share in mix.items()}
            for summary, mix in mixes.items()
        }

    def odds(self, spot: Spot) -> dict[str, float]:
        return spot.odds(self.mixes.get(spot.summary, {}))

    def play(self, spot: Spot, chance: Chance) -> Picks:
        return spot.moves[chance.weighted(self.odds(spot))]
