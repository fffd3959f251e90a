"""The part of the map that never changes: land, trails, plots and their names."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import count, pairwise

from PIL import ImageFilter
from PIL.Image import Dither, Image, Quantize, new

from games.art import MIN_TEXT, WIDTH, Box, Canvas, Colour, Pen, Point, Style, icons, text_width
from games.art import arc_points as arc
from games.art.colours import CREAM, INK, IRON, RED, WOOD, darker, lighter
from games.art.lettering import fit, stencil
from games.art.pen import large_drawing
from games.bantam.content import schema
from games.bantam.content.atlas import Atlas
from games.bantam.content.schema import Crossing, Plot, Tile
from games.bantam.picture import props
from games.bantam.picture.scenery import LANDS, WATER

ROW = 104
"""Leaves room under each plot for its name."""
RADIUS = 27
NAME = Style("bold", MIN_TEXT, narrow=True)

_STRIP, _MARGIN, _SHADES = 28, 8, 56
_DUST: Colour = (250, 234, 190)
# Paler than any seat's colour, so that no player's mark is lost on a ring.
_SIGHTS: dict[schema.Colour, Colour] = {
    "red": (206, 116, 98),
    "blue": (96, 132, 196),
    "yellow": (196, 150, 24),
    "green": (70, 146, 96),
}

Tiles = tuple[tuple[str, Tile], ...]


class Layout:
    """Where each tile and plot lies in the picture. The map is stretched to fill its width.

    One that must fit into `most` pixels of height may be left with no room for the plots' names.
    """

    def __init__(self, atlas: Atlas, tiles: Mapping[str, Tile], most: int | None = None) -> None:
        cells = {key: plot.cell(tiles[plot.tile]) for key, plot in atlas.plots.items()}
        xs, ys = zip(*cells.values(), strict=True)
        # Each row of tiles starts with a strip for their names.
        strips = sorted({tiles[plot.tile].corner[1] for plot in atlas.plots.values()})
        rows, spare = max(ys) - min(ys) + 1, len(strips) * _STRIP + _MARGIN
        self.row = min(ROW, (most - spare) / rows) if most else ROW
        self.named = self.row == ROW
        self.radius = RADIUS if self.named else min(RADIUS, self.row * 0.36)
        self.column = (WIDTH - 2 * _MARGIN) / (max(xs) - min(xs) + 1)
        self.height = round(rows * self.row) + spare
        lift = 12 if self.named else -4
        self.points: dict[str, Point] = {}
        tops: dict[str, float] = {}
        for key, (x, y) in cells.items():
            above = strips.index(tiles[atlas.plots[key].tile].corner[1]) + 1
            tops[key] = (y - min(ys)) * self.row + above * _STRIP
            # The rows roll a little, so that the land does not look like a grid.
            down = tops[key] + self.row / 2 - lift + 4 * math.sin(x * 1.3 + y / 2)
            self.points[key] = (_MARGIN + (x - min(xs) + 0.5) * self.column, down)
        self.areas: dict[str, Box] = {}
        for tile in dict.fromkeys(plot.tile for plot in atlas.plots.values()):
            keys = [key for key, plot in atlas.plots.items() if plot.tile == tile]
            xs, ys = tuple(self.points[key][0] for key in keys), tuple(tops[key] for key in keys)
            left, top = min(xs) - self.column / 2, min(ys) - _STRIP
            width, height = max(xs) + self.column / 2 - left, max(ys) + self.row - top
            self.areas[tile] = Box(round(left), round(top), round(width), round(height))

    def room(self, plot: str) -> int:
        """How wide its name may be."""
        x, y = self.points[plot]
        beside = [abs(x - u) for u, v in self.points.values() if u != x and abs(y - v) < ROW / 2]
        return round(min(2 * x, 2 * (WIDTH - x), *beside))


@lru_cache(maxsize=8)  # At a byte a pixel.
def terrain(
    atlas: Atlas, named_tiles: Tiles, language: str, most: int | None
) -> tuple[Image, Layout]:
    tiles = dict(named_tiles)
    layout = Layout(atlas, tiles, most)
    trails = [
        (layout.points[one], layout.points[other], way)
        for one, links in atlas.links.items()
        for other, way in links.items()
        if one < other
    ]

    def draw(pen: Pen) -> None:
        pen.rect(0, 0, WIDTH, layout.height, LANDS["town"].ground, 0)
        for key, area in layout.areas.items():
            _land(pen, tiles[key], area, layout)
        for start, end, way in trails:
            _trail(pen, start, end, way)
        for key, plot in atlas.plots.items():
            _plot(pen, plot, layout.points[key], layout.radius)

    canvas = Canvas(WIDTH, layout.height, large_drawing(WIDTH, layout.height, draw))
    for key, area in layout.areas.items():
        gates = [layout.points[k][0] for k, p in atlas.plots.items() if p.tile == key and p.gate]
        _title(canvas, tiles[key], language, area, gates if area.y > _STRIP else [])
    if layout.named:
        for start, end, way in trails:
            if way:
                _toll(canvas, start, end, way)
        for key, plot in atlas.plots.items():
            x, y = layout.points[key]
            halo = lighter(LANDS[tiles[plot.tile].scenery].ground, 0.7)
            write(canvas, plot.name.say(language), (x, y + RADIUS + 12), layout.room(key), halo)
    return _with_few_shades(canvas.image), layout


def write(canvas: Canvas, name: str, centre: Point, room: int, halo: Colour = CREAM) -> None:
    """A name on the map, with a pale edge that parts it from whatever lies beneath."""
    name, style = fit(name, NAME, room)
    letters, across, down = stencil(name, style)
    mask = new("L", (letters.width + 8, letters.height + 8))
    mask.paste(letters, (4, 4))
    width = text_width(name, style)
    left = min(max(round(centre[0] - width / 2), 2), canvas.box.width - width - 2)
    corner = left + across - 4, round(centre[1]) + down - 4
    canvas.image.paste(halo, corner, mask.filter(ImageFilter.MaxFilter(7)))
    canvas.image.paste(style.colour, corner, mask)


def _with_few_shades(image: Image) -> Image:
    """Fewer shades along its many edges keep the PNG small."""
    few = image.quantize(_SHADES, Quantize.MAXCOVERAGE, kmeans=1, dither=Dither.NONE)
    # Left to itself, it may give two terrains one colour, depending on the lettering.
    grounds = [channel for land in LANDS.values() for channel in land.ground]
    few.putpalette([*grounds, *(few.getpalette() or [])[: 3 * _SHADES]])
    return image.quantize(palette=few, dither=Dither.NONE)


def _title(canvas: Canvas, tile: Tile, language: str, area: Box, gates: list[float]) -> None:
    """In the widest stretch of the tile's strip that no trail from another tile crosses."""
    edges = sorted([area.x, *gates, area.right])
    left, right = max(pairwise(edges), key=lambda span: span[1] - span[0])
    box = Box(round(left), area.y + 5, round(right - left), _STRIP).inset(12, 0)
    ink = darker(LANDS[tile.scenery].ground, 0.66)
    canvas.text(tile.name.say(language), box, Style("heading", MIN_TEXT, ink), "centre")


def _land(pen: Pen, tile: Tile, area: Box, layout: Layout) -> None:
    land = LANDS[tile.scenery]
    if tile.scenery != "town":  # The town is the ground that the others lie on.
        outline = list(_ragged(area.x, area.y, area.right, area.bottom, layout.height))
        pen.polygon(outline, land.ground, 3, darker(land.ground, 0.2))
    turn, size = count(), layout.row / 5.5
    for row in range(1, round((area.height - _STRIP) / layout.row)):
        for column in range(round(area.width / layout.column) + 1):
            x = area.x + column * layout.column
            y = area.y + _STRIP + row * layout.row + (6 if layout.named else 4)
            if (row + column) % 2 and all(
                math.dist((x, y), spot) > 52 for spot in layout.points.values()
            ):
                index = next(turn)
                land.growth[index % len(land.growth)](pen, x, y, size + index * 7 % 6)


def _ragged(left: float, top: float, right: float, bottom: float, height: int) -> Iterator[Point]:
    """A wavy outline, which runs off the picture wherever it comes near the edge."""
    spill = 3 * _MARGIN
    left, top = (-spill if side < spill else side for side in (left, top))
    right = WIDTH + spill if right > WIDTH - spill else right
    bottom = height + spill if bottom > height - spill else bottom
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    for (x0, y0), (x1, y1) in pairwise(corners):
        for step in range(40):
            x, y = x0 + (x1 - x0) * step / 40, y0 + (y1 - y0) * step / 40
            yield x + 6 * math.sin(y / 23), y + 3 * math.sin(x / 31)


def _trail(pen: Pen, start: Point, end: Point, way: Crossing | None) -> None:
    (x0, y0), (x1, y1) = start, end
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    if way is None:
        pen.line([start, end], WOOD, 15)
        pen.line([start, end], _DUST, 9)
        return
    if way.swept_to:
        pen.curve([(x - 50, y + 18), (x - 22, y + 8), (x + 22, y + 14), (x + 50, y + 4)], WATER, 16)
    dots = max(round(math.dist(start, end) / 13), 1)
    for dot in range(dots):
        along = dot / dots
        pen.circle(x0 + (x1 - x0) * along, y0 + (y1 - y0) * along, 4.5, INK if way.key else RED, 0)


def _toll(canvas: Canvas, start: Point, end: Point, way: Crossing) -> None:
    """What a crossing asks for. On an upright trail it sits low, clear of the name above."""
    (x0, y0), (x1, y1) = start, end
    middle = (x0 + x1) / 2, (y0 + y1) / 2 + (13 if abs(y0 - y1) > ROW / 2 else 0)
    canvas.paste(props.key(32, way.key) if way.key else icons.die(28, 3, CREAM, RED), middle)


def _plot(pen: Pen, plot: Plot, centre: Point, radius: float) -> None:
    x, y = centre
    if building := plot.building:
        pen.stamp(lambda size: props.storefront(size, building), x, y - 3, radius * 2.4)
        return
    pen.circle(x, y, radius, IRON if plot.hidden else CREAM, 3)
    for index, colour in enumerate(plot.sight):
        sweep = 360 / len(plot.sight)
        _ring(pen, centre, radius - 2, colour, 90 + index * sweep, 90 + (index + 1) * sweep)
    if goods := plot.resource:
        pen.stamp(lambda size: props.resource(size, goods), x, y - 1, radius * 1.6)
    elif plot.rest:
        pen.stamp(
            props.tent if plot.cover or plot.hidden else props.bedroll, x, y - 3, radius * 1.3
        )
    elif plot.cover:
        pen.stamp(props.rocks, x, y - 2, radius * 1.15)


def _ring(
    pen: Pen, centre: Point, outer: float, colour: schema.Colour, start: float, end: float
) -> None:
    """Red is solid, blue dashed, yellow dotted and green double."""

    def band(near: float, far: float, since: float, until: float) -> None:
        rim = [*arc(*centre, far, far, since, until), *arc(*centre, near, near, until, since)]
        pen.polygon(rim, _SIGHTS[colour], 0)

    if colour == "red":
        band(outer - 4, outer, start, end)
    elif colour == "green":
        band(outer - 6, outer - 4, start, end)
        band(outer - 2, outer, start, end)
    elif colour == "blue":
        for angle in range(round(start), round(end), 45):
            band(outer - 5, outer, angle + 7, angle + 38)
    else:
        for x, y in arc(*centre, outer - 3, outer - 3, start + 15, end - 15)[::4]:
            pen.circle(x, y, 2.8, _SIGHTS[colour], 0)
