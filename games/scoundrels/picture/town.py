"""The safes: in their zones, and elsewhere."""

from collections.abc import Collection, Sequence

from games.art import (
    HEADING,
    SMALL,
    Box,
    Canvas,
    colours,
    faded,
    icons,
    seat_mark,
)
from games.scoundrels.content import (
    SAFES_IN_A_ZONE,
)
from games.scoundrels.picture import pieces
from games.scoundrels.picture.pieces import MUTED, Poster
from games.scoundrels.terms import zone_of
from games.scoundrels.view import View
from games.scoundrels.voice.names import GameWords, safe_name

_SIGN = 158
_LETTERS = "abcde"


def town(view: View, words: GameWords, row: int, offered: Collection[str] | None = None) -> Poster:
    """Three zones of `row` pixels. Safes that are not `offered`, if any are, stand back."""

    def draw(canvas: Canvas, box: Box) -> None:
        for (zone, entry), strip in zip(words.content.zones.items(), box.rows(3), strict=True):
            sign, shelf = strip.cut_left(_SIGN, 4)
            name, values = sign.centred(sign.width, 60).rows(2)
            canvas.text(words.name(entry), name, HEADING.sized(28))
            canvas.text(" ".join(map(str, entry.safes)), values, MUTED)
            for key, cell in zip(_shelved(view, zone), shelf.columns(SAFES_IN_A_ZONE), strict=True):
                if key:
                    _safe(canvas, cell, view, key, words, offered)

    return Poster(3 * row + 18, draw)


def elsewhere(view: View, keys: Sequence[str], words: GameWords) -> list[Poster]:
    """Safes that are stolen or unused, five to a row, each under its name and holder."""

    def row(some: Sequence[str]) -> Poster:
        def draw(canvas: Canvas, box: Box) -> None:
            for key, cell in zip(some, box.columns(max(4, len(some))), strict=False):
                name, cell = cell.cut_top(30)
                if (holder := view.safes[key].holder) is None:
                    canvas.text(safe_name(key, words), name, SMALL)
                else:
                    canvas.counter(seat_mark(26, holder), safe_name(key, words), name, SMALL)
                _safe(canvas, cell, view, key, words, None)

        return Poster(124, draw, colours.CREAM)

    return [row(keys[start : start + 5]) for start in range(0, len(keys), 5)]


def _shelved(view: View, zone: str) -> list[str | None]:
    """Each safe keeps its place. The sixth, if it ever comes to town, takes the first gap."""
    there = [key for key in view.held(None) if zone_of(key) == zone]
    places = [key if (key := f"{zone}-{letter}") in there else None for letter in _LETTERS]
    for key in there:
        if key not in places:
            places[places.index(None)] = key
    return places


def _safe(
    canvas: Canvas,
    cell: Box,
    view: View,
    key: str,
    words: GameWords,
    offered: Collection[str] | None,
) -> None:
    safe, size = view.safes[key], min(cell.height - 4, 88)
    door, beside = cell.cut_left(size - 4)
    if safe.marks:  # Or they would seem to belong to the next safe as well.
        canvas.plate(cell.inset(0, 2), colours.CREAM, colours.TAN)
    image = pieces.safe_door(size, key, safe.value, words.content)
    canvas.paste(image if offered is None or key in offered else faded(image), door.centre)
    if safe.value is not None and view.seat is not None:
        canvas.paste(icons.disc(38, key[-1].upper()), (door.x + 8, door.centre[1] - size * 0.3))
    pieces.marks(canvas, beside, safe.marks)
