"""Hats. The origin is between the eyes, and a head is 38 units across."""

from games.art import Colour, arc_points
from games.art.colours import BRASS, GOLD, LEATHER, RED, TIN, darker, lighter
from games.scoundrels.picture.figures.sketch import BLACK, GREY, PINK, SCARLET, WHITE, Sketch


def stetson(pen: Sketch, felt: Colour) -> None:
    pen.soft("-16,-13 -14,-30 -7,-35 0,-32 7,-35 14,-30 16,-13", felt)
    pen.flat("-15,-21 15,-21 16,-14 -16,-14", darker(felt, 0.65), 0)
    pen.soft("-32,-22 -20,-16 0,-15 20,-16 32,-22 27,-11 0,-9 -27,-11", lighter(felt, 0.12))


def bowler(pen: Sketch, felt: Colour) -> None:
    pen.polygon(arc_points(0, -14, 17, 20, 180, 360), felt)
    pen.flat("-16,-19 16,-19 17,-14 -17,-14", RED, 0)
    pen.rod("-23,-15 -14,-13 14,-13 23,-15", felt, 5)


def top_hat(pen: Sketch, felt: Colour) -> None:
    pen.flat("-14,-14 -17,-41 17,-41 14,-14", felt)
    pen.flat("-15,-22 15,-22 14,-15 -14,-15", GOLD, 2)
    pen.rod("-24,-16 -14,-13 14,-13 24,-16", felt, 6)


def stovepipe(pen: Sketch, felt: Colour) -> None:
    pen.flat("-14,-14 -12,-28 -18,-39 10,-43 13,-29 14,-14", felt)
    pen.flat("1,-32 9,-33 10,-25 2,-24", GREY, 2)
    pen.rod("-24,-11 -12,-14 14,-13 24,-15", felt, 6)


def flat_brim(pen: Sketch, felt: Colour) -> None:
    pen.rect(-15, -29, 15, -12, felt, radius=4)
    pen.flat("-14,-20 14,-20 14,-15 -14,-15", RED if felt != BLACK else GREY, 0)
    pen.ellipse(0, -13, 31, 3.5, felt)


def floppy(pen: Sketch, felt: Colour) -> None:
    pen.soft("-17,-12 -15,-29 2,-34 16,-28 18,-12", felt)
    pen.soft("-30,-4 -22,-15 -12,-25 6,-24 20,-16 30,-5 16,-10 -14,-10", lighter(felt, 0.15))
    pen.stroke("-5,-20 3,-16")
    pen.stroke("-2,-15 0,-21")


def press_hat(pen: Sketch, felt: Colour) -> None:
    pen.flat("-16,-14 -13,-31 0,-28 13,-31 16,-14", felt)
    pen.flat("4,-16 6,-32 18,-30 15,-14", WHITE, 3)
    pen.stroke("9,-27 14,-26", RED, 3)
    pen.rod("-25,-15 0,-12 25,-13", felt, 6)


def kepi(pen: Sketch, felt: Colour) -> None:
    pen.flat("-18,-12 -19,-29 19,-29 18,-12", felt)
    pen.soft("-19,-14 19,-14 16,-9 0,-8 -16,-9", BLACK)
    pen.circle(0, -22, 3.5, GOLD, 2)


def pillbox(pen: Sketch, felt: Colour) -> None:
    pen.flat("-12,-17 -10,-32 16,-29 16,-14", felt)
    pen.stroke("-10,-22 15,-19", GOLD)


def flat_cap(pen: Sketch, felt: Colour) -> None:
    pen.soft("-22,-12 -20,-23 0,-28 20,-24 24,-14 0,-12", felt)
    pen.soft("-26,-9 -14,-16 8,-14 4,-9", darker(felt))
    pen.circle(2, -28, 2, felt, 3)


def toque(pen: Sketch, felt: Colour) -> None:
    pen.cloud("-13,-32 0,-35 13,-32", 9, felt)
    pen.rect(-16, -26, 16, -13, felt)
    for x in (-7, 0, 7):
        pen.stroke(f"{x},-25 {x},-17", GREY, 2)


def frill(pen: Sketch, felt: Colour) -> None:
    pen.cloud("-16,-17 -9,-22 0,-24 9,-22 16,-17", 5.5, felt)
    pen.bend("-17,-13 0,-19 17,-13", BLACK, 5)


def bonnet(pen: Sketch, felt: Colour) -> None:
    outer, inner = arc_points(0, -2, 28, 29, 130, 410), arc_points(0, 2, 19, 19, 410, 130)
    pen.polygon([*outer, *inner], felt)
    pen.arc(0, 0, 23, 150, 390, WHITE, 3)


def plumed(pen: Sketch, felt: Colour) -> None:
    pen.soft("4,-24 8,-38 26,-42 20,-30", WHITE, 3)
    pen.polygon(arc_points(0, -15, 15, 14, 180, 360), felt)
    pen.ellipse(0, -15, 30, 4.5, felt)
    pen.cloud("-11,-21 -4,-22", 3.5, PINK)


def visor(pen: Sketch, felt: Colour) -> None:
    pen.soft("-20,-17 0,-20 20,-17 25,-8 0,-10 -25,-8", felt)
    pen.bend("-19,-16 0,-19 19,-16", WHITE, 3)


def deerstalker(pen: Sketch, felt: Colour) -> None:
    pen.flat("-29,-9 -17,-18 17,-18 29,-9", darker(felt, 0.15))
    pen.polygon(arc_points(0, -12, 19, 19, 180, 360), felt)
    for _ in pen.both_sides():
        pen.stroke("6,-29 8,-13", darker(felt, 0.5), 2)
        pen.stroke("0,-21 16,-21", darker(felt, 0.5), 2)
        pen.flat("0,-32 7,-37 7,-30", felt, 3)


def beanie(pen: Sketch, felt: Colour) -> None:
    pen.polygon(arc_points(0, -12, 19, 19, 180, 360), felt)
    pen.rect(-21, -17, 21, -10, lighter(felt, 0.2), radius=3)


def cat_ears(pen: Sketch, felt: Colour) -> None:
    for _ in pen.both_sides():
        pen.flat("6,-25 20,-37 19,-16", felt)
        pen.flat("12,-25 17,-30 17,-21", PINK, 0)
    pen.polygon(arc_points(0, -10, 20, 17, 180, 360), felt)


def tricorn(pen: Sketch, felt: Colour) -> None:
    pen.polygon(arc_points(0, -18, 15, 16, 180, 360), felt)
    pen.flat("-32,-25 -14,-28 0,-17 14,-28 32,-25 20,-12 0,-8 -20,-12", felt)
    pen.stroke("-28,-23 -14,-25 0,-14 14,-25 28,-23", GOLD, 3)


def coonskin(pen: Sketch, felt: Colour) -> None:
    pen.rod("19,-16 26,-6 27,8", felt, 14)
    for y in (-6, 2):
        pen.stroke(f"23,{y} 29,{y - 1}", BLACK, 6)
    pen.cloud("-14,-18 -6,-22 5,-22 14,-18 0,-18", 7.5, felt)


def pith_helmet(pen: Sketch, felt: Colour) -> None:
    pen.soft("-28,-9 -18,-17 -14,-30 0,-35 14,-30 18,-17 28,-9 0,-11", felt)
    pen.bend("-17,-18 0,-17 17,-18", LEATHER, 6)


def miner_helmet(pen: Sketch, felt: Colour) -> None:
    pen.polygon(arc_points(0, -13, 19, 19, 180, 360), felt)
    pen.rod("-23,-12 23,-12", felt, 4)
    pen.circle(0, -23, 6, TIN, 3)
    pen.dot(0, -23, 3.5, WHITE)


def convict_cap(pen: Sketch, felt: Colour) -> None:
    pen.rect(-17, -28, 17, -13, felt, radius=3)
    for y in (-24, -18):
        pen.stroke(f"-15,{y} 15,{y}", BLACK, 6)


def headband(pen: Sketch, felt: Colour) -> None:
    pen.flat("18,-13 31,-20 27,-12 32,-4", felt, 3)
    pen.flat("-18,-17 18,-17 20,-10 -20,-10", felt, 3)


def goggles(pen: Sketch, felt: Colour) -> None:
    pen.rod("-19,-14 19,-14", LEATHER, 5)
    for x in (-8, 8):
        pen.circle(x, -16, 7, BRASS, 3)
        pen.circle(x, -16, 4.5, felt, 2)


def head_mirror(pen: Sketch, felt: Colour) -> None:
    pen.rod("-18,-13 18,-13", BLACK, 2)
    pen.circle(-5, -18, 8, felt, 3)
    pen.circle(-5, -18, 2, WHITE, 2)


def halo(pen: Sketch, felt: Colour) -> None:
    pen.ellipse(0, -31, 16, 4.5, None, 12)
    pen.ellipse(0, -31, 16, 4.5, None, 6, felt)


def brain(pen: Sketch, felt: Colour) -> None:
    pen.cloud("-15,-20 -10,-29 0,-32 10,-29 15,-20 5,-20 -5,-20", 8, felt)
    for _ in pen.both_sides():
        pen.bend("5,-33 11,-29 7,-24 16,-20", darker(felt, 0.45), 3)
    pen.stroke("0,-38 0,-14", darker(felt, 0.45), 3)


def electrodes(pen: Sketch, felt: Colour) -> None:
    for _ in pen.both_sides():
        pen.stroke("7,-24 12,-30 8,-32 14,-37")
        pen.circle(14, -37, 3, SCARLET, 3)
    pen.polygon(arc_points(0, -14, 15, 13, 180, 360), felt)


def veil(pen: Sketch, felt: Colour) -> None:
    pen.flat("-27,26 -24,-12 -14,-26 14,-26 24,-12 27,26 17,16 17,-10 -17,-10 -17,16", felt)
    pen.flat("-18,-10 -14,-18 14,-18 18,-10", WHITE, 3)


def hood(pen: Sketch, felt: Colour) -> None:
    pen.flat("-24,20 -25,-8 -16,-25 0,-35 16,-25 25,-8 24,20 17,14 17,-7 0,-16 -17,-7 -17,14", felt)
