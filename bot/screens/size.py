"""How much a player has to read, and how much of a phone's screen it takes."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from textwrap import wrap

from bot.screens.screen import BUTTONS_IN_A_ROW, Button, Menu, Picker, Row, Screen, button_rows
from games.art.phone import PHONE

USUAL_WORDS, MOST_WORDS, TABLE_WORDS = 80, 140, 100
"""For a decision, for one with much news, and for the thread's table."""
MOST_PIXELS = 650
"""What a phone of 400 by 800 px shows of a message."""

_MARKUP = re.compile(r"(?<!\\)[*_`]|\\|^-# ", re.MULTILINE)
_TIMESTAMP = re.compile(r"<t:\d+:\w>")
_WORD = re.compile(r"[^\W_]\S*")
_LETTERS_IN_A_LINE = 40
_BUTTON_PADDING, _BUTTON_GAP, _LETTER, _LEAST_BUTTON = 32, 8, 7, 60
_AUTHOR, _GAP, _BUTTON_LINE, _MENU = 22, 4, 40, 48
_CONTENT_TYPE, _CONTENT_LINE = 16, 22
_EMBED_TYPE, _EMBED_LINE, _EMBED_PADDING, _EMBED_SIDES = 14, 18, 24, 32

Wrapping = Callable[[str, int, int], int]
"""How many lines a paragraph takes, given the size of its type and the width."""


def as_read(text: str) -> str:
    """A time is sent as a code, and read as about three words."""
    return _TIMESTAMP.sub("in 23 hours", text)


def fits_a_line(text: str) -> bool:
    return len(text.replace("*", "")) <= _LETTERS_IN_A_LINE


def count_words(texts: Iterable[str]) -> int:
    return len(_WORD.findall(as_read(" ".join(texts))))


def words_on(screen: Screen) -> int:
    """With its menus closed."""
    texts = [screen.content, *(block.text for block in screen.blocks)]
    for row in screen.rows:
        texts += [row.placeholder] if isinstance(row, Menu | Picker) else [b.label for b in row]
    return count_words(texts)


@lru_cache(maxsize=512)
def _by_letters(paragraph: str, type_size: int, width: int) -> int:
    """A letter is about half as wide as its type is high."""
    return len(wrap(paragraph, 2 * width // type_size)) or 1


def height(screen: Screen, picture: int, wrapping: Wrapping = _by_letters) -> int:
    """From the top of the message to the bottom of its last button, with a picture this high."""
    total = _AUTHOR + _CONTENT_LINE * _lines(screen.content, _CONTENT_TYPE, PHONE[0], wrapping)
    total += picture and _GAP + picture
    for block in screen.blocks:
        total += _GAP + _EMBED_PADDING + text_height(block.text, wrapping)
    for row in screen.rows:
        if isinstance(row, Menu | Picker):
            total += _MENU
        else:
            total += _BUTTON_LINE * len(lines_of_buttons(row))
    return total


def text_height(text: str, wrapping: Wrapping = _by_letters) -> int:
    """In an embed."""
    return _EMBED_LINE * _lines(text, _EMBED_TYPE, PHONE[0] - _EMBED_SIDES, wrapping)


def _lines(text: str, type_size: int, width: int, wrapping: Wrapping) -> int:
    paragraphs = _MARKUP.sub("", as_read(text)).splitlines()
    return sum(wrapping(paragraph, type_size, width) for paragraph in paragraphs)


def lines_of_buttons(buttons: Iterable[Button]) -> list[list[Button]]:
    """The buttons as a phone wraps them."""
    lines: list[list[Button]] = []
    room = 0
    for button in buttons:
        width = max(_LEAST_BUTTON, _BUTTON_PADDING + _LETTER * len(button.label))
        if width > room or len(lines[-1]) == BUTTONS_IN_A_ROW:
            lines.append([])
            room = PHONE[0]
        lines[-1].append(button)
        room -= width + _BUTTON_GAP
    return lines


def compact_rows(buttons: list[Button], most: int) -> list[Row]:
    """Each row wraps by itself, so a row ends where a phone would end a line, if it can."""
    rows: list[list[Button]] = []
    for line in lines_of_buttons(buttons):
        if rows and len(rows[-1]) + len(line) <= BUTTONS_IN_A_ROW:
            rows[-1] += line
        else:
            rows.append(line)
    return [*rows] if len(rows) <= most else button_rows(buttons)
