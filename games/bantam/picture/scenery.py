"""The ground of each terrain, and what grows on it."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL.Image import Image

from games.art import Colour, Pen, kept
from games.art.colours import CREAM, GOLD, GREEN, SKY, WOOD, darker, lighter, mix
from games.bantam.content.schema import Scenery

WATER: Colour = (112, 170, 190)
_NIGHT: Colour = (40, 48, 88)
_STONE: Colour = (138, 140, 152)


def _peak(pen: Pen, x: float, y: float, size: float) -> None:
    top, foot = (x, y - size), y + size * 0.6
    pen.polygon([top, (x + size * 1.3, foot), (x - size * 1.3, foot)], _STONE, 0)
    pen.polygon([top, (x + size * 1.3, foot), (x + size * 0.3, foot)], darker(_STONE, 0.2), 0)
    snow = [(0.48, -0.4), (0.18, -0.5), (0, -0.3), (-0.2, -0.5), (-0.48, -0.4)]
    pen.polygon([top, *((x + dx * size, y + dy * size) for dx, dy in snow)], CREAM, 0)


def _pine(pen: Pen, x: float, y: float, size: float) -> None:
    pen.line([(x, y), (x, y + size * 0.7)], WOOD, size / 6)
    for lift, reach in ((0.45, 0.5), (0, 0.38)):
        foot = y + size * lift
        bough = [(x, foot - size * 0.8), (x + size * reach, foot), (x - size * reach, foot)]
        pen.polygon(bough, darker(GREEN, 0.1), 0)


def _pond(pen: Pen, x: float, y: float, size: float) -> None:
    shore = [(-1.4, 0), (-0.6, -0.6), (0.4, -0.4), (1.4, -0.2), (0.9, 0.55), (-0.5, 0.6)]
    pen.blob([(x + dx * size, y + dy * size) for dx, dy in shore], WATER, 3, darker(WATER, 0.15))
    pen.line([(x - size * 0.6, y), (x, y)], lighter(WATER, 0.6), size / 12)
    pen.ellipse(x + size * 0.5, y + size * 0.1, size * 0.22, size * 0.13, GREEN, 0)


def _reeds(pen: Pen, x: float, y: float, size: float) -> None:
    for lean in (-0.4, 0, 0.4):
        tip = (x + lean * size, y - size * (0.7 - abs(lean) / 2))
        pen.line([(x + lean * size / 3, y + size / 2), tip], darker(GREEN, 0.1), size / 11)
        pen.ellipse(*tip, size / 10, size / 4.5, WOOD, 0)


def _cactus(pen: Pen, x: float, y: float, size: float) -> None:
    pen.line([(x, y + size * 0.7), (x, y - size * 0.7)], GREEN, size / 3.2)
    for side, lift in ((-1, 0.2), (1, 0)):
        elbow = (x + side * size * 0.42, y + size * lift)
        pen.line([(x, elbow[1]), elbow, (elbow[0], elbow[1] - size * 0.4)], GREEN, size / 5)


def _butte(pen: Pen, x: float, y: float, size: float) -> None:
    clay = (196, 112, 70)
    shape = [(-1.2, 0.6), (-0.7, 0.2), (-0.55, -0.6), (0.5, -0.6), (0.7, 0.2), (1.2, 0.6)]
    pen.polygon([(x + dx * size, y + dy * size) for dx, dy in shape], clay, 0)
    pen.line([(x - size / 2, y - size / 5), (x + size / 2, y - size / 5)], darker(clay), size / 12)


def _tuft(pen: Pen, x: float, y: float, size: float) -> None:
    for lean in (-0.5, -0.2, 0.15, 0.5):
        tip = (x + lean * size, y - size * (0.45 - abs(lean) / 2))
        pen.line([(x + lean * size / 3, y + size / 4), tip], (134, 142, 62), size / 10)


def _tree(pen: Pen, x: float, y: float, size: float) -> None:
    pen.line([(x, y), (x, y + size * 0.7)], WOOD, size / 5)
    for dx, dy in ((-0.35, 0), (0.35, 0), (0, -0.35)):
        pen.circle(x + dx * size, y + dy * size, size * 0.42, lighter(GREEN, 0.15 - dy / 3), 0)


def _fence(pen: Pen, x: float, y: float, size: float) -> None:
    timber = lighter(WOOD, 0.3)
    for step in (-0.6, 0, 0.6):
        post = x + step * size
        pen.line([(post, y - size * 0.35), (post, y + size * 0.35)], timber, size / 8)
    for rail in (y - size * 0.15, y + size * 0.12):
        pen.line([(x - size * 0.8, rail), (x + size * 0.8, rail)], timber, size / 11)


@dataclass(frozen=True, slots=True)
class Land:
    ground: Colour
    growth: tuple[Callable[[Pen, float, float, float], None], ...]
    """Each is drawn around a point, at a size."""

    @property
    def clearing(self) -> Colour:
        return mix(self.ground, CREAM, 0.6)


LANDS: dict[Scenery, Land] = {
    "mountains": Land((186, 188, 190), (_peak, _peak, _pine)),
    "wetland": Land((150, 184, 140), (_pond, _reeds, _pond, _tree)),
    "town": Land((220, 188, 138), (_fence, _tuft, _tree)),
    "dryland": Land((238, 176, 112), (_cactus, _butte)),
    "plains": Land((206, 208, 122), (_tuft, _tree, _tuft)),
}


@kept
def backdrop(width: int, height: int, scenery: Scenery, night: bool = False) -> Image:
    """A terrain as someone standing in it sees it."""
    pen, land, horizon = Pen(width, height, oversample=2), LANDS[scenery], height * 0.6
    pen.rect(0, 0, width, horizon, _NIGHT if night else SKY, 0)
    pen.circle(width * 0.9, height * 0.17, height * 0.1, CREAM if night else GOLD, 0)
    pen.rect(0, horizon, width, height, darker(land.ground, 0.4 * night), 0)
    size = height / 6
    for index, x in enumerate(range(round(size), width, round(size * 2.6))):
        land.growth[index % len(land.growth)](pen, x, horizon, size * (1 + index * 13 % 24 / 48))
    return pen.finish()
