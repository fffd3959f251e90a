"""Expressions, which are a trait's to give. The origin is between the eyes."""

from games.art import arc_points
from games.art.colours import GOLD, INK, RED, darker
from games.scoundrels.picture.figures.sketch import PINK, SCARLET, WHITE, Sketch


def _eyeballs(pen: Sketch, size: float, pupil: float, glance: float = 0) -> None:
    for x in (-8, 8):
        pen.ellipse(x, 0, size, size * 1.1, WHITE, 2.5)
        pen.dot(x + glance, 0.3, pupil)


def _brows(pen: Sketch, inner: float, outer: float) -> None:
    for _ in pen.both_sides():
        pen.stroke(f"3,{inner} 13,{outer}", INK, 4.5)


def calm(pen: Sketch) -> None:
    _eyeballs(pen, 4, 2.2)


def wide(pen: Sketch) -> None:
    _eyeballs(pen, 5.8, 1.6)


def dewy(pen: Sketch) -> None:
    _eyeballs(pen, 5.4, 4)
    for x in (-9.3, 6.7):
        pen.dot(x, -1.4, 1.5, WHITE)


def angry(pen: Sketch) -> None:
    _eyeballs(pen, 4.2, 2)
    _brows(pen, -2.5, -7)


def worried(pen: Sketch) -> None:
    _eyeballs(pen, 4.6, 2)
    _brows(pen, -8.5, -5)


def sidelong(pen: Sketch) -> None:
    _eyeballs(pen, 4.4, 2.1, -2.2)
    _brows(pen, -3.2, -3.8)


def crossed(pen: Sketch) -> None:
    for side in pen.both_sides():
        pen.circle(8, 0, 4.6 + side, WHITE, 2.5)
        pen.dot(6.5, side * 1.5, 1.8)


def happy(pen: Sketch) -> None:
    for x in (-8, 8):
        pen.dot(x, 0, 4.6, WHITE)
        pen.arc(x, 2, 3.8, 200, 340, INK, 4)


def asleep(pen: Sketch) -> None:
    for x in (-8, 8):
        pen.dot(x, 0, 4.6, WHITE)
        pen.arc(x, -2, 4, 20, 160, INK, 4)


def wink(pen: Sketch) -> None:
    pen.ellipse(-8, 0, 4.2, 4.6, WHITE, 2.5)
    pen.dot(-8, 0, 2.3)
    pen.dot(8, 0, 4.6, WHITE)
    pen.stroke("12,-3 5,0 12,2")


def lashes(pen: Sketch) -> None:
    dewy(pen)
    for _ in pen.both_sides():
        pen.stroke("17,-4 13,-2 15,-7 11,-4 11,-9", INK, 2.5)


def dollars(pen: Sketch) -> None:
    for x in (-8, 8):
        pen.circle(x, 0, 6.2, GOLD, 2.5)
        pen.text(x, 0, "$", 10)


def smile(pen: Sketch) -> None:
    pen.bend("-6,13 0,16.5 6,13", INK, 3.5)


def smirk(pen: Sketch) -> None:
    pen.bend("-5,15.5 2,15.5 8,12", INK, 3.5)


def frown(pen: Sketch) -> None:
    pen.bend("-6,17 0,13.5 6,17", INK, 3.5)


def level(pen: Sketch) -> None:
    pen.stroke("-4,15 4,15", INK, 3.5)


def wobbly(pen: Sketch) -> None:
    pen.stroke("-7,16 -4,13.5 -1,16 2,13.5 5,16 7,14", INK, 3)


def grin(pen: Sketch) -> None:
    pen.polygon(arc_points(0, 12, 8.5, 7, 0, 180), WHITE, 3)


def gritted(pen: Sketch) -> None:
    pen.rect(-8, 12, 8, 18, WHITE, 3, radius=2)
    for x in (-3, 3):
        pen.stroke(f"{x},12 {x},18", INK, 2)


def gap_toothed(pen: Sketch) -> None:
    grin(pen)
    pen.rect(0, 12, 4, 16, INK, 0)


def laugh(pen: Sketch) -> None:
    pen.polygon(arc_points(0, 11.5, 7.5, 9, 0, 180), darker(RED, 0.5), 3)
    pen.ellipse(0, 17.5, 3.8, 2, PINK, 0)


def gasp(pen: Sketch) -> None:
    pen.ellipse(0, 15.5, 3.4, 4, darker(RED, 0.5), 3)


def tongue(pen: Sketch) -> None:
    pen.rect(-2, 14, 6, 24, PINK, 3, radius=3.5)
    pen.stroke("-7,14 8,14", INK, 3.5)


def fangs(pen: Sketch) -> None:
    for _ in pen.both_sides():
        pen.flat("2.5,14.5 7,13 5.5,20", WHITE, 2)
    pen.bend("-9,11.5 0,15 9,11.5", INK, 3.5)


def lips(pen: Sketch) -> None:
    pen.soft("-7,15 -3,12 0,13 3,12 7,15 0,19", SCARLET, 2)
