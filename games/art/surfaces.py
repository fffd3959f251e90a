"""What things are drawn on: planks, parchment, signboards and rope, at any size."""

import zlib
from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from games.art import icons
from games.art.box import Box, Point
from games.art.cache import kept
from games.art.colours import (
    DARK_WOOD,
    GOLD,
    INK,
    LEATHER,
    ROPE,
    WOOD,
    Colour,
    darker,
    lighter,
    mix,
)
from games.art.pen import Pen, arc_points

ROPE_THICKNESS = 14
PARCHMENT_RIM, PLATE_RIM = 28, 14
"""Further than this from its edge, the surface is plain."""

_SMALL = 12_000
_PLANK = 96
_PLANKS_IN_TILE = 5
_SHADOW = darker(DARK_WOOD, 0.6)


@lru_cache(maxsize=2)  # Every picture begins with it.
def planks(width: int) -> Image.Image:
    """A strip of wall that repeats downwards."""
    pen = Pen(width, _PLANK * _PLANKS_IN_TILE, oversample=2)
    for row in range(_PLANKS_IN_TILE):
        top = row * _PLANK
        tone = darker(WOOD, 0.07 * (row * 2 % 5))
        pen.rect(0, top, width, top + _PLANK, tone, 0)
        for streak in range(7):
            start = (_scatter(row, streak) - 0.2) * width
            y = top + 12 + streak * 12
            grain = [(start + 90 * at, y + 6 * _scatter(row, streak, at) - 3) for at in range(6)]
            pen.curve(grain, darker(tone, 0.2), 2)
        joint = width * (0.1 + 0.8 * _scatter(row))
        pen.rect(0, top + 4, width, top + 6, lighter(tone, 0.1), 0)
        pen.rect(joint, top, joint + 3, top + _PLANK, _SHADOW, 0)
        pen.rect(0, top, width, top + 4, _SHADOW, 0)
    return pen.finish().convert("RGB")


@lru_cache(maxsize=512)
def parts(width: int, height: int, rim: int) -> list[Box]:
    """The strips of a surface's rim, and last its plain middle, which is quicker to fill than to
    paste. A small surface is all one strip."""
    if min(width, height) <= 2 * rim or width * height <= _SMALL:
        return [Box(0, 0, width, height), Box(0, 0, 0, 0)]
    top, rest = Box(0, 0, width, height).cut_top(rim)
    bottom, rest = rest.cut_bottom(rim)
    left, rest = rest.cut_left(rim)
    return [top, bottom, left, *rest.cut_right(rim)]


@kept
def strip(surface: Callable[..., Image.Image], part: Box, *arguments: object) -> Image.Image:
    return surface(*arguments).crop((part.x, part.y, part.right, part.bottom))


@lru_cache(maxsize=1)  # Its strips are cut one after another.
def parchment(width: int, height: int, paper: Colour, nails: bool) -> Image.Image:
    """A poster with worn, browned edges."""
    pen = Pen(width, height, oversample=2)
    edge = _worn_edge(width - 3, height - 4)
    pen.polygon([(x + 3, y + 4) for x, y in edge], _SHADOW, 0)
    pen.polygon(edge, mix(paper, LEATHER, 0.3), 0)
    pen.rect(6, 6, width - 9, height - 10, mix(paper, LEATHER, 0.13), 0, radius=10)
    pen.rect(11, 11, width - 14, height - 15, paper, 0, radius=16)
    if nails:
        for x in (13, width - 16):
            for y in (13, height - 17):
                pen.stamp(icons.nail, x, y, 13)
    return pen.finish()


@kept
def signboard(width: int, height: int, paint: Colour) -> Image.Image:
    """A painted board with scooped corners and a gilt line."""
    pen = Pen(width, height, oversample=2)
    scoop = min(14, height // 6)
    pen.polygon(_scooped(2, 2, width - 2, height - 2, scoop), paint, 3)
    gilt = _scooped(7, 7, width - 7, height - 7, scoop)
    pen.polygon(gilt, None, 2, mix(paint, GOLD, 0.75))
    return pen.finish()


@lru_cache(maxsize=1)
def plate(width: int, height: int, fill: Colour | None, ink: Colour | None) -> Image.Image:
    """A plain rounded rectangle."""
    pen = Pen(width, height, oversample=2)
    radius = min(12, width / 2 - 2, height / 2 - 2)
    pen.rect(2, 2, width - 2, height - 2, fill, 3 if ink else 0, ink or INK, radius)
    return pen.finish()


@kept
def rope(length: int, upright: bool) -> Image.Image:
    pen = Pen(length, ROPE_THICKNESS, oversample=3)
    for x in range(-12, length, 12):
        twist = [(x, 12), (x + 5, 4), (x + 18, 2), (x + 13, 10)]
        pen.blob(twist, ROPE, 1.6, darker(ROPE, 0.75))
    image = pen.finish()
    return image.transpose(Image.Transpose.ROTATE_90) if upright else image


def _scatter(*key: int) -> float:
    """A fixed, random-looking number from 0 to 1, so that every drawing comes out the same."""
    return zlib.crc32(repr(key).encode()) * 2654435761 % 2**32 / 2**32


def _worn_edge(width: int, height: int) -> list[Point]:
    def wear(side: int, along: int) -> float:
        return 5 * _scatter(side, along) ** 3

    across, down = range(4, width - 3, 14), range(4, height - 3, 14)
    return [
        *((x, wear(0, x)) for x in across),
        *((width - wear(1, y), y) for y in down),
        *((width - x, height - wear(2, x)) for x in across),
        *((wear(3, y), height - y) for y in down),
    ]


def _scooped(left: int, top: int, right: int, bottom: int, scoop: int) -> list[Point]:
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return [
        point
        for turn, (x, y) in enumerate(corners)
        for point in arc_points(x, y, scoop, scoop, 90 * turn + 90, 90 * turn)
    ]
