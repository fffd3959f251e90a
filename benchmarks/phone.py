"""How high a message is on a phone of 400 by 800 px, worked out from Discord's type sizes."""

import io
import re

from PIL import Image

from bot.screens.screen import Menu, Picker
from bot.screens.size import as_read, lines_of_buttons
from games.art import Style, on_a_phone, text_width
from games.art.phone import PHONE

AUTHOR, GAP, BUTTON_LINE, MENU = 22, 4, 40, 48
CONTENT_TYPE, CONTENT_LINE = 16, 22
EMBED_TYPE, EMBED_LINE, EMBED_PADDING, EMBED_SIDES = 14, 18, 24, 32

_MARKUP = re.compile(r"(?<!\\)[*_`]|\\|^-# ", re.MULTILINE)
_RULER = Style("text", 32)


def height(screen, png=None):
    """From the top of the message to the bottom of its last button."""
    total = AUTHOR + CONTENT_LINE * _lines(screen.content, CONTENT_TYPE, PHONE[0])
    if png:
        total += GAP + on_a_phone(Image.open(io.BytesIO(png))).height
    for block in screen.blocks:
        lines = _lines(block.text, EMBED_TYPE, PHONE[0] - EMBED_SIDES)
        total += GAP + EMBED_PADDING + EMBED_LINE * lines
    for row in screen.rows:
        is_menu = isinstance(row, Menu | Picker)
        total += MENU if is_menu else BUTTON_LINE * len(lines_of_buttons(row))
    return total


def _lines(text, size, width):
    count, room = 0, width * _RULER.size / size
    for paragraph in _MARKUP.sub("", as_read(text)).splitlines():
        count, line = count + 1, ""
        for word in paragraph.split(" "):
            line = f"{line} {word}".strip()
            if text_width(line, _RULER) > room:
                count, line = count + 1, word
    return count
