"""A user's time zone and quiet hours: the question at a first daily game, and `/me`'s lines."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location, get_timezone_name

from bot.screens.actions import action
from bot.screens.screen import MENU_LIMIT, Button, Item, Menu, Screen, blocks
from bot.text import language, say
from bot.text.time_zones import Meaning, zone_name, zones_like
from games.core.words import LONGEST_DETAIL
from storage.records import Profile

_NIGHT = 22, 8
_COMMON_ZONES = {
    "Pacific": "Honolulu Auckland",
    "America": "Anchorage Los_Angeles Denver Mexico_City Chicago New_York Bogota Halifax Sao_Paulo",
    "Europe": "London Paris Athens Moscow",
    "Africa": "Lagos Johannesburg",
    "Asia": "Dubai Karachi Kolkata Bangkok Shanghai Tokyo",
    "Australia": "Brisbane Sydney",
}


def zone_screen(now: float) -> Screen:
    """Each zone shows its time, so that a glance at the phone's clock finds the right one."""
    items = [
        Item(one.zone, _with_time(one, now), get_timezone_name(one.zone, locale=language.get()))
        for one in _common(now)
    ]
    menu = Menu(action("zone", 0), say("menu-zone"), items)
    skip = Button(say("button-skip-zone"), action("skip-zone", 0))
    return Screen(say("zone-question"), blocks([say("zone-why")]), [menu, [skip]])


def quiet_nights_screen(profile: Profile, now: float) -> Screen:
    if profile.quiet:
        return Screen(blocks=blocks([*local_time_lines(profile, now), say("zone-skipped")]))
    start, end = (_clock_time(60 * hour) for hour in _NIGHT)
    buttons = [
        Button(say("button-quiet-nights"), action("quiet", 0, f"{start}-{end}"), "primary"),
        Button(say("button-no-quiet-nights"), action("skip-zone", 0)),
    ]
    lines = [local_time_lines(profile, now)[0], say("zone-offer", start=start, end=end)]
    return Screen(blocks=blocks(lines), rows=[buttons])


def local_time_lines(profile: Profile, now: float) -> list[str]:
    zone = profile.time_zone
    lines = [say("me-time-zone", zone=f"`{zone_name(zone)}`", time=_time_in(zone, now))]
    if profile.quiet is None:
        return [*lines, say("me-no-quiet")]
    start, end = map(_clock_time, profile.quiet)
    return [*lines, say("me-quiet", start=start, end=end)]


def zone_suggestions(typed: str, now: float) -> list[Item]:
    meanings = zones_like(typed) if typed.strip() else _common(now)
    return [Item(zone_name(one.zone), _with_time(one, now)) for one in meanings[:MENU_LIMIT]]


def _common(now: float) -> list[Meaning]:
    """From west to east."""
    zones = [f"{area}/{city}" for area, cities in _COMMON_ZONES.items() for city in cities.split()]
    zones.sort(key=lambda zone: _local(zone, now).replace(tzinfo=None))
    return [
        Meaning(get_timezone_location(zone, language.get(), return_city=True), zone)
        for zone in zones
    ]


def _with_time(meaning: Meaning, now: float) -> str:
    return f"{_time_in(meaning.zone, now)} · {meaning.label}"[:LONGEST_DETAIL]


def _local(zone: str, now: float) -> datetime:
    return datetime.fromtimestamp(now, ZoneInfo(zone))


def _time_in(zone: str, now: float) -> str:
    return f"{_local(zone, now):%H:%M}"


def _clock_time(minute: int) -> str:
    return "{:02}:{:02}".format(*divmod(minute, 60))
