"""What a trait adds to a figure: on its head, on its body, or in its free hand."""

from games.art import arc_points, polar
from games.art.colours import (
    BLUE,
    BRASS,
    CREAM,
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
    WOOD,
    lighter,
    mix,
)
from games.scoundrels.picture.figures.sketch import (
    AZURE,
    BLACK,
    LIME,
    NAVY,
    ORANGE,
    PINK,
    PLUM,
    SCARLET,
    TEAL,
    WHITE,
    Sketch,
)


# On the head. The origin is between the eyes.
def horns(pen: Sketch) -> None:
    for _ in pen.both_sides():
        pen.soft("10,-18 18,-26 19,-38 19,-38 27,-25 19,-12", SCARLET)


def snores(pen: Sketch) -> None:
    for x, y, size in ((30, -6, 11), (39, -18, 16)):
        pen.text(x, y, "Z", size, NAVY)


def tears(pen: Sketch) -> None:
    for _ in pen.both_sides():
        pen.rod("10,6 12,17", AZURE, 4)


def red_nose(pen: Sketch) -> None:
    for x in (-13, 13):
        pen.dot(x, 9, 3.6, PINK)
    pen.circle(0, 7, 5, SCARLET, 3)


def long_nose(pen: Sketch) -> None:
    pen.soft("-28,3 -33,-7 -25,-3", LIME, 2)
    pen.rod("0,6 -38,4", SAND, 7)


def big_nose(pen: Sketch) -> None:
    pen.soft("1,-1 4,10 -8,16 -22,14 -22,5 -9,3", mix(SAND, PINK, 0.6))
    pen.dot(-7, 12, 1.5)


def black_eye(pen: Sketch) -> None:
    pen.circle(-8, 0, 6, None, 7, PLUM)
    for path in ("8,7 17,13", "9,13 16,7"):
        pen.rod(path, CREAM, 3)


def scar(pen: Sketch) -> None:
    pen.stroke("13,-9 11,14", RED, 3.5)
    for y in (7, 11):
        pen.stroke(f"8,{y} 15,{y}", RED, 2.5)


def white_beard(pen: Sketch) -> None:
    pen.soft("-18,7 -8,10 0,8 8,10 18,7 15,28 0,50 0,50 -15,28", WHITE, 3)
    pen.bend("-5,15 0,17 5,15", INK, 3)
    for _ in pen.both_sides():
        pen.soft("3,-7 12,-10 19,-3 11,-5", WHITE, 2)


def rivets(pen: Sketch) -> None:
    for _ in pen.both_sides():
        pen.stroke("7,14 7,20", INK, 2.5)
        pen.circle(14, 9, 2, TIN, 2)


def metal_eye(pen: Sketch) -> None:
    pen.flat("-1,-11 -18,-11 -21,4 -14,14 -5,8", TIN, 3)
    pen.circle(-9, 0, 5.5, BLACK, 2)
    pen.dot(-9, 0, 3.2, SCARLET)
    pen.stroke("-20,-2 -27,-6 -27,-20")
    pen.circle(-27, -21, 2.5, SCARLET, 2)


def laurel(pen: Sketch) -> None:
    for _ in pen.both_sides():
        for angle in (20, 0, -20, -40):
            with pen.at(*polar(0, 2, 23, angle), 1, angle + 30):
                pen.ellipse(0, 0, 2.8, 6, GOLD, 2.5)


def arrows(pen: Sketch) -> None:
    for y, tilt in ((-24, 14), (-12, -8)):
        with pen.at(0, y, 1, tilt):
            pen.rod("-38,0 -17,0", LEATHER, 1)
            pen.flat("-43,-4 -35,-4 -31,0 -35,4 -43,4 -40,0", SCARLET, 2)
            pen.rod("17,0 30,0", LEATHER, 1)
            pen.flat("29,-4 38,0 29,4", TIN, 2)


def bugle(pen: Sketch) -> None:
    pen.flat("-2,14 -26,11 -38,2 -38,28 -26,18 -2,16", GOLD, 3)
    pen.ellipse(-38, 15, 3, 13, BRASS, 3)


def rose(pen: Sketch) -> None:
    pen.stroke("12,16 -22,14", GREEN, 4)
    pen.circle(-25, 13, 7, SCARLET, 3)
    pen.arc(-25, 13, 3, 0, 280, INK, 2)


def storm_cloud(pen: Sketch) -> None:
    pen.flat("-30,-26 -38,-10 -32,-10 -35,2 -23,-15 -29,-15 -24,-26", GOLD, 3)
    pen.cloud("-36,-33 -26,-38 -22,-31 -13,-38", 7.5, IRON)


def fumes(pen: Sketch) -> None:
    for _ in pen.both_sides():
        pen.cloud("27,1 33,-3 36,2", 3.8, WHITE)


# On the body. The origin is at the throat.
def medals(pen: Sketch) -> None:
    for x, ribbon in ((-22, SCARLET), (-9, BLUE), (4, GREEN)):
        pen.flat(f"{x - 4},8 {x + 4},8 {x},19", ribbon, 2)
        pen.star(x, 21, 7, GOLD, 2, tips=7)


def barrel(pen: Sketch) -> None:
    pen.soft("-27,10 -27,10 27,10 27,10 31,40 31,40 -31,40 -31,40", LEATHER)
    for x in (-15, 0, 15):
        pen.stroke(f"{x},11 {x * 1.1},40", INK, 2)
    pen.rod("-28,18 28,18", IRON, 4)


def dust(pen: Sketch) -> None:
    pen.cloud("-40,22 -30,27 -43,11 -18,31", 7.5, lighter(SAND, 0.3))


def life_ring(pen: Sketch) -> None:
    pen.rod("-27,2 -18,14 0,18 18,14 27,2", WHITE, 17)
    for _ in pen.both_sides():
        pen.stroke("13,16 18,14", SCARLET, 17)


def sash(pen: Sketch) -> None:
    pen.rod("-25,6 14,36", BLUE, 15)
    pen.circle(-14, 15, 7, GOLD, 3)
    pen.star(-14, 15, 4.5, RED, 0)


def leash(pen: Sketch) -> None:
    pen.bend("-12,8 -28,16 -40,4 -48,-22", RED, 5)
    pen.rod("-15,3 0,8 15,3", BLACK, 9)
    for x, y in ((-10, 5.5), (0, 8), (10, 5.5)):
        pen.dot(x, y, 1.6, TIN)


def bush(pen: Sketch) -> None:
    pen.cloud("-40,6 -32,18 -18,15 -4,19 10,16 24,22 -42,26 -20,28 4,30", 10, GREEN)
    for x, y in ((-36, 10), (-20, 20), (2, 17), (-38, 24)):
        pen.dot(x, y, 1.8, SCARLET)


def gauge(pen: Sketch) -> None:
    pen.rod("-30,10 -10,18", BRASS, 5)
    pen.circle(-8, 18, 9, BRASS)
    pen.circle(-8, 18, 6, WHITE, 2)
    pen.stroke("-8,18 -4,14", RED, 3)


def furs(pen: Sketch) -> None:
    pen.cloud("-28,16 -23,7 -16,3 28,16 23,7 16,3", 6.5, WHITE)
    pen.rod("-13,5 0,17 13,5", GOLD, 3)
    pen.circle(0, 21, 6.5, GOLD, 3)
    pen.text(0, 21, "$", 10)


def scan_lines(pen: Sketch) -> None:
    for y in range(-66, 30, 7):
        pen.stroke(f"-46,{y} 54,{y}", lighter(AZURE, 0.5), 1.6)


# In the free hand, on a grid of 100 units.
def jug(pen: Sketch) -> None:
    pen.circle(74, 36, 13, None, 7)
    pen.soft("40,8 60,8 62,26 82,50 78,94 22,94 18,50 38,26", TAN)
    pen.text(50, 64, "XXX", 22)


def daisy(pen: Sketch) -> None:
    pen.rod("50,50 50,100", GREEN, 3)
    for angle in (90, 140, 190, 240, 290):
        pen.circle(*polar(50, 30, 24, angle), 12, WHITE, 3)
    pen.circle(50, 30, 14, GOLD, 3)
    pen.ellipse(96, 62, 11, 7, WHITE, 3)


def alarm_clock(pen: Sketch) -> None:
    for x in (24, 76):
        pen.circle(x, 20, 14, GOLD)
    pen.circle(50, 56, 38, SCARLET)
    pen.circle(50, 56, 28, WHITE, 3)
    pen.stroke("50,34 50,56 38,42")


def drumstick(pen: Sketch) -> None:
    pen.rod("50,60 50,90", WHITE, 9)
    pen.cloud("42,94 58,94", 8, WHITE)
    pen.soft("50,-4 82,14 74,50 50,68 26,50 18,14", mix(ORANGE, LEATHER, 0.5))
    pen.arc(50, 24, 18, 190, 260, SAND, 5)


def price_tag(pen: Sketch) -> None:
    pen.flat("50,0 82,28 82,94 18,94 18,28", WHITE)
    pen.dot(50, 20, 5)
    pen.text(50, 62, "$", 52, GREEN)


def hand_mirror(pen: Sketch) -> None:
    pen.rod("50,60 50,100", GOLD, 8)
    pen.ellipse(50, 28, 31, 38, GOLD)
    pen.ellipse(50, 28, 22, 29, SKY, 3)
    pen.stroke("40,34 56,12 52,40 62,26", WHITE, 4)


def gift(pen: Sketch) -> None:
    pen.flat("50,32 22,8 24,32 76,32 78,8", GOLD)
    pen.rect(12, 32, 88, 92, TEAL)
    pen.stroke("50,34 50,90 50,58 15,58 85,58", GOLD, 9)


def cane(pen: Sketch) -> None:
    pen.rod("60,110 60,30 52,8 32,6 22,26", WOOD, 7)


def stolen_purse(pen: Sketch) -> None:
    pen.soft("38,30 14,70 50,92 86,70 62,30", PLUM)
    pen.circle(50, 26, 10, GOLD, 3)
    pen.rod("-10,-30 30,-14 44,0", BLACK, 14)
    for path in ("44,0 36,22", "48,0 54,18", "50,-2 68,16"):
        pen.rod(path, WHITE, 6)


def magnet(pen: Sketch) -> None:
    pen.rod("22,20 22,60 50,86 78,60 78,20", SCARLET, 19)
    for x in (22, 78):
        pen.rect(x - 13, 2, x + 13, 26, TIN)
        pen.stroke(f"{x},-8 {x - 7},-18 {x + 6},-22 {x},-34", GOLD, 5)


def coffee_pot(pen: Sketch) -> None:
    pen.rod("70,40 92,50 76,78", BLACK, 3)
    pen.flat("30,26 70,26 80,92 20,92 24,58 4,32 26,42", BLUE)
    pen.polygon(arc_points(50, 26, 20, 14, 180, 360), TIN)


def ladder(pen: Sketch) -> None:
    for rung in (20, 45, 70):
        pen.rod(f"30,{rung} 70,{rung}", GOLD)
    for rail in (30, 70):
        pen.rod(f"{rail},0 {rail},100", WOOD)


def pointing_hand(pen: Sketch) -> None:
    pen.rod("40,46 40,6", WHITE, 14)
    pen.circle(52, 58, 24, WHITE)
    pen.rect(32, 78, 72, 98, RED)


def parasol(pen: Sketch) -> None:
    pen.rod("50,44 50,100", WHITE, 5)
    pen.polygon(arc_points(50, 48, 46, 42, 180, 360), PINK)
    pen.cloud("14,50 32,50 50,50 68,50 86,50", 7, WHITE)


def knotted_string(pen: Sketch) -> None:
    pen.rod("50,96 50,14", CREAM, 22)
    pen.flat("50,50 14,30 14,70 86,30 86,70", SCARLET)


def rosary(pen: Sketch) -> None:
    for bead in range(9):
        pen.circle(*polar(50, 28, 24, bead * 40), 7, WOOD)
    pen.rod("50,54 50,98", GOLD)
    pen.rod("34,70 66,70", GOLD)


def trophy(pen: Sketch) -> None:
    pen.rod("50,56 50,86", GOLD, 10)
    pen.rect(26, 84, 74, 98, WOOD)
    pen.polygon(arc_points(50, 12, 36, 50, 0, 180), GOLD)
    pen.text(50, 34, "1", 36)


def cactus(pen: Sketch) -> None:
    for limb in ("20,30 24,56 50,62", "80,20 76,44 50,50", "50,98 50,8"):
        pen.rod(limb, LIME, 16)


def open_hand(pen: Sketch) -> None:
    for tilt, card in ((-24, "A"), (18, "5")):
        with pen.at(50, 96, 1, tilt):
            pen.rect(-26, -86, 26, -10, WHITE)
            pen.text(0, -56, card, 44, RED)
