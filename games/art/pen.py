"""Draws outlined shapes large, to be shrunk into smooth ones."""

import math
from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw

from games.art.box import Point
from games.art.colours import INK, Colour
from games.art.fonts import Face, font_for, opened

OUTLINE = 4.0
_CURVE_STEPS = 8
_BAND = 200


class Pen:
    """Shapes in the drawing's own units, with y growing downwards.

    `fill=None` leaves a shape hollow. `edge` is its outline's thickness (0 for none), and `ink`
    that outline's colour. Angles are degrees, clockwise from three o'clock.
    """

    def __init__(
        self, width: int, height: int, unit: float = 1, oversample: int = 4, top: int = 0
    ) -> None:
        """A clear sheet `width` by `height` pixels, on which one unit is `unit` pixels. It begins
        `top` pixels down the drawing."""
        self._oversample = oversample
        self._scale = unit * oversample
        self._top = top * oversample
        self._sheet = Image.new("RGBA", (width * oversample, height * oversample))
        self._draw = ImageDraw.Draw(self._sheet)

    def finish(self) -> Image.Image:
        return self._sheet.reduce(self._oversample)

    def polygon(
        self, points: Sequence[Point], fill: Colour | None, edge: float = OUTLINE, ink: Colour = INK
    ) -> None:
        if fill:
            self._draw.polygon(self._scaled(points), fill)
        if edge:
            self.line([*points, points[0]], ink, edge)

    def blob(
        self, points: Sequence[Point], fill: Colour | None, edge: float = OUTLINE, ink: Colour = INK
    ) -> None:
        """A rounded shape through `points`. Give a point twice to make a corner of it."""
        self.polygon(_spline([points[-1], *points, *points[:2]]), fill, edge, ink)

    def rect(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        fill: Colour | None,
        edge: float = OUTLINE,
        ink: Colour = INK,
        radius: float = 0,
    ) -> None:
        xs, ys = (right - radius, left + radius), (bottom - radius, top + radius)
        corners = ((xs[0], ys[0]), (xs[1], ys[0]), (xs[1], ys[1]), (xs[0], ys[1]))
        points = [
            point
            for turn, (x, y) in enumerate(corners)
            for point in arc_points(x, y, radius, radius, turn * 90, turn * 90 + 90)
        ]
        self.polygon(points if radius else corners, fill, edge, ink)

    def ellipse(
        self,
        x: float,
        y: float,
        across: float,
        down: float,
        fill: Colour | None,
        edge: float = OUTLINE,
        ink: Colour = INK,
    ) -> None:
        """Centred on `x`, `y`, with those two radii."""
        self.polygon(arc_points(x, y, across, down, 0, 360), fill, edge, ink)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour | None,
        edge: float = OUTLINE,
        ink: Colour = INK,
    ) -> None:
        self.ellipse(x, y, radius, radius, fill, edge, ink)

    def star(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour | None,
        edge: float = OUTLINE,
        ink: Colour = INK,
        tips: int = 5,
    ) -> None:
        points = [
            polar(x, y, radius * (0.5 if index % 2 else 1), index * 180 / tips - 90)
            for index in range(2 * tips)
        ]
        self.polygon(points, fill, edge, ink)

    def line(self, points: Sequence[Point], ink: Colour = INK, width: float = OUTLINE) -> None:
        scaled, thickness = self._scaled(points), max(1, round(width * self._scale))
        ys = [y for _, y in scaled]
        if max(ys) < -thickness or min(ys) > self._sheet.height + thickness:
            return
        self._draw.line(scaled, ink, thickness)
        # Pillow's own round joints leave hairline gaps.
        for point in scaled:
            self._draw.circle(point, (thickness - 1) / 2, ink)

    def curve(self, points: Sequence[Point], ink: Colour = INK, width: float = OUTLINE) -> None:
        self.line(_spline([points[0], *points, points[-1]]), ink, width)

    def arc(
        self,
        x: float,
        y: float,
        radius: float,
        start: float,
        end: float,
        ink: Colour = INK,
        width: float = OUTLINE,
    ) -> None:
        self.line(arc_points(x, y, radius, radius, start, end), ink, width)

    def text(
        self, x: float, y: float, text: str, size: float, ink: Colour = INK, face: Face = "heading"
    ) -> None:
        """A numeral or sign, centred on its ink. Words belong on the canvas, which fits them."""
        font = opened(font_for(text, face, max(1, round(size * self._scale))))
        left, top, right, bottom = font.getbbox(text)
        [(x, y)] = self._scaled([(x, y)])
        corner = x - (left + right) / 2, y - (top + bottom) / 2
        self._draw.text(corner, text, ink, font)

    def stamp(
        self, sprite: Callable[[int], Image.Image], x: float, y: float, size: float, tilt: float = 0
    ) -> None:
        """Another sprite, `size` units high. Bind its further arguments with a lambda."""
        image = sprite(max(1, round(size * self._scale)))
        if tilt:
            image = image.rotate(-tilt, Image.Resampling.BICUBIC, expand=True)
        [(x, y)] = self._scaled([(x, y)])
        corner = round(x - image.width / 2), round(y - image.height / 2)
        self._sheet.alpha_composite(image, corner)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale - self._top) for x, y in points]


def large_drawing(width: int, height: int, draw: Callable[[Pen], None]) -> Image.Image:
    """Opaque, and drawn band by band: a whole sheet's megabytes would stay with the process."""
    image = Image.new("RGB", (width, height))
    for top in range(0, height, _BAND):
        draw(pen := Pen(width, min(_BAND, height - top), oversample=2, top=top))
        image.paste(pen.finish(), (0, top))
    return image


def polar(x: float, y: float, distance: float, angle: float) -> Point:
    turn = math.radians(angle)
    return x + distance * math.cos(turn), y + distance * math.sin(turn)


def arc_points(
    x: float, y: float, across: float, down: float, start: float, end: float
) -> list[Point]:
    steps = max(2, round(abs(end - start) / 7.5))
    turns = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + across * math.cos(turn), y + down * math.sin(turn)) for turn in turns]


def _spline(points: Sequence[Point]) -> list[Point]:
    """A Catmull-Rom curve through all but the first and last points, which only steer it."""
    curve = []
    for index in range(len(points) - 3):
        four = points[index : index + 4]
        if four[1] == four[2]:
            continue
        xs, ys = zip(*four, strict=True)
        shares = (step / _CURVE_STEPS for step in range(_CURVE_STEPS))
        curve += [(_between(xs, share), _between(ys, share)) for share in shares]
    return [*curve, points[-2]]


def _between(four: Sequence[float], share: float) -> float:
    a, b, c, d = four
    bend = 2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)
    return b + share * (c - a + share * bend) / 2
