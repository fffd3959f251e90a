"""Quiet hours and days away."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.clock import DAY
from bot.text import Refusal
from storage.records import Profile

AWAY_DAYS = 14
AWAY_PERIOD_DAYS = 60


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


def go_away(profile: Profile, days: int, now: float) -> None:
    """Be away for `days` from now. 0 comes back, and days not spent are not counted."""
    horizon = now - AWAY_PERIOD_DAYS * DAY
    past = [(max(a, horizon), min(b, now)) for a, b in profile.absences if b > horizon]
    left = int(AWAY_DAYS - sum(end - start for start, end in past) / DAY + 1 / 24)
    if not 0 <= days <= max(left, 0):
        raise Refusal("away-limit", most=AWAY_DAYS, period=AWAY_PERIOD_DAYS, left=max(left, 0))
    profile.absences = [span for span in (*past, (now, now + days * DAY)) if span[1] > span[0]]
