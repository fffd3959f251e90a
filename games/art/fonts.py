"""The two typefaces, and which characters they can draw."""

from functools import cache, lru_cache
from typing import Literal

import fontpkg
from fontTools.ttLib import TTFont
from PIL import ImageFont

Face = Literal["heading", "bold", "text"]

_SLAB, _SANS = "Alfa Slab One", "Noto Sans"
_WEIGHTS: dict[Face, int] = {"heading": 900, "bold": 700, "text": 500}
_NORMAL_WIDTH, _NARROW_WIDTH = 100, 75

# Raqm is not on every host, and a picture should come out the same everywhere.
_LAYOUT = ImageFont.Layout.BASIC
# Noto Sans has Devanagari, but without shaping its letters join wrongly.
_NEEDS_SHAPING = range(0x0900, 0x0980)


def font_for(text: str, face: Face, size: int, narrow: bool = False) -> ImageFont.FreeTypeFont:
    """The slab face is Latin only and has one width; heavy Noto Sans stands in for it."""
    if face == "heading" and not narrow and _characters(_SLAB).issuperset(text):
        return _slab(size)
    return _sans(size, _WEIGHTS[face], _NARROW_WIDTH if narrow else _NORMAL_WIDTH)


def can_draw(text: str) -> bool:
    return _characters(_SANS).issuperset(text)


@cache
def _characters(family: str) -> frozenset[str]:
    with TTFont(fontpkg.path(family), lazy=True) as font:
        return frozenset(chr(code) for code in font.getBestCmap() if code not in _NEEDS_SHAPING)


@lru_cache(maxsize=64)
def _slab(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(fontpkg.path(_SLAB), size, layout_engine=_LAYOUT)


@lru_cache(maxsize=64)
def _sans(size: int, weight: int, width: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(fontpkg.path(_SANS), size, layout_engine=_LAYOUT)
    font.set_variation_by_axes([weight, width])
    return font
