"""Reads a start time as people type it: "20:30", "sat 8pm EST", "demain à 20h", "tra 2 ore"."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from babel.dates import get_day_names, get_month_names

from bot.clock import DAY, HOUR, MINUTE
from bot.text import Refusal, say, speaking
from bot.text.time_zones import read_time_zone
from games.core.words import LANGUAGES

MOST_DAYS_AHEAD = 30
_LONGEST = 60

_UNITS = {"days": DAY, "hours": HOUR, "minutes": MINUTE}
_CLOCK = re.compile(
    r"(?:(.+) )??(\d{1,2})(?: ?(?:[:.h]|heures?) ?(\d\d)?)? ?(?:([ap])\.?m\.?)?", re.ASCII
)
_DISCORD_TIME = re.compile(r"<t:(\d{1,12})(?::\w)?>", re.ASCII)
_SPAN = re.compile(r"(\d{1,4}) ?([a-z]*) ?", re.ASCII)
_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th|er|o|°)$")


class StartTime(NamedTuple):
    when: float
    in_own_zone: bool = False
    """It is a time of day that names no zone, and so was read in the one that was given."""


def read_start_time(typed: str, now: float, zone: tzinfo) -> StartTime:
    found = _read(typed.strip(), now, zone) if 0 < len(typed.strip()) <= _LONGEST else None
    if found is None:
        raise Refusal("start-time")
    if not now < found.when <= now + MOST_DAYS_AHEAD * DAY:
        raise Refusal("start-range", most=MOST_DAYS_AHEAD)
    return found


def _read(typed: str, now: float, zone: tzinfo) -> StartTime | None:
    if stamped := _DISCORD_TIME.fullmatch(typed):
        return StartTime(float(stamped[1]))
    words = _telling_words(typed)
    if when := _on_the_clock(words, datetime.fromtimestamp(now, zone)):
        return StartTime(when, in_own_zone=True)
    span = [word for word in words if word not in in_any_language("within")]
    when = _after(" ".join(span), now) or _in_a_named_zone(typed.split(), now, zone)
    return StartTime(when) if when else None


def _telling_words(typed: str) -> list[str]:
    """A filler never comes last, so there "ET" is a time zone and not French."""
    words = _plain(typed).split()
    return [word for word in words[:-1] if word not in in_any_language("fillers")] + words[-1:]


def _in_a_named_zone(typed: list[str], now: float, zone: tzinfo) -> float | None:
    for cut in range(len(typed) - 1, 0, -1):
        words = _telling_words(" ".join(typed[:cut]))
        if _on_the_clock(words, datetime.fromtimestamp(now, zone)):
            place = [word for word in typed[cut:] if _plain(word) not in in_any_language("places")]
            try:
                named = ZoneInfo(read_time_zone(" ".join(place).strip("()")))
            except Refusal as refusal:
                if refusal.reason == "time-zone":  # It may not have been meant as one.
                    return None
                raise
            return _on_the_clock(words, datetime.fromtimestamp(now, named))
    return None


def _after(text: str, now: float) -> float | None:
    """A span such as "2 hours" or "1h30"."""
    spans, seconds, unit = _SPAN.findall(text), 0.0, None
    if _SPAN.sub("", text) or not spans:
        return None
    for count, name in spans:
        named = [length for key, length in _UNITS.items() if name in in_any_language(key)]
        if not named and (name or unit != HOUR):
            return None
        unit = named[0] if named else MINUTE
        seconds += int(count) * unit
    return now + seconds


def _on_the_clock(words: list[str], now: datetime) -> float | None:
    """The day may stand before the time of day, or after it."""
    kept = [word for word in words if word not in in_any_language("evening")]
    evening = kept != words
    kept = ["12:00" if word in in_any_language("noon") else word for word in kept]
    for turn in range(len(kept)):
        if not (found := _CLOCK.fullmatch(" ".join(kept[turn:] + kept[:turn]))):
            continue
        day, hour, minute, half = found.groups()
        hours, minutes = int(hour), int(minute or 0)
        if minutes > 59 or hours > (12 if half else 23):
            continue
        if half or (evening and hours < 12):
            hours = hours % 12 + 12 * (half != "a")
        days = [now.date()] if evening and not day else _days(day, now.date())
        times = [datetime.combine(one, time(hours, minutes), now.tzinfo) for one in days]
        if coming := [when for when in times if when > now] or times:
            return coming[0].timestamp()
    return None


def _days(name: str | None, today: date) -> list[date]:
    """Those that it may mean, the nearest first."""
    year = [today + timedelta(days=ahead) for ahead in range(366)]
    if name is None:
        return year[:2]
    if name in in_any_language("today"):
        return year[:1]
    if name in in_any_language("tomorrow"):
        return year[1:2]
    try:
        return [date.fromisoformat(name)]
    except ValueError:
        words = {_ORDINAL_ENDING.sub("", word.rstrip(".")).lstrip("0") for word in name.split()}
        return [day for day in year if _is_called(day, words)]


def _is_called(day: date, words: set[str]) -> bool:
    """By its weekday, or by its month and number. The weekday and the year may go with those."""
    weekday, month = _names(get_day_names, day.weekday()), _names(get_month_names, day.month)
    if str(day.day) in words and words & month:
        return words <= {str(day.day), str(day.year), *month, *weekday}
    return words <= weekday


@cache
def in_any_language(kind: str) -> set[str]:
    """The words of one kind, in every language at once, since people mix them."""
    found: set[str] = set()
    for language in LANGUAGES:
        with speaking(language):
            found.update(map(_plain, say(f"time-words.{kind}").split(", ")))
    return found


@cache
def _names(calendar: Callable[..., Mapping[Any, str]], number: int) -> set[str]:
    """Of a weekday or a month, in every language, in full or cut short."""
    full = {_plain(calendar("wide", locale=language)[number]) for language in LANGUAGES}
    return {name[:length] for name in full for length in range(3, len(name) + 1)}


def _plain(text: str) -> str:
    spaced = re.sub(r",|(?<=\d)t(?=\d)", " ", text.casefold().replace("’", "'"))
    letters = unicodedata.normalize("NFKD", spaced)
    return "".join(char for char in letters if not unicodedata.combining(char))
