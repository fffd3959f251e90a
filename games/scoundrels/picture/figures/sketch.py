"""A pen that can be moved, turned and mirrored, so that one part fits any figure."""

import inspect
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from games.art import Colour, Pen, Point, arc_points
from games.art.colours import INK, mix
from games.art.fonts import Face

WHITE: Colour = (252, 250, 242)
BLACK: Colour = (58, 52, 56)
GREY: Colour = (150, 150, 152)
PINK: Colour = (240, 150, 160)
SCARLET: Colour = (214, 56, 44)
ORANGE: Colour = (232, 130, 48)
LIME: Colour = (136, 200, 76)
TEAL: Colour = (44, 136, 136)
AZURE: Colour = (96, 176, 228)
NAVY: Colour = (44, 58, 104)
PLUM: Colour = (120, 70, 150)

_WEIGHT = 0.48


@cache
def _points(path: str) -> list[Point]:
    pairs = (pair.split(",") for pair in path.split())
    return [(float(x), float(y)) for x, y in pairs]


class Sketch(Pen):
    """A square, 100 units across. A path is written as in SVG: "0,0 10,5".

    Lines keep their thickness wherever a part is placed, at about half what `Pen` gives them.
    """

    def __init__(self, size: int) -> None:
        super().__init__(size, size, size / 100, oversample=2)
        self._origin, self._across, self._down = 0j, 1 + 0j, 1j
        self.tint: tuple[Colour, float] = INK, 0
        """A colour, and how much of it is mixed into every fill."""

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, tilt: float = 0) -> Iterator[None]:
        """Draw with the origin at `x`, `y`."""
        before = self._origin, self._across, self._down
        cos, sin = (scale * part(math.radians(tilt)) for part in (math.cos, math.sin))
        self._origin += x * before[1] + y * before[2]
        self._across = cos * before[1] + sin * before[2]
        self._down = cos * before[2] - sin * before[1]
        yield
        self._origin, self._across, self._down = before

    @contextmanager
    def inset(self, x: float, y: float, size: float, tilt: float = 0) -> Iterator[None]:
        """Draw on a grid of 100 units that is centred on `x`, `y` and `size` across."""
        with self.at(x, y, size / 100, tilt), self.at(-50, -50):
            yield

    def both_sides(self) -> Iterator[int]:
        """A loop whose second round is drawn as in a mirror."""
        for side in (1, -1):
            yield side
            self._across = -self._across

    def icon(self, sprite: Callable[..., Any], *arguments: Any) -> None:
        """Trace one of the shared sprites, which stays sharp however it is turned."""
        inspect.unwrap(sprite)(self, *arguments)

    def flat(self, path: str, fill: Colour | None, edge: float = 4) -> None:
        self.polygon(_points(path), fill, edge)

    def soft(self, path: str, fill: Colour | None, edge: float = 4) -> None:
        self.blob(_points(path), fill, edge)

    def stroke(self, path: str, ink: Colour = INK, width: float = 4) -> None:
        self.line(_points(path), ink, width)

    def bend(self, path: str, ink: Colour = INK, width: float = 4) -> None:
        self.curve(_points(path), ink, width)

    def rod(self, path: str, fill: Colour, width: float = 7) -> None:
        """A thick line with an outline. Through more than two points, it curves."""
        draw = self.bend if len(_points(path)) > 2 else self.stroke
        draw(path, INK, width + 7)
        draw(path, fill, width)

    def dot(self, x: float, y: float, radius: float, fill: Colour = INK) -> None:
        self.circle(x, y, radius, fill, 0)

    def cloud(self, puffs: str, radius: float, fill: Colour) -> None:
        """Overlapping circles with one outline."""
        for x, y in _points(puffs):
            self.circle(x, y, radius, fill, 6)
        for x, y in _points(puffs):
            self.dot(x, y, radius - 0.3, fill)

    # Pen draws all its shapes through these.

    def polygon(
        self, points: Sequence[Point], fill: Colour | None, edge: float = 4, ink: Colour = INK
    ) -> None:
        if fill:
            super().polygon(self._placed(points), mix(fill, *self.tint), 0)
        if edge:
            self.line([*points, points[0]], ink, edge)

    def ellipse(
        self,
        x: float,
        y: float,
        across: float,
        down: float,
        fill: Colour | None,
        edge: float = 4,
        ink: Colour = INK,
    ) -> None:
        if not (fill and edge):
            super().ellipse(x, y, across, down, fill, edge, ink)
            return
        # Two fills take a fraction of the time of an outline.
        rim = edge * _WEIGHT / 2 / abs(self._across)
        super().polygon(self._placed(arc_points(x, y, across + rim, down + rim, 0, 360)), ink, 0)
        self.polygon(arc_points(x, y, across - rim, down - rim, 0, 360), fill, 0)

    def line(self, points: Sequence[Point], ink: Colour = INK, width: float = 4) -> None:
        sparse = [*points[:-1:2], points[-1]] if len(points) > 24 else points
        super().line(self._placed(sparse), ink, width * _WEIGHT)

    def text(
        self, x: float, y: float, text: str, size: float, ink: Colour = INK, face: Face = "heading"
    ) -> None:
        super().text(*self._placed([(x, y)])[0], text, size * abs(self._across), ink, face)

    def _placed(self, points: Sequence[Point]) -> list[Point]:
        origin, across, down = self._origin, self._across, self._down
        return [(z.real, z.imag) for z in (origin + x * across + y * down for x, y in points)]


Part = Callable[[Sketch], None]
Dyed = Callable[[Sketch, Colour], None]
"""A part that comes in any colour."""
