"""Icons that several games need. Call each with its height in pixels: `coin(48)`."""

from games.art.box import Point
from games.art.colours import (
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
    TIN,
    Colour,
    darker,
    lighter,
)
from games.art.pen import Pen, arc_points, polar
from games.art.sprites import sprite

CARD_WIDTH = 72
"""A card's width, as a percentage of its height."""

_PIP_PAIRS: tuple[list[Point], ...] = (
    [(29, 71), (71, 29)],
    [(29, 29), (71, 71)],
    [(29, 50), (71, 50)],
)


@sprite()
def coin(pen: Pen) -> None:
    pen.circle(50, 50, 45, GOLD, 6)
    pen.circle(50, 50, 34, lighter(GOLD), 3, BRASS)
    pen.text(50, 50, "$", 54, darker(BRASS, 0.45))


@sprite()
def tin_star(pen: Pen, metal: Colour = TIN) -> None:
    pen.star(50, 50, 41, metal, 5, tips=6)
    for angle in range(-90, 270, 60):
        facet = [(50, 50), polar(50, 50, 36, angle), polar(50, 50, 18, angle + 30)]
        pen.polygon(facet, darker(metal, 0.2), 0)
        pen.circle(*polar(50, 50, 41, angle), 6, metal)
    pen.circle(50, 50, 10, lighter(metal, 0.5), 3)


@sprite()
def hat(pen: Pen, felt: Colour = LEATHER) -> None:
    pen.blob([(26, 66), (29, 34), (38, 20), (50, 25), (62, 20), (71, 34), (74, 66)], felt, 5)
    pen.polygon([(27, 50), (73, 50), (74, 66), (26, 66)], darker(felt, 0.7), 0)
    brim = [(5, 47), (22, 59), (50, 63), (78, 59), (95, 47), (88, 69), (50, 81), (12, 69)]
    pen.blob(brim, lighter(felt, 0.12), 5)


@sprite(CARD_WIDTH)
def card_back(pen: Pen, colour: Colour = RED) -> None:
    pen.rect(2, 2, 70, 98, CREAM, 3, radius=7)
    pen.rect(8, 8, 64, 92, colour, 0, radius=3)
    for y in range(18, 90, 16):
        for x in (18, 36, 54):
            lozenge = [(x, y - 7), (x + 7, y), (x, y + 7), (x - 7, y)]
            pen.polygon(lozenge, lighter(colour, 0.2), 0)
    pen.circle(36, 50, 20, darker(colour, 0.4), 2, CREAM)
    pen.star(36, 51, 15, GOLD, 0)


@sprite(CARD_WIDTH)
def card_face(pen: Pen, rank: str = "", ink: Colour = INK) -> None:
    """A face-up card: blank, or with a rank of one or two characters."""
    pen.rect(2, 2, 70, 98, CREAM, 3, radius=7)
    pen.rect(8, 8, 64, 92, None, 1.5, lighter(LEATHER, 0.4), radius=3)
    if rank:
        pen.text(36, 50, rank, 56 if len(rank) == 1 else 40, ink)


@sprite()
def safe(pen: Pen, steel: Colour = IRON, label: str = "") -> None:
    """A label of one or two characters takes the place of the dial."""
    for x in (16, 68):
        pen.rect(x, 84, x + 16, 96, INK, 0, radius=3)
    pen.rect(8, 6, 92, 88, steel, 5, radius=8)
    pen.rect(18, 16, 82, 78, darker(steel, 0.3), 2.5, GOLD, radius=4)
    for y in (26, 58):
        pen.rect(13, y, 22, y + 11, GOLD, 2)
    if label:
        pen.text(51, 47, label, 54 if len(label) == 1 else 40, CREAM)
        return
    pen.circle(47, 47, 16, TIN, 3)
    for angle in range(0, 360, 45):
        pen.line([polar(47, 47, 10, angle), polar(47, 47, 15, angle)], INK, 2)
    pen.circle(47, 47, 5, INK, 0)
    pen.line([(73, 39), (73, 56)], GOLD, 5)


@sprite()
def die(pen: Pen, face: int, body: Colour = CREAM, ink: Colour = INK) -> None:
    """Pips for 1 to 6. Any other face is a numeral, since a blank die reads as not yet rolled."""
    pen.rect(6, 6, 94, 94, body, 6, radius=18)
    if not 1 <= face <= 6:
        pen.text(50, 50, str(face), 60, ink)
        return
    pips = [pip for pair in _PIP_PAIRS[: face // 2] for pip in pair]
    for x, y in pips + [(50, 50)] * (face % 2):
        pen.circle(x, y, 8.5, ink, 0)


@sprite(140)
def revolver(pen: Pen, steel: Colour = TIN) -> None:
    pen.arc(59, 56, 13, 0, 180, INK, 5)
    pen.curve([(57, 52), (57, 58), (61, 63)])
    pen.polygon([(36, 28), (23, 15), (31, 11), (46, 24)], IRON)
    pen.blob(
        [(28, 42), (14, 62), (7, 90), (7, 90), (33, 92), (33, 92), (37, 70), (50, 52)], LEATHER
    )
    pen.polygon([(122, 25), (127, 16), (131, 25)], IRON)
    pen.rect(80, 38, 114, 45, IRON)
    pen.rect(76, 24, 135, 38, steel)
    pen.polygon([(26, 44), (38, 22), (84, 22), (84, 48), (76, 56), (44, 56)], steel)
    pen.rect(49, 26, 77, 50, darker(steel, 0.3), 3, radius=4)
    for y in (34, 42):
        pen.line([(60, y), (76, y)], INK, 3)
    pen.circle(26, 68, 3, GOLD, 0)


@sprite()
def bottle(pen: Pen, glass: Colour = GREEN) -> None:
    pen.rect(44, 4, 56, 16, LEATHER)
    shape = [(42, 14), (58, 14), (58, 32), (71, 44), (71, 95), (29, 95), (29, 44), (42, 32)]
    pen.polygon(shape, glass, 5)
    pen.rect(29, 56, 71, 82, CREAM, 3)
    pen.star(50, 70, 10, RED, 0)
    pen.line([(46, 36), (37, 46), (37, 50)], lighter(glass, 0.6), 3)


@sprite()
def nugget(pen: Pen, ore: Colour = GOLD) -> None:
    rim = [(6, 62), (18, 32), (42, 16), (70, 22), (93, 48), (86, 76), (56, 87), (22, 83)]
    pen.polygon(rim, ore, 0)
    pen.polygon([(18, 32), (42, 16), (70, 22), (60, 44), (34, 50)], lighter(ore, 0.55), 0)
    pen.polygon([(60, 44), (93, 48), (86, 76), (56, 87)], darker(ore, 0.22), 0)
    pen.polygon(rim, None, 5)


@sprite()
def banknotes(pen: Pen) -> None:
    paper = lighter(GREEN, 0.45)
    pen.rect(10, 36, 96, 80, GREEN, 5)
    pen.rect(4, 22, 90, 68, paper, 5)
    pen.rect(12, 30, 82, 60, None, 2.5, GREEN)
    pen.ellipse(47, 45, 15, 19, CREAM, 3, darker(GREEN))
    pen.text(47, 45, "$", 30, darker(GREEN, 0.4))


@sprite()
def crate(pen: Pen) -> None:
    pine = lighter(LEATHER, 0.35)
    pen.rect(10, 10, 90, 90, pine, 5)
    pen.rect(23, 23, 77, 77, LEATHER, 3)
    pen.polygon([(23, 66), (66, 23), (77, 23), (77, 34), (34, 77), (23, 77)], pine, 3)
    for x, y in ((17, 17), (83, 17), (17, 83), (83, 83)):
        pen.circle(x, y, 2.2, INK, 0)


@sprite()
def sack(pen: Pen, sign: str = "$") -> None:
    cloth = darker(PARCHMENT, 0.14)
    pen.polygon([(40, 30), (30, 8), (44, 12), (51, 6), (58, 12), (70, 8), (60, 30)], cloth, 5)
    pen.blob([(40, 29), (18, 54), (14, 84), (50, 94), (86, 84), (82, 54), (60, 29)], cloth, 5)
    pen.line([(38, 29), (62, 29)], RED, 7)
    pen.text(50, 64, sign, 42, DARK_WOOD)


@sprite()
def horseshoe(pen: Pen, metal: Colour = TIN) -> None:
    outer, inner = arc_points(50, 52, 41, 42, -42, 222), arc_points(50, 50, 21, 24, 222, -42)
    left_heel, right_heel = [(14, 18), (18, 8), (38, 12)], [(62, 12), (82, 8), (86, 18)]
    pen.polygon([*outer, *left_heel, *inner, *right_heel], metal, 5)
    for angle in (-20, 20, 60, 120, 160, 200):
        pen.circle(*polar(50, 52, 31, angle), 3, INK, 0)


@sprite()
def flame(pen: Pen) -> None:
    tongue = [(52, 4), (52, 4), (70, 32), (84, 62), (72, 88), (48, 95), (24, 86), (16, 60)]
    pen.blob([*tongue, (26, 32), (26, 32), (36, 44), (36, 44)], (226, 88, 34), 5)
    pen.blob([(52, 44), (52, 44), (66, 72), (50, 88), (34, 74)], GOLD, 0)


@sprite()
def skull(pen: Pen) -> None:
    jaw = [(72, 72), (70, 92), (30, 92), (28, 72)]
    pen.polygon([*arc_points(50, 42, 38, 35, 140, 400), *jaw], CREAM, 5)
    for x in (34, 66):
        pen.circle(x, 47, 10, INK, 0)
    pen.polygon([(50, 57), (56, 69), (44, 69)], INK, 0)
    for x in (43, 57):
        pen.line([(x, 80), (x, 92)])


@sprite()
def eye(pen: Pen) -> None:
    pen.blob([(4, 50), (4, 50), (50, 22), (96, 50), (96, 50), (50, 78)], CREAM, 6)
    pen.circle(50, 50, 19, INK, 0)
    pen.circle(57, 43, 5, CREAM, 0)


@sprite()
def arrow(pen: Pen, colour: Colour = RED, angle: int = 0) -> None:
    """Points right, or `angle` degrees clockwise from there."""
    corners = ((44, 0), (38, -90), (14, -90), (43, -161), (43, 161), (14, 90), (38, 90))
    pen.polygon([polar(50, 50, reach, angle + turn) for reach, turn in corners], colour, 5)


@sprite()
def cross(pen: Pen, colour: Colour = RED) -> None:
    """Strikes something out."""
    for ink, width in ((CREAM, 20), (colour, 12)):
        pen.line([(14, 14), (86, 86)], ink, width)
        pen.line([(86, 14), (14, 86)], ink, width)


@sprite()
def disc(pen: Pen, label: str, fill: Colour = DARK_WOOD, ink: Colour = CREAM) -> None:
    """A round badge with one or two characters on it."""
    pen.circle(50, 50, 46, fill, 5)
    pen.text(50, 50, label, 68 if len(label) == 1 else 52, ink)


@sprite()
def nail(pen: Pen) -> None:
    pen.circle(50, 50, 40, IRON, 14)
    pen.circle(40, 38, 13, TIN, 0)
