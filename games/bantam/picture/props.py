"""The small things that stand on the map."""

from collections.abc import Callable

from PIL.Image import Image

from games.art import Colour, Pen, icons, seat_mark, sprite
from games.art.colours import (
    BLUE,
    CREAM,
    DARK_WOOD,
    GOLD,
    GREEN,
    INK,
    IRON,
    LEATHER,
    PARCHMENT,
    RED,
    SAND,
    TAN,
    TIN,
    WOOD,
    lighter,
)
from games.bantam.content import HERBS, HIDES, SILVER
from games.bantam.content import WOOD as LOGS
from games.bantam.content.schema import Building, Key

_SILVER: Colour = (132, 146, 168)


@sprite()
def _logs(pen: Pen) -> None:
    for x, y in ((28, 68), (72, 68), (50, 31)):
        pen.circle(x, y, 23, WOOD, 5)
        pen.circle(x, y, 14, SAND, 0)
        pen.circle(x, y, 5, WOOD, 0)


@sprite()
def _herb(pen: Pen) -> None:
    leaf = lighter(GREEN, 0.15)
    for side in (-1, 1):
        outline = [(0, 88), (0, 88), (14, 52), (46, 40), (46, 40), (34, 76)]
        pen.blob([(50 + side * x, y) for x, y in outline], leaf, 5)
    pen.blob([(50, 90), (50, 90), (33, 42), (50, 4), (50, 4), (67, 42)], leaf, 5)


@sprite()
def _hide(pen: Pen) -> None:
    half = [(8, 6), (18, 20), (42, 14), (28, 42), (28, 60), (42, 88), (16, 80), (4, 95)]
    outline = [(50 + x, y) for x, y in half] + [(50 - x, y) for x, y in reversed(half)]
    pen.polygon(outline, LEATHER, 5)
    pen.ellipse(50, 50, 10, 22, SAND, 0)


def resource(size: int, goods: str) -> Image:
    if goods == SILVER:
        return icons.nugget(size, _SILVER)
    return {LOGS: _logs, HERBS: _herb, HIDES: _hide}.get(goods, icons.crate)(size)


@sprite()
def tent(pen: Pen) -> None:
    pen.polygon([(50, 8), (96, 86), (4, 86)], CREAM, 6)
    pen.polygon([(50, 40), (66, 86), (34, 86)], RED, 4)


@sprite()
def bedroll(pen: Pen) -> None:
    pen.rect(4, 50, 84, 80, BLUE, 5, radius=8)
    pen.circle(72, 56, 23, BLUE, 5)
    pen.arc(72, 56, 10, 0, 280, CREAM, 5)


@sprite()
def rocks(pen: Pen) -> None:
    pen.polygon([(30, 80), (38, 30), (66, 18), (90, 42), (95, 80)], WOOD, 5)
    pen.polygon([(5, 86), (12, 54), (38, 46), (58, 64), (60, 86)], LEATHER, 5)


@sprite()
def chest(pen: Pen) -> None:
    pen.rect(6, 18, 94, 86, RED, 6, radius=14)
    for x in (22, 68):
        pen.rect(x, 20, x + 10, 84, GOLD, 0)
    pen.line([(6, 48), (94, 48)], width=5)
    pen.rect(41, 40, 59, 62, GOLD, 4)


@sprite()
def figure(pen: Pen, seat: int) -> None:
    """A player's mark, under a hat."""
    pen.stamp(lambda size: seat_mark(size, seat), 50, 61, 78)
    pen.stamp(icons.hat, 50, 25, 62)


@sprite()
def key(pen: Pen, kind: Key) -> None:
    """What opens a hidden trail."""
    pen.circle(50, 50, 46, INK, 6, CREAM)
    if kind == "light":
        pen.rect(40, 48, 60, 82, CREAM, 0)
        pen.blob([(50, 12), (50, 12), (61, 34), (50, 45), (39, 34)], GOLD, 0)
    else:
        pen.polygon([(78, 20), (66, 54), (50, 66), (38, 54)], TIN, 0)
        pen.line([(42, 60), (28, 74)], GOLD, 12)


@sprite()
def _red_cross(pen: Pen) -> None:
    pen.rect(36, 8, 64, 92, RED, 0)
    pen.rect(8, 36, 92, 64, RED, 0)


@sprite()
def _bars(pen: Pen) -> None:
    pen.rect(6, 10, 94, 90, INK, 0)
    for x in (26, 50, 74):
        pen.line([(x, 14), (x, 86)], TIN, 9)


_FRONTS: dict[Building, tuple[Colour, Callable[[int], Image]]] = {
    "saloon": (RED, icons.bottle),
    "gunsmith": (IRON, lambda size: icons.revolver(size * 4 // 5)),
    "trader": (GREEN, icons.crate),
    "stable": (LEATHER, icons.horseshoe),
    "bank": (BLUE, icons.coin),
    "doctor": (TIN, _red_cross),
    "jail": (WOOD, _bars),
}


@sprite(110)
def storefront(pen: Pen, building: Building) -> None:
    paint, sign = _FRONTS[building]
    skyline = [(6, 97), (6, 18), (28, 18), (28, 4), (82, 4), (82, 18), (104, 18), (104, 97)]
    pen.polygon(skyline, paint)
    pen.rect(22, 16, 88, 66, CREAM, 3, radius=5)
    pen.stamp(sign, 55, 41, 46)
    pen.rect(2, 68, 108, 76, DARK_WOOD, 2)
    pen.rect(45, 78, 65, 97, INK, 0)
    for x in (16, 76):
        pen.rect(x, 81, x + 18, 92, GOLD, 2)


@sprite()
def cabin(pen: Pen, owner: int | None = None, locked: bool = True) -> None:
    pen.rect(12, 48, 88, 95, LEATHER, 5)
    for y in (64, 79):
        pen.line([(12, y), (88, y)], WOOD, 4)
    pen.rect(39, 64, 61, 95, SAND if locked else INK, 4)
    pen.polygon([(2, 54), (22, 14), (78, 14), (98, 54)], DARK_WOOD, 5)
    if owner is not None:
        pen.stamp(lambda size: seat_mark(size, owner), 50, 30, 58)


@sprite()
def heart(pen: Pen, full: bool = True, label: str = "") -> None:
    lobes = [(50, 22), (50, 22), (72, 8), (95, 32), (81, 66), (50, 94), (50, 94), (19, 66)]
    pen.blob([*lobes, (5, 32), (28, 8)], RED if full else CREAM, 6)
    if label:
        pen.text(50, 50, label, 60, CREAM)


def star(size: int) -> Image:
    """A point of the score."""
    return icons.tin_star(size, GOLD)


@sprite()
def halo(pen: Pen) -> None:
    """Rings a plot that a choice is about."""
    pen.circle(50, 50, 43, None, 13)
    pen.circle(50, 50, 43, None, 8, (255, 236, 110))


@sprite()
def empty_slot(pen: Pen) -> None:
    pen.rect(10, 10, 90, 90, PARCHMENT, 5, TAN, radius=16)


@sprite()
def notice(pen: Pen) -> None:
    """A mission's sheet, with room for what it asks."""
    pen.rect(8, 12, 92, 96, CREAM, 6, radius=6)
    pen.star(80, 20, 20, GOLD, 4)


@sprite()
def poster(pen: Pen) -> None:
    """The wanted poster."""
    pen.rect(12, 4, 88, 96, CREAM, 6, RED, radius=4)
    pen.text(50, 54, "$", 84, RED)


@sprite(150)
def bank_note(pen: Pen, dollars: int) -> None:
    pen.rect(4, 8, 146, 92, lighter(GREEN, 0.7), 7, GREEN, radius=8)
    pen.text(75, 52, f"${dollars}", 74, INK)


@sprite()
def ruin(pen: Pen) -> None:
    """An abandoned cabin."""
    pen.stamp(lambda size: cabin(size, None, False), 50, 52, 96)
    pen.star(50, 30, 27, GOLD, 4)
