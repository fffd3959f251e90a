"""The four items on the bottom halves of the cards, and the heart that stands for a life."""

from games.art import Pen, arc_points, icons, sprite
from games.art.colours import CREAM, DARK_WOOD, GOLD, INK, LEATHER, RED, ROPE, TAN, darker


@sprite()
def item(pen: Pen, which: str) -> None:
    {"horse": _horse, "duster": _duster, "stetson": _stetson, "holster": _holster}[which](pen)


@sprite()
def holster_token(pen: Pen) -> None:
    pen.circle(50, 50, 46, CREAM, 6)
    pen.stamp(lambda size: item(size, "holster"), 50, 50, 78)


@sprite()
def heart(pen: Pen, beating: bool) -> None:
    lobes = [*arc_points(30, 34, 22, 22, 140, 335), *arc_points(70, 34, 22, 22, 205, 400)]
    pen.polygon([*lobes, (50, 90)], RED if beating else None, 7, INK if beating else LEATHER)


def _horse(pen: Pen) -> None:
    pen.blob([(52, 12), (28, 20), (12, 48), (6, 92), (6, 92), (34, 92), (44, 40)], DARK_WOOD)
    neck = [(22, 94), (22, 94), (28, 50), (46, 20), (46, 20), (50, 4), (50, 4), (60, 18), (60, 18)]
    muzzle = [(72, 28), (94, 56), (86, 70), (62, 56), (62, 56), (68, 94), (68, 94)]
    pen.blob([*neck, *muzzle], LEATHER, 5)
    pen.line([(82, 44), (73, 61)], INK, 4)
    pen.circle(63, 34, 4, INK, 0)


def _duster(pen: Pen) -> None:
    for side in (-1, 1):
        sleeve = [(20, 14), (34, 22), (45, 64), (32, 67), (20, 36)]
        pen.polygon([(50 + side * x, y) for x, y in sleeve], darker(ROPE, 0.15), 5)
    pen.polygon([(30, 14), (70, 14), (78, 95), (22, 95)], ROPE, 5)
    pen.polygon([(44, 95), (50, 52), (56, 95)], DARK_WOOD, 3)
    pen.line([(50, 30), (50, 54)], INK, 4)
    pen.polygon([(36, 5), (64, 5), (68, 22), (50, 38), (32, 22)], TAN, 4)
    pen.polygon([(42, 7), (58, 7), (50, 26)], RED, 2)


def _stetson(pen: Pen) -> None:
    pen.stamp(icons.hat, 50, 48, 104)


def _holster(pen: Pen) -> None:
    pen.stamp(icons.revolver, 48, 46, 64, tilt=90)
    pen.polygon([(34, 40), (76, 34), (74, 95), (52, 95), (46, 66)], LEATHER, 5)
    pen.polygon([(38, 54), (76, 50), (76, 63), (45, 67)], DARK_WOOD, 3)
    pen.circle(60, 58, 5, GOLD, 2)
