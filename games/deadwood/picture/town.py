"""The establishments side by side: who is in each, and every safe as the viewer knows it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from PIL import Image

from games.art import (
    BOLD,
    HEADING,
    SMALL,
    SMALL_BOLD,
    Box,
    Canvas,
    colours,
    faded,
    icons,
    seat_mark,
)
from games.deadwood.content import Content
from games.deadwood.formulas.notebook import Note, about, certainly
from games.deadwood.picture import buildings, items, safes
from games.deadwood.terms import LIVES, STRANGER
from games.deadwood.view import DeadwoodView, SafeView
from games.deadwood.voice.names import DeadwoodWords, home_name, who

_SIGN, _PURSE, _GAP, _NAME, _TOKEN = 50, 46, 10, 36, 30
_WIDEST_TILE, _NARROWEST_TILE, _TALLEST_TILE = 88, 40, 60
_VAGUEST_GUESS = 4
"""A safe that may be in more places than this is left to the notebook's text."""


def height(view: DeadwoodView, content: Content, row: int, most: int) -> int:
    """With `row` for each guest there is room for, if that fits into `most`."""
    return min(most, _SIGN + 16 + row * _beds(view, content))


def columns(box: Box, view: DeadwoodView) -> list[Box]:
    return box.columns(len(view.homes), _GAP)


def mark(size: int, figure: int) -> Image.Image:
    return icons.hat(size, colours.IRON) if figure == STRANGER else seat_mark(size, figure)


def draw(canvas: Canvas, box: Box, view: DeadwoodView, words: DeadwoodWords) -> None:
    for which, (home, column) in enumerate(zip(view.homes, columns(box, view), strict=True)):
        canvas.panel(column, nails=False)
        sign, body = column.cut_top(_SIGN, gap=2)
        _sign(canvas, sign, view, which, home, words)
        beds = body.cut_bottom(12)[1].inset(9, 0).rows(_beds(view, words.content))
        for figure, bed in zip(view.homes[home], beds, strict=False):
            _guest(canvas, bed, view, figure, words)
        for bed in beds[len(view.homes[home]) :] if view.stage != "showdown" else ():
            canvas.plate(bed.inset(10, 12), None, colours.TAN)
            canvas.text(words("picture-room"), bed, SMALL.inked(colours.FADED_INK), "centre")


def hearts(size: int, wounds: int) -> list[Image.Image]:
    if wounds == LIVES:
        return [icons.skull(size)]
    return [items.heart(size, life >= wounds) for life in reversed(range(LIVES))]


def _beds(view: DeadwoodView, content: Content) -> int:
    return content.formats[view.format].capacity


def _sign(
    canvas: Canvas, box: Box, view: DeadwoodView, which: int, home: str, words: DeadwoodWords
) -> None:
    canvas.signboard(box, paint=buildings.PAINTS[which])
    name = box.inset(16, 8)
    if (gold := view.team_gold(home)) is not None:
        purse, name = box.cut_right(_PURSE)
        canvas.paste(
            safes.open_tile(_PURSE, _SIGN, safes.Contents("gold", 0, str(gold))), purse.centre
        )
        name = name.cut_left(8)[1]
    style = BOLD.sized(30).inked(colours.CREAM)
    canvas.text(home_name(home, words), name, style, "centre")


def _guest(canvas: Canvas, bed: Box, view: DeadwoodView, figure: int, words: DeadwoodWords) -> None:
    player = view.players[figure]
    if view.ending:
        lit = figure in view.ending.winners
    elif view.seat is None:
        lit = figure == view.actor and view.stage in ("turns", "calls")
    else:
        lit = figure == view.seat
    if lit:
        canvas.plate(bed, colours.CREAM, colours.BRASS)
    billed = view.seat is None and bed.height >= _NAME + _TALLEST_TILE + 40 and player.character
    tile = min(_TALLEST_TILE, bed.height - _NAME - 6)
    room = bed.inset(5, 0)
    line, rest = room.centred(room.width, _NAME + tile + 28 * bool(billed)).cut_top(_NAME)
    if tokens := _tokens(view, figure):
        beside, line = line.cut_right(len(tokens) * _TOKEN)
        canvas.row(tokens, beside, "right", gap=0)
    out = view.stage == "showdown" and figure not in view.finalists
    name = words("picture-you") if figure == view.seat else who(figure, words)
    style = (HEADING if figure == view.seat else BOLD).sized(30)
    ink = colours.FADED_INK if out else colours.INK
    canvas.counter(mark(_NAME - 2, figure), name, line, style.inked(ink))
    if billed:
        part, rest = rest.cut_top(28)
        character = words.name(words.content.characters[player.character])
        canvas.text(character, part.moved(4, -4).inset(2, 0), SMALL.inked(colours.FADED_INK))
    _row(canvas, rest, view, figure, words)


def _tokens(view: DeadwoodView, figure: int) -> list[Image.Image]:
    player = view.players[figure]
    if view.stage == "showdown":
        fought = not view.ending or any(each.wounds for each in view.players.values())
        return hearts(_TOKEN, player.wounds) if figure in view.finalists and fought else []
    return [items.holster_token(_TOKEN + 4)] if player.holster else []


def _row(canvas: Canvas, box: Box, view: DeadwoodView, figure: int, words: DeadwoodWords) -> None:
    player, content, fight = view.players[figure], words.content, view.fight
    # A badge that has been called is worth nothing, so it gives way first.
    called = [face for face in player.called if content.safes[face].kind in ("cash", "dagger")]
    spent = [face for face in player.called if face not in called]
    spent = spent[: max(0, 3 - len(player.safes) - len(called))]
    if not (count := len(player.safes) + len(called) + len(spent)):
        canvas.text(words("no-safes"), box.inset(6, 0), SMALL_BOLD.inked(colours.FADED_INK))
        return
    width = max(_NARROWEST_TILE, min(_WIDEST_TILE, box.width // count))
    size, step = (width, box.height), min(width, (box.width - width) // max(1, count - 1))
    cells = [Box(box.x + at * step, box.y, *size) for at in range(count)]
    attacked = fight.place if fight and fight.defender == figure else None
    for place, (safe, guess) in enumerate(_with_guesses(view, figure), start=1):
        cell = cells[place - 1]
        if safe.face:
            if place == attacked:
                canvas.plate(cell.inset(-6), colours.RED)
            tile = safes.open_tile(*size, safes.contents(safe.face, content))
        else:
            inside = safes.contents(guess, content) if guess else None
            tile = safes.shut_tile(*size, place, inside, place == attacked)
        canvas.paste(tile, cell.centre)
        if safe.watched and view.stage != "showdown" and (not safe.face or figure == view.seat):
            canvas.paste(icons.eye(_TOKEN), (cell.right - 16, cell.y + 5))
        if safe.holster:
            canvas.paste(items.holster_token(_TOKEN), (cell.right - 13, cell.bottom - 12))
    for face, cell in zip([*called, *spent], cells[len(player.safes) :], strict=True):
        tile = safes.open_tile(*size, safes.contents(face, content))
        canvas.paste(faded(tile) if face in spent else tile, cell.centre)


def _with_guesses(view: DeadwoodView, figure: int) -> Iterator[tuple[SafeView, str | None]]:
    """Each safe, and a face that it may hold. A note shows once in a row, lest it seem several."""
    shown: Counter[Note] = Counter()
    for safe in view.players[figure].safes:
        if face := safe.face or certainly(view.memory, safe.tag):
            yield replace(safe, face=face), None
            continue
        found = Counter(about(view.memory, safe.tag)) - shown
        close = [note for note in found if note.sure and len(note.tags) <= _VAGUEST_GUESS][:1]
        shown.update(close)
        yield safe, close[0].face if close else None
