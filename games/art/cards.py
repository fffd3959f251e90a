"""The frame of a face-up card: small among others, or alone with its text."""

from PIL.Image import Image

from games.art import icons
from games.art.box import Box
from games.art.canvas import Canvas
from games.art.colours import CREAM, DARK_WOOD, FADED_INK, GOLD, INK, SKY, TAN, Colour
from games.art.lettering import HEADING, SMALL, SMALL_BOLD, TEXT, text_width
from games.art.phone import WIDTH

CARD_ART = 300
"""The most that the art of `card_picture` may measure, either way."""

_LINE = SMALL.line_height
_BADGE = 52


def draw_card(
    canvas: Canvas,
    box: Box,
    name: str,
    art: Image | None = None,
    *,
    foot: str = "",
    paint: Colour = SKY,
    badge: str = "",
    lit: bool = False,
    dim: bool = False,
) -> Box:
    """Art on a painted ground, over a name and a foot of up to two lines each.

    `badge` is a cost or a number for the corner. A card is `lit` if it is what the picture is
    about, and `dim` if it cannot be chosen. Returns the art's window.
    """
    if lit:
        canvas.plate(box.inset(-7), GOLD)
    canvas.plate(box, TAN if dim else CREAM, INK)
    window = box.inset(8)
    for text, style in ((foot, SMALL), (name, SMALL_BOLD)):
        if text:
            wide = text_width(text, style) > window.width
            lines = 2 if "\n" in text or (wide and " " in text) else 1
            strip, window = window.cut_bottom(lines * _LINE)
            canvas.paragraph(text, strip, style.inked(FADED_INK if dim else INK), "centre")
    if window.height > _LINE:
        canvas.plate(window, TAN if dim else paint)
    if art:
        canvas.paste(art, window.centre)
    if badge:
        canvas.paste(icons.disc(_BADGE, badge), (box.x + _BADGE // 3, box.y + _BADGE // 3))
    return window


def card_picture(name: str, kind: str, art: Image, text: str = "", paint: Colour = SKY) -> Image:
    """One card for the look-up. Its whole text is in the message, so `text` is only the gist."""
    canvas = Canvas(WIDTH, 480)
    top, rest = canvas.box.inset(14).cut_top(84, gap=10)
    canvas.signboard(top, name, DARK_WOOD)
    paper = canvas.panel(rest)
    window, side = paper.cut_left(CARD_ART + 40, gap=20)
    canvas.plate(window, paint, INK)
    canvas.paste(art, window.centre)
    heading, body = side.cut_top(64) if text else (side, side)
    canvas.text(kind[:1].upper() + kind[1:], heading, HEADING.inked(FADED_INK), "centre")
    if text:
        canvas.paragraph(text.replace("*", ""), body, TEXT.sized(34), "centre")
    return canvas.image
