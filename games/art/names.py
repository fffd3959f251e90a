"""Turns a display name into one that the fonts can draw."""

import unicodedata
from functools import lru_cache

from games.art.fonts import can_draw

_MOST_MARKS = 2
"""No language that the fonts cover stacks more accents than this on one letter."""

# Blank "letters", variation selectors and the grapheme joiner, which Unicode does not class as
# format characters.
_INVISIBLE = frozenset(
    map(chr, [0x034F, 0x115F, 0x1160, 0x2800, *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)])
)
# The last is for emoji newer than this Python's Unicode tables.
_PICTOGRAPHS = ("So", "Sk", "Sm", "Cn")


@lru_cache(maxsize=1024)
def drawable_name(name: str, fallback: str) -> str:
    """`name` without what cannot be drawn; failing that `fallback`, likewise; failing that "?"."""
    return _drawable(name) or _drawable(fallback) or "?"


def _drawable(name: str) -> str | None:
    visible = "".join(filter(_is_visible, unicodedata.normalize("NFKC", name)))
    plain = "".join(" " if _is_emoji(char) else char for char in visible)
    if plain != visible and not any(char.isalnum() for char in plain):
        return None
    tidy = " ".join(_limit_marks(plain).split())
    return tidy if can_draw(tidy) else None


def _is_visible(char: str) -> bool:
    hidden = unicodedata.category(char) in ("Cc", "Cf", "Cs", "Co", "Me") or char in _INVISIBLE
    return char.isspace() or not hidden


def _is_emoji(char: str) -> bool:
    return unicodedata.category(char) in _PICTOGRAPHS and not can_draw(char)


def _limit_marks(text: str) -> str:
    """Drop accents that pile up, or that have no letter to sit on."""
    kept, room = [], 0
    for char in unicodedata.normalize("NFD", text):
        if unicodedata.category(char) != "Mn":
            room = _MOST_MARKS if char.isalpha() else 0
        elif room:
            room -= 1
        else:
            continue
        kept.append(char)
    return unicodedata.normalize("NFC", "".join(kept))
