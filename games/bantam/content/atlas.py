"""The map of one scenario: trails, lines of sight and routes. It never changes during a game."""

import heapq
from collections.abc import Mapping, Sequence
from itertools import permutations

from games.bantam.content.schema import Crossing, Plot

_INSIDE = ".in"

Route = tuple[str, ...]
"""The plots stepped on, the destination last."""


def inside(plot: str) -> str:
    """The place that is the inside of the cabin on this plot."""
    return plot + _INSIDE


def outside(place: str) -> str:
    """The plot itself, whether the place is that plot or its cabin."""
    return place.removesuffix(_INSIDE)


def indoors(place: str) -> bool:
    return place.endswith(_INSIDE)


class Atlas:
    def __init__(
        self, plots: Mapping[str, Plot], crossings: Mapping[str, Crossing], tiles: Sequence[str]
    ) -> None:
        self.plots = {
            key: plot
            for key, plot in plots.items()
            if plot.tile in tiles and (plot.gate is None or plot.gate in tiles)
        }
        self.buildings: dict[str, str] = {
            plot.building: key for key, plot in self.plots.items() if plot.building
        }
        self.links: dict[str, dict[str, Crossing | None]] = {key: {} for key in self.plots}
        """Each plot's neighbours, with what must be crossed to get there."""
        self._link(crossings)
        tests = [way.test for way in crossings.values() if way.test]
        self.skills_tested = sorted({test.skill for test in tests if test.skill})
        """By the crossings."""
        self.ranges = self._lines_of_sight()
        """From each place, the range to every place in its line of sight."""
        self.sites: dict[str, list[str]] = {}
        """The plots of each resource."""
        for key, plot in self.plots.items():
            if plot.resource:
                self.sites.setdefault(plot.resource, []).append(key)
        self._routes: dict[tuple[str, frozenset[str] | None], dict[str, Route]] = {}

    def open_neighbours(self, plot: str) -> list[str]:
        """Those that need no key."""
        return [to for to, way in self.links[plot].items() if not (way and way.key)]

    def plain_neighbours(self, plot: str) -> list[str]:
        """Those that need neither a key nor a test."""
        return [to for to, way in self.links[plot].items() if not (way or self.plots[to].entry)]

    def routes(self, origin: str, keys: frozenset[str] | None) -> dict[str, Route]:
        """The shortest route to each plot, nearest first, for someone who holds these keys.
        With None, only routes that cross nothing."""
        if (origin, keys) not in self._routes:
            self._routes[origin, keys] = self._search(origin, keys)
        return self._routes[origin, keys]

    def _search(self, origin: str, keys: frozenset[str] | None) -> dict[str, Route]:
        found: dict[str, Route] = {}
        frontier: list[tuple[int, int, str, Route]] = [(0, 0, origin, ())]
        while frontier:
            steps, tests, plot, route = heapq.heappop(frontier)
            if plot in found:
                continue
            found[plot] = route
            if keys is None and route and self.plots[plot].entry:
                continue
            for to, way in self.links[plot].items():
                if way and (keys is None or (way.key and way.key not in keys)):
                    continue
                risks = bool(way and way.test) + bool(self.plots[to].entry)
                heapq.heappush(frontier, (steps + 1, tests + risks, to, (*route, to)))
        del found[origin]
        return found

    def _link(self, crossings: Mapping[str, Crossing]) -> None:
        def join(one: str, other: str, way: Crossing | None = None) -> None:
            if one in self.plots and other in self.plots:
                self.links[one][other] = self.links[other][one] = way

        for key, plot in self.plots.items():
            for to in plot.trails:
                join(key, to)
        exits = [(key, plot) for key, plot in self.plots.items() if plot.signpost or plot.gate]
        for (key, plot), (to, far) in permutations(exits, 2):
            gates = (plot.gate, plot.tile) == (far.tile, far.gate)
            if gates or (plot.signpost and plot.signpost == far.signpost):
                join(key, to)
        for crossing in crossings.values():
            join(*crossing.between, crossing)

    def _lines_of_sight(self) -> dict[str, dict[str, int]]:
        ranges = {key: {key: 0} for key in self.plots}
        for key, plot in self.plots.items():
            for colour in plot.sight:
                for to, steps in self._within(key, colour).items():
                    ranges[key][to] = min(steps, ranges[key].get(to, steps))
            if not plot.sight and not plot.hidden:
                for to in self.open_neighbours(key):
                    if self.plots[to].tile == plot.tile and not self.plots[to].hidden:
                        ranges[key][to] = ranges[to][key] = 1
            if plot.resource:
                ranges[key][inside(key)] = 1
                ranges[inside(key)] = {inside(key): 0, key: 1}
        return ranges

    def _within(self, origin: str, colour: str) -> dict[str, int]:
        steps, queue = {origin: 0}, [origin]
        for plot in queue:
            for to in self.open_neighbours(plot):
                far = self.plots[to]
                if to not in steps and far.tile == self.plots[origin].tile and colour in far.sight:
                    steps[to] = steps[plot] + 1
                    queue.append(to)
        return steps
