"""A face for each character, and the Stranger's under his kerchief. No likeness is meant."""

from functools import partial

from games.art import Colour, Pen, icons, sprite
from games.art.colours import BLUE, CREAM, DARK_WOOD, GOLD, GREEN, INK, IRON, LEATHER, RED, TAN

_SKIN: Colour = (236, 188, 148)
_PLUM: Colour = (120, 60, 120)
_AUBURN: Colour = (170, 74, 36)
# Coat, hat, hair, whether it is long, and whether there is a moustache.
_LOOKS: tuple[tuple[Colour, Colour | None, Colour, bool, bool], ...] = (
    (IRON, None, INK, False, True),
    (LEATHER, TAN, DARK_WOOD, True, False),
    (RED, None, INK, True, False),
    (_PLUM, None, GOLD, True, False),
    (GREEN, DARK_WOOD, _AUBURN, True, False),
    (INK, IRON, IRON, False, False),
    (BLUE, LEATHER, DARK_WOOD, False, True),
    (DARK_WOOD, None, LEATHER, False, True),
    (TAN, DARK_WOOD, _AUBURN, True, True),
)


@sprite()
def portrait(pen: Pen, which: int | None) -> None:
    """`which` is a character's place in the content, or None for the Stranger."""
    coat, felt, hair, long, moustache = _LOOKS[5 if which is None else which % len(_LOOKS)]
    if long:
        pen.blob([(50, 16), (74, 30), (78, 74), (50, 76), (22, 74), (26, 30)], hair, 2)
    pen.blob([(12, 98), (12, 98), (22, 78), (50, 70), (78, 78), (88, 98), (88, 98)], coat, 2)
    pen.polygon([(40, 71), (60, 71), (50, 92)], CREAM, 1.5)
    pen.ellipse(50, 48, 20, 25, _SKIN, 2)
    fringe = [(29, 46), (30, 26), (50, 18), (70, 26), (71, 46), (62, 33), (44, 31)]
    pen.blob(fringe, hair, 2)
    for x in (42, 58):
        pen.circle(x, 47, 2.2, INK, 0)
    if which is None:
        pen.polygon([(29, 53), (71, 53), (66, 70), (50, 84), (34, 70)], RED, 2)
    else:
        pen.curve([(50, 49), (48, 55), (51, 56)], LEATHER, 1.5)
        pen.curve([(44, 63), (50, 65.5), (56, 63)], INK if moustache else RED, 1.8)
    if moustache:
        pen.blob([(50, 57), (62, 60), (65, 67), (50, 61), (35, 67), (38, 60)], hair, 1)
    if felt:
        pen.stamp(partial(icons.hat, felt=felt), 50, 20, 66)
