"""Seat marks: each seat has its own shape, its own hue and its own shade of grey."""

from games.art.box import Point
from games.art.colours import CREAM, Colour
from games.art.pen import Pen, arc_points
from games.art.sprites import sprite

# fmt: off
_CROSS: list[Point] = [
    (36, 13), (64, 13), (64, 36), (87, 36), (87, 64), (64, 64),
    (64, 87), (36, 87), (36, 64), (13, 64), (13, 36), (36, 36),
]
_SPADE: list[Point] = [
    (50, 10), *arc_points(69, 57, 18, 18, -45, 135), (55, 68), (64, 88),
    (36, 88), (45, 68), *arc_points(31, 57, 18, 18, 45, 225),
]
# fmt: on
_HEART = [*arc_points(31, 35, 20, 20, 140, 340), *arc_points(69, 35, 20, 20, 200, 400), (50, 88)]
_CRESCENT = [*arc_points(52, 50, 39, 39, 42, 298), *arc_points(72, 46, 27, 29, 262, 75)]
_HOURGLASS: list[Point] = [(17, 14), (83, 14), (60, 50), (83, 86), (17, 86), (40, 50)]

_MARKS: dict[str, tuple[Colour, list[Point]]] = {
    "circle": ((208, 44, 36), arc_points(50, 50, 37, 37, 0, 360)),
    "triangle": ((255, 224, 60), [(50, 12), (89, 84), (11, 84)]),
    "square": ((24, 60, 176), [(17, 17), (83, 17), (83, 83), (17, 83)]),
    "diamond": ((60, 192, 96), [(50, 10), (88, 50), (50, 90), (12, 50)]),
    "cross": ((224, 248, 255), _CROSS),
    "heart": ((255, 152, 200), _HEART),
    "spade": ((32, 32, 44), _SPADE),
    "crescent": ((255, 144, 40), _CRESCENT),
    "hourglass": ((156, 80, 208), _HOURGLASS),
}

SEAT_SHAPES = tuple(_MARKS)
SEAT_COLOURS = tuple(colour for colour, _ in _MARKS.values())


@sprite()
def seat_mark(pen: Pen, seat: int) -> None:
    """The mark of seat 0 to 8. A pale rim outside its outline lets it sit on any background."""
    colour, outline = _MARKS[SEAT_SHAPES[seat]]
    pen.polygon(outline, CREAM, edge=18, ink=CREAM)
    pen.polygon(outline, colour, edge=7)
