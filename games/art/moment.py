"""The strip that shows what has just happened."""

from collections.abc import Sequence

from PIL.Image import Image

from games.art.box import Box
from games.art.canvas import Canvas
from games.art.colours import CREAM, RED
from games.art.lettering import BOLD, HEADING

MOMENT_HEIGHT = 120
"""Holds two lines, and sprites up to 88 px high."""

_GAP = 8


def draw_moment(
    canvas: Canvas,
    box: Box,
    text: str,
    before: Sequence[Image] = (),
    after: Sequence[Image] = (),
    shout: str = "",
) -> None:
    """A line of news between two rows of sprites. `shout` is a claim or a verdict, under it."""
    canvas.panel(box, paper=CREAM)
    room = box.inset(26, 10)
    if before:
        left, room = room.cut_left(_width(before, room.width // 3), 2 * _GAP)
        canvas.row(before, left, gap=_GAP)
    if after:
        right, room = room.cut_right(_width(after, box.width // 3), 2 * _GAP)
        canvas.row(after, right, "right", _GAP)
    if shout:
        below, room = room.cut_bottom(room.height // 2 if text else room.height)
        canvas.text(shout, below, HEADING.inked(RED), "centre")
    if text:
        canvas.paragraph(text, room, BOLD, "centre")


def _width(sprites: Sequence[Image], most: int) -> int:
    return min(most, sum(sprite.width + _GAP for sprite in sprites) - _GAP)
