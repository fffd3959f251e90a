"""Reads a start time as people type it: "20:30", "sat 8pm", "demain à 20h", "tra 2 ore"."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache

from babel.dates import get_day_names

from bot.clock import DAY, HOUR, MINUTE
from bot.text import Refusal, say, speaking
from games.core.words import LANGUAGES

MOST_DAYS_AHEAD = 30
LONGEST = 40

_UNITS = {"days": DAY, "hours": HOUR, "minutes": MINUTE}
_CLOCK = re.compile(r"(?:(.+) )??(\d{1,2})(?: ?(?:[:.h]|heures?) ?(\d\d)?)? ?(am|pm)?", re.ASCII)
_DISCORD_TIME = re.compile(r"<t:(\d{1,12})(?::\w)?>", re.ASCII)
_SPAN = re.compile(r"(\d{1,4}) ?([a-z]*) ?", re.ASCII)


def read_start_time(typed: str, now: float, zone: tzinfo) -> float:
    words = _telling_words(typed)
    when: float | None = None
    if stamped := _DISCORD_TIME.fullmatch(typed.strip()):
        when = float(stamped[1])
    elif words and len(typed) <= LONGEST:
        if words[0] in in_any_language("within"):
            when = _after(" ".join(words[1:]), now)
        else:
            text = " ".join(words)
            when = _on_the_clock(text, datetime.fromtimestamp(now, zone)) or _after(text, now)
    if when is None:
        raise Refusal("start-time")
    if not now < when <= now + MOST_DAYS_AHEAD * DAY:
        raise Refusal("start-range", most=MOST_DAYS_AHEAD)
    return when


def is_on_the_clock(typed: str) -> bool:
    """Whether a start time depends on the time zone, as "in 2 hours" does not."""
    words = _telling_words(typed)
    return words[0] not in in_any_language("within") and bool(_CLOCK.fullmatch(" ".join(words)))


def _telling_words(typed: str) -> list[str]:
    words = _plain(typed[:LONGEST]).split()
    return [word for word in words if word not in in_any_language("fillers")]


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


def _on_the_clock(text: str, now: datetime) -> float | None:
    if not (found := _CLOCK.fullmatch(text)):
        return None
    day, hour, minute, half = found.groups()
    hours, minutes = int(hour), int(minute or 0)
    if minutes > 59 or hours > (12 if half else 23):
        return None
    clock = time(hours % 12 + 12 * (half == "pm") if half else hours, minutes)
    times = [datetime.combine(one, clock, now.tzinfo) for one in _days(day, now.date())]
    coming = [when for when in times if when > now] or times
    return coming[0].timestamp() if coming else None


def _days(name: str | None, today: date) -> list[date]:
    """Those that it may mean, the nearest first."""
    week = [today + timedelta(days=ahead) for ahead in range(8)]
    if name is None:
        return week
    if name in in_any_language("today"):
        return week[:1]
    if name in in_any_language("tomorrow"):
        return week[1:2]
    try:
        return [date.fromisoformat(name)]
    except ValueError:
        return [day for day in week if name in _weekdays()[day.weekday()]]


@cache
def in_any_language(kind: str) -> set[str]:
    """The words of one kind, in every language at once, since people mix them."""
    found: set[str] = set()
    for language in LANGUAGES:
        with speaking(language):
            found.update(map(_plain, say(f"time-words.{kind}").split(", ")))
    return found


@cache
def _weekdays() -> list[set[str]]:
    return [
        {
            _plain(get_day_names(width, locale=language)[day]).rstrip(".")
            for language in LANGUAGES
            for width in ("wide", "abbreviated")
        }
        for day in range(7)
    ]


def _plain(text: str) -> str:
    spaced = re.sub(r",|(?<=\d)t(?=\d)", " ", text.casefold().replace("’", "'"))
    letters = unicodedata.normalize("NFKD", spaced)
    return "".join(char for char in letters if not unicodedata.combining(char))
