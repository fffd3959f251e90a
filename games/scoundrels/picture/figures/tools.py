"""The tools of the trades, each on a grid of 100 units."""

from collections.abc import Callable

from games.art import arc_points, icons, polar
from games.art.colours import (
    BLUE,
    BRASS,
    CREAM,
    DARK_WOOD,
    GOLD,
    GREEN,
    INK,
    IRON,
    LEATHER,
    PARCHMENT,
    RED,
    ROPE,
    SKY,
    TIN,
    WOOD,
    darker,
    lighter,
)
from games.scoundrels.picture.figures.sketch import (
    AZURE,
    BLACK,
    GREY,
    LIME,
    ORANGE,
    PINK,
    PLUM,
    SCARLET,
    TEAL,
    WHITE,
    Part,
    Sketch,
)


def cog(pen: Sketch) -> None:
    pen.polygon([polar(50, 50, 44 if n // 2 % 2 else 32, n * 11.25) for n in range(32)], GOLD)
    pen.circle(50, 50, 12, IRON)


def barber_pole(pen: Sketch) -> None:
    pen.rect(34, 14, 66, 92, WHITE)
    for y, paint in ((18, SCARLET), (42, BLUE), (66, SCARLET)):
        pen.flat(f"35,{y + 12} 65,{y} 65,{y + 12} 35,{y + 24}", paint, 0)
    pen.circle(50, 4, 12, GOLD)
    pen.rod("32,14 68,14", GOLD)


def frying_pan(pen: Sketch) -> None:
    pen.rod("50,60 50,100", WOOD, 9)
    pen.circle(50, 34, 34, BLACK)
    pen.soft("30,30 46,14 70,24 68,50 42,54", WHITE, 0)
    pen.dot(51, 34, 9, GOLD)


def pail(pen: Sketch) -> None:
    pen.arc(50, 40, 28, 180, 360)
    pen.flat("18,40 82,40 72,92 28,92", TIN)
    pen.ellipse(50, 40, 32, 9, WHITE)


def handcuffs(pen: Sketch) -> None:
    pen.bend("30,40 46,12 70,36", INK, 6)
    for x, y in ((28, 62), (72, 56)):
        pen.circle(x, y, 19, None, 16)
        pen.circle(x, y, 19, None, 8, TIN)


def bone(pen: Sketch) -> None:
    pen.cloud("14,70 28,86 72,16 86,32", 12, WHITE)
    pen.flat("18,68 68,20 82,34 32,82", WHITE, 0)
    pen.stroke("26,60 60,27")
    pen.stroke("40,75 74,42")


def dice(pen: Sketch) -> None:
    for x, y, face, tilt in ((62, 26, 6, 18), (40, 70, 5, -12)):
        with pen.inset(x, y, 58, tilt):
            pen.icon(icons.die, face)


def chart(pen: Sketch) -> None:
    pen.rect(10, 12, 90, 84, WHITE)
    pen.stroke("20,72 40,50 52,60 74,30", GREEN, 9)
    pen.flat("62,24 84,18 82,42", GREEN, 0)


def scales(pen: Sketch) -> None:
    pen.rod("50,10 50,92", GOLD, 5)
    pen.rod("18,22 82,22", GOLD, 5)
    for x in (20, 80):
        pen.flat(f"{x},22 {x - 15},58 {x + 15},58", None, 2)
        pen.polygon(arc_points(x, 58, 17, 13, 0, 180), GOLD)


def duster(pen: Sketch) -> None:
    pen.rod("50,50 50,100", WOOD)
    pen.soft("50,62 18,30 24,10 38,16 50,-4 62,16 78,10 82,30", PINK)
    pen.stroke("36,26 50,58 50,18 50,58 66,26", PLUM, 2)


def pocket_watch(pen: Sketch) -> None:
    pen.bend("50,30 44,8 66,0 84,14", BRASS, 6)
    pen.circle(50, 60, 33, GOLD)
    pen.circle(50, 60, 24, WHITE, 3)
    pen.stroke("50,42 50,60 63,66")


def suitcase(pen: Sketch) -> None:
    pen.rect(36, 16, 64, 40, None, 7, radius=6)
    pen.rect(6, 30, 94, 88, LEATHER, radius=7)
    for x in (26, 74):
        pen.stroke(f"{x},33 {x},85", DARK_WOOD, 7)
    pen.circle(50, 60, 10, SKY, 2)


def pickaxe(pen: Sketch) -> None:
    pen.rod("50,10 50,100", LEATHER, 8)
    pen.soft("2,36 2,36 24,10 50,2 76,10 98,36 98,36 50,20", TIN)


def newspaper(pen: Sketch) -> None:
    pen.rect(14, 8, 86, 92, WHITE)
    pen.stroke("24,22 76,22", INK, 11)
    pen.rect(22, 38, 48, 64, GREY, 0)
    pen.stroke("56,42 78,42", INK, 3)
    for y, start in ((52, 56), (62, 56), (73, 23), (82, 23)):
        pen.stroke(f"{start},{y} 78,{y}", INK, 3)


def syringe(pen: Sketch) -> None:
    pen.stroke("50,-8 50,20")
    pen.rod("50,70 50,94", TIN, 4)
    pen.rod("36,94 64,94", TIN, 4)
    pen.rect(35, 18, 65, 74, WHITE)
    pen.rect(38, 36, 62, 71, LIME, 0)


def crystal_ball(pen: Sketch) -> None:
    pen.flat("30,70 70,70 80,94 20,94", BRASS)
    pen.circle(50, 42, 35, lighter(PLUM, 0.45))
    pen.star(44, 38, 18, WHITE, 0, tips=4)


def boot(pen: Sketch) -> None:
    pen.flat("44,6 82,6 80,88 60,88 58,78 46,88 6,88 10,70 44,54", WOOD)
    pen.star(63, 30, 11, GOLD, 0)
    pen.star(90, 68, 10, TIN, 2)


def wanted_poster(pen: Sketch) -> None:
    pen.rect(14, 4, 86, 94, PARCHMENT)
    pen.stroke("26,17 74,17", RED, 9)
    pen.dot(50, 50, 13)
    pen.stroke("30,40 70,40", INK, 6)
    pen.text(50, 79, "$$$", 22)


def spiral(pen: Sketch) -> None:
    pen.rod("50,70 50,100", WOOD)
    pen.circle(50, 42, 39, WHITE)
    pen.line([polar(50, 42, n * 0.55, n * 15) for n in range(64)], PLUM, 7)


def aces(pen: Sketch) -> None:
    for x, tilt, ink in ((32, -18, INK), (66, 14, RED)):
        with pen.inset(x + 10, 50, 78, tilt):
            pen.icon(icons.card_face, "A", ink)


def flask(pen: Sketch) -> None:
    pen.flat("40,16 60,16 60,42 88,92 12,92 40,42", WHITE)
    pen.flat("31,62 69,62 84,89 16,89", LIME, 0)
    for x, y in ((46, 4), (62, -10)):
        pen.circle(x, y, 6, LIME, 3)


def letter(pen: Sketch) -> None:
    pen.rect(6, 22, 94, 80, WHITE)
    pen.stroke("6,22 50,56 94,22")
    pen.circle(50, 56, 9, SCARLET, 2)


def medicine_bag(pen: Sketch) -> None:
    pen.arc(50, 32, 17, 180, 360, INK, 7)
    pen.rect(8, 30, 92, 90, BLACK, radius=12)
    pen.dot(50, 60, 21, WHITE)
    pen.stroke("38,60 62,60 50,60 50,48 50,72", GREEN, 9)


def shovel(pen: Sketch) -> None:
    pen.rod("50,40 50,100", LEATHER, 8)
    pen.soft("50,-8 50,-8 74,14 76,48 76,48 24,48 24,48 26,14", TIN)
    pen.stroke("50,20 50,48")


def stage_mask(pen: Sketch) -> None:
    pen.rod("50,70 50,104", WOOD, 4)
    pen.soft("16,8 50,12 84,8 80,54 50,80 20,54", WHITE)
    for x in (35, 65):
        pen.ellipse(x, 33, 8, 5, INK, 0)
    pen.polygon(arc_points(50, 52, 17, 14, 0, 180), SCARLET, 2)


def tankard(pen: Sketch) -> None:
    pen.rect(60, 42, 92, 76, None, 8, radius=10)
    pen.rect(16, 26, 72, 92, GOLD, radius=5)
    pen.cloud("24,24 44,18 64,24 26,40", 11, WHITE)


def spyglass(pen: Sketch) -> None:
    pen.flat("42,60 58,60 57,100 43,100", BRASS)
    pen.flat("37,26 63,26 61,66 39,66", LEATHER)
    pen.flat("30,0 70,0 66,30 34,30", GOLD)
    pen.ellipse(50, 0, 20, 6, SKY)


def treasure_map(pen: Sketch) -> None:
    pen.flat("6,20 36,12 64,20 94,12 94,80 64,88 36,80 6,88", PARCHMENT)
    pen.bend("16,72 30,44 48,62 62,44", GREEN, 5)
    pen.stroke("64,28 82,46 73,37 82,28 64,46", SCARLET, 7)


def bible(pen: Sketch) -> None:
    pen.rect(20, 14, 84, 92, WHITE)
    pen.rect(16, 8, 78, 86, RED)
    pen.stroke("47,22 47,72 47,40 32,40 62,40", GOLD, 8)


def ball_and_chain(pen: Sketch) -> None:
    for x, y in ((46, 22), (36, 6), (20, -2)):
        pen.circle(x, y, 8, None, 6)
    pen.circle(52, 62, 33, BLACK)
    pen.arc(52, 62, 21, 200, 260, TIN, 5)


def theodolite(pen: Sketch) -> None:
    for x in (22, 50, 78):
        pen.rod(f"50,40 {x},100", LEATHER, 4)
    pen.rect(12, 8, 84, 28, GOLD)
    pen.circle(50, 30, 14, BRASS)
    pen.rect(78, 2, 92, 34, SKY)


def scissors(pen: Sketch) -> None:
    for tip, x in ((26, 68), (74, 32)):
        pen.flat(f"{tip},0 {x + 6},66 {x - 8},66", TIN)
        pen.circle(x, 80, 13, None, 14)
        pen.circle(x, 80, 13, None, 7, SCARLET)


def ledger(pen: Sketch) -> None:
    pen.rect(16, 8, 84, 92, GREEN)
    pen.rect(26, 22, 74, 70, CREAM, 3)
    pen.text(50, 46, "%", 40, RED)


def locomotive(pen: Sketch) -> None:
    pen.flat("18,44 12,14 40,14 34,44", BLACK)
    pen.rect(8, 42, 66, 74, GREEN, radius=8)
    pen.rect(58, 20, 94, 74, SCARLET)
    pen.rect(68, 30, 85, 46, CREAM, 3)
    for x, radius in ((24, 11), (48, 11), (76, 16)):
        pen.circle(x, 90 - radius, radius, GOLD)


def gem(pen: Sketch) -> None:
    pen.flat("28,18 72,18 94,42 50,92 6,42", AZURE)
    pen.flat("50,18 68,42 50,92 32,42", lighter(AZURE, 0.6), 3)
    pen.stroke("6,42 94,42", INK, 3)


def torch(pen: Sketch) -> None:
    pen.rod("50,56 50,102", WOOD, 11)
    with pen.inset(50, 26, 76):
        pen.icon(icons.flame)


def cleaver(pen: Sketch) -> None:
    pen.rod("34,60 34,100", WOOD, 10)
    pen.rect(26, 0, 80, 66, TIN, radius=4)
    pen.flat("68,3 77,3 77,63 68,63", WHITE, 0)
    pen.dot(39, 13, 5)


def grapple(pen: Sketch) -> None:
    pen.bend("50,70 36,88 56,100", ROPE, 8)
    pen.rod("50,4 50,70", TIN, 6)
    pen.rod("14,42 22,16 50,6 78,16 86,42", TIN, 6)


def claim_flag(pen: Sketch) -> None:
    pen.rod("24,0 24,100", LEATHER, 6)
    pen.flat("28,4 96,10 80,30 96,52 28,54", GOLD)
    pen.stroke("44,18 64,40 54,29 64,18 44,40", RED, 7)


def magnifier(pen: Sketch) -> None:
    pen.rod("50,64 50,100", WOOD, 10)
    pen.circle(50, 32, 33, GOLD)
    pen.circle(50, 32, 24, SKY, 3)
    pen.arc(50, 32, 15, 190, 260, WHITE, 5)


def dynamite(pen: Sketch) -> None:
    pen.bend("50,28 54,10 70,6")
    pen.star(76, 4, 15, GOLD, 2, tips=7)
    for x in (22, 60, 41):
        pen.rect(x, 28, x + 19, 94, SCARLET, radius=4)
    pen.stroke("22,62 79,62", INK, 9)


def goblet(pen: Sketch) -> None:
    pen.flat("44,50 56,50 56,80 74,94 26,94 44,80", GOLD)
    pen.polygon(arc_points(50, 10, 34, 48, 0, 180), GOLD)
    for x, jewel in ((32, TEAL), (50, SCARLET), (68, TEAL)):
        pen.circle(x, 28, 6, jewel, 2)


def teacup(pen: Sketch) -> None:
    pen.circle(80, 58, 12, None, 6)
    pen.polygon(arc_points(46, 44, 33, 40, 0, 180), WHITE)
    pen.rod("14,86 80,86", WHITE, 4)
    pen.dot(46, 62, 8, PINK)
    for x in (36, 56):
        pen.bend(f"{x},34 {x - 5},24 {x + 4},14 {x},4", WHITE, 5)


def bulb(pen: Sketch) -> None:
    pen.rect(37, 66, 63, 92, TIN, radius=4)
    pen.soft("50,2 80,18 78,48 63,70 37,70 22,48 20,18", lighter(GOLD, 0.3))
    pen.stroke("44,68 38,36 46,44 54,34 62,40 56,68", ORANGE, 3)


def candle(pen: Sketch) -> None:
    pen.rect(37, 38, 63, 88, WHITE)
    pen.rod("22,90 78,90", BRASS)
    with pen.inset(50, 16, 40):
        pen.icon(icons.flame)


def chess_king(pen: Sketch) -> None:
    pen.stroke("50,-4 50,24 50,7 39,7 61,7", INK, 8)
    pen.flat("28,24 72,24 60,48 62,72 80,94 20,94 38,72 40,48", WHITE)
    pen.rod("34,50 66,50", WHITE, 3)


def revolver(pen: Sketch) -> None:
    with pen.inset(34, 52, 78, -50):
        pen.icon(icons.revolver)


def knife(pen: Sketch) -> None:
    pen.soft("62,-6 62,-6 62,64 62,64 36,64 36,64 38,20", TIN)
    pen.rod("50,68 50,98", WOOD, 12)
    pen.rod("28,66 72,66", GOLD, 5)


def bomb(pen: Sketch) -> None:
    pen.bend("56,26 64,8 80,8")
    pen.star(84, 6, 14, ORANGE, 2, tips=7)
    pen.rod("52,34 56,24", IRON, 14)
    pen.circle(46, 62, 33, BLACK)
    pen.arc(46, 62, 21, 200, 260, TIN, 5)


def slate(pen: Sketch) -> None:
    pen.rect(4, 18, 96, 84, LEATHER)
    pen.rect(13, 27, 87, 75, darker(GREEN, 0.5), 2)
    pen.text(50, 51, "ABC", 29, WHITE)


def megaphone(pen: Sketch) -> None:
    pen.flat("42,94 58,94 86,14 14,14", WHITE)
    pen.flat("24,38 76,38 68,60 32,60", SCARLET, 0)
    pen.ellipse(50, 14, 36, 11, RED)


def hourglass(pen: Sketch) -> None:
    pen.flat("24,10 76,10 72,32 54,50 72,68 76,90 24,90 28,68 46,50 28,32", SKY)
    pen.flat("34,30 66,30 50,48 50,68 72,88 28,88 50,68 50,48", GOLD, 0)
    for y in (8, 92):
        pen.rod(f"18,{y} 82,{y}", BRASS)


def nugget(pen: Sketch) -> None:
    pen.ellipse(50, 74, 44, 14, IRON)
    pen.flat("24,66 28,36 50,22 74,34 78,64 54,74", GOLD)
    pen.stroke("40,42 52,34", WHITE, 5)


def tarot(pen: Sketch) -> None:
    pen.rect(20, 4, 80, 94, PLUM)
    pen.dot(50, 48, 22, GOLD)
    pen.dot(60, 41, 18, PLUM)


def jail_keys(pen: Sketch) -> None:
    pen.circle(50, 24, 20, None, 16)
    pen.circle(50, 24, 20, None, 8, GOLD)
    for key in ("40,44 26,92", "28,86 12,82", "60,44 72,92", "70,86 88,82"):
        pen.rod(key, GOLD)


def quill(pen: Sketch) -> None:
    pen.rect(22, 68, 66, 96, BLUE)
    pen.soft("46,58 46,26 88,0 88,0 76,40", WHITE)
    pen.stroke("42,70 76,16")


def red_flag(pen: Sketch) -> None:
    pen.rod("22,6 22,98", WOOD)
    pen.flat("26,6 92,14 76,34 92,58 26,54", SCARLET)


def puppet(pen: Sketch) -> None:
    pen.flat("24,98 32,62 68,62 76,98", SCARLET)
    pen.circle(50, 38, 28, ROPE)
    pen.flat("26,22 36,0 64,0 74,22", BLACK)
    pen.rect(40, 48, 60, 62, RED)
    for x in (39, 61):
        pen.dot(x, 35, 5)


def contract(pen: Sketch) -> None:
    pen.rect(16, 6, 84, 94, WHITE)
    pen.text(50, 38, "$", 52, GREEN)
    pen.bend("26,78 38,68 46,82 74,72", BLUE, 5)


def gavel(pen: Sketch) -> None:
    pen.rod("50,40 50,96", WOOD, 10)
    pen.rect(12, 12, 88, 48, LEATHER)
    for x in (22, 68):
        pen.rect(x, 12, x + 10, 48, GOLD)


def wand(pen: Sketch) -> None:
    pen.rod("26,94 56,42", BLACK, 10)
    pen.polygon([polar(64, 28, 13 if n % 2 else 30, n * 36 - 90) for n in range(10)], GOLD)


def rosette(pen: Sketch) -> None:
    pen.flat("34,56 22,98 50,84 78,98 66,56", BLUE)
    pen.polygon([polar(50, 38, 30 if n % 2 else 38, n * 15) for n in range(24)], SCARLET)
    pen.circle(50, 38, 17, WHITE)


def branding_iron(pen: Sketch) -> None:
    pen.rod("50,50 50,100", IRON)
    pen.circle(50, 28, 24, None, 16)
    pen.circle(50, 28, 24, None, 9, ORANGE)
    pen.stroke("38,16 62,40", ORANGE, 9)


def shared(sprite: Callable[..., object], *arguments: object) -> Part:
    """One of the icons that all the games use."""
    return lambda pen: pen.icon(sprite, *arguments)
