"""The three establishments, and the hills behind them."""

from PIL import Image

from games.art import Colour, Pen, colours, icons, kept, sprite
from games.art.colours import CREAM, DARK_WOOD, GOLD, darker, lighter

PAINTS: tuple[Colour, ...] = (colours.RED, colours.GREEN, colours.BLUE)
"""Of each establishment, in order."""

_LAMPLIGHT = lighter(GOLD, 0.35)


@kept
def hills(width: int, height: int, dusk: bool) -> Image.Image:
    pen = Pen(width, height, oversample=2)
    sky = (240, 150, 90) if dusk else colours.SKY
    pen.rect(0, 0, width, height + 20, sky, 0, radius=12)
    pen.circle(width * 0.665, height * (0.42 if dusk else 0.24), 24, _LAMPLIGHT, 0)
    for shade, base, peaks in ((0.25, 0.56, (30, 8, 44, 14, 36)), (0.5, 0.76, (6, 28, 10, 22))):
        ridge = [(width * at / 13, height * base - peaks[at % len(peaks)]) for at in range(14)]
        pen.polygon([*ridge, (width, height), (0, height)], darker(sky, shade), 0)
    pen.rect(0, height - 16, width, height, colours.SAND, 0)
    for x in (0.03, 0.3, 0.335, 0.37, 0.64, 0.69, 0.97):
        top = height - 62 - 900 * x % 23
        pine = [(width * x, top), (width * x + 15, height - 14), (width * x - 15, height - 14)]
        pen.polygon(pine, darker(colours.GREEN, 0.45), 0)
    return pen.finish()


@sprite()
def building(pen: Pen, which: int) -> None:
    paint = lighter(PAINTS[which], 0.15)
    (_theatre, _saloon, _hotel)[which](pen, paint)
    pen.rect(2, 92, 98, 98, colours.LEATHER, 2)


def _theatre(pen: Pen, paint: Colour) -> None:
    pen.polygon([(10, 93), (10, 28), (28, 28), (50, 5), (72, 28), (90, 28), (90, 93)], paint, 2.5)
    pen.polygon([(41, 23), (45, 17), (55, 17), (59, 23), (50, 34)], colours.SKY, 1.5)
    pen.rect(5, 40, 95, 52, CREAM, 2)
    for x in range(12, 92, 11):
        pen.circle(x, 46, 2.6, GOLD, 1)
    pen.rect(24, 58, 76, 93, _LAMPLIGHT, 2)
    for edge, middle in ((24, 49), (76, 51)):
        drape = [(edge, 58), (middle, 58), ((edge * 2 + middle) / 3, 78), (edge, 93)]
        pen.polygon(drape, darker(paint, 0.35), 1.5)


def _saloon(pen: Pen, paint: Colour) -> None:
    front = [(10, 93), (10, 24), (26, 24), (26, 11), (74, 11), (74, 24), (90, 24), (90, 93)]
    pen.polygon(front, paint, 2.5)
    pen.rect(32, 18, 68, 44, CREAM, 2)
    pen.stamp(icons.bottle, 50, 31, 22)
    pen.rect(37, 62, 63, 93, DARK_WOOD, 2)
    for edge, middle in ((37, 49), (63, 51)):
        pen.polygon([(edge, 68), (middle, 73), (middle, 85), (edge, 87)], colours.TAN, 1.5)
    for x in (16, 70):
        pen.rect(x, 66, x + 14, 82, _LAMPLIGHT, 2)
    pen.polygon([(9, 49), (91, 49), (97, 60), (3, 60)], colours.SAND, 2)


def _hotel(pen: Pen, paint: Colour) -> None:
    pen.rect(10, 12, 90, 93, paint, 2.5)
    pen.rect(5, 6, 95, 14, CREAM, 2)
    for x in (17, 35, 53, 71):
        for y in (20, 41):
            pen.rect(x, y, x + 12, y + 14, _LAMPLIGHT, 1.5)
    pen.rect(5, 60, 95, 66, CREAM, 2)
    pen.rect(41, 71, 59, 93, DARK_WOOD, 2)
    for x in (12, 30, 66, 84):
        pen.rect(x, 66, x + 4, 93, CREAM, 1.5)
