"""Signs for what is not a thing: the kinds of combat card, the skills, grit and willpower."""

from collections.abc import Callable

from PIL.Image import Image

from games.art import Colour, Pen, icons, polar, sprite
from games.art.colours import BLUE, CREAM, GOLD, GREEN, INK, IRON, LEATHER, RED, TAN, TIN, WOOD
from games.bantam.content.schema import Icon

_SKIN: Colour = (238, 194, 152)
_RISK: Colour = (255, 150, 70)
PAINTS: dict[Icon, Colour] = {
    "brawl": (176, 62, 44),
    "block": (62, 98, 146),
    "tackle": (168, 98, 26),
    "melee": (112, 62, 124),
    "gun": (70, 76, 88),
    "companion": (66, 116, 62),
    "throw": (150, 52, 92),
    "dodge": (30, 118, 124),
}
"""Each kind of combat card has its colour, as well as its sign and its name."""


@sprite()
def _fist(pen: Pen) -> None:
    pen.rect(30, 72, 74, 96, BLUE, 5)
    pen.rect(16, 28, 88, 78, _SKIN, 5, radius=18)
    for index, x in enumerate((16, 34, 52, 70)):
        pen.rect(x, 12 + 5 * abs(index - 1.5), x + 18, 50, _SKIN, 4, radius=8)
    pen.rect(10, 46, 54, 64, _SKIN, 4, radius=9)


@sprite()
def _shield(pen: Pen) -> None:
    rim = [(50, 6), (50, 6), (88, 18), (88, 18), (82, 64), (50, 95), (50, 95), (18, 64)]
    pen.blob([*rim, (12, 18), (12, 18)], TIN, 6)
    pen.star(50, 47, 24, BLUE, 3)


@sprite()
def _horns(pen: Pen) -> None:
    for side in (-1, 1):
        horn = [(14, 48), (40, 42), (46, 8), (46, 8), (34, 28), (14, 30)]
        pen.blob([(50 + side * x, y) for x, y in horn], CREAM, 4)
    pen.blob([(26, 34), (50, 26), (74, 34), (68, 70), (62, 92), (38, 92), (32, 70)], LEATHER, 5)
    for x in (39, 61):
        pen.circle(x, 52, 4, INK, 0)
    pen.ellipse(50, 82, 11, 7, _SKIN, 3)


@sprite()
def _knife(pen: Pen) -> None:
    pen.line([(34, 66), (13, 87)], INK, 20)
    pen.line([(34, 66), (13, 87)], LEATHER, 12)
    pen.blob([(30, 58), (30, 58), (66, 24), (94, 6), (94, 6), (80, 42), (44, 72), (44, 72)], TIN, 5)
    pen.line([(24, 52), (48, 77)], INK, 13)
    pen.line([(24, 52), (48, 77)], GOLD, 6)


@sprite()
def _paw(pen: Pen) -> None:
    pen.blob([(50, 46), (74, 66), (74, 88), (50, 84), (26, 88), (26, 66)], WOOD, 5)
    for x, y in ((14, 46), (36, 22), (64, 22), (86, 46)):
        pen.ellipse(x, y, 10, 14, WOOD, 5)


@sprite()
def _hatchet(pen: Pen) -> None:
    for radius in (34, 46):
        pen.arc(56, 58, radius, 170, 235, CREAM, 5)
    pen.line([(28, 90), (68, 14)], INK, 16)
    pen.line([(28, 90), (68, 14)], LEATHER, 8)
    pen.polygon([(54, 14), (72, 24), (95, 24), (92, 46), (76, 62), (64, 42), (47, 30)], TIN, 5)


@sprite()
def _swerve(pen: Pen) -> None:
    path = [(18, 88), (20, 52), (42, 30), (68, 30)]
    pen.curve(path, INK, 24)
    pen.polygon([(62, 6), (95, 31), (62, 56)], CREAM, 6)
    pen.curve(path, CREAM, 13)
    pen.circle(62, 78, 13, IRON, 5)


_KINDS: dict[Icon, Callable[[int], Image]] = {
    "brawl": _fist,
    "block": _shield,
    "tackle": _horns,
    "melee": _knife,
    "gun": lambda size: icons.revolver(size * 5 // 6),
    "companion": _paw,
    "throw": _hatchet,
    "dodge": _swerve,
}


def kind(size: int, icon: Icon) -> Image:
    return _KINDS[icon](size)


@sprite(64)
def grit(pen: Pen, full: bool = True) -> None:
    bolt = [(42, 4), (6, 57), (28, 57), (20, 96), (59, 38), (36, 38)]
    pen.polygon(bolt, GOLD if full else CREAM, 6, INK if full else TAN)


@sprite()
def will(pen: Pen) -> None:
    pen.polygon([polar(50, 50, 18 if n % 2 else 46, 45 * n) for n in range(8)], (96, 150, 220), 6)


@sprite()
def tick(pen: Pen) -> None:
    for ink, width in ((CREAM, 28), (GREEN, 17)):
        pen.line([(16, 54), (40, 78), (84, 20)], ink, width)


@sprite()
def _speech(pen: Pen) -> None:
    pen.polygon([(26, 62), (18, 92), (52, 68)], CREAM, 5)
    pen.ellipse(50, 42, 44, 32, CREAM, 5)
    for x in (30, 50, 70):
        pen.circle(x, 42, 5, INK, 0)


@sprite()
def book(pen: Pen) -> None:
    pen.rect(16, 8, 84, 92, RED, 5, radius=6)
    pen.rect(24, 76, 84, 88, CREAM, 3)
    pen.star(52, 42, 18, GOLD, 0)


_SKILLS: dict[str | None, Callable[[int], Image]] = {
    "agility": _swerve,
    "strength": _fist,
    "malice": icons.flame,
    "sneak": icons.eye,
    "persuasion": _speech,
    "wisdom": book,
}


def skill(size: int, name: str | None) -> Image:
    """A horseshoe for plain luck."""
    return _SKILLS.get(name, icons.horseshoe)(size)


@sprite()
def cost(pen: Pen, number: int, risky: bool = False) -> None:
    """The grit that it takes to reach a plot. A risky way has a pointed badge."""
    if risky:
        pen.polygon([polar(50, 50, 38 if n % 2 else 50, 22.5 * n) for n in range(16)], _RISK, 4)
    else:
        pen.circle(50, 50, 46, GOLD, 7)
    pen.text(50, 50, str(number), 77, INK)


@sprite()
def way_out(pen: Pen) -> None:
    """A plot that is out of the opponent's sight."""
    pen.circle(50, 50, 46, GREEN, 6)
    pen.stamp(lambda size: icons.arrow(size, CREAM), 51, 50, 66)
