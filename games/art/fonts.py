"""The two typefaces, and which characters they can draw."""

from functools import cache, lru_cache
from typing import Literal, NamedTuple

import fontpkg
from PIL import ImageFont

Face = Literal["heading", "bold", "text"]

_SLAB, _SANS = "Alfa Slab One", "Noto Sans"
_WEIGHTS: dict[Face, int] = {"heading": 900, "bold": 700, "text": 500}
_NORMAL_WIDTH, _NARROW_WIDTH = 100, 75

# Raqm is not on every host, and a picture should come out the same everywhere.
_LAYOUT = ImageFont.Layout.BASIC
# Noto Sans has Devanagari, but without shaping its letters join wrongly.
_NEEDS_SHAPING = range(0x0900, 0x0980)
_NO_CHARACTER = "\uffff"


class Font(NamedTuple):
    family: str
    size: int
    axes: tuple[int, ...] = ()


@lru_cache(maxsize=1024)
def font_for(text: str, face: Face, size: int, narrow: bool = False) -> Font:
    """The slab face is Latin only and has one width; heavy Noto Sans stands in for it."""
    if face == "heading" and not narrow and all(_has(_SLAB, one) for one in text):
        return Font(_SLAB, size)
    return Font(_SANS, size, (_WEIGHTS[face], _NARROW_WIDTH if narrow else _NORMAL_WIDTH))


@lru_cache(maxsize=4)  # Each holds a megabyte, so remember a `Font` and never what this returns.
def opened(font: Font) -> ImageFont.FreeTypeFont:
    loaded = ImageFont.truetype(_path(font.family), font.size, layout_engine=_LAYOUT)
    if font.axes:
        loaded.set_variation_by_axes(list(font.axes))
    return loaded


def can_draw(text: str) -> bool:
    return all(_has(_SANS, one) for one in text)


@lru_cache(maxsize=4096)
def _has(family: str, character: str) -> bool:
    """A font draws one box for all that it lacks. A library to read its list would weigh 36 MB."""
    if ord(character) in _NEEDS_SHAPING:
        return False
    return _glyph(family, character) != _glyph(family, _NO_CHARACTER)


def _glyph(family: str, character: str) -> tuple[float, bytes]:
    font = opened(Font(family, 16))
    return font.getlength(character), bytes(font.getmask(character))


@cache
def _path(family: str) -> str:
    return str(fontpkg.path(family))
