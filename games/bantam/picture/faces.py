"""The faces of the characters and the enemies."""

from collections.abc import Callable

from games.art import Colour, Pen, icons, sprite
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
    TIN,
    WOOD,
    darker,
    lighter,
)
from games.bantam.content.schema import Look

_PALE: Colour = (238, 194, 152)
_TANNED: Colour = (198, 140, 94)
_BROWN: Colour = (140, 92, 60)
_GINGER: Colour = (208, 88, 36)
_PLUM: Colour = (92, 48, 104)


@sprite()
def face(pen: Pen, look: Look) -> None:
    _DRAWINGS[look](pen)


def _eyes(pen: Pen, y: float, apart: float = 9, colour: Colour = INK, size: float = 2.6) -> None:
    for x in (50 - apart, 50 + apart):
        pen.circle(x, y, size, colour, 0 if colour == INK else 1.5)


def _bust(pen: Pen, coat: Colour, skin: Colour) -> None:
    pen.blob([(12, 97), (12, 97), (22, 80), (50, 73), (78, 80), (88, 97), (88, 97)], coat, 3)
    pen.ellipse(50, 53, 21, 25, skin, 3)
    _eyes(pen, 50)
    pen.curve([(44, 67), (50, 68), (56, 66)], width=2)


def _hat(pen: Pen, felt: Colour, band: Colour) -> None:
    pen.blob([(29, 36), (32, 14), (41, 5), (50, 9), (59, 5), (68, 14), (71, 36)], felt, 3)
    pen.rect(31, 25, 69, 32, band, 0)
    pen.blob([(6, 28), (28, 33), (72, 33), (94, 28), (82, 41), (50, 42), (18, 41)], felt, 3)


def _moustache(pen: Pen, hair: Colour) -> None:
    pen.blob([(35, 69), (42, 60), (50, 60), (58, 60), (65, 69), (50, 64)], hair, 1.5)


def _gunslinger(pen: Pen) -> None:
    _bust(pen, BLUE, _PALE)
    pen.polygon([(33, 75), (50, 80), (67, 75), (50, 95)], RED, 2.5)
    _moustache(pen, WOOD)
    _hat(pen, LEATHER, DARK_WOOD)


def _arsonist(pen: Pen) -> None:
    mane = [(16, 80), (20, 42), (32, 16), (50, 10), (68, 16), (80, 42), (84, 80), (50, 74)]
    pen.blob(mane, _GINGER, 3)
    _bust(pen, GREEN, _PALE)
    pen.blob([(27, 46), (34, 24), (60, 20), (74, 46), (58, 34), (42, 40)], _GINGER, 0)
    pen.stamp(icons.flame, 82, 80, 34)


def _merchant(pen: Pen) -> None:
    _bust(pen, _PLUM, _BROWN)
    pen.polygon([(38, 78), (62, 90), (62, 78), (38, 90)], GOLD, 2)
    _moustache(pen, TIN)
    pen.rect(31, 4, 69, 36, DARK_WOOD, 3, radius=4)
    pen.rect(33, 25, 67, 32, GOLD, 0)
    pen.ellipse(50, 36, 32, 5, DARK_WOOD, 3)


def _thief(pen: Pen) -> None:
    pen.ellipse(50, 46, 26, 30, INK, 3)
    _bust(pen, IRON, _TANNED)
    pen.blob([(27, 46), (32, 24), (50, 18), (68, 24), (73, 46), (50, 33)], INK, 0)
    for y in (62, 71, 80, 89):
        pen.circle(74, y, 6, INK, 0)
    pen.polygon([(30, 73), (50, 78), (68, 73), (62, 86), (38, 86)], GOLD, 2.5)


def _bandit(pen: Pen) -> None:
    _bust(pen, WOOD, _TANNED)
    pen.polygon([(28, 56), (72, 56), (68, 72), (50, 90), (32, 72)], RED, 3)
    _hat(pen, darker(IRON, 0.6), TIN)


def _cultist(pen: Pen) -> None:
    pen.blob([(10, 97), (10, 97), (22, 54), (50, 3), (50, 3), (78, 54), (90, 97), (90, 97)], _PLUM)
    pen.ellipse(50, 56, 18, 22, INK, 0)
    _eyes(pen, 53, 8, GOLD, 4.5)


def _lawman(pen: Pen) -> None:
    _bust(pen, DARK_WOOD, _PALE)
    _moustache(pen, IRON)
    _hat(pen, CREAM, LEATHER)
    pen.stamp(lambda size: icons.tin_star(size, GOLD), 72, 84, 30)


def _wolf(pen: Pen) -> None:
    ears = [(16, 6), (38, 26), (62, 26), (84, 6)]
    pen.polygon([*ears, (84, 42), (95, 60), (68, 76), (50, 95), (32, 76), (5, 60), (16, 42)], _GREY)
    pen.polygon([(50, 48), (65, 74), (50, 91), (35, 74)], CREAM, 0)
    pen.ellipse(50, 78, 8, 6, INK, 0)
    _eyes(pen, 48, 17, GOLD, 5.5)


def _round_head(pen: Pen, fur: Colour, muzzle: Colour, eyes: Colour) -> None:
    pen.ellipse(50, 56, 40, 37, fur)
    pen.ellipse(50, 72, 18, 15, muzzle, 2)
    pen.polygon([(42, 63), (58, 63), (50, 72)], INK, 2)
    pen.line([(41, 80), (50, 74), (59, 80)], width=2.5)
    _eyes(pen, 47, 17, eyes, 5)


def _cat(pen: Pen) -> None:
    for side in (-1, 1):
        pen.polygon([(50 + side * 38, 44), (50 + side * 37, 8), (50 + side * 10, 24)], SAND)
    _round_head(pen, SAND, CREAM, GREEN)
    for side in (-1, 1):
        for y in (66, 78):
            pen.line([(50 + side * 16, 72), (50 + side * 46, y)], width=2)


def _bear(pen: Pen) -> None:
    for x in (20, 80):
        pen.circle(x, 24, 14, WOOD)
    _round_head(pen, WOOD, SAND, CREAM)


def _bison(pen: Pen, coat: Colour = LEATHER, mane: Colour = DARK_WOOD) -> None:
    for side in (-1, 1):
        horn = [(24, 44), (44, 34), (42, 6), (42, 6), (34, 26), (20, 28)]
        pen.blob([(50 + side * x, y) for x, y in horn], CREAM, 3)
    pen.blob([(22, 40), (50, 18), (78, 40), (72, 72), (50, 96), (28, 72)], coat)
    pen.blob([(24, 40), (36, 18), (64, 18), (76, 40), (50, 46)], mane, 3)
    pen.ellipse(50, 76, 13, 9, INK, 0)
    _eyes(pen, 54, 15, CREAM, 4.5)


def _alligator(pen: Pen) -> None:
    hide = lighter(GREEN, 0.12)
    pen.polygon([(30, 56), (94, 36), (92, 76)], RED, 0)
    for x in (52, 66, 80):
        pen.polygon([(x, 62 - x / 4), (x + 6, 74 - x / 4), (x + 11, 58 - x / 4)], CREAM, 1.5)
    upper = [(4, 50), (14, 22), (36, 16), (48, 30), (92, 20), (96, 37)]
    pen.polygon([*upper, (34, 57), (95, 72), (90, 85), (22, 88), (4, 76)], hide)
    pen.circle(29, 33, 8, GOLD, 2)
    pen.line([(29, 28), (29, 38)], width=3)


def _elk(pen: Pen) -> None:
    for side in (-1, 1):
        for tine in ([(10, 40), (30, 26), (44, 6)], [(22, 31), (18, 6)], [(32, 23), (46, 28)]):
            for ink, width in ((INK, 10), (CREAM, 5)):
                pen.line([(50 + side * x, y) for x, y in tine], ink, width)
        pen.ellipse(50 + side * 27, 48, 12, 6, _GHOST, 3)
    pen.blob([(30, 44), (50, 32), (70, 44), (63, 76), (50, 96), (37, 76)], _GHOST)
    pen.ellipse(50, 84, 8, 6, INK, 0)
    _eyes(pen, 56, 10, BLUE, 4.5)


def _serpent(pen: Pen) -> None:
    coil = [(92, 88), (24, 88), (20, 68), (74, 66), (76, 48), (52, 36)]
    pen.curve(coil, INK, 22)
    pen.curve(coil, _VENOM, 15)
    pen.line([(24, 32), (12, 40), (4, 36)], RED, 3)
    pen.blob([(20, 30), (36, 10), (62, 10), (68, 32), (46, 44)], _VENOM, 4)
    pen.circle(44, 22, 7, GOLD, 2)
    pen.line([(44, 18), (44, 26)], width=3)


def _condor(pen: Pen) -> None:
    pen.blob([(6, 97), (6, 97), (16, 64), (50, 54), (84, 64), (94, 97), (94, 97)], IRON)
    pen.ellipse(52, 64, 30, 12, CREAM, 3)
    pen.blob([(40, 62), (34, 26), (52, 8), (72, 24), (66, 62)], (214, 110, 100), 3)
    pen.polygon([(40, 24), (14, 26), (6, 46), (20, 38), (40, 42)], GOLD, 3)
    pen.circle(50, 26, 5, CREAM, 2)
    pen.circle(49, 26, 2, INK, 0)


_GHOST: Colour = (196, 220, 232)
_VENOM: Colour = (120, 160, 60)
_GREY = lighter(IRON, 0.3)
_DRAWINGS: dict[Look, Callable[[Pen], None]] = {
    "gunslinger": _gunslinger,
    "arsonist": _arsonist,
    "merchant": _merchant,
    "thief": _thief,
    "bandit": _bandit,
    "cultist": _cultist,
    "lawman": _lawman,
    "wolf": _wolf,
    "cat": _cat,
    "bear": _bear,
    "bison": _bison,
    "alligator": _alligator,
    "elk": _elk,
    "serpent": _serpent,
    "condor": _condor,
    "white_bison": lambda pen: _bison(pen, CREAM, TIN),
}
