"""Keeps users' text as text, wherever it is written."""

import re
import unicodedata
from functools import lru_cache

# Discord drops a backslash before any punctuation. The colon covers links and emoji codes.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]:]|^[#-]", re.MULTILINE)
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_NAME_LENGTH = 32


def tidy(name: str) -> str:
    """A display name on one line, with nothing in it that reorders the text around it."""
    spaced = "".join(" " if unicodedata.category(char) == "Cc" else char for char in name)
    return " ".join(_DIRECTION_CONTROLS.sub("", spaced).split())[:_NAME_LENGTH]


def literal(text: str) -> str:
    """Text that Discord shows exactly as it was typed."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


@lru_cache(maxsize=1024)
def marked(name: str) -> str:
    """A name for a message: literal, bold, and fenced in if it runs right to left."""
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in name):
        return f"**\u2068{literal(name)}\u2069**"
    return f"**{literal(name)}**"


def distinct(name: str, taken: list[str]) -> str:
    """Number a name that someone else at the table already has."""
    used, candidate, count = {other.casefold() for other in taken}, name, 1
    while candidate.casefold() in used:
        count += 1
        candidate = f"{name[: _NAME_LENGTH - 2]} {count}"
    return candidate
