"""Safes as tiles: shut, open, or shut with a guess at what is inside."""

from functools import partial
from typing import NamedTuple

from PIL import Image

from games.art import MIN_TEXT, Colour, Pen, colours, icons, kept, sprite
from games.art.colours import CREAM, GOLD, INK, IRON, RED, darker, lighter
from games.deadwood.content import Content
from games.deadwood.picture import guns

_METALS: tuple[Colour, ...] = (colours.TIN, IRON, (200, 110, 60), (240, 244, 250), GOLD)
_WIDE = 1.3
"""A tile of this shape has room for two things side by side."""


class Contents(NamedTuple):
    """How a face is drawn."""

    kind: str
    variant: int
    """A gun's grade, or a badge's place in the calls."""
    amount: str

    @property
    def paint(self) -> Colour:
        if self.kind == "gun":
            return guns.PAINTS[self.variant]
        return lighter(GOLD, 0.2) if self.kind == "gold" else CREAM


def contents(face: str, content: Content) -> Contents:
    safe = content.safes[face]
    variant = guns.grade(safe.gun, content) if safe.kind == "gun" else (safe.call or 1) - 1
    amount = str(safe.gold) if safe.kind == "gold" else ""
    return Contents(safe.kind, variant, amount)


@kept
def open_tile(width: int, height: int, inside: Contents) -> Image.Image:
    pen, middle = Pen(width, height, oversample=3), height / 2
    pen.rect(2, 2, width - 2, height - 2, inside.paint, 3, radius=7)
    if inside.kind == "gold" and width > _WIDE * height:
        pen.stamp(icons.nugget, width * 0.3, middle, height * 0.66)
        pen.text(width * 0.72, middle, inside.amount, height * 0.72)
    elif inside.kind == "gold":
        pen.text(width / 2, middle, inside.amount, max(MIN_TEXT, min(width, height) * 0.75))
    else:
        _stamp(pen, inside, width / 2, middle, width - 8, height - 10)
    return pen.finish()


@kept
def shut_tile(
    width: int, height: int, place: int, guess: Contents | None, attacked: bool
) -> Image.Image:
    pen, middle = Pen(width, height, oversample=3), height / 2
    steel, size = RED if attacked else IRON, max(MIN_TEXT, min(width, height) * 0.6)
    pen.rect(2, 2, width - 2, height - 2, steel, 3, radius=7)
    if guess and width > _WIDE * height:
        left = width * 0.3
        pen.rect(left, 6, width - 6, height - 6, guess.paint, 0, radius=4)
        pen.text(left / 2 + 2, middle, "?", size, CREAM)
        if guess.kind == "gold":  # A bare number would be taken for the safe's own.
            step = (width - 6 - left) / 4
            pen.stamp(icons.nugget, left + step * 1.1, middle, min(2.2 * step, height - 14))
            pen.text(left + step * 3.1, middle, guess.amount, size)
        else:
            _stamp(pen, guess, (left + width - 6) / 2, middle, width - left - 6, height - 16)
    else:
        pen.rect(8, 8, width - 8, height - 8, darker(steel, 0.3), 1.5, GOLD, radius=3)
        for y in (height * 0.26, height * 0.6):
            pen.rect(5, y, 11, y + height * 0.14, GOLD, 1.2)
        pen.text(width / 2, middle, str(place), size, CREAM)
    return pen.finish()


def _stamp(pen: Pen, inside: Contents, x: float, y: float, width: float, height: float) -> None:
    if inside.kind == "gun":
        shape = width / height
        pen.stamp(
            lambda size: guns.firearm(round(size * shape), size, inside.variant), x, y, height
        )
    else:
        pen.stamp(partial(emblem, inside=inside), x, y, min(width, height) * 1.05)


def art(width: int, height: int, inside: Contents) -> Image.Image:
    """What a safe holds, without its tile, as large as fits."""
    if inside.kind == "gun":
        return guns.firearm(width, height, inside.variant)
    return emblem(min(width, height), inside)


@sprite()
def emblem(pen: Pen, inside: Contents) -> None:
    match inside.kind:
        case "gold":
            heaps = ([(50, 52, 84)], [(64, 38, 62), (36, 62, 66)])
            three = [(50, 30, 54), (26, 70, 52), (72, 70, 54)]
            for x, y, size in (*heaps, three)[min(int(inside.amount), 3) - 1]:
                pen.stamp(icons.nugget, x, y, size)
        case "badge":
            metal = _METALS[inside.variant % len(_METALS)]
            pen.stamp(partial(icons.tin_star, metal=metal), 50, 50, 100)
        case "sarsaparilla":
            pen.stamp(icons.bottle, 36, 50, 96)
            pen.stamp(icons.skull, 70, 68, 54)
        case "cash":
            pen.stamp(icons.banknotes, 50, 50, 98)
        case "poker":
            pen.stamp(icons.card_back, 38, 50, 76, tilt=-14)
            pen.stamp(icons.card_face, 62, 52, 76, tilt=12)
            pen.polygon([(62, 32), (76, 52), (62, 72), (48, 52)], RED, 0)
        case "dagger":
            pen.polygon([(94, 6), (84, 36), (48, 66), (34, 52), (64, 16)], colours.TIN, 4)
            pen.line([(38, 62), (12, 88)], colours.WOOD, 15)
            pen.line([(24, 44), (56, 76)], colours.BRASS, 10)
        case "explosives":
            for x in (18, 39, 60):
                pen.rect(x, 34, x + 20, 95, RED, 4, radius=4)
            pen.rect(16, 58, 82, 69, INK, 0)
            pen.curve([(49, 34), (52, 20), (68, 18)])
            pen.star(76, 18, 16, GOLD, 2, tips=7)
