"""What a trait puts behind a figure, on the portrait's own grid."""

from games.art import Colour, arc_points, icons, polar
from games.art.colours import (
    BRASS,
    CREAM,
    GOLD,
    GREEN,
    INK,
    IRON,
    SKY,
    WOOD,
    lighter,
)
from games.scoundrels.picture.figures.sketch import (
    AZURE,
    GREY,
    LIME,
    SCARLET,
    WHITE,
    Part,
    Sketch,
)


def cape(pen: Sketch) -> None:
    pen.soft("46,62 16,60 -6,48 -6,48 2,74 -4,104 -4,104 90,104 80,68", SCARLET)


def wings(pen: Sketch) -> None:
    with pen.at(46, 66):
        for _ in pen.both_sides():
            pen.soft("14,6 26,-20 45,-34 45,-34 44,-16 39,-13 42,-2 35,0 35,11 24,14", WHITE)
            pen.stroke("39,-13 30,-8 28,2 35,0", GREY, 2)


def wind_up_key(pen: Sketch) -> None:
    pen.rod("10,66 30,78", GOLD, 9)
    for x, y in ((14, 55), (6, 72)):
        pen.circle(x, y, 9, GOLD)
        pen.circle(x, y, 3, WOOD, 3)


def forked_tail(pen: Sketch) -> None:
    pen.rod("22,96 8,84 14,68 9,56", SCARLET, 5)
    pen.flat("8,44 17,57 2,59", SCARLET)


def pillow(pen: Sketch) -> None:
    pen.soft("8,26 8,26 46,28 82,22 82,22 80,50 84,76 84,76 46,72 8,78 8,78 12,50", WHITE)


def night(pen: Sketch) -> None:
    pen.polygon(
        [*arc_points(14, 18, 11, 11, 40, 290), *arc_points(20, 15, 8, 8, 250, 80)], CREAM, 0
    )
    for x, y in ((88, 12), (8, 50), (80, 32), (14, 68), (94, 42)):
        pen.star(x, y, 3.5, GOLD, 0, tips=4)


def watching_eyes(pen: Sketch) -> None:
    for x, y in ((11, 14), (87, 12), (10, 42), (88, 38), (9, 66)):
        for side in (-4, 4):
            pen.ellipse(x + side, y, 3.4, 2.4, GOLD, 0)
            pen.dot(x + side, y, 1.3)


def stink(pen: Sketch) -> None:
    for x, y in ((8, 74), (17, 50), (78, 46), (90, 40)):
        pen.bend(f"{x},{y} {x - 4},{y - 9} {x + 3},{y - 20} {x - 2},{y - 32}", GREEN, 7)
    for x, y in ((9, 14), (86, 12), (14, 62)):
        pen.cloud(f"{x - 2.5},{y - 3} {x + 2.5},{y - 3}", 2, WHITE)
        pen.dot(x, y, 2.6)


def chimney(pen: Sketch) -> None:
    pen.cloud("12,24 8,12 19,10", 7, WHITE)
    pen.flat("10,90 10,48 5,36 23,36 19,48 19,90", IRON)
    pen.rod("9,56 20,56", BRASS, 4)


def flames(pen: Sketch) -> None:
    for x, y, size in ((12, 62, 66), (84, 44, 62), (22, 26, 44)):
        with pen.inset(x, y, size):
            pen.icon(icons.flame)


def orbits(pen: Sketch) -> None:
    for tilt in (-32, 32, 90):
        with pen.at(48, 48, 1, tilt):
            pen.ellipse(0, 0, 50, 19, None, 4, LIME)
            pen.circle(-47, 6, 4, GOLD, 2)


def circuits(pen: Sketch) -> None:
    for path in ("0,22 10,22 16,12", "0,62 9,62 9,44", "100,30 88,30 88,14", "0,76 16,76 16,60"):
        pen.stroke(path, AZURE, 3)
    for x, y in ((16, 12), (9, 44), (88, 14), (16, 60)):
        pen.dot(x, y, 2.6, AZURE)


def lightning(pen: Sketch) -> None:
    for x, y, tilt in ((12, 22, -20), (86, 20, 25), (10, 62, -50)):
        with pen.at(x, y, 1, tilt):
            pen.flat("2,-16 -8,3 -1,3 -3,17 8,-4 1,-4", lighter(GOLD, 0.2), 3)


def sunburst(pen: Sketch) -> None:
    for angle in range(0, 360, 30):
        rays = [polar(46, 46, 90, angle), polar(46, 46, 90, angle + 15)]
        pen.polygon([(46, 46), *rays], lighter(GOLD, 0.55), 0)


def speed_lines(pen: Sketch) -> None:
    for y, reach in ((12, 20), (24, 12), (36, 18), (48, 14), (60, 22)):
        pen.stroke(f"0,{y} {reach},{y}", WHITE, 5)
        pen.stroke(f"100,{y - 4} {100 - reach},{y - 4}", WHITE, 5)


def cobweb(pen: Sketch) -> None:
    spokes = (0, 30, 60, 90)
    for angle in spokes:
        pen.line([(0, 0), polar(0, 0, 38, angle)], WHITE, 2.5)
    for reach in (13, 23, 33):
        pen.line([polar(0, 0, reach, angle) for angle in spokes], WHITE, 2.5)


def rain(pen: Sketch) -> None:
    for x, y in ((7, 34), (16, 44), (6, 56), (15, 66), (84, 30), (93, 40), (92, 18)):
        pen.stroke(f"{x},{y} {x - 2},{y + 7}", SKY, 3)


def scattered(emblem: Part) -> Part:
    """Three of an emblem, round the head."""

    def draw(pen: Sketch) -> None:
        for x, y, size, tilt in ((13, 18, 24, -14), (87, 17, 21, 14), (11, 54, 19, -8)):
            with pen.inset(x, y, size, tilt):
                emblem(pen)

    return draw


def heart(pen: Sketch) -> None:
    pen.soft("50,28 50,28 72,8 94,30 50,92 50,92 6,30 28,8", SCARLET, 3)


def sparkle(pen: Sketch) -> None:
    pen.star(50, 50, 52, WHITE, 0, tips=4)


def star(pen: Sketch) -> None:
    pen.star(50, 50, 46, GOLD, 3)


def drop(pen: Sketch) -> None:
    pen.soft("50,4 50,4 78,62 50,92 22,62", AZURE, 3)


def bubble(pen: Sketch) -> None:
    pen.circle(40, 60, 30, lighter(SKY, 0.5), 2)
    pen.circle(84, 16, 14, lighter(SKY, 0.5), 2)


def note(pen: Sketch) -> None:
    pen.stroke("52,76 52,8 84,30", INK, 5)
    pen.ellipse(34, 76, 22, 17, INK, 0)


def speech(pen: Sketch) -> None:
    pen.soft("50,4 100,20 96,62 62,72 70,100 70,100 36,72 2,60 2,20", WHITE, 3)
    for x in (26, 50, 74):
        pen.dot(x, 40, 7)


def clover(pen: Sketch) -> None:
    pen.bend("50,50 56,80 70,100", INK, 4)
    pen.cloud("30,28 70,28 30,64 70,64", 21, GREEN)
    pen.stroke("50,16 50,76 50,46 20,46 80,46", LIME, 2)


def sign(letter: str, ink: Colour) -> Part:
    return lambda pen: pen.text(50, 50, letter, 120, ink)
