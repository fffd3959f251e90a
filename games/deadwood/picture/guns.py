"""The five guns and their dice. Each has its own outline and its own colour."""

from PIL import Image

from games.art import Colour, Pen, icons, kept, sprite
from games.art.colours import BRASS, DARK_WOOD, GOLD, INK, IRON, LEATHER, TIN, WOOD, darker
from games.deadwood.content import Content
from games.deadwood.terms import Die

PAINTS: tuple[Colour, ...] = (
    (226, 222, 208),
    (178, 214, 150),
    (156, 200, 232),
    (206, 178, 232),
    (244, 156, 130),
)
"""The weakest gun's comes first."""
_SHORT, _LONG, _FIRST_LONG = 144, 240, 3


def grade(gun: str, content: Content) -> int:
    """Which drawing a gun gets. A pack may rename the guns or add some, so it goes by power."""
    ranked = sorted(content.guns, key=content.power.__getitem__)
    return round((len(PAINTS) - 1) * ranked.index(gun) / max(1, len(ranked) - 1))


def paint(gun: str, content: Content) -> Colour:
    return PAINTS[grade(gun, content)]


def rolled(die: Die, size: int, content: Content) -> Image.Image:
    return numbered_die(size, str(die.face * (die.sign or 1)), paint(die.gun, content))


@sprite()
def numbered_die(pen: Pen, face: str, body: Colour) -> None:
    pen.rect(5, 9, 95, 96, darker(body, 0.35), 5, radius=20)
    pen.rect(5, 4, 95, 86, body, 5, radius=20)
    pen.text(50, 45, face.replace("-", "−"), 72 if len(face) == 1 else 56)


@kept
def firearm(width: int, height: int, which: int) -> Image.Image:
    """As large as fits."""
    span = _LONG if which >= _FIRST_LONG else _SHORT
    image = _drawing(min(height, width * 100 // span), which)
    spare = image.width * (_LONG - span) // _LONG // 2
    return image.crop((spare, 0, image.width - spare, image.height))


@sprite(_LONG)
def _drawing(pen: Pen, which: int) -> None:
    (_pepperbox, _deringer, _colt, _winchester, _messenger)[which](pen)


def _pepperbox(pen: Pen) -> None:
    pen.arc(108, 56, 13, 0, 180, INK, 5)
    pen.blob([(96, 30), (68, 40), (54, 68), (58, 88), (78, 88), (84, 64), (102, 56)], WOOD)
    pen.line([(92, 26), (100, 14), (126, 16)], INK, 6)
    pen.rect(92, 26, 122, 58, BRASS, radius=6)
    for y in (22, 35, 48):
        pen.rect(120, y, 184, y + 13, TIN, 3.5, radius=4)


def _deringer(pen: Pen) -> None:
    pen.polygon([(100, 30), (86, 16), (94, 12), (110, 26)], IRON)
    pen.polygon([(112, 52), (116, 70), (126, 52)], IRON)
    pen.blob([(102, 34), (76, 42), (64, 66), (74, 86), (96, 84), (94, 66), (112, 54)], DARK_WOOD)
    pen.rect(120, 26, 176, 40, TIN, radius=3)
    pen.rect(120, 40, 176, 53, TIN, radius=3)
    pen.polygon([(96, 36), (106, 26), (128, 26), (128, 54), (102, 56)], TIN)


def _colt(pen: Pen) -> None:
    pen.stamp(icons.revolver, 120, 49, 100)


def _winchester(pen: Pen) -> None:
    pen.ellipse(88, 66, 19, 10, None, 4.5)
    pen.arc(112, 56, 9, 0, 180, INK, 4.5)
    pen.polygon([(92, 36), (84, 24), (92, 22), (102, 34)], IRON, 3)
    pen.polygon([(5, 46), (62, 42), (90, 36), (92, 56), (64, 58), (9, 82)], LEATHER)
    pen.polygon([(224, 34), (228, 25), (232, 34)], IRON, 3)
    pen.rect(128, 43, 226, 51, IRON, 3)
    pen.rect(128, 33, 236, 43, TIN, 3.5)
    pen.rect(128, 43, 182, 57, LEATHER, 3.5, radius=4)
    pen.rect(88, 32, 132, 58, GOLD, radius=5)


def _messenger(pen: Pen) -> None:
    pen.arc(100, 62, 12, 0, 180, INK, 5)
    pen.curve([(98, 36), (88, 24), (94, 14)], INK, 6)
    pen.polygon([(12, 44), (62, 44), (88, 34), (92, 62), (70, 64), (18, 88)], WOOD)
    pen.rect(120, 50, 176, 66, WOOD, radius=7)
    for y in (22, 38):
        pen.rect(112, y, 226, y + 16, IRON, radius=3)
        pen.line([(126, y + 6), (216, y + 6)], TIN, 2.5)
    pen.polygon([(86, 34), (104, 24), (122, 22), (122, 62), (88, 62)], TIN)
    pen.circle(106, 44, 5, BRASS, 2)
