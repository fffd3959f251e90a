"""Reads a span of the day as people write one."""

import re
import unicodedata
from itertools import product

from bot.text import Refusal

QUIET_HOURS_AT_MOST = 16

_DAY, _HALF_DAY = 24 * 60, 12 * 60
_LONGEST = 100
_NAMED = {
    "midnight|minuit|mezzanotte": "0:00",
    "noon|midday|midi|mezzogiorno": "12pm",
}
_OFF = re.compile("off|none?|no|never|aucune?s?|jamais|nessun[ao]|mai")
_TIME = (
    r"(\d\d??)(?: ?(?:[:.,h]|heures?)? ?(\d\d)(?::00)?| ?(?:h|heures?|o['’]clock)|[:.])?"
    r" ?(?:([ap])\.?(?:m\.?)?)?"
)
_FROM = "from|between|de|entre|dalle|dall['’]|da|[tf]ra le"
_TO = "[-‐–—−~→]|to|till?|until|and|à|a |et|alle|all['’]|e le"
_SPAN = re.compile(rf"(?:{_FROM})? ?{_TIME} ?(?:{_TO}) ?{_TIME}", re.ASCII)


def read_quiet_hours(typed: str) -> tuple[int, int] | None:
    """Read "22-8", "22:30-07:00", "1-5pm" or "22h à 8h" as minutes of the day. "off" is None."""
    text = " ".join(unicodedata.normalize("NFKC", typed[:_LONGEST]).lower().split())
    if _OFF.fullmatch(text):
        return None
    for names, time in _NAMED.items():
        text = re.sub(names, time, text)
    if (found := _SPAN.fullmatch(text)) is None:
        raise Refusal("quiet-hours")
    start, end = found.groups()[:3], found.groups()[3:]
    spans = product(_readings(start, other_half=end[2]), _readings(end, other_half=start[2]))
    first, last = min(spans, key=lambda span: (span[1] - span[0]) % _DAY or _DAY)
    if not 0 < (last - first) % _DAY <= QUIET_HOURS_AT_MOST * 60:
        raise Refusal("quiet-length", most=QUIET_HOURS_AT_MOST)
    return first, last


def _readings(time: tuple[str, ...], other_half: str | None) -> list[int]:
    """If only the other end says am or pm, this one may be either: the shorter span is meant."""
    hour, minute, half = time
    hours, minutes = int(hour), int(minute or 0)
    if minutes > 59 or hours > (12 if half else 24):
        raise Refusal("quiet-hours")
    morning = hours % 12 * 60 + minutes
    if half:
        return [morning + _HALF_DAY * (half == "p")]
    if other_half and hours <= 12 and not hour.startswith("0"):
        return [morning, morning + _HALF_DAY]
    return [hours % 24 * 60 + minutes]
