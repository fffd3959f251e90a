"""Keeps users' text as text, wherever it is written."""

import re
import unicodedata
from functools import lru_cache

from bot.text import Refusal

TITLE_LENGTH = 40

# Discord drops a backslash before any punctuation. The colon covers links and emoji codes.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]:]|^[#-]", re.MULTILINE)
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_NAME_LENGTH = 32
# Letters and marks that show nothing, beside the format characters: fillers and selectors.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
_UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Cyrillic and Greek letters that pass for Latin ones.
_LOOK_ALIKES = str.maketrans(
    "АВЕЅІЈКМНОРСТХУаеѕіјорсхуΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABESIJKMHOPCTXYaesijopcxyABEZHIKMNOPTYXov"
)


def tidy(name: str, length: int | None = _NAME_LENGTH) -> str:
    """A name on one line, that reorders nothing around it. Empty if it would show nothing."""
    spaced = "".join(" " if unicodedata.category(char) == "Cc" else char for char in name)
    line = " ".join(_DIRECTION_CONTROLS.sub("", _BLANK.sub(" ", spaced)).split())[:length]
    return line if any(unicodedata.category(c)[0] != "M" for c in _as_seen(line)) else ""


def read_title(typed: str) -> str:
    """What someone has called a table or a league."""
    if len(typed.strip()) > TITLE_LENGTH:
        raise Refusal("title-length", most=TITLE_LENGTH, length=len(typed.strip()))
    if not (title := tidy(typed, None)):
        raise Refusal("title-blank")
    return title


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
    """Number a name that cannot be told from one that is taken."""
    used, candidate, count = set(map(_as_seen, taken)), name, 1
    while _as_seen(candidate) in used:
        count += 1
        candidate = f"{name[: _NAME_LENGTH - 1 - len(str(count))]} {count}"
    return candidate


@lru_cache(maxsize=1024)
def _as_seen(name: str) -> str:
    """The same for any two names that look alike."""
    shown = "".join(char for char in _UNSEEN.sub("", name) if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", shown).translate(_LOOK_ALIKES).casefold().split())
