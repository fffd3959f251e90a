"""What things are drawn on: planks, signboards and rope."""

import zlib
from functools import cache

from PIL import Image

from games.art.box import Point
from games.art.cache import kept
from games.art.colours import (
    DARK_WOOD,
    GOLD,
    ROPE,
    WOOD,
    Colour,
    darker,
    lighter,
    mix,
)
from games.art.pen import Pen, arc_points, large_drawing
from games.art.phone import WIDTH

ROPE_THICKNESS = 14
SHADOW = darker(DARK_WOOD, 0.6)

_PLANK = 96
_PLANKS_IN_TILE = 5


@cache  # Every picture begins with it.
def planks() -> Image.Image:
    """A strip of wall that repeats downwards."""
    return large_drawing(WIDTH, _PLANK * _PLANKS_IN_TILE, _draw_planks)


def _draw_planks(pen: Pen) -> None:
    for row in range(_PLANKS_IN_TILE):
        top = row * _PLANK
        tone = darker(WOOD, 0.07 * (row * 2 % 5))
        pen.rect(0, top, WIDTH, top + _PLANK, tone, 0)
        for streak in range(7):
            start = (scatter(row, streak) - 0.2) * WIDTH
            y = top + 12 + streak * 12
            grain = [(start + 90 * at, y + 6 * scatter(row, streak, at) - 3) for at in range(6)]
            pen.curve(grain, darker(tone, 0.2), 2)
        joint = WIDTH * (0.1 + 0.8 * scatter(row))
        pen.rect(0, top + 4, WIDTH, top + 6, lighter(tone, 0.1), 0)
        pen.rect(joint, top, joint + 3, top + _PLANK, SHADOW, 0)
        pen.rect(0, top, WIDTH, top + 4, SHADOW, 0)


@kept
def signboard(width: int, height: int, paint: Colour) -> Image.Image:
    """A painted board with scooped corners and a gilt line."""
    pen = Pen(width, height, oversample=2)
    scoop = min(14, height // 6)
    pen.polygon(_scooped(2, 2, width - 2, height - 2, scoop), paint, 3)
    gilt = _scooped(7, 7, width - 7, height - 7, scoop)
    pen.polygon(gilt, None, 2, mix(paint, GOLD, 0.75))
    return pen.finish()


@kept
def rope(length: int, upright: bool) -> Image.Image:
    pen = Pen(length, ROPE_THICKNESS, oversample=3)
    for x in range(-12, length, 12):
        twist = [(x, 12), (x + 5, 4), (x + 18, 2), (x + 13, 10)]
        pen.blob(twist, ROPE, 1.6, darker(ROPE, 0.75))
    image = pen.finish()
    return image.transpose(Image.Transpose.ROTATE_90) if upright else image


def scatter(*key: int) -> float:
    """A fixed, random-looking number from 0 to 1, so that every drawing comes out the same."""
    return zlib.crc32(repr(key).encode()) * 2654435761 % 2**32 / 2**32


def _scooped(left: int, top: int, right: int, bottom: int, scoop: int) -> list[Point]:
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return [
        point
        for turn, (x, y) in enumerate(corners)
        for point in arc_points(x, y, scoop, scoop, 90 * turn + 90, 90 * turn)
    ]
