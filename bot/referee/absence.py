"""Quiet hours and days away."""

import re
from datetime import datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.clock import DAY
from bot.text import Refusal
from storage.records import Profile

AWAY_DAYS = 14
AWAY_PERIOD_DAYS = 60
QUIET_HOURS_AT_MOST = 16

_TIME = r"(\d{1,2})(?:[:.h](\d\d)?)?\s*(am|pm)?"
_SPAN = re.compile(rf"{_TIME}\s*(?:-|–|—|to)\s*{_TIME}", re.IGNORECASE | re.ASCII)


def quiet_until(profile: Profile, when: float) -> float | None:
    """The end of the quiet hours in which `when` falls, if it does."""
    if profile.quiet is None:
        return None
    start, end = profile.quiet
    local = datetime.fromtimestamp(when, ZoneInfo(profile.time_zone))
    minute = local.hour * 60 + local.minute
    if (minute - start) % 1440 >= (end - start) % 1440:
        return None
    day = local.date() + timedelta(days=minute >= end)
    wall = datetime.combine(day, time(*divmod(end, 60)), local.tzinfo)
    # When the clocks change, a wall time happens twice or not at all. The later reading is safe.
    return max(wall.timestamp(), wall.replace(fold=1).timestamp())


@cache
def time_zones() -> dict[str, str]:
    """Every zone's name, by the way it is looked up."""
    return {_folded(name): name for name in sorted(available_timezones())}


def zones_like(typed: str) -> list[str]:
    return [name for key, name in time_zones().items() if _folded(typed) in key]


def read_time_zone(typed: str) -> str:
    """A zone by its full name, or by its city alone."""
    key = _folded(typed)
    cities = [name for folded, name in time_zones().items() if folded.endswith(f"/{key}")]
    if zone := time_zones().get(key) or (cities[0] if len(cities) == 1 else None):
        return zone
    raise Refusal("time-zone")


def read_quiet_hours(typed: str) -> tuple[int, int] | None:
    """Read "22-8", "22:30-07:00" or "10pm to 8am". "off" is None."""
    if typed.strip().lower() in ("off", "none"):
        return None
    found = _SPAN.fullmatch(typed.strip())
    if found is None:
        raise Refusal("quiet-hours")
    start, end = _minutes(*found.groups()[:3]), _minutes(*found.groups()[3:])
    if not 0 < (end - start) % 1440 <= QUIET_HOURS_AT_MOST * 60:
        raise Refusal("quiet-length", most=QUIET_HOURS_AT_MOST)
    return start, end


def go_away(profile: Profile, days: int, now: float) -> None:
    """Be away for `days` from now. 0 comes back, and days not spent are not counted."""
    horizon = now - AWAY_PERIOD_DAYS * DAY
    past = [(max(a, horizon), min(b, now)) for a, b in profile.absences if b > horizon]
    left = int(AWAY_DAYS - sum(end - start for start, end in past) / DAY + 1 / 24)
    if not 0 <= days <= max(left, 0):
        raise Refusal("away-limit", most=AWAY_DAYS, period=AWAY_PERIOD_DAYS, left=max(left, 0))
    profile.absences = [span for span in (*past, (now, now + days * DAY)) if span[1] > span[0]]


def _folded(name: str) -> str:
    return name.strip().lower().replace(" ", "_")


def _minutes(hour: str, minute: str | None, half: str | None) -> int:
    hours, minutes = int(hour), int(minute or 0)
    if minutes > 59 or hours > (12 if half else 24):
        raise Refusal("quiet-hours")
    if half:
        hours = hours % 12 + (12 if half.lower() == "pm" else 0)
    return hours % 24 * 60 + minutes
