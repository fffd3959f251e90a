"""Text styles, and making words fit the room they are given."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from PIL import Image, ImageDraw

from games.art.colours import INK, Colour
from games.art.fonts import Face, Font, font_for, opened
from games.art.phone import MIN_TEXT

ELLIPSIS = "…"
_SHRINK_STEP = 2
_RUN = 32


@dataclass(frozen=True, slots=True)
class Style:
    face: Face = "text"
    size: int = 30
    colour: Colour = INK
    narrow: bool = False
    fine_print: bool = False
    """May be too small for a phone: only for what no decision needs, on the public table."""

    def __post_init__(self) -> None:
        if self.size < MIN_TEXT and not self.fine_print:
            raise ValueError(f"text of size {self.size} cannot be read on a phone: use {MIN_TEXT}")

    def sized(self, size: int) -> "Style":
        return Style(self.face, size, self.colour, self.narrow, self.fine_print)

    def inked(self, colour: Colour) -> "Style":
        return Style(self.face, self.size, colour, self.narrow, self.fine_print)

    @property
    def line_height(self) -> int:
        return round(self.size * 1.2)


TEXT = Style("text", 30)
BOLD = Style("bold", 32)
HEADING = Style("heading", 38)
SMALL = Style("text", MIN_TEXT)
SMALL_BOLD = Style("bold", MIN_TEXT)


@lru_cache(maxsize=2048)
def text_width(text: str, style: Style) -> int:
    """Pillow's basic layout does not kern these fonts, so a text is as wide as its letters."""
    font = font_for(text, style.face, style.size, style.narrow)
    return round(sum([_widths(font, code // _RUN)[code % _RUN] for code in map(ord, text)]))


@lru_cache(maxsize=512)
def _widths(font: Font, run: int) -> tuple[float, ...]:
    """Of a run of characters at once, since to open a font takes longer than to measure them."""
    return tuple(opened(font).getlength(chr(run * _RUN + code)) for code in range(_RUN))


@lru_cache(maxsize=1024)
def fit(text: str, style: Style, width: int) -> tuple[str, Style]:
    """One line no wider than `width`: shrunk, then narrowed, then cut short."""
    text = " ".join(text.split())
    if text_width(text, style) <= width:
        return text, style
    for smaller in _ever_smaller(style):
        if text_width(text, smaller) <= width:
            return text, smaller
    return cut_short(text, smaller, width), smaller


def wrap(text: str, style: Style, width: int, height: int) -> tuple[list[str], Style]:
    """Lines that fit the room, by the same three steps as `fit`. Newlines are kept."""
    for smaller in _ever_smaller(style):
        lines = _break_lines(text, smaller, width)
        room = max(1, height // smaller.line_height)
        if len(lines) <= room and all(text_width(line, smaller) <= width for line in lines):
            return lines, smaller
    lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) >= room else []
    return [fit(line, smaller, width)[0] for line in lines], smaller


def stencil(text: str, style: Style) -> tuple[Image.Image, int, int]:
    """The text as a mask, and its offset from the left end of a line through its capitals."""
    return _stencil(font_for(text, style.face, style.size, style.narrow), text)


@lru_cache(maxsize=384)
def _stencil(font: Font, text: str) -> tuple[Image.Image, int, int]:
    """From letters that are kept, since the font takes twenty times as long to write a line."""
    placed, pen = [], 0.0
    for character in text:
        letter, left, top = _letter(font, character)
        placed.append((letter, round(pen) + left, top))
        pen += _widths(font, ord(character) // _RUN)[ord(character) % _RUN]
    left, top = min(x for _, x, _ in placed), min(y for _, _, y in placed)
    right = max(x + letter.width for letter, x, _ in placed)
    bottom = max(y + letter.height for letter, _, y in placed)
    mask = Image.new("L", (right - left, bottom - top))
    draw = ImageDraw.Draw(mask)
    for letter, x, y in placed:
        draw.bitmap((x - left, y - top), letter, 255)
    return mask, left, top + round(-_letter(font, "H")[2] / 2)


@lru_cache(maxsize=2048)
def _letter(font: Font, character: str) -> tuple[Image.Image, int, int]:
    """Its mask, and that mask's offset from the left end of its baseline."""
    left, top, right, bottom = map(round, opened(font).getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, opened(font), "ls")
    return mask, left, top


def _ever_smaller(style: Style) -> list[Style]:
    floor = style.sized(min(style.size, MIN_TEXT))
    larger = [style.sized(size) for size in range(style.size, floor.size, -_SHRINK_STEP)]
    return [*larger, floor, replace(floor, narrow=True)]


def cut_short(text: str, style: Style, width: int) -> str:
    for length in range(len(text) - 1, -1, -1):
        short = text[:length].rstrip() + ELLIPSIS
        if text_width(short, style) <= width:
            return short
    return ""


def _break_lines(text: str, style: Style, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = re.split("[^\\S\u00a0]+", paragraph.strip())  # Not at no-break spaces.
        for word in words:
            if text_width(f"{line} {word}", style) <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines
