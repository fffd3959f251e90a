"""Reads a time zone as people give one: a city, a country, an abbreviation, an offset or a name."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from itertools import product
from typing import Literal, NamedTuple, get_args
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import get_timezone_name

from bot.text import Refusal, language, say
from bot.text import cities as city_list
from bot.text.cities import City, folded
from games.core.words import LANGUAGES

_LONGEST = 100
_MEANINGS_OFFERED = 6
# A city this many times the size of its namesakes is the one that is meant.
_FAR_LARGER = 3
_LARGE = 500_000
_Season = Literal["generic", "standard", "daylight"]
_SEASONS: tuple[_Season, ...] = get_args(_Season)

# Abbreviations and regions. People who say EST mean the time in New York, summer time included.
_SHORT_NAMES = {
    "Pacific/Honolulu": "hst hawaii",
    "America/Anchorage": "akst akdt alaska",
    "America/Los_Angeles": "pst pdt pt pacific westcoast hnp hap",
    "America/Vancouver": "britishcolumbia bc",
    "America/Edmonton": "alberta",
    "America/Winnipeg": "manitoba",
    "America/Toronto": "ontario",
    "America/Denver": "mst mdt mt mountain",
    "America/Chicago": "cst cdt ct central",
    "America/New_York": "est edt et eastern eastcoast hne hae dc",
    "America/Halifax": "ast adt atlantic novascotia",
    "America/Puerto_Rico": "ast",
    "America/St_Johns": "nst ndt newfoundland",
    "America/Bogota": "cot",
    "America/Lima": "pet",
    "America/Caracas": "vet",
    "America/Santiago": "clt clst",
    "America/Montevideo": "uyt",
    "America/Sao_Paulo": "brt",
    "America/Argentina/Buenos_Aires": "art",
    "Europe/London": "bst uk england scotland wales",
    "Europe/Lisbon": "wet west",
    "Europe/Paris": "cet cest mez mesz",
    "Europe/Amsterdam": "holland",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk",
    "Europe/Istanbul": "trt",
    "Africa/Lagos": "wat",
    "Africa/Maputo": "cat",
    "Africa/Johannesburg": "sast",
    "Africa/Nairobi": "eat",
    "Asia/Riyadh": "ast",
    "Asia/Dubai": "gst",
    "Asia/Tehran": "irst",
    "Asia/Karachi": "pkt",
    "Asia/Kathmandu": "npt",
    "Asia/Kolkata": "ist",
    "Europe/Dublin": "ist",
    "Asia/Jerusalem": "ist idt",
    "Asia/Bangkok": "ict",
    "Asia/Jakarta": "wib",
    "Asia/Makassar": "wita",
    "Asia/Jayapura": "wit",
    "Asia/Kuala_Lumpur": "myt",
    "Asia/Shanghai": "cst",
    "Asia/Hong_Kong": "hkt",
    "Asia/Singapore": "sgt",
    "Asia/Manila": "pht phst",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Sydney": "aest aedt aet nsw newsouthwales",
    "Australia/Brisbane": "aest",
    "Pacific/Auckland": "nzst nzdt nzt",
}
_OFFSET = re.compile(
    r"(?:\b(?:gmt|utc?))? ?(?P<sign>[-+−–‐—]|±(?=0+\b)) ?(?P<hours>\d\d??)(?:(?:[:h]?|\.(?=[34]))"
    r"(?P<minutes>[0-5]\d)?|[.,](?P<share>5|75))(?![\w:.,])",
    re.ASCII,
)
_TIME_WORDS = re.compile(r"^(?:us |(?:heure|ora) (?:d[ei] |d['’])?)| time(?: ?zone)?\b.*")
# The other names of cities include their airports' codes, and PET is no way to say Perth.
_LIKE_AN_ABBREVIATION = re.compile("[a-z]{2}t")
# The database has fixed zones for whole hours only. These are the places that keep the others.
_ODD_OFFSETS = {
    -570: "Pacific/Marquesas",
    -210: "America/St_Johns",
    -150: "America/St_Johns",
    210: "Asia/Tehran",
    270: "Asia/Kabul",
    330: "Asia/Kolkata",
    345: "Asia/Kathmandu",
    390: "Asia/Yangon",
    525: "Australia/Eucla",
    570: "Australia/Darwin",
    630: "Australia/Adelaide",
    765: "Pacific/Chatham",
    825: "Pacific/Chatham",
}
_FIXED = re.compile(r"Etc/GMT([-+]\d+)")


class Meaning(NamedTuple):
    label: str
    zone: str
    """Its name in the time zone database."""


def read_time_zone(typed: str) -> str:
    """The zone's name in the database. Refuses what means no zone, or several."""
    meanings = _meanings(typed)
    if len(meanings) == 1:
        return meanings[0].zone
    if not meanings:
        raise Refusal("time-zone")
    offered = meanings[:_MEANINGS_OFFERED]
    raise Refusal("time-zone-ambiguous", zones=say.either(f"`{one.zone}`" for one in offered))


def zones_like(typed: str) -> list[Meaning]:
    """What someone who has typed this far may mean, the likeliest first."""
    if not (key := folded(typed[:_LONGEST])):
        return []
    begun = map(_city_meaning, city_list.beginning(key)[:_LONGEST])
    places = [zone for zone in _zones().values() if "/" in zone and not zone.startswith("Etc/")]
    named = [Meaning(zone, zone) for zone in places if key in folded(zone)]
    return list(dict.fromkeys([*_meanings(typed), *begun, *named]))


def zone_name(zone: str) -> str:
    """As it is shown. The database's fixed zones have their signs the other way round."""
    fixed = _FIXED.fullmatch(zone)
    return f"UTC{-int(fixed[1]):+}" if fixed else zone


def _meanings(typed: str) -> list[Meaning]:
    plain = unicodedata.normalize("NFKC", typed[:_LONGEST]).lower()
    text = " ".join(re.sub(r'[`"“”()]', " ", plain).split())
    if "/" in text:
        return _in_region(*re.split(" ?/ ?", text, maxsplit=1))
    if offset := _OFFSET.search(text):
        return _with_offset(offset, _OFFSET.sub("", text, count=1).strip())
    return _by_name(text)


def _in_region(region: str, place: str) -> list[Meaning]:
    """A zone's name, or what is written like one, as Europe/Milan is."""
    if exact := _zones().get(f"{region}/{place}".replace(" ", "_")):
        return [Meaning(zone_name(exact), exact)]
    return _one_a_clock(one for one in _places(place) if one.zone.lower().startswith(f"{region}/"))


def _with_offset(offset: re.Match[str], name: str) -> list[Meaning]:
    """Computers show both, as in "(UTC+01:00) Paris". The place also knows its summer time."""
    part = int(offset["minutes"] or 0) + round(60 * float(f"0.{offset['share'] or 0}"))
    minutes = (int(offset["hours"]) * 60 + part) * (1 if offset["sign"] == "+" else -1)
    if name:
        named = _by_name(name) or _by_name(name.partition(",")[0])
        return [one for one in named if timedelta(minutes=minutes) in _offsets(one.zone)]
    zone = _at_offset(minutes)
    return [Meaning(zone_name(zone), zone)] if zone else []


def _by_name(text: str) -> list[Meaning]:
    name = _TIME_WORDS.sub("", text)
    key = folded(name)
    zones = [zone for zone, names in _SHORT_NAMES.items() if key in names.split()]
    if not zones and (exact := _zones().get(name.replace(" ", "_"))):
        zones = [exact]
    if not zones and (places := _places(name)):
        return _one_a_clock(places)
    return _one_a_clock(Meaning(zone, zone) for zone in zones or _long_names().get(key, []))


def _places(text: str) -> list[Meaning]:
    """A zone's last part or a country comes before any namesake but a large city or a state."""
    key, found = folded(text), _cities(text)
    rivals = [city for city in found if city.people * _FAR_LARGER > found[0].people]
    ending = "/" + text.replace(" ", "_")
    ends = [Meaning(zone, zone) for name, zone in _zones().items() if name.endswith(ending)]
    in_country, in_state = city_list.in_country(_countries().get(key, "")), city_list.in_state(key)
    if len(ends) != 1 and not in_country:
        return [*map(_city_meaning, rivals or in_state)] or ends
    large = [city for city in rivals if city.people >= _LARGE and city.is_named(key)]
    return [*ends[:1], *map(_city_meaning, [*large, *in_country, *in_state])]


def _at_offset(minutes: int) -> str | None:
    if minutes % 60:
        return _ODD_OFFSETS.get(minutes)
    return _zones().get(f"etc/gmt{-minutes // 60:+}") if minutes else "UTC"


def _cities(text: str) -> list[City]:
    """By a name that may be followed by a country or an American state, with or without a comma."""
    words = text.replace(",", " ").split()
    for cut in range(len(words), 0, -1):
        name, place = folded(" ".join(words[:cut])), folded(" ".join(words[cut:]))
        found = city_list.called(name, partial(_lies_in, place))
        if _LIKE_AN_ABBREVIATION.fullmatch(name):
            found = [city for city in found if city.is_named(name)]
        if found:
            return found
    return []


def _lies_in(place: str, city: City) -> bool:
    codes = [city.country.lower(), *city.state.lower().split("|")]
    codes += _SHORT_NAMES.get(city.zone, "").split()
    return not place or place in codes or _countries().get(place) == city.country


def _city_meaning(city: City) -> Meaning:
    country = Locale(language.get()).territories.get(city.country, city.country)
    parts = city.name, city.state.partition("|")[0], country
    return Meaning(", ".join(filter(None, parts)), city.zone)


def _one_a_clock(meanings: Iterable[Meaning]) -> list[Meaning]:
    """The first of each that keep the same time, winter and summer."""
    kept: dict[tuple[timedelta | None, ...], Meaning] = {}
    for one in meanings:
        kept.setdefault(_offsets(one.zone), one)
    return list(kept.values())


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    year = datetime.now(UTC).year
    return tuple(ZoneInfo(zone).utcoffset(datetime(year, month, 15)) for month in (1, 7))


@cache
def _long_names() -> dict[str, list[str]]:
    """Zones by such names as Eastern Standard Time, in any of our languages."""
    found: dict[str, list[str]] = {}
    for zone, spoken, season in product(_SHORT_NAMES, LANGUAGES, _SEASONS):
        name = get_timezone_name(ZoneInfo(zone), locale=spoken, zone_variant=season)
        found.setdefault(folded(_TIME_WORDS.sub("", name.lower())), []).append(zone)
    return found


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones())}


@cache
def _countries() -> dict[str, str]:
    """Each country's code, by its folded name in any of our languages."""
    names = {
        folded(name): code
        for spoken in LANGUAGES
        for code, name in Locale(spoken).territories.items()
    }
    return {**names, "usa": "US", "uk": "GB"}
