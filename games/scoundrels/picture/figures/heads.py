"""Heads, hair and what a job wears on its face. The origin is between the eyes."""

from games.art import Colour, polar
from games.art.colours import (
    BRASS,
    CREAM,
    DARK_WOOD,
    INK,
    PARCHMENT,
    RED,
    TIN,
    darker,
    lighter,
    mix,
)
from games.scoundrels.picture.figures.sketch import BLACK, PINK, SCARLET, WHITE, Sketch


def human(pen: Sketch, skin: Colour) -> None:
    for _ in pen.both_sides():
        pen.circle(19, 3, 4, skin)
    pen.ellipse(0, 1, 19, 21, skin)
    pen.ellipse(0, 6.5, 3.4, 2.6, mix(skin, RED, 0.3), 0)


def cow(pen: Sketch, skin: Colour) -> None:
    for _ in pen.both_sides():
        pen.soft("9,-17 18,-22 20,-33 20,-33 25,-22 16,-11", PARCHMENT)
        pen.soft("17,-9 28,-12 34,-5 24,-1", BLACK)
    pen.ellipse(0, -1, 19, 20, skin)
    pen.soft("2,-19 12,-15 17,-7 8,-9", BLACK, 0)
    pen.ellipse(0, 14, 18, 10, PINK)
    for x in (-8, 8):
        pen.dot(x, 9, 1.7)


def dog(pen: Sketch, skin: Colour) -> None:
    pen.ellipse(0, 1, 19, 20, skin)
    for _ in pen.both_sides():
        pen.soft("11,-18 24,-15 30,6 24,13 18,2", darker(skin, 0.55))
    pen.ellipse(0, 13, 12, 9, CREAM, 3)
    pen.ellipse(0, 7, 4.5, 3, INK, 0)


def horse(pen: Sketch, skin: Colour) -> None:
    pen.soft("-4,-24 -22,-16 -27,6 -25,26 -10,20", DARK_WOOD)
    for _ in pen.both_sides():
        pen.soft("6,-17 13,-35 13,-35 17,-14", skin)
    pen.soft("0,-22 15,-15 17,2 13,18 0,24 -13,18 -17,2 -15,-15", skin)
    pen.flat("0,-14 3,-4 2,10 -2,10 -3,-4", WHITE, 0)
    pen.ellipse(0, 20, 14, 10, lighter(skin, 0.55))
    pen.soft("-9,-20 0,-27 9,-20 2,-11 2,-11 -2,-16", DARK_WOOD, 3)
    for x in (-6, 6):
        pen.dot(x, 15, 1.7)


def guinea_pig(pen: Sketch, skin: Colour) -> None:
    for _ in pen.both_sides():
        pen.circle(19, -12, 7, PINK)
    pen.soft("0,-19 16,-12 23,10 0,22 -23,10 -16,-12", skin)
    pen.soft("0,-16 4,2 13,13 0,20 -13,13 -4,2", WHITE, 0)
    pen.ellipse(0, 7, 3, 2.2, PINK, 2)
    for _ in pen.both_sides():
        pen.stroke("29,5 13,9 29,12", INK, 2)


def robot(pen: Sketch, skin: Colour) -> None:
    pen.stroke("0,-18 0,-31")
    pen.circle(0, -33, 4, SCARLET)
    pen.rect(-24, -4, 24, 8, BRASS)
    pen.rect(-19, -19, 19, 21, skin, radius=5)
    pen.flat("0,3 3,8 -3,8", BRASS, 2)
    for x in (-13, 0, 13):
        pen.dot(x, -14, 1.2)


def monster(pen: Sketch, skin: Colour) -> None:
    pen.rod("-24,14 24,14", TIN, 7)
    pen.rect(-18, -28, 18, 22, skin, radius=6)
    pen.flat("-19,-30 19,-30 19,-17 13,-22 8,-17 3,-22 -3,-17 -8,-22 -13,-17 -19,-20", BLACK)
    pen.stroke("-1,-12 14,-13", INK, 2)
    for x in (2, 7, 12):
        pen.stroke(f"{x},-15 {x},-10", INK, 2)
    pen.ellipse(0, 6.5, 3.4, 2.6, darker(skin), 0)


# Hair is drawn behind the head. All but `fringe` also get `hairline` in front.
def hairline(pen: Sketch, hair: Colour) -> None:
    pen.soft("-19,0 -20,-13 -10,-22 10,-22 20,-13 19,0 14,-11 3,-14 0,-17 -3,-14 -14,-11", hair, 3)


def short(pen: Sketch, hair: Colour) -> None:
    pen.ellipse(0, -5, 21, 17, hair)


def fringe(pen: Sketch, hair: Colour) -> None:
    pen.cloud("-19,-6 19,-6", 5, hair)


def long(pen: Sketch, hair: Colour) -> None:
    pen.soft("0,-23 20,-15 26,12 23,27 0,22 -23,27 -26,12 -20,-15", hair)


def bun(pen: Sketch, hair: Colour) -> None:
    pen.circle(0, -27, 9, hair)
    short(pen, hair)


def braids(pen: Sketch, hair: Colour) -> None:
    pen.cloud("-21,9 -22,17 -22,25 21,9 22,17 22,25", 4.5, hair)


def curls(pen: Sketch, hair: Colour) -> None:
    pen.cloud("-22,14 -23,4 -21,-7 -14,-17 0,-21 14,-17 21,-7 23,4 22,14", 6.5, hair)


def wild(pen: Sketch, hair: Colour) -> None:
    spikes = [polar(0, -5, 22 if n % 2 else 33, 160 + n * 13.75) for n in range(17)]
    pen.polygon(spikes, hair)


def moustache(pen: Sketch, hair: Colour) -> None:
    pen.soft("0,8 8,8 13,14 5,12 0,11 -5,12 -13,14 -8,8", hair, 2)


def handlebar(pen: Sketch, hair: Colour) -> None:
    for _ in pen.both_sides():
        pen.soft("0,9 6,7.5 12,9 18,4 16,11 8,12.5", hair, 2)


def beard(pen: Sketch, hair: Colour) -> None:
    pen.soft("-19,4 -12,10 0,9 12,10 19,4 17,21 0,32 -17,21", hair, 3)
    pen.ellipse(0, 14.5, 8, 4.5, lighter(PINK, 0.4), 0)


def goatee(pen: Sketch, hair: Colour) -> None:
    pen.flat("-5,20 5,20 0,30", hair, 3)
    handlebar(pen, hair)


def chops(pen: Sketch, hair: Colour) -> None:
    for _ in pen.both_sides():
        pen.soft("19,-2 22,10 16,19 11,12 15,6", hair, 3)


def stubble(pen: Sketch, hair: Colour) -> None:
    for angle in range(30, 160, 20):
        pen.dot(*polar(0, 4, 15.5, angle), 0.8, hair)


def mask(pen: Sketch) -> None:
    pen.soft("0,-4 10,-8 21,-5 18,5 8,7 0,3 -8,7 -18,5 -21,-5 -10,-8", BLACK, 0)


def spectacles(pen: Sketch) -> None:
    for _ in pen.both_sides():
        pen.circle(8, 0, 7, None, 3)
        pen.stroke("15,-1 19,-2", INK, 3)


def monocle(pen: Sketch) -> None:
    pen.circle(8, 0, 7, None, 4, BRASS)
    pen.bend("14,4 18,14 16,24", BRASS, 2)


def false_nose(pen: Sketch) -> None:
    spectacles(pen)
    pen.rect(-8, 8, 8, 12, BLACK, 0)
    pen.ellipse(0, 5, 4.5, 5, PINK, 3)
