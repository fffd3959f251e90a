"""The small things that every picture is made of, and the stack of posters that holds them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL.Image import Image

from games.art import (
    SMALL,
    SMALL_BOLD,
    WIDTH,
    Box,
    Canvas,
    Colour,
    Pen,
    arc_points,
    colours,
    faded,
    icons,
    kept,
    seat_mark,
    sprite,
)
from games.scoundrels.content import (
    SLOTS,
    Content,
)
from games.scoundrels.picture.figures.portrait import portrait
from games.scoundrels.terms import zone_of
from games.scoundrels.view import Card, PlayerView, PlayView, View
from games.scoundrels.voice.names import GameWords

LIT = colours.lighter(colours.GOLD, 0.55)
MUTED = SMALL.inked(colours.FADED_INK)
JOB_COLOURS = {"green": colours.GREEN, "purple": (120, 70, 150), "black": colours.INK}

_MARGIN, _GAP = 10, 6
_STEELS = (colours.darker(colours.LEATHER, 0.15), colours.GREEN, colours.BLUE)


@dataclass(frozen=True, slots=True)
class Poster:
    """A strip across a picture. `draw` is given the room inside it."""

    height: int
    draw: Callable[[Canvas, Box], None]
    paper: Colour = colours.PARCHMENT


def height_of(posters: Sequence[Poster]) -> int:
    return sum(poster.height + _GAP for poster in posters) - _GAP + 2 * _MARGIN


def stacked(posters: Sequence[Poster]) -> Image:
    canvas = Canvas(WIDTH, height_of(posters))
    rest = canvas.box.inset(_MARGIN)
    for poster in posters:
        box, rest = rest.cut_top(poster.height, _GAP)
        canvas.panel(box, paper=poster.paper, nails=False)
        poster.draw(canvas, box.inset(16, 9).moved(-1, -1))
    return canvas.image


def face(canvas: Canvas, box: Box, card: Card, content: Content, *, dim: bool = False) -> None:
    """A scoundrel's portrait, as large as the box allows, framed in its job's colour."""
    size = min(box.width, box.height)
    rim = 3 if size < 100 else 5
    canvas.fill(box.centred(size, size), JOB_COLOURS[content.jobs[card.job].colour])
    image = portrait(size - 2 * rim, *card, content)
    canvas.paste(image.convert("L") if dim else image, box.centre)


def short_timing(card: Card, words: GameWords) -> str:
    """The slots or the time of day that set a scoundrel off, in very little room."""
    trait = words.content.traits[card.trait]
    slots = trait.slots
    if trait.when in ("start", "end", "dusk"):
        return words(f"picture-when-{trait.when}")
    if set(slots) == set(SLOTS):
        return f"{SLOTS[0]}–{SLOTS[-1]}"
    return (" " if len(slots) < 4 else "").join(slots)


def played_card(canvas: Canvas, box: Box, play: PlayView) -> None:
    """Face up if the viewer knows it."""
    if play.card is None:
        image = claim(box.height, play.slot)
    elif play.card == play.slot:
        image = poker(box.height, play.card, colours.GREEN)
    else:
        image = _bluff(box.height, play.slot, play.card)
    canvas.paste(image, box.centre)


@sprite(icons.CARD_WIDTH)
def _bluff(pen: Pen, slot: str, card: str) -> None:
    """The claim, above what the card really is."""
    pen.rect(2, 2, 70, 98, colours.CREAM, 3, radius=7)
    pen.rect(2, 2, 70, 49, colours.RED, 3, radius=7)
    pen.text(36, 26, slot, 47, colours.CREAM)
    pen.text(36, 74, card, 47, colours.RED)


def vacancy(canvas: Canvas, box: Box) -> None:
    """The outline of a place that is still empty."""
    canvas.plate(box, None, colours.TAN)


def poker(height: int, card: str, ink: Colour = colours.INK) -> Image:
    return icons.card_face(height, card, ink)


@sprite(icons.CARD_WIDTH)
def claim(pen: Pen, slot: str) -> None:
    """A face-down card, and the slot that it lies on."""
    pen.rect(2, 2, 70, 98, colours.RED, 3, radius=7)
    for x in (16, 36, 56):
        for y in (14, 86):
            pen.star(x, y, 7, colours.GOLD, 0, tips=4)
    pen.text(36, 50, slot, 62, colours.CREAM)


@kept
def empty_slot(height: int, slot: str) -> Image:
    return faded(poker(height, slot), 0.55)


def safe_door(height: int, key: str, value: int | None, content: Content) -> Image:
    return zone_safe(height, list(content.zones).index(zone_of(key)), key[-1].upper(), value)


@sprite()
def zone_safe(pen: Pen, zone: int, letter: str, value: int | None) -> None:
    """Shut, it shows its letter, and open, its value. Each zone's has its own top and colour."""
    steel = _STEELS[zone]
    for x in (16, 68):
        pen.rect(x, 88, x + 16, 99, colours.INK, 0, radius=3)
    if zone == 0:
        pen.rect(32, 5, 68, 26, None, 7, radius=5)
    elif zone == 1:
        pen.polygon([(4, 22), (50, 2), (96, 22)], steel)
    else:
        pen.polygon(arc_points(50, 22, 30, 19, 180, 360), colours.SKY)
    pen.rect(9, 19, 91, 92, steel, 5, radius=7)
    if value is None:
        pen.rect(18, 27, 82, 84, colours.darker(steel, 0.3), 2.5, colours.GOLD, radius=4)
        pen.text(50, 56, letter, 54, colours.CREAM)
    else:
        pen.rect(18, 27, 82, 84, colours.GOLD, 3, radius=4)
        pen.text(50, 56, str(value), 60)


def marks(canvas: Canvas, box: Box, placed: Sequence[tuple[int, int]]) -> None:
    """Each mark as its owner's sign and its number. In a crowd, the numbers alone."""
    if len(placed) > box.height // 27:
        counts = Counter(number for _, number in placed)
        numbers = " ".join(f"{n}×{times}" if times > 1 else str(n) for n, times in counts.items())
        canvas.paragraph(numbers, box, SMALL_BOLD)
        return
    rows = box.centred(box.width, 28 * len(placed)).rows(len(placed))
    for (owner, number), row in zip(placed, rows, strict=True):
        canvas.paste(seat_mark(26, owner), (row.x + 12, row.centre[1]))
        canvas.text(str(number), row.cut_left(25)[1], SMALL_BOLD.sized(28))


@sprite()
def jail(pen: Pen) -> None:
    pen.rect(6, 8, 94, 92, colours.TIN, 5, radius=6)
    pen.stamp(icons.hat, 50, 52, 72)
    for x in (28, 50, 72):
        pen.line([(x, 8), (x, 92)], colours.INK, 6)


def means(canvas: Canvas, box: Box, player: PlayerView) -> None:
    """Money, reputation and henchmen, in a box 280 wide."""
    money, rest = box.cut_left(84)
    reputation, henchmen = rest.cut_left(82)
    canvas.counter(icons.coin(34), str(player.money), money)
    canvas.counter(icons.tin_star(36, colours.SKY), f"{player.reputation}", reputation)
    canvas.row([icons.hat(40)] * player.free + [jail(34)] * player.jailed, henchmen, gap=0)


def held_safes(canvas: Canvas, box: Box, view: View, seat: int, content: Content) -> None:
    held = view.held(seat)
    for key, cell in zip(held, box.columns(max(view.day, len(held))), strict=False):
        door, beside = cell.cut_left(box.height - 8)
        safe = view.safes[key]
        canvas.paste(safe_door(box.height, key, safe.value, content), door.centre)
        marks(canvas, beside, safe.marks)
