"""What a figure wears. The origin is at the throat."""

from games.art import Colour
from games.art.colours import BLUE, CREAM, GOLD, INK, RED, TIN, darker
from games.scoundrels.picture.figures.sketch import LIME, ORANGE, SCARLET, TEAL, WHITE, Sketch


def _shoulders(pen: Sketch, cloth: Colour) -> None:
    pen.soft("0,-4 22,2 32,16 34,40 34,40 -34,40 -34,40 -32,16 -22,2", cloth)


def _lapels(pen: Sketch, cloth: Colour) -> None:
    _shoulders(pen, cloth)
    pen.flat("-10,-2 10,-2 0,28", WHITE, 3)
    for _ in pen.both_sides():
        pen.flat("10,-2 17,8 12,11 14,15 0,29", darker(cloth, 0.2), 3)


def suit(pen: Sketch, cloth: Colour) -> None:
    _lapels(pen, cloth)
    pen.flat("-3,4 3,4 1,8 4,18 0,25 -4,18 -1,8", RED, 2)


def bow_tie(pen: Sketch, cloth: Colour) -> None:
    _lapels(pen, cloth)
    pen.flat("-9,3 9,13 9,3 -9,13", SCARLET, 3)


def waistcoat(pen: Sketch, cloth: Colour) -> None:
    _shoulders(pen, WHITE)
    for _ in pen.both_sides():
        pen.flat("10,-1 21,2 22,40 0,40 0,20", cloth, 3)
    pen.stroke("-4,12 0,5 4,12", INK, 3)


def badge(pen: Sketch, cloth: Colour) -> None:
    waistcoat(pen, cloth)
    pen.star(-12, 17, 7.5, GOLD, 2, tips=6)


def apron(pen: Sketch, cloth: Colour) -> None:
    _shoulders(pen, cloth)
    pen.flat("-16,0 -12,0 -10,13 10,13 12,0 16,0 16,40 -16,40", WHITE, 3)


def stripes(pen: Sketch, cloth: Colour) -> None:
    _shoulders(pen, WHITE)
    for y, reach in ((7, 24), (16, 30), (25, 31)):
        pen.stroke(f"{-reach},{y} {reach},{y}", cloth, 9)


def kerchief(pen: Sketch, cloth: Colour) -> None:
    _shoulders(pen, cloth)
    pen.soft("-16,-1 16,-1 12,10 0,20 0,20 -12,10", GOLD if cloth == RED else SCARLET, 3)
    for x, y in ((-6, 8), (6, 8), (0, 13)):
        pen.dot(x, y, 1.1, WHITE)


def poncho(pen: Sketch, cloth: Colour) -> None:
    _shoulders(pen, cloth)
    pen.stroke("-26,7 0,22 26,7", CREAM, 7)
    pen.stroke("-30,15 0,31 30,15", ORANGE, 6)


def uniform(pen: Sketch, cloth: Colour) -> None:
    _shoulders(pen, cloth)
    for _ in pen.both_sides():
        pen.rod("18,3 27,8", GOLD, 5)
        for y in (12, 21):
            pen.circle(6, y, 2, GOLD, 2)


def cassock(pen: Sketch, cloth: Colour) -> None:
    _shoulders(pen, cloth)
    pen.rect(-4, 3, 4, 11, WHITE, 2)


def dress(pen: Sketch, cloth: Colour) -> None:
    _shoulders(pen, cloth)
    pen.cloud("-14,3 -8,8 0,10 8,8 14,3", 4.5, WHITE)
    pen.circle(0, 10, 2.8, TEAL, 2)


def overalls(pen: Sketch, cloth: Colour) -> None:
    _shoulders(pen, cloth)
    pen.flat("-17,0 -12,0 -11,17 11,17 12,0 17,0 17,40 -17,40", BLUE, 3)
    for x in (-13, 13):
        pen.dot(x, 19, 1.7, GOLD)


def collar(pen: Sketch, cloth: Colour) -> None:
    _shoulders(pen, cloth)
    pen.rod("-16,2 0,8 16,2", SCARLET, 7)
    pen.soft("0,10 5,14 7,22 7,22 -7,22 -7,22 -5,14", GOLD, 3)


def plating(pen: Sketch, cloth: Colour) -> None:
    pen.rect(-30, 3, 30, 40, cloth, radius=7)
    pen.rect(-14, 11, 14, 26, TIN, 3)
    for x, light in ((-7, SCARLET), (0, GOLD), (7, LIME)):
        pen.circle(x, 18, 2.4, light, 2)
