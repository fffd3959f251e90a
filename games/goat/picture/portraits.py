"""A portrait for each character. Hats and silhouettes differ, so they can be told apart small."""

from collections.abc import Callable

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
    darker,
    lighter,
)

_EDGE = 2.5
_FAIR, _OLIVE, _BROWN, _DEEP = (248, 208, 170), (226, 172, 120), (186, 126, 82), (146, 96, 64)
_BLACK, _GINGER, _PLUM, _PINK = (52, 48, 58), (206, 98, 40), (116, 62, 128), (236, 150, 150)
_WHITE = (252, 250, 244)


@sprite()
def portrait(pen: Pen, card: str, backdrop: Colour = SKY) -> None:
    """A character that a content pack adds is drawn as a stranger."""
    pen.rect(2, 2, 98, 98, backdrop, 0, radius=10)
    SITTERS.get(card, _stranger)(pen)
    pen.rect(2, 2, 98, 98, None, 3.5, radius=10)


def _shoulders(pen: Pen, coat: Colour, shirt: Colour | None = None) -> None:
    pen.polygon(arc_points(50, 98, 38, 26, 180, 360), coat, _EDGE)
    if shirt:
        pen.polygon([(38, 74), (62, 74), (50, 98)], shirt, 2)


def _head(pen: Pen, skin: Colour, smile: bool = True) -> None:
    for x in (28, 72):
        pen.circle(x, 54, 5, skin, _EDGE)
    pen.ellipse(50, 53, 22, 24, skin, _EDGE)
    _eyes(pen)
    pen.curve([(47, 58), (50, 60), (53, 58)], darker(skin, 0.5), 2)
    pen.curve([(43, 66), (50, 69 if smile else 65), (57, 66)], INK, 2.2)


def _eyes(pen: Pen) -> None:
    for x in (41, 59):
        pen.ellipse(x, 51, 2.6, 3.2, INK, 0)


def _scowl(pen: Pen) -> None:
    pen.line([(35, 44), (46, 48)], INK, 3)
    pen.line([(65, 44), (54, 48)], INK, 3)


def _moustache(pen: Pen, hair: Colour, tips: float = 68) -> None:
    for side in (-1, 1):
        tip = (50 + side * 20, tips)
        pen.blob([(50, 62), (50 + side * 8, 60), tip, tip, (50 + side * 8, 67)], hair, 1.6)


def _beard(pen: Pen, hair: Colour, length: float) -> None:
    cheeks = [(72, 55), (72, 55), (69, 76), (50, length), (31, 76), (28, 55), (28, 55)]
    pen.blob([*cheeks, (38, 63), (50, 61), (62, 63)], hair, _EDGE)
    pen.curve([(44, 68), (50, 71), (56, 68)], INK, 2.2)


def _fringe(pen: Pen, hair: Colour) -> None:
    pen.polygon([*arc_points(50, 50, 24, 24, 180, 360), (62, 44), (50, 34), (38, 44)], hair, _EDGE)


def _bow(pen: Pen, silk: Colour) -> None:
    pen.polygon([(39, 77), (61, 89), (61, 77), (39, 89)], silk, 2)


def _kerchief(pen: Pen, cloth: Colour) -> None:
    pen.polygon([(31, 73), (69, 73), (50, 95)], cloth, _EDGE)


def _stetson(pen: Pen, felt: Colour) -> None:
    pen.blob([(31, 36), (33, 16), (41, 8), (50, 12), (59, 8), (67, 16), (69, 36)], felt, _EDGE)
    pen.rect(32, 25, 68, 33, darker(felt, 0.6), 0)
    brim = [(9, 25), (28, 32), (50, 32), (72, 32), (91, 25), (80, 41), (50, 41), (20, 41)]
    pen.blob(brim, felt, _EDGE)


def _top_hat(pen: Pen, felt: Colour, band: Colour) -> None:
    pen.polygon([(33, 35), (30, 7), (70, 7), (67, 35)], felt, _EDGE)
    pen.rect(33, 25, 67, 33, band, 0)
    pen.rect(21, 33, 79, 40, felt, _EDGE, radius=3.5)


def _dome(pen: Pen, felt: Colour, brim: float) -> None:
    pen.polygon(arc_points(50, 37, 23, 25, 180, 360), felt, _EDGE)
    pen.rect(50 - brim, 34, 50 + brim, 41, felt, _EDGE, radius=3.5)


def _shopkeeper(pen: Pen) -> None:
    _shoulders(pen, GREEN)
    pen.polygon([(33, 76), (67, 76), (70, 98), (30, 98)], _WHITE, 2)
    for x in (29, 71):
        pen.circle(x, 44, 8, DARK_WOOD, _EDGE)
    _head(pen, _OLIVE)
    for x in (40, 60):
        pen.circle(x, 51, 7.5, _WHITE, 2)
    _eyes(pen)
    _moustache(pen, DARK_WOOD, 62)
    _bow(pen, RED)


def _kid(pen: Pen) -> None:
    pen.polygon(arc_points(50, 98, 28, 24, 180, 360), _WHITE, _EDGE)
    for x in (38, 62):
        pen.line([(x, 79), (x, 96)], RED, 5)
    _head(pen, _FAIR)
    for x, y in ((34, 59), (38, 61), (62, 61), (66, 59)):
        pen.circle(x, y, 1.3, _GINGER, 0)
    pen.polygon([(27, 38), (29, 49), (36, 41), (42, 45), (50, 38)], _GINGER, 2)
    pen.blob([(25, 39), (32, 23), (54, 19), (72, 28), (73, 39), (50, 38)], BLUE, _EDGE)
    pen.blob([(48, 38), (70, 33), (88, 40), (70, 44)], darker(BLUE), _EDGE)


def _banker(pen: Pen) -> None:
    _shoulders(pen, IRON, _WHITE)
    _head(pen, _FAIR, smile=False)
    _moustache(pen, _WHITE)
    pen.circle(60, 51, 7.5, None, 3, darker(GOLD))
    pen.curve([(67, 54), (76, 70), (72, 88)], GOLD, 2)
    _top_hat(pen, _BLACK, GOLD)
    _bow(pen, _BLACK)


def _widow(pen: Pen) -> None:
    pen.blob([(50, 17), (76, 30), (84, 82), (50, 86), (16, 82), (24, 30)], _BLACK, _EDGE)
    _shoulders(pen, darker(_BLACK))
    _head(pen, _FAIR, smile=False)
    _fringe(pen, TIN)
    pen.blob([(61, 55), (61, 55), (65, 63), (61, 66), (58, 63)], SKY, 1.2)
    pen.circle(68, 27, 7, _PLUM, 2)
    for x, y in arc_points(50, 72, 17, 14, 30, 150)[::3]:
        pen.circle(x, y, 2.6, _WHITE, 0)


def _farmer(pen: Pen) -> None:
    _shoulders(pen, RED)
    pen.rect(35, 82, 65, 98, BLUE, 2)
    for x in (25, 75):
        for y in (80, 70, 60):
            pen.ellipse(x, y, 5.5, 7, _BLACK, 2)
    _head(pen, _BROWN)
    _fringe(pen, _BLACK)
    straw = lighter(GOLD)
    pen.ellipse(50, 32, 42, 9, straw, _EDGE)
    pen.polygon(arc_points(50, 30, 20, 20, 180, 360), straw, _EDGE)
    pen.line([(32, 28), (68, 28)], GREEN, 5)


def _cowboy(pen: Pen) -> None:
    _shoulders(pen, BLUE)
    _kerchief(pen, GOLD)
    _head(pen, _DEEP)
    pen.line([(55, 67), (78, 62)], lighter(GOLD), 2.4)
    _stetson(pen, lighter(LEATHER))


def _miner(pen: Pen) -> None:
    pen.line([(80, 92), (85, 52)], DARK_WOOD, 4)
    pen.blob([(70, 54), (70, 54), (85, 47), (96, 57), (96, 57), (85, 53)], TIN, 2)
    _shoulders(pen, IRON)
    _head(pen, _OLIVE)
    _beard(pen, _BLACK, 84)
    _dome(pen, darker(GOLD, 0.2), 29)
    pen.star(50, 22, 17, CREAM, 0, tips=8)
    pen.circle(50, 22, 7, _WHITE, _EDGE)


def _prospector(pen: Pen) -> None:
    _shoulders(pen, RED)
    _head(pen, _FAIR)
    _beard(pen, _WHITE, 95)
    pen.circle(50, 58, 4.5, _PINK, 1.6)
    pen.blob([(30, 36), (36, 14), (58, 11), (70, 36)], LEATHER, _EDGE)
    pen.blob([(12, 47), (28, 31), (50, 24), (72, 31), (88, 45), (70, 41), (32, 41)], TAN, _EDGE)
    pen.stamp(icons.nugget, 80, 82, 27)


def _outlaw(pen: Pen) -> None:
    _shoulders(pen, _BLACK)
    _head(pen, _OLIVE)
    _scowl(pen)
    pen.polygon([(27, 57), (50, 56), (73, 57), (68, 74), (50, 93), (32, 74)], RED, _EDGE)
    for x, y in ((39, 65), (50, 64), (61, 65), (44, 75), (56, 75)):
        pen.circle(x, y, 1.7, CREAM, 0)
    _stetson(pen, _BLACK)


def _sheriff(pen: Pen) -> None:
    _shoulders(pen, LEATHER, SKY)
    _head(pen, _BROWN)
    _moustache(pen, TIN, 75)
    _stetson(pen, _WHITE)
    pen.star(50, 22, 10, GOLD, 1.8)
    pen.star(75, 83, 14, GOLD, 2, tips=6)


def _thief(pen: Pen) -> None:
    pen.stamp(icons.sack, 79, 68, 40, tilt=15)
    _shoulders(pen, _WHITE)
    for y, reach in ((82, 26), (92, 33)):
        pen.line([(50 - reach, y), (50 + reach, y)], _BLACK, 5)
    _head(pen, _FAIR)
    pen.rect(27, 44, 73, 58, _BLACK, 0, radius=6)
    for x in (41, 59):
        pen.ellipse(x, 51, 5.5, 3.8, _WHITE, 0)
        pen.circle(x + 2, 51, 2.4, INK, 0)
    _dome(pen, IRON, 24)


def _charlatan(pen: Pen) -> None:
    _shoulders(pen, _PLUM, GOLD)
    _head(pen, _FAIR)
    pen.polygon([(45, 73), (55, 73), (50, 86)], _GINGER, 1.6)
    _moustache(pen, _GINGER, 55)
    _top_hat(pen, _PLUM, lighter(GREEN))
    pen.stamp(icons.bottle, 83, 74, 42, tilt=12)


def _waitress(pen: Pen) -> None:
    pen.blob([(56, 30), (62, 12), (84, 7), (84, 7), (76, 23)], RED, 2)
    pen.circle(48, 23, 12, GOLD, _EDGE)
    _shoulders(pen, RED, _OLIVE)
    for x in (27, 73):
        pen.ellipse(x, 60, 8, 14, GOLD, _EDGE)
    _head(pen, _OLIVE)
    _fringe(pen, GOLD)
    pen.ellipse(50, 68, 5.5, 2.8, RED, 0)
    pen.rect(73, 72, 91, 94, GOLD, 2, radius=2)
    pen.rect(71, 66, 93, 75, _WHITE, 2, radius=4)


def _gambler(pen: Pen) -> None:
    _shoulders(pen, GREEN, _WHITE)
    _head(pen, _DEEP)
    _moustache(pen, _BLACK, 63)
    _dome(pen, _BLACK, 32)
    pen.rect(28, 28, 72, 33, RED, 0)
    _bow(pen, RED)
    pen.stamp(icons.card_back, 73, 79, 30, tilt=-14)
    pen.stamp(lambda size: icons.card_face(size, "A", RED), 83, 79, 32, tilt=12)


def _goat(pen: Pen) -> None:
    pen.polygon(arc_points(50, 98, 27, 34, 180, 360), darker(_WHITE, 0.1), _EDGE)
    _kerchief(pen, RED)
    for side in (-1, 1):
        horn = ((4, 30), (10, 13), (24, 6), (35, 14), (35, 14), (23, 16), (16, 32))
        pen.blob([(50 + side * x, y) for x, y in horn], darker(SAND, 0.15), _EDGE)
        ear = ((16, 34), (32, 34), (44, 48), (44, 48), (28, 49), (16, 43))
        pen.blob([(50 + side * x, y) for x, y in ear], _WHITE, _EDGE)
        pen.line([(50 + side * 25, 40), (50 + side * 34, 43)], _PINK, 4)
    pen.polygon([(42, 76), (58, 76), (56, 88), (52, 85), (49, 94), (44, 86)], _WHITE, 2)
    pen.blob(
        [(50, 23), (68, 30), (71, 48), (63, 74), (50, 80), (37, 74), (29, 48), (32, 30)],
        _WHITE,
        _EDGE,
    )
    pen.polygon([(42, 24), (45, 35), (50, 29), (55, 35), (58, 24), (50, 19)], TAN, 1.6)
    for side in (-1, 1):
        pen.circle(50 + side * 11, 45, 6.5, lighter(GOLD, 0.4), 2)
        pen.line([(50 + side * 10, 45), (50 + side * 14, 45)], INK, 3.6)
    pen.blob([(43, 60), (57, 60), (50, 66)], _PINK, 1.8)
    pen.line([(56, 71), (77, 68)], GREEN, 2.4)
    pen.star(80, 67, 9, GOLD, 1.4, tips=7)
    pen.curve([(41, 69), (46, 72), (50, 69), (54, 72), (59, 69)], INK, 2)


def _stranger(pen: Pen) -> None:
    _shoulders(pen, IRON)
    pen.ellipse(50, 53, 22, 24, IRON, _EDGE)
    _stetson(pen, IRON)


SITTERS: dict[str, Callable[[Pen], None]] = {
    "shopkeeper": _shopkeeper,
    "kid": _kid,
    "banker": _banker,
    "widow": _widow,
    "farmer": _farmer,
    "cowboy": _cowboy,
    "miner": _miner,
    "prospector": _prospector,
    "outlaw": _outlaw,
    "sheriff": _sheriff,
    "thief": _thief,
    "charlatan": _charlatan,
    "waitress": _waitress,
    "gambler": _gambler,
    "goat": _goat,
}
