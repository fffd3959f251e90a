"""How high a message is on a phone, with its real picture, and its text measured in a real font."""

import io

from PIL import Image

from bot.screens import size
from games.art import Style, on_a_phone, text_width

_RULER = Style("text", 32)


def height(screen, png=None):
    picture = on_a_phone(Image.open(io.BytesIO(png))).height if png else 0
    return size.height(screen, picture, _lines)


def _lines(paragraph, type_size, width):
    count, line = 1, ""
    for word in paragraph.split(" "):
        line = f"{line} {word}".strip()
        if text_width(line, _RULER) > width * _RULER.size / type_size:
            count, line = count + 1, word
    return count
