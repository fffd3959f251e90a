"""Keeps users' text as text, wherever it is written."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

from bot.text import Refusal

TITLE_LENGTH = 40

# Discord drops a backslash before any punctuation. The colon covers links and emoji codes.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]:]|^[#-]", re.MULTILINE)
_LIST_NUMBER = re.compile(r"^(\d+)\.(?= )", re.MULTILINE)
# No backslash stops a mention, or an invitation such as discord.gg/x. An unseen space does.
_ACTED_ON = re.compile(r"@|\.(?=(?:gg|com|gift|new)/)", re.IGNORECASE)
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_NAME_LENGTH = 32
# Letters and marks that show nothing, beside the format characters: fillers and selectors.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
_UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# More than any script puts on one letter. A tall pile of accents covers the lines around it.
_MOST_MARKS = 4
# Letters that pass for Latin ones: Cyrillic, Greek, Armenian, Cherokee, Lisu and phonetic.
_LOOK_ALIKES = {
    **str.maketrans("АВЕЅІЈКМНОРСТХУԚԜӀаеѕіјорсхуԁһӏԛԝ", "ABESIJKMHOPCTXYQWIaesijopcxydhlqw"),
    **str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧονϳ", "ABEZHIKMNOPTYXovj"),
    **str.maketrans("ՕՍՏոսօհց", "OUSnuohg"),
    **str.maketrans("ᎪᏴᏟᎠᎬᏀᎻᎫᏦᏞᎷᏢᏚᎢᏙᎳᏃ", "ABCDEGHJKLMPSTVWZ"),
    **str.maketrans("ꓮꓐꓚꓓꓰꓝꓖꓧꓲꓙꓗꓡꓟꓠꓳꓑꓣꓢꓔꓴꓦꓪꓫꓬꓜ", "ABCDEFGHIJKLMNOPRSTUVWXYZ"),
    **str.maketrans("ɑɡǀ", "agl"),
}
_SAME_STROKES = str.maketrans("I1|0", "lllO")


def tidy(name: str, length: int | None = _NAME_LENGTH) -> str:
    """A name on one line, that reorders nothing around it. Empty if it would show nothing."""
    spaced = "".join(" " if unicodedata.category(char) == "Cc" else char for char in name)
    words = " ".join(_DIRECTION_CONTROLS.sub("", _BLANK.sub(" ", spaced)).split())
    runs = (
        "".join(run)[: _MOST_MARKS if marks else None] for marks, run in groupby(words, _is_mark)
    )
    line = "".join(runs)[:length]
    return line if any(not _is_mark(char) for char in _as_seen(line).replace(" ", "")) else ""


def read_title(typed: str) -> str:
    """What someone has called a table or a league."""
    if len(typed.strip()) > TITLE_LENGTH:
        raise Refusal("title-length", most=TITLE_LENGTH, length=len(typed.strip()))
    if not (title := tidy(typed, None)):
        raise Refusal("title-blank")
    return title


@lru_cache(maxsize=256)
def literal(text: str) -> str:
    """Text that Discord shows exactly as it was typed."""
    escaped = _LIST_NUMBER.sub(r"\1\\.", _MARKUP.sub(r"\\\g<0>", text))
    return _ACTED_ON.sub("\\g<0>\u200b", escaped)


@lru_cache(maxsize=1024)
def marked(name: str) -> str:
    """A name for a message: literal, bold, and fenced in if it runs right to left."""
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in name):
        return f"**\u2068{literal(name)}\u2069**"
    return f"**{literal(name)}**"


def distinct(name: str, taken: list[str]) -> str:
    """Number a name that cannot be told from one that is taken."""
    candidate, count = name, 1
    while any(_look_alike(candidate, other) for other in taken):
        count += 1
        candidate = f"{name[: _NAME_LENGTH - 1 - len(str(count))]} {count}"
    return candidate


def _look_alike(first: str, second: str) -> bool:
    """Case and strokes are compared apart: Ali is ALI and Bill is BiII, but Ali is not All."""
    one, other = _as_seen(first), _as_seen(second)
    same_strokes = one.translate(_SAME_STROKES) == other.translate(_SAME_STROKES)
    return same_strokes or one.casefold() == other.casefold()


def _is_mark(char: str) -> bool:
    return unicodedata.category(char)[0] == "M"


@lru_cache(maxsize=1024)
def _as_seen(name: str) -> str:
    shown = "".join(char for char in _UNSEEN.sub("", name) if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", shown).translate(_LOOK_ALIKES).split())
