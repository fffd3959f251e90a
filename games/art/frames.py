"""Plates and parchment of any size, put together from corners, edges and flat colour.

To fill a rectangle is ten times as quick as to blend a drawing, and the pieces serve every size.
"""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from games.art import icons
from games.art.box import Box, Point
from games.art.cache import kept
from games.art.colours import LEATHER, Colour, mix
from games.art.pen import Pen
from games.art.surfaces import SHADOW, scatter

Bounds = tuple[int, int, int, int]
"""Left, top, right and bottom, the last two just outside."""

_PLATE_CORNER, _PLATE_RADIUS, _OUTLINE, _OVERSAMPLE = 14, 12, 3, 4
_PAPER_CORNER = 30
_WORN, _BROWNED = (6, 6, 9, 10), 5
"""How far in from each side the worn edge reaches, and how wide the band inside it is."""


class Frame(NamedTuple):
    """Fill first, then paste."""

    fills: list[tuple[Colour, Bounds]]
    pieces: list[tuple[Image.Image, Bounds]]


@lru_cache(maxsize=512)
def plate(width: int, height: int, fill: Colour | None, ink: Colour | None) -> Frame:
    """A plain rounded rectangle."""
    corner = min(_PLATE_CORNER, width // 2, height // 2)
    fills = []
    if fill:
        edge = 1 + _OUTLINE if ink else 2
        fills += [
            (fill, (edge, corner, width - edge, height - corner)),
            (fill, (corner, edge, width - corner, corner)),
            (fill, (corner, height - corner, width - corner, height - edge)),
        ]
    if ink:
        across, down = (1, width - 1 - _OUTLINE), (1, height - 1 - _OUTLINE)
        fills += [(ink, (x, corner, x + _OUTLINE, height - corner)) for x in across]
        fills += [(ink, (corner, y, width - corner, y + _OUTLINE)) for y in down]
    places = _corners(width, height, corner)
    return Frame(fills, list(zip(_plate_corners(corner, fill, ink), places, strict=True)))


def whole_plate(width: int, height: int, fill: Colour | None, ink: Colour | None) -> Image.Image:
    edge, radius = (1, _PLATE_RADIUS + 1) if ink else (2, _PLATE_RADIUS)
    sheet = Image.new("RGBA", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    edge *= _OVERSAMPLE
    if (fill or ink) and min(sheet.size) > 2 * edge:
        bounds = edge, edge, sheet.width - edge - 1, sheet.height - edge - 1
        ImageDraw.Draw(sheet).rounded_rectangle(
            bounds, radius * _OVERSAMPLE, fill, ink, _OUTLINE * _OVERSAMPLE
        )
    return sheet.reduce(_OVERSAMPLE)


@lru_cache(maxsize=128)
def _plate_corners(size: int, fill: Colour | None, ink: Colour | None) -> list[Image.Image]:
    side = 2 * size + (size == _PLATE_CORNER)
    whole = whole_plate(side, side, fill, ink)
    return [whole.crop(bounds) for bounds in _corners(side, side, size)]


def parchment(width: int, height: int, paper: Colour, nails: bool) -> Frame:
    """A poster with worn, browned edges."""
    corner = min(_PAPER_CORNER, width // 2, height // 2)
    left, top, right, bottom = _WORN
    band = Box(left, top, width - left - right, height - top - bottom)
    strips = [band.cut_top, band.cut_bottom, band.cut_left, band.cut_right]
    fills = [(_browned(paper), _bounds(cut(_BROWNED)[0])) for cut in strips]
    fills.append((paper, _bounds(band.inset(_BROWNED))))
    edges = [
        (0, corner, left, height - corner),
        (corner, 0, width - corner, top),
        (width - right, corner, width, height - corner),
        (corner, height - bottom, width - corner, height),
    ]
    pieces = [
        (_paper_edge(side, x1 - x0, y1 - y0, paper), (x0, y0, x1, y1))
        for side, (x0, y0, x1, y1) in enumerate(edges)
        if x1 > x0 and y1 > y0
    ]
    places = _corners(width, height, corner)
    return Frame(fills, [*pieces, *zip(_paper_corners(corner, paper, nails), places, strict=True)])


@lru_cache(maxsize=32)
def _paper_corners(size: int, paper: Colour, nails: bool) -> list[Image.Image]:
    whole = _sheet(2 * size, 2 * size, paper, nails)
    return [whole.crop(bounds) for bounds in _corners(2 * size, 2 * size, size)]


@kept
def _paper_edge(side: int, width: int, height: int, paper: Colour) -> Image.Image:
    """Sides count clockwise from the left."""
    upright, short = side % 2 == 0, 2 * _PAPER_CORNER
    size = (short, height + short) if upright else (width + short, short)
    far = side >= 2
    x, y = (
        (far * (short - width), _PAPER_CORNER)
        if upright
        else (_PAPER_CORNER, far * (short - height))
    )
    return _sheet(*size, paper, nails=False).crop((x, y, x + width, y + height))


def _sheet(width: int, height: int, paper: Colour, nails: bool) -> Image.Image:
    pen = Pen(width, height, oversample=2)
    edge = _worn_edge(width - 3, height - 4)
    pen.polygon([(x + 3, y + 4) for x, y in edge], SHADOW, 0)
    pen.polygon(edge, mix(paper, LEATHER, 0.3), 0)
    # A pen's shapes take in their far edges.
    pen.rect(6, 6, width - 9.5, height - 10.5, _browned(paper), 0, radius=10)
    pen.rect(11, 11, width - 14.5, height - 15.5, paper, 0, radius=15)
    if nails:
        for x in (13, width - 16):
            for y in (13, height - 17):
                pen.stamp(icons.nail, x, y, 13)
    return pen.finish()


def _worn_edge(width: int, height: int) -> list[Point]:
    def along(length: int, side: int) -> list[Point]:
        """Unworn near each end, so that any edge meets any corner."""
        near = min(_PAPER_CORNER, length / 2)
        steps = range(_PAPER_CORNER + 10, length - _PAPER_CORNER - 7, 14)
        worn = [(at, 5 * scatter(side, at) ** 3) for at in steps]
        return [(4, 0), (near, 0), *worn, (length - near, 0), (length - 4, 0)]

    def mirrored(length: int, side: int) -> list[Point]:
        return along(length, side)[::-1]

    return [
        *along(width, 0),
        *((width - wear, y) for y, wear in along(height, 1)),
        *((x, height - wear) for x, wear in mirrored(width, 2)),
        *((wear, y) for y, wear in mirrored(height, 3)),
    ]


@lru_cache(maxsize=32)
def _browned(paper: Colour) -> Colour:
    return mix(paper, LEATHER, 0.13)


def _corners(width: int, height: int, size: int) -> list[Bounds]:
    return [(x, y, x + size, y + size) for y in (0, height - size) for x in (0, width - size)]


def _bounds(box: Box) -> Bounds:
    return box.x, box.y, box.right, box.bottom
