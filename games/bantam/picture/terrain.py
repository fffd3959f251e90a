"""The part of the map that never changes: land, trails, plots and their names."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import count, pairwise

from PIL.Image import Dither, Image, Quantize

from games.art import (
    MIN_TEXT,
    WIDTH,
    Box,
    Canvas,
    Colour,
    Pen,
    Point,
    Style,
    icons,
    text_width,
)
from games.art import arc_points as arc
from games.art.colours import CREAM, INK, IRON, RED, WOOD, darker
from games.art.lettering import fit
from games.bantam.content import schema
from games.bantam.content.atlas import Atlas
from games.bantam.content.schema import Crossing, Plot, Tile
from games.bantam.picture import props
from games.bantam.picture.scenery import LANDS, WATER

_ROW, _STRIP, _ROLL, _MARGIN = 130, 38, 7, 8
_RADIUS = 33
_SHADES = 40
_NAME = Style("bold", MIN_TEXT, narrow=True)
_DUST: Colour = (250, 234, 190)
_SIGHTS: dict[schema.Colour, Colour] = {
    "red": (214, 40, 36),
    "blue": (28, 84, 214),
    "yellow": (255, 214, 30),
    "green": (16, 140, 60),
}

Tiles = tuple[tuple[str, Tile], ...]


class Layout:
    """Where each tile and plot lies in the picture. The map is stretched to fill its width."""

    def __init__(self, atlas: Atlas, tiles: Mapping[str, Tile]) -> None:
        cells = {key: plot.cell(tiles[plot.tile]) for key, plot in atlas.plots.items()}
        xs, ys = zip(*cells.values(), strict=True)
        # Each row of tiles starts with a strip for their names.
        strips = sorted({tiles[plot.tile].corner[1] for plot in atlas.plots.values()})
        self.column = (WIDTH - 2 * _MARGIN) / (max(xs) - min(xs) + 1)
        self.height = round((max(ys) - min(ys) + 1) * _ROW) + len(strips) * _STRIP + _MARGIN
        self.points: dict[str, Point] = {}
        for key, (x, y) in cells.items():
            above = strips.index(tiles[atlas.plots[key].tile].corner[1]) + 1
            # The rows roll a little, so that the land does not look like a grid.
            down = (y - min(ys) + 0.5) * _ROW + above * _STRIP + _ROLL * math.sin(x * 1.3 + y / 2)
            self.points[key] = (_MARGIN + (x - min(xs) + 0.5) * self.column, down - _MARGIN)
        self.areas: dict[str, Box] = {}
        for tile in dict.fromkeys(plot.tile for plot in atlas.plots.values()):
            xs, ys = zip(
                *(self.points[key] for key, plot in atlas.plots.items() if plot.tile == tile),
                strict=True,
            )
            left, top = min(xs) - self.column / 2, min(ys) + _ROLL - _ROW / 2 - _STRIP + _MARGIN
            width, height = max(xs) + self.column / 2 - left, max(ys) + _ROW / 2 + _MARGIN - top
            self.areas[tile] = Box(round(left), round(top), round(width), round(height))

    def room(self, plot: str) -> int:
        """How wide its name may be."""
        x, y = self.points[plot]
        beside = [abs(x - u) for u, v in self.points.values() if u != x and abs(y - v) < _ROW / 2]
        return round(min(2 * x, 2 * (WIDTH - x), *beside))


@lru_cache(maxsize=9)  # Three maps in three languages, at a byte a pixel.
def terrain(atlas: Atlas, named_tiles: Tiles, language: str) -> tuple[Image, Layout]:
    tiles = dict(named_tiles)
    layout = Layout(atlas, tiles)
    pen = Pen(WIDTH, layout.height, oversample=2)
    pen.rect(0, 0, WIDTH, layout.height, LANDS["town"].ground, 0)
    for key, area in layout.areas.items():
        _land(pen, tiles[key], area, layout)
    trails = [
        (layout.points[one], layout.points[other], way)
        for one, links in atlas.links.items()
        for other, way in links.items()
        if one < other
    ]
    for start, end, way in trails:
        _trail(pen, start, end, way)
    for key, plot in atlas.plots.items():
        _plot(pen, plot, layout.points[key], LANDS[tiles[plot.tile].scenery].clearing)

    canvas = Canvas(WIDTH, layout.height)
    canvas.paste(pen.finish(), canvas.box.centre)
    for key, area in layout.areas.items():
        gates = [layout.points[k][0] for k, p in atlas.plots.items() if p.tile == key and p.gate]
        _title(canvas, tiles[key], language, area, gates if area.y > _STRIP else [])
    for key, plot in atlas.plots.items():
        _name(canvas, plot.name.say(language), layout.points[key], layout.room(key))
    for start, end, way in trails:
        if way:
            _toll(canvas, start, end, way)
    return _with_few_shades(canvas.image), layout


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
    box = Box(round(left), area.y + 10, round(right - left), _STRIP).inset(12, 0)
    ink = darker(LANDS[tile.scenery].ground, 0.8)
    canvas.text(tile.name.say(language), box, Style("heading", 32, ink, narrow=True), "centre")


def _land(pen: Pen, tile: Tile, area: Box, layout: Layout) -> None:
    land = LANDS[tile.scenery]
    if tile.scenery != "town":  # The town is the ground that the others lie on.
        outline = list(_ragged(area.x, area.y, area.right, area.bottom, layout.height))
        pen.polygon(outline, land.ground, 3, darker(land.ground, 0.2))
    turn = count()
    for row in range(1, round((area.height - _STRIP) / _ROW)):
        for column in range(round(area.width / layout.column) + 1):
            x, y = area.x + column * layout.column, area.y + _STRIP + row * _ROW + 12
            if all(math.dist((x, y), spot) > 60 for spot in layout.points.values()):
                index = next(turn)
                land.growth[index % len(land.growth)](pen, x, y, 26 + index * 7 % 9)
    for index, x in enumerate((area.x + 24, area.right - 14)):
        land.growth[index](pen, x, area.y + _STRIP - 2, 24)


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
            yield x + 6 * math.sin(y / 23), y + 6 * math.sin(x / 31)


def _trail(pen: Pen, start: Point, end: Point, way: Crossing | None) -> None:
    (x0, y0), (x1, y1) = start, end
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    if way is None:
        path = [start, (x + 6 * math.sin(x + y), y + 6 * math.cos(x + y)), end]
        pen.curve(path, WOOD, 15)
        pen.curve(path, _DUST, 10)
        return
    if way.swept_to:
        pen.curve(
            [(x - 50, y + 22), (x - 22, y + 10), (x + 22, y + 18), (x + 50, y + 6)], WATER, 18
        )
    pen.line([start, end], INK if way.key else RED, 9)


def _toll(canvas: Canvas, start: Point, end: Point, way: Crossing) -> None:
    """What a crossing asks for. On an upright trail it sits low, clear of the name above."""
    (x0, y0), (x1, y1) = start, end
    middle = (x0 + x1) / 2, (y0 + y1) / 2 + (14 if abs(y0 - y1) > _ROW / 2 else 0)
    if way.key:
        canvas.paste(props.key(36, way.key), middle)
    elif way.test:
        canvas.paste(icons.disc(36, str(way.test.target), RED), middle)


def _plot(pen: Pen, plot: Plot, centre: Point, clearing: Colour) -> None:
    x, y = centre
    if building := plot.building:
        pen.stamp(lambda size: props.storefront(size, building), x, y - 8, 80)
        return
    pen.circle(x, y, _RADIUS + 5, INK if plot.hidden else CREAM, 2)
    pen.circle(x, y, _RADIUS - 6, IRON if plot.hidden else clearing, 0)
    for index, colour in enumerate(plot.sight):
        sweep = 360 / len(plot.sight)
        _ring(pen, centre, colour, 90 + index * sweep, 90 + (index + 1) * sweep)
    if goods := plot.resource:
        pen.stamp(lambda size: props.resource(size, goods), x, y - 2, 44)
    elif plot.rest:
        pen.stamp(props.tent if plot.cover or plot.hidden else props.bedroll, x, y - 4, 42)
    elif plot.cover:
        pen.stamp(props.rocks, x, y - 3, 40)


def _ring(pen: Pen, centre: Point, colour: schema.Colour, start: float, end: float) -> None:
    """Red is solid, blue dashed, yellow dotted and green double."""

    def band(inner: float, outer: float, since: float, until: float) -> None:
        rim = [*arc(*centre, outer, outer, since, until), *arc(*centre, inner, inner, until, since)]
        pen.polygon(rim, _SIGHTS[colour], 0)

    inner, outer = _RADIUS - 6, _RADIUS + 4
    if colour == "red":
        band(inner, outer, start, end)
    elif colour == "green":
        band(inner, inner + 3.8, start, end)
        band(outer - 3.8, outer, start, end)
    elif colour == "blue":
        for angle in range(round(start), round(end), 45):
            band(inner, outer, angle + 7, angle + 38)
    else:
        for x, y in arc(*centre, _RADIUS - 1, _RADIUS - 1, start + 15, end - 15)[::4]:
            pen.circle(x, y, 5.5, _SIGHTS[colour], 2)


def _name(canvas: Canvas, name: str, centre: Point, room: int) -> None:
    name, style = fit(name, _NAME, room)
    width = text_width(name, style) + 10
    box = Box(round(centre[0] - width / 2), round(centre[1]) + _RADIUS - 5, width, 34)
    canvas.plate(box, CREAM)
    canvas.text(name, box, style, "centre")
