"""The drawing kit that every game's table picture shares.

A picture is shown about 360 px wide on a phone. So make it `WIDTH` wide, square or portrait, and
write nothing smaller than `MIN_TEXT`. Let no meaning rest on colour alone.

Cut the canvas into boxes, then fill them::

    from games.art import HEADING, WIDTH, Canvas, icons

    canvas = Canvas(WIDTH, 900)                      # a wall of planks
    top, rest = canvas.box.inset(20).cut_top(90, gap=16)
    canvas.signboard(top, words("picture-title"))
    paper = canvas.panel(rest)                       # returns the room inside
    for seat, row in enumerate(paper.rows(4)):
        name, purse = row.cut_left(500)
        canvas.nameplate(seat, words.seat(seat), name)
        canvas.counter(icons.coin(44), "12", purse, HEADING)
    return canvas.image

Text never leaves its box: it shrinks to `MIN_TEXT`, narrows, and at last ends in an ellipsis.
Vary a style with `TEXT.sized(36)` or `HEADING.inked(colours.CREAM)`.

Draw your own sprites on a grid 100 units high (and as wide as you say). Shapes get an ink outline
unless told otherwise, and the result is anti-aliased and cached::

    @sprite()
    def cactus(pen: Pen, flowering: bool = False) -> None:
        pen.rect(40, 10, 60, 95, colours.GREEN, radius=10)
        if flowering:
            pen.star(50, 12, 10, colours.RED)

    canvas.paste(cactus(64, flowering=True), box.centre)     # 64 px high

A sprite's arguments are its cache key, so they must be hashable, and the image is shared: never
draw on it. `pen.stamp` builds one sprite from others. For a map or any other large drawing that
seldom changes, decorate the function that returns it with `kept` or `packed`, and put the moving
parts on top.

The bot passes names through `drawable_name` beforehand, and encodes with `to_png` afterwards.
"""

from games.art import colours, icons
from games.art.box import Box, Point
from games.art.cache import kept, packed
from games.art.canvas import WIDTH, Canvas
from games.art.colours import Colour
from games.art.lettering import BOLD, HEADING, MIN_TEXT, TEXT, Style, text_width
from games.art.marks import SEAT_COLOURS, SEAT_SHAPES, seat_mark
from games.art.names import drawable_name
from games.art.pen import Pen, arc_points, polar
from games.art.png import to_png
from games.art.sprites import faded, sprite

__all__ = [
    "BOLD",
    "HEADING",
    "MIN_TEXT",
    "SEAT_COLOURS",
    "SEAT_SHAPES",
    "TEXT",
    "WIDTH",
    "Box",
    "Canvas",
    "Colour",
    "Pen",
    "Point",
    "Style",
    "arc_points",
    "colours",
    "drawable_name",
    "faded",
    "icons",
    "kept",
    "packed",
    "polar",
    "seat_mark",
    "sprite",
    "text_width",
    "to_png",
]
