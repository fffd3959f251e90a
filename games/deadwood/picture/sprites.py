"""Deadwood's own drawings: the three buildings, and safes shut and open."""

from functools import partial

from games.art import Colour, Pen, colours, icons, sprite
from games.art.colours import CREAM, DARK_WOOD, GOLD, INK, darker, lighter

PAINTS: tuple[Colour, ...] = (colours.RED, colours.GREEN, colours.BLUE)
"""Of each establishment, in order."""

_LAMPLIGHT = lighter(GOLD, 0.35)
_METALS: tuple[Colour, ...] = (colours.TIN, colours.IRON, (200, 110, 60), (240, 244, 250), GOLD)


@sprite()
def building(pen: Pen, which: int) -> None:
    paint = lighter(PAINTS[which], 0.15)
    (_theatre, _saloon, _hotel)[which](pen, paint)
    pen.rect(2, 92, 98, 98, colours.LEATHER, 2)


def _theatre(pen: Pen, paint: Colour) -> None:
    pen.polygon([(10, 93), (10, 28), (28, 28), (50, 5), (72, 28), (90, 28), (90, 93)], paint, 2.5)
    pen.polygon([(41, 23), (45, 17), (55, 17), (59, 23), (50, 34)], colours.SKY, 1.5)
    pen.rect(5, 40, 95, 52, CREAM, 2)
    for x in range(12, 92, 11):
        pen.circle(x, 46, 2.6, GOLD, 1)
    pen.rect(24, 58, 76, 93, _LAMPLIGHT, 2)
    for edge, middle in ((24, 49), (76, 51)):
        drape = [(edge, 58), (middle, 58), ((edge * 2 + middle) / 3, 78), (edge, 93)]
        pen.polygon(drape, darker(paint, 0.35), 1.5)


def _saloon(pen: Pen, paint: Colour) -> None:
    front = [(10, 93), (10, 24), (26, 24), (26, 11), (74, 11), (74, 24), (90, 24), (90, 93)]
    pen.polygon(front, paint, 2.5)
    pen.rect(32, 18, 68, 44, CREAM, 2)
    pen.stamp(icons.bottle, 50, 31, 22)
    pen.rect(37, 62, 63, 93, DARK_WOOD, 2)
    for edge, middle in ((37, 49), (63, 51)):
        pen.polygon([(edge, 68), (middle, 73), (middle, 85), (edge, 87)], colours.TAN, 1.5)
    for x in (16, 70):
        pen.rect(x, 66, x + 14, 82, _LAMPLIGHT, 2)
    pen.polygon([(9, 49), (91, 49), (97, 60), (3, 60)], colours.SAND, 2)


def _hotel(pen: Pen, paint: Colour) -> None:
    pen.rect(10, 12, 90, 93, paint, 2.5)
    pen.rect(5, 6, 95, 14, CREAM, 2)
    for x in (17, 35, 53, 71):
        for y in (20, 41):
            pen.rect(x, y, x + 12, y + 14, _LAMPLIGHT, 1.5)
    pen.rect(5, 60, 95, 66, CREAM, 2)
    pen.rect(41, 71, 59, 93, DARK_WOOD, 2)
    for x in (12, 30, 66, 84):
        pen.rect(x, 66, x + 4, 93, CREAM, 1.5)


@sprite(104)
def shut_safe(pen: Pen, place: int, watched: bool, holstered: bool, attacked: bool) -> None:
    steel = colours.RED if attacked else colours.IRON
    pen.stamp(partial(icons.safe, steel=steel, label=str(place)), 50, 54, 92)
    if watched:
        pen.stamp(icons.eye, 80, 15, 46)
    if holstered:
        pen.stamp(holster, 82, 76, 48)


@sprite()
def holster(pen: Pen) -> None:
    pen.circle(50, 50, 46, CREAM, 6)
    pen.polygon([(48, 34), (60, 12), (80, 20), (68, 40)], DARK_WOOD, 3)
    pen.polygon([(28, 32), (72, 36), (58, 88), (38, 86)], colours.LEATHER, 5)
    pen.line([(32, 52), (66, 55)], INK, 6)


@sprite()
def open_safe(pen: Pen, kind: str, mark: str, call: int) -> None:
    """`mark` is the amount of gold, or the initial of a gun or a badge."""
    pen.rect(4, 4, 96, 96, lighter(GOLD, 0.2) if kind == "gold" else CREAM, 4, radius=12)
    match kind:
        case "gold":
            pen.stamp(icons.nugget, 28, 70, 40)
            pen.text(64, 44, mark, 66)
        case "gun":
            pen.stamp(icons.revolver, 50, 36, 56)
            pen.text(66, 69, mark, 46, colours.RED)
        case "badge":
            pen.stamp(partial(icons.tin_star, metal=_METALS[(call - 1) % len(_METALS)]), 42, 42, 70)
            pen.text(76, 75, mark, 38)
        case "sarsaparilla":
            pen.stamp(icons.bottle, 36, 50, 78)
            pen.stamp(icons.skull, 68, 66, 44)
        case "cash":
            pen.stamp(icons.banknotes, 50, 50, 80)
        case "poker":
            pen.stamp(icons.card_back, 38, 50, 64, tilt=-14)
            pen.stamp(partial(icons.card_face, rank="A"), 62, 52, 64, tilt=12)
        case "dagger":
            pen.polygon([(84, 16), (76, 40), (48, 64), (36, 52), (60, 24)], colours.TIN, 3)
            pen.line([(40, 60), (20, 80)], colours.WOOD, 13)
            pen.line([(28, 46), (54, 72)], colours.BRASS, 8)
        case "explosives":
            for x in (24, 42, 60):
                pen.rect(x, 38, x + 17, 88, colours.RED, 3, radius=4)
            pen.rect(22, 58, 79, 67, INK, 0)
            pen.curve([(50, 38), (52, 24), (66, 22)])
            pen.star(72, 22, 14, GOLD, 2, tips=7)
