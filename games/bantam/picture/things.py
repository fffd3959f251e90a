"""A sprite for anything that a player can hold, and for each deed of a task.

It goes by what a thing does and not by its id, so that a pack's own things have pictures too.
"""

from collections.abc import Callable

from PIL.Image import Image

from games.art import Colour, Pen, icons, sprite
from games.art.colours import (
    BLUE,
    CREAM,
    DARK_WOOD,
    GOLD,
    GREEN,
    INK,
    IRON,
    LEATHER,
    RED,
    SAND,
    SKY,
    TIN,
    WOOD,
    darker,
    lighter,
)
from games.bantam.content import GEM, Content
from games.bantam.content.schema import Card, Effect, Special
from games.bantam.formulas import queries
from games.bantam.picture import props, symbols
from games.bantam.picture.faces import face

_COATS: tuple[Colour, ...] = (lighter(IRON), SAND, WOOD, LEATHER, CREAM, (176, 84, 44), DARK_WOOD)
_LONG_GUN = 3
"""From this range, a gun is drawn as a rifle."""


def thing(size: int, key: str, content: Content) -> Image:
    if key in content.goods:
        return _gem(size) if key == GEM else props.resource(size, key)
    if queries.is_trophy(key):
        return face(size, content.enemies[key.partition(".")[0]].look)
    if key in content.combat_cards:
        return _card(size, content.combat_cards[key])
    if key in content.items:
        return _tool(size, content.items[key].special)
    if key in content.mounts and content.mounts[key].skill == "strength":
        return face(size, "bison")
    if key in content.mounts:
        return horse(size, _COATS[list(content.mounts).index(key) % len(_COATS)])
    if key in content.saddles:
        return _saddle(size, content.saddles[key].skill)
    if key in content.hands:
        felt = _COATS[list(content.hands).index(key) % len(_COATS)]
        return _hired_hand(size, felt, content.hands[key].skill)
    kind = content.drinks[key].effects[0].kind if content.drinks[key].effects else ""
    return (
        _mug(size) if kind == "grit" else icons.bottle(size, LEATHER if kind == "will" else GREEN)
    )


def deed(size: int, key: str) -> Image:
    if key.startswith("gather-"):
        return props.resource(size, key.removeprefix("gather-"))
    signs: dict[str, Callable[[int], Image]] = {
        "earn": icons.coin,
        "buy-weapon": _blade,
        "buy-mount": horse,
        "hire": icons.hat,
        "beat": icons.skull,
        "sneak": icons.eye,
        "chest": props.chest,
        "build": props.cabin,
        "sleep": props.bedroll,
        "ignite": icons.flame,
        "face": _bucket,
        "mission": props.notice,
        "buy-saddle": _saddle,
        "train": symbols.book,
    }
    return signs[key](size)


def effect(size: int, what: Effect, content: Content) -> Image:
    match what.kind:
        case "goods" | "lesson" | "card" if what.what:
            return thing(size, what.what, content)
        case "skill" if what.what:
            return symbols.skill(size, what.what)
        case "peace":
            return face(size, content.enemies[what.what].look)
        case "keepsake":
            return props.bedroll(size)
    signs: dict[str, Callable[[int], Image]] = {
        "cash": icons.coin,
        "vigor": props.heart,
        "toughen": props.heart,
        "will": symbols.will,
        "grit": symbols.grit,
        "notoriety": props.star,
        "weapon": _blade,
        "mount": horse,
        "hand": icons.hat,
        "steps": icons.horseshoe,
        "slow": icons.horseshoe,
        "spill": icons.sack,
        "jail": icons.skull,
        "restore": props.heart,
        "resource": icons.crate,
        "share": icons.crate,
        "drink": icons.bottle,
        "hurt": lambda size: symbols.kind(size, "brawl"),
        "burn": icons.flame,
        "reshuffle": icons.card_back,
        "vault": lambda size: props.storefront(size, "bank"),
    }
    return signs.get(what.kind, symbols.book)(size)


def mission(size: int, key: str, content: Content) -> Image:
    """Its notice, which shows the goods or the skill that it asks for."""
    card = content.missions[key]
    skill = card.test.skill if card.test else None
    return _notice(size, card.goods[0] if card.goods else "", skill)


@sprite()
def _notice(pen: Pen, goods: str, skill: str | None) -> None:
    pen.stamp(props.notice, 50, 50, 100)
    if goods:
        pen.stamp(lambda size: props.resource(size, goods), 47, 59, 62)
    else:
        pen.stamp(lambda size: symbols.skill(size, skill), 47, 59, 62)


@sprite()
def _saddle(pen: Pen, skill: str | None = None) -> None:
    pen.rect(14, 38, 86, 70, RED, 4, radius=6)
    pen.line([(48, 50), (48, 82)], INK, 9)
    pen.circle(48, 86, 9, None, 5)
    seat = [(10, 16), (22, 14), (46, 32), (72, 24), (78, 6), (90, 8), (84, 44), (48, 60), (18, 46)]
    pen.blob(seat, LEATHER, 5)
    if skill:
        pen.stamp(lambda size: symbols.skill(size, skill), 80, 78, 40)


def _blade(size: int) -> Image:
    return symbols.kind(size, "melee")


def _card(size: int, card: Card) -> Image:
    if card.icon == "gun" and (card.range or 0) >= _LONG_GUN:
        return _rifle(size * 5 // 6)
    if card.special and card.special.kind == "fire":
        return _firebomb(size)
    if card.icon == "throw" and any(action.kind == "heal" for action in card.primary):
        return icons.bottle(size, TIN)
    return symbols.kind(size, card.icon)


def _tool(size: int, special: Special) -> Image:
    if special.kind == "key":
        return _lantern(size) if special.key == "light" else _sickle(size)
    return {
        "fire": _match,
        "heal": lambda size: icons.bottle(size, RED),
        "grit": _jerky,
        "pick": _key,
        "douse": _bucket,
        "boost": _bullets,
    }.get(special.kind, icons.crate)(size)


@sprite()
def horse(pen: Pen, coat: Colour = LEATHER) -> None:
    pen.blob([(52, 12), (80, 28), (94, 62), (94, 94), (94, 94), (70, 70)], darker(coat, 0.7), 4)
    muzzle = [(34, 20), (6, 60), (10, 72), (24, 74), (44, 58), (36, 95), (86, 95), (78, 46)]
    pen.polygon([(44, 18), (44, 3), (58, 18)], coat, 4)
    pen.polygon([*muzzle, (62, 20), (48, 14)], coat, 5)
    pen.line([(18, 46), (32, 64)], RED, 5)
    pen.circle(38, 36, 4.5, INK, 2, CREAM)


@sprite()
def _hired_hand(pen: Pen, felt: Colour, skill: str | None) -> None:
    pen.blob([(10, 97), (10, 97), (22, 78), (50, 72), (78, 78), (90, 97), (90, 97)], BLUE, 4)
    pen.ellipse(50, 55, 21, 23, (214, 160, 116), 4)
    for x in (42, 58):
        pen.circle(x, 56, 3, INK, 0)
    pen.stamp(lambda size: icons.hat(size, felt), 50, 28, 72)
    if skill:
        pen.stamp(lambda size: symbols.skill(size, skill), 80, 78, 40)


@sprite()
def _gem(pen: Pen) -> None:
    pen.polygon([(26, 16), (74, 16), (94, 42), (50, 92), (6, 42)], (70, 150, 230), 5)
    pen.polygon([(36, 42), (50, 18), (64, 42), (50, 86)], SKY, 0)
    pen.line([(8, 42), (92, 42)], INK, 3)


@sprite(140)
def _rifle(pen: Pen) -> None:
    pen.line([(62, 48), (134, 20)], INK, 13)
    pen.line([(62, 48), (134, 20)], TIN, 5)
    pen.arc(62, 60, 9, 0, 170, INK, 4)
    pen.polygon([(4, 66), (44, 54), (98, 36), (100, 45), (52, 64), (14, 90)], LEATHER, 5)
    pen.polygon([(50, 50), (70, 43), (74, 55), (54, 63)], GOLD, 3)


@sprite()
def _firebomb(pen: Pen) -> None:
    pen.stamp(icons.bottle, 44, 60, 68, tilt=20)
    pen.stamp(icons.flame, 62, 22, 42)


@sprite()
def _match(pen: Pen) -> None:
    pen.line([(22, 90), (56, 46)], INK, 16)
    pen.line([(22, 90), (56, 46)], SAND, 8)
    pen.stamp(icons.flame, 62, 32, 60)


@sprite()
def _jerky(pen: Pen) -> None:
    for x in (0, 30):
        strip = [(10, 82), (20, 46), (36, 10), (58, 16), (44, 52), (34, 92)]
        pen.blob([(x + u, y) for u, y in strip], (150, 66, 44), 5)
        pen.curve([(x + 24, 78), (x + 32, 48), (x + 44, 22)], SAND, 3)


@sprite()
def _lantern(pen: Pen) -> None:
    pen.arc(50, 24, 17, 170, 370, INK, 5)
    pen.rect(28, 32, 72, 84, GOLD, 5, radius=10)
    pen.stamp(icons.flame, 50, 60, 32)
    pen.polygon([(24, 36), (38, 22), (62, 22), (76, 36)], IRON, 4)
    pen.rect(22, 82, 78, 95, IRON, 4)


@sprite()
def _sickle(pen: Pen) -> None:
    pen.line([(34, 62), (18, 90)], INK, 17)
    pen.line([(34, 62), (18, 90)], LEATHER, 9)
    pen.blob([(30, 62), (24, 26), (58, 6), (92, 36), (92, 36), (60, 24), (42, 36), (42, 62)], TIN)


@sprite()
def _key(pen: Pen) -> None:
    for ink, width in ((INK, 16), (GOLD, 8)):
        pen.line([(40, 60), (84, 16), (93, 25)], ink, width)
        pen.line([(68, 32), (79, 43)], ink, width)
    pen.circle(28, 72, 21, GOLD, 5)
    pen.circle(28, 72, 8, INK, 0)


@sprite()
def _bucket(pen: Pen) -> None:
    pen.arc(50, 40, 32, 180, 360, INK, 5)
    pen.polygon([(14, 40), (86, 40), (76, 94), (24, 94)], TIN, 5)
    pen.ellipse(50, 40, 36, 10, (86, 160, 210), 5)


@sprite()
def _bullets(pen: Pen) -> None:
    for x in (20, 50, 80):
        pen.ellipse(x, 36, 11, 24, IRON, 4)
        pen.rect(x - 12, 40, x + 12, 90, GOLD, 4)


@sprite()
def _mug(pen: Pen) -> None:
    pen.circle(74, 62, 17, None, 8)
    pen.rect(14, 38, 72, 92, TIN, 5, radius=9)
    pen.ellipse(43, 40, 28, 8, DARK_WOOD, 5)
    for x in (32, 54):
        pen.curve([(x, 26), (x - 5, 18), (x + 3, 12), (x, 4)], IRON, 4)
