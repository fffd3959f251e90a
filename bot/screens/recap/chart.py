"""The chart of scores over time."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from PIL.Image import Image

from bot.text import say
from games.art import (
    SEAT_COLOURS,
    TEXT,
    WIDTH,
    Box,
    Canvas,
    Pen,
    Point,
    colours,
    icons,
    seat_mark,
)
from games.art.colours import Colour
from games.core import Words

_PLOT, _KEY_ROW, _MARK = 540, 54, 40
_MOST_TICKS = 6
_MARKS_ON_A_LINE = 4


def draw_chart(
    history: Sequence[Sequence[int]], words: Words[Any], teams: Sequence[tuple[str, Colour]] = ()
) -> Image:
    """`history` has every seat's score at the deal and after each turn, or else every team's."""
    seats = range(len(history[0]))
    sides = teams or [(words.seat(seat), SEAT_COLOURS[seat]) for seat in seats]
    marks = [icons.disc(_MARK, name.split()[-1][0], colour) for name, colour in teams]
    marks = marks or [seat_mark(_MARK, seat) for seat in seats]
    key_rows = -(-len(seats) // 2)
    canvas = Canvas(WIDTH, _PLOT + 190 + key_rows * _KEY_ROW)
    top, rest = canvas.box.inset(20).cut_top(84, gap=14)
    canvas.signboard(top, (words if teams else say)("chart-title"), stars=True)
    key, room = canvas.panel(rest).cut_bottom(key_rows * _KEY_ROW, gap=8)
    room = room.inset(0, 8).cut_top(room.height - 100)[0].moved(0, 16)
    plot = Box(room.x + 76, room.y, room.width - 110, room.height)
    levels = _ticks(min(0, *map(min, history)), max(1, *map(max, history)))
    last = len(history) - 1

    def spot(turn: int, score: float) -> Point:
        height = (score - levels[0]) / (levels[-1] - levels[0])
        return plot.x + plot.width * turn / last, plot.bottom - plot.height * height

    for level in levels:
        y = round(spot(0, level)[1])
        canvas.fill(Box(plot.x, y - 1, plot.width, 2), colours.ROPE)
        canvas.text(str(level), Box(room.x, y - 18, 62, 36), TEXT, "right")
    for turn in (tick for tick in _ticks(0, last) if tick <= last):
        label = Box(round(spot(turn, 0)[0]) - 40, plot.bottom + 10, 80, 36)
        canvas.text(str(turn), label, TEXT, "centre")
    caption = Box(plot.x, plot.bottom + 44, plot.width, 36)
    canvas.text(say("chart-turns"), caption, TEXT.inked(colours.FADED_INK), "centre")

    sheet = plot.inset(-8)
    pen = Pen(sheet.width, sheet.height, oversample=2)
    lines = [[spot(turn, scores[seat]) for turn, scores in enumerate(history)] for seat in seats]
    for seat, line in enumerate(lines):
        on_sheet = [(x - sheet.x, y - sheet.y) for x, y in line]
        pen.line(on_sheet, colours.INK, 9)
        pen.line(on_sheet, sides[seat][1], 5)
    canvas.paste(pen.finish(), sheet.centre)
    for seat, line in enumerate(lines):  # Marks along a line tell it apart without its colour.
        shares = [(n + (seat + 1) / (len(seats) + 1)) for n in range(_MARKS_ON_A_LINE)]
        for turn in {last, *(round(last * share / _MARKS_ON_A_LINE) for share in shares)}:
            canvas.paste(marks[seat], line[turn])

    cells = [cell for row in key.rows(key_rows) for cell in row.columns(2, gap=24)]
    for seat, cell in zip(sorted(seats, key=lambda s: -history[-1][s]), cells, strict=False):
        name = canvas.counter(marks[seat], sides[seat][0], cell.cut_right(70)[1])
        canvas.text(str(history[-1][seat]), Box(name.right + 12, cell.y, 70, cell.height), TEXT)
    return canvas.image


def _ticks(least: int, most: int) -> range:
    """Round numbers, from `least` or below to `most` or above."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if most - least <= step * _MOST_TICKS)
    return range(least // step * step, most + step, step)
