"""The drawing kit that every game's pictures share.

A phone fits a picture into 320 by 350 px. So make it `WIDTH` wide and at most `TABLE_HEIGHT` high,
or `DECISION_HEIGHT` if buttons must fit under it. A `Style` refuses a size under `MIN_TEXT`, which
is 9 px there. Let no meaning rest on colour alone.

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

`draw_card`, `draw_moment` and `card_picture` give every game's cards and news the same look.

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
seldom changes, decorate the function that returns it with `kept`, and put the moving
parts on top.

The bot passes names through `drawable_name` beforehand, and encodes with `to_png` afterwards.
"""

from games.art import colours, icons
from games.art.box import Box, Point
from games.art.cache import kept
from games.art.canvas import Canvas
from games.art.cards import CARD_ART, card_picture, draw_card
from games.art.colours import Colour
from games.art.lettering import BOLD, HEADING, SMALL, SMALL_BOLD, TEXT, Style, text_width
from games.art.marks import SEAT_COLOURS, SEAT_SHAPES, seat_mark
from games.art.moment import MOMENT_HEIGHT, draw_moment
from games.art.names import drawable_name
from games.art.pen import Pen, arc_points, polar
from games.art.phone import DECISION_HEIGHT, MIN_TEXT, TABLE_HEIGHT, WIDTH, on_a_phone
from games.art.png import to_png
from games.art.sprites import faded, sprite

__all__ = [
    "BOLD",
    "CARD_ART",
    "DECISION_HEIGHT",
    "HEADING",
    "MIN_TEXT",
    "MOMENT_HEIGHT",
    "SEAT_COLOURS",
    "SEAT_SHAPES",
    "SMALL",
    "SMALL_BOLD",
    "TABLE_HEIGHT",
    "TEXT",
    "WIDTH",
    "Box",
    "Canvas",
    "Colour",
    "Pen",
    "Point",
    "Style",
    "arc_points",
    "card_picture",
    "colours",
    "draw_card",
    "draw_moment",
    "drawable_name",
    "faded",
    "icons",
    "kept",
    "on_a_phone",
    "polar",
    "seat_mark",
    "sprite",
    "text_width",
    "to_png",
]
