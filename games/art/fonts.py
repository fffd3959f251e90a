"""The two typefaces, and which characters they can draw."""

from functools import cache, lru_cache
from typing import Literal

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


def font_for(text: str, face: Face, size: int, narrow: bool = False) -> ImageFont.FreeTypeFont:
    """The slab face is Latin only and has one width; heavy Noto Sans stands in for it."""
    if face == "heading" and not narrow and all(_has(_SLAB, one) for one in text):
        return _slab(size)
    return _sans(size, _WEIGHTS[face], _NARROW_WIDTH if narrow else _NORMAL_WIDTH)


def can_draw(text: str) -> bool:
    return all(_has(_SANS, one) for one in text)


@lru_cache(maxsize=4096)
def _has(family: str, character: str) -> bool:
    """A font draws one box for all that it lacks. A library to read its list would weigh 36 MB."""
    if ord(character) in _NEEDS_SHAPING:
        return False
    return _glyph(family, character) != _glyph(family, _NO_CHARACTER)


def _glyph(family: str, character: str) -> tuple[float, bytes]:
    font = _sample(family)
    return font.getlength(character), bytes(font.getmask(character))


@cache
def _sample(family: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(fontpkg.path(family), 16, layout_engine=_LAYOUT)


@lru_cache(maxsize=64)
def _slab(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(fontpkg.path(_SLAB), size, layout_engine=_LAYOUT)


@lru_cache(maxsize=64)
def _sans(size: int, weight: int, width: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(fontpkg.path(_SANS), size, layout_engine=_LAYOUT)
    font.set_variation_by_axes([weight, width])
    return font
