"""The Goat's buildings and tokens."""

from collections.abc import Callable

from PIL import Image

from games.art import Colour, Pen, arc_points, icons, sprite
from games.art.colours import (
    BLUE,
    CREAM,
    DARK_WOOD,
    GOLD,
    GREEN,
    INK,
    IRON,
    LEATHER,
    RED,
    SAND,
    SKY,
    TAN,
    TIN,
    WOOD,
    darker,
    lighter,
    mix,
)

_EDGE = 2.0
_STREET = 92
_PAINTS = {"store": GREEN, "bank": BLUE, "ranch": LEATHER, "mine": IRON, "saloon": RED}


def paint(site: str) -> Colour:
    """The colour of a location's sign, and (paler) of its characters' backdrops."""
    return _PAINTS.get(site, WOOD)


def token_icon(token: str, size: int) -> Image.Image:
    return TOKENS.get(token, icons.sack)(size)


@sprite()
def steer(pen: Pen) -> None:
    for side in (-1, 1):
        horn = ((12, 28), (32, 25), (43, 8), (43, 8), (42, 32), (16, 43))
        pen.ellipse(50 + side * 28, 50, 12, 7, LEATHER)
        pen.blob([(50 + side * x, y) for x, y in horn], CREAM)
    pen.blob([(50, 24), (71, 33), (68, 76), (32, 76), (29, 33)], LEATHER)
    pen.polygon([(42, 28), (58, 28), (50, 58)], CREAM, 0)
    pen.ellipse(50, 79, 21, 14, lighter(RED, 0.6))
    for side in (-1, 1):
        pen.circle(50 + side * 12, 52, 4, INK, 0)
        pen.circle(50 + side * 8, 79, 3, INK, 0)


@sprite()
def hidden_token(pen: Pen) -> None:
    """A token face down. Its shape keeps it from being taken for a coin."""
    pen.rect(10, 10, 90, 90, WOOD, 6, radius=14)
    pen.text(50, 50, "?", 62, CREAM)


@sprite(400)
def scene(pen: Pen, site: str) -> None:
    """A building in the desert. The ends are only scenery, so the sprite can be cropped to fit."""
    pen.rect(0, 0, 400, 100, SKY, 0)
    pen.rect(0, 46, 400, 100, lighter(SKY, 0.45), 0)
    for x, top in ((10, 44), (92, 58), (258, 50), (346, 40)):
        mesa = [(x - 24, 82), (x - 6, 66), (x, top), (x + 34, top), (x + 40, 66), (x + 62, 82)]
        pen.polygon(mesa, mix(SAND, RED, 0.28), 0)
    pen.rect(0, 80, 400, 100, SAND, 0)
    for x in (72, 334):
        pen.line([(x, 90), (x, 58)], GREEN, 7)
        pen.line([(x - 10, 66), (x - 9, 77), (x + 9, 73), (x + 10, 62)], GREEN, 5)
    BUILDINGS.get(site, _store)(pen)


@sprite(130)
def swing_doors(pen: Pen) -> None:
    pen.rect(8, 4, 122, 98, darker(DARK_WOOD, 0.5), 5, TAN)
    for side in (-1, 1):
        leaf = ((3, 20), (20, 22), (36, 34), (54, 36), (54, 82), (3, 82))
        pen.polygon([(65 + side * x, y) for x, y in leaf], lighter(LEATHER), 3)
        for y in (48, 59, 70):
            pen.line([(65 + side * 13, y), (65 + side * 44, y)], DARK_WOOD, 3)


@sprite(110)
def lit_window(pen: Pen) -> None:
    pen.rect(10, 14, 100, 84, lighter(GOLD), 0)
    for side in (-1, 1):
        pen.polygon([(55 + side * x, y) for x, y in ((45, 14), (14, 14), (45, 70))], RED, 0)
    pen.line([(55, 14), (55, 84)], DARK_WOOD)
    pen.line([(10, 49), (100, 49)], DARK_WOOD)
    pen.rect(10, 14, 100, 84, None, 6, TAN)


def _store(pen: Pen) -> None:
    front = [(144, 22), (168, 22), (168, 9), (232, 9), (232, 22), (256, 22)]
    pen.polygon([(144, _STREET), *front, (256, _STREET)], lighter(GREEN, 0.3), _EDGE)
    pen.rect(178, 15, 222, 30, CREAM, _EDGE)
    pen.line([(185, 22.5), (215, 22.5)], GREEN, 3)
    pen.rect(189, 54, 211, _STREET, DARK_WOOD, _EDGE)
    for x in (152, 219):
        pen.rect(x, 58, x + 29, 80, lighter(GOLD, 0.5), _EDGE)
    for stripe in range(8):
        left = 138 + stripe * 15.5
        flap = [(left, 37), (left + 15.5, 37), *arc_points(left + 7.75, 50, 7.75, 6, 0, 180)]
        pen.polygon(flap, CREAM if stripe % 2 else RED, 1.5)
    pen.stamp(icons.crate, 262, 83, 25)


def _bank(pen: Pen) -> None:
    pen.rect(148, 36, 252, _STREET, darker(TAN, 0.3), _EDGE)
    pen.polygon([(188, 86), *arc_points(200, 62, 12, 12, 180, 360), (212, 86)], BLUE, _EDGE)
    for x in (151, 171, 218, 238):
        pen.rect(x, 42, x + 11, 86, CREAM, _EDGE)
    pen.rect(143, 35, 257, 43, TAN, _EDGE)
    pen.polygon([(138, 35), (200, 5), (262, 35)], CREAM, _EDGE)
    pen.rect(138, 85, 262, 93, TAN, _EDGE)
    pen.stamp(icons.coin, 200, 22, 22)


def _ranch(pen: Pen) -> None:
    for y in (74, 83):
        pen.line([(100, y), (300, y)], CREAM, 3.5)
    for x in range(104, 300, 16):
        pen.line([(x, 68), (x, 90)], WOOD, 3.5)
    roof = [(150, 48), (165, 21), (200, 7), (235, 21), (250, 48)]
    pen.polygon([(154, _STREET), (154, 46), *roof[1:4], (246, 46), (246, _STREET)], RED, _EDGE)
    pen.line(roof, INK, 8)
    pen.line(roof, CREAM, 4)
    pen.rect(191, 25, 209, 42, GOLD, 2.5, CREAM)
    pen.rect(177, 53, 223, 90, darker(RED), 3, CREAM)
    pen.line([(177, 53), (223, 90), (223, 53), (177, 90)], CREAM, 3)


def _mine(pen: Pen) -> None:
    peak = [(150, 38), (170, 30), (192, 6), (214, 20), (232, 16), (258, 52)]
    pen.polygon([(120, _STREET), *peak, (282, _STREET)], mix(IRON, SAND, 0.45), _EDGE)
    pen.polygon([(192, 8), (204, 36), (176, 34)], mix(IRON, SAND, 0.7), 0)
    pen.rect(170, 48, 216, _STREET, INK, 0)
    for x in (164, 214):
        pen.rect(x, 48, x + 8, _STREET, LEATHER, _EDGE)
    pen.rect(158, 41, 228, 50, LEATHER, _EDGE)
    pen.circle(193, 58, 4, GOLD, 0)
    for x, y in ((237, 67), (255, 67), (246, 62)):
        pen.stamp(icons.nugget, x, y, 17)
    pen.polygon([(226, 69), (266, 69), (261, 87), (231, 87)], IRON, _EDGE)
    for x in (236, 256):
        pen.circle(x, 89, 5, TIN, _EDGE)


BUILDINGS: dict[str, Callable[[Pen], None]] = {
    "store": _store,
    "bank": _bank,
    "ranch": _ranch,
    "mine": _mine,
}

TOKENS: dict[str, Callable[[int], Image.Image]] = {
    "bottle": icons.bottle,
    "supplies": icons.crate,
    "banknotes": icons.banknotes,
    "cattle": steer,
    "gold": icons.nugget,
}
