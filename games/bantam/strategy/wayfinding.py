"""How far it is from plot to plot, for someone who may fail the tests on the way."""

import heapq
from functools import lru_cache
from itertools import pairwise

from games.bantam.content.atlas import Atlas, Route
from games.bantam.content.schema import Crossing
from games.bantam.formulas import queries

# In steps: what a failure costs, with the move that it cuts short.
_SETBACKS = {None: 3, "stumble": 3, "wound": 5, "faint": 15, "jail": 15}


class Wayfinder:
    def __init__(
        self, atlas: Atlas, keys: frozenset[str], skills: tuple[tuple[str, int], ...]
    ) -> None:
        levels: dict[str | None, int] = dict(skills)
        self._steps = {
            plot: {
                to: _cost(way, levels)
                for to, way in links.items()
                if not (way and way.key) or way.key in keys
            }
            for plot, links in atlas.links.items()
        }
        self._from: dict[str, dict[str, float]] = {}

    def effort(self, origin: str, route: Route) -> float:
        return sum([self._steps[start][end] for start, end in pairwise((origin, *route))])

    def distances(self, origin: str) -> dict[str, float]:
        """To every plot, and so also from it: a trail is the same both ways."""
        if origin not in self._from:
            found: dict[str, float] = {}
            frontier = [(0.0, origin)]
            while frontier:
                far, plot = heapq.heappop(frontier)
                if plot not in found:
                    found[plot] = far
                    for to, cost in self._steps[plot].items():
                        heapq.heappush(frontier, (far + cost, to))
            self._from[origin] = found
        return self._from[origin]


wayfinder = lru_cache(maxsize=32)(Wayfinder)


def _cost(way: Crossing | None, levels: dict[str | None, int]) -> float:
    if way is None or way.test is None:
        return 1
    odds = queries.chance_of(way.test.target - levels.get(way.test.skill, 0))
    return 1 + _SETBACKS[way.test.penalty] * (1 - odds) / max(odds, 0.01)
