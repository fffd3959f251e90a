"""Scoundrels: with their rules, in a row of faces, or in the spaces of a gang."""

from collections.abc import Callable

from games.art import (
    HEADING,
    SMALL,
    SMALL_BOLD,
    TEXT,
    WIDTH,
    Box,
    Canvas,
    Style,
    colours,
    icons,
    seat_mark,
    text_width,
)
from games.art.lettering import wrap
from games.scoundrels.picture import pieces
from games.scoundrels.picture.pieces import MUTED, Poster, face
from games.scoundrels.view import Card, View
from games.scoundrels.voice.names import GameWords, scoundrel_name

_NAME, _PRICE = 36, 96
_NARROW = Style("text", SMALL.size, narrow=True)
_ANGLES = {"right": 0, "below": 90, "left": 180, "above": 270}


def described(
    art: Callable[[Canvas, Box], None],
    name: str,
    rules: str,
    size: int,
    *,
    note: str = "",
    price: str = "",
    dim: bool = False,
) -> Poster:
    """A picture `size` high beside a name and its rules. The poster grows to hold them."""
    room = WIDTH - 52 - size - 12
    lines, _ = wrap(rules, _NARROW, room, 5 * SMALL.line_height)
    ink = colours.FADED_INK if dim else colours.INK

    def draw(canvas: Canvas, box: Box) -> None:
        picture, box = box.cut_left(size, 12)
        art(canvas, picture.centred(size, size))
        heading, body = box.cut_top(_NAME)
        if price:
            tag, heading = heading.cut_right(_PRICE, 6)
            canvas.plate(tag.inset(0, -2), colours.TAN if dim else colours.GOLD, ink)
            canvas.text(price, tag.inset(6, 0), HEADING.sized(30).inked(ink), "centre")
        if note:
            tag, heading = heading.cut_right(text_width(note, SMALL_BOLD) + 4, 6)
            canvas.text(note, tag, SMALL_BOLD.inked(colours.BLUE))
        canvas.text(name, heading, HEADING.sized(30).inked(ink if dim else colours.RED))
        canvas.paragraph(rules, body, TEXT.inked(ink))

    height = max(size, _NAME + len(lines) * SMALL.line_height) + 18
    return Poster(height, draw, colours.TAN if dim else colours.CREAM)


def scoundrel(
    card: Card,
    rules: str,
    size: int,
    words: GameWords,
    cost: int | None = None,
    *,
    dim: bool = False,
) -> Poster:
    content = words.content
    tech = content.tech(*card)
    return described(
        lambda canvas, box: face(canvas, box, card, content),
        scoundrel_name(card, words),
        rules,
        size,
        note=words("picture-tech", tech=tech) if tech else "",
        price="" if cost is None else words("picture-cost", cost=cost),
        dim=dim,
    )


def saloon(view: View, words: GameWords) -> Poster:
    """Who is for hire, and at what cost."""

    def draw(canvas: Canvas, box: Box) -> None:
        if not view.saloon:
            canvas.text(words("saloon-empty"), box, MUTED, "centre")
        for card, cell in zip(view.saloon, box.columns(3, 4), strict=False):
            picture, cell = cell.cut_left(box.height, 6)
            face(canvas, picture, card, words.content)
            canvas.paragraph(scoundrel_name(card, words), cell.inset(0, -1), SMALL_BOLD)
            cost = words("picture-cost", cost=words.content.cost(*card))
            tag = Box(picture.x - 8, picture.bottom - 28, text_width(cost, SMALL_BOLD) + 14, 34)
            canvas.plate(tag, colours.GOLD, colours.INK)
            canvas.text(cost, tag, SMALL_BOLD, "centre")

    return Poster(112, draw, colours.CREAM)


def lineup(view: View, seat: int, words: GameWords) -> Poster:
    """A gang in a row: each face, the slots that set it off, and its job."""

    def draw(canvas: Canvas, box: Box) -> None:
        owner, box = box.cut_left(40, 4)
        canvas.paste(seat_mark(38, seat), owner.centre)
        for card, cell in zip(view.players[seat].scoundrels(), box.columns(5, 4), strict=False):
            name, above = cell.cut_bottom(30)
            picture, slots = above.cut_left(above.height, 6)
            face(canvas, picture, card, words.content)
            canvas.text(pieces.short_timing(card, words), slots, SMALL_BOLD)
            canvas.text(words.name(words.content.jobs[card.job]), name, SMALL)

    return Poster(120, draw)


def spaces(view: View, words: GameWords) -> Poster:
    """The viewer's gang as it stands, three above two, with its reaction arrows."""

    def draw(canvas: Canvas, box: Box) -> None:
        cells = box.grid(3, 2, 14)
        for space, (card, cell) in enumerate(zip(view.me.gang, cells, strict=False)):
            canvas.plate(cell, colours.CREAM if card else None, colours.FADED_INK)
            if card is None:
                canvas.paragraph(words(f"space-{space}"), cell.inset(12), MUTED, "centre")
                continue
            name, picture = cell.inset(8).cut_bottom(2 * SMALL.line_height)
            face(canvas, picture, card, words.content)
            canvas.paragraph(scoundrel_name(card, words), name, SMALL_BOLD, "centre")
        for card, cell in zip(view.me.gang, cells, strict=False):
            for side in words.content.traits[card.trait].arrows if card else ():
                x, y = cell.centre
                x = {"left": cell.x + 8, "right": cell.right - 8}.get(side, x + 84)
                y = {"above": cell.y + 8, "below": cell.bottom - 4}.get(side, y - 24)
                canvas.paste(icons.arrow(46, colours.CREAM, _ANGLES[side]), (x, y))

    return Poster(392, draw)
