"""Time zones and quiet hours, as people type them."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.screens.local_time import zone_suggestions
from bot.text import Refusal, speaking
from bot.text.cities import CITIES, beginning
from bot.text.quiet_hours import read_quiet_hours
from bot.text.time_zones import read_time_zone, zones_like
from games.core.words import LANGUAGES

WINTER, SUMMER = datetime(2026, 1, 15, tzinfo=UTC), datetime(2026, 7, 15, tzinfo=UTC)


def hours_east(zone):
    return tuple(
        day.astimezone(ZoneInfo(zone)).utcoffset() / timedelta(hours=1) for day in (WINTER, SUMMER)
    )


def refusal(read, typed):
    with pytest.raises(Refusal) as refused:
        read(typed)
    return refused.value


def examples(refused):
    return re.findall("`([^`]+)`", str(refused))


@pytest.mark.parametrize(
    ("typed", "winter", "summer"),
    [
        *[(typed, -5, -5) for typed in ("GMT-5", "utc - 5", "UTC−05:00", "-0500", "-5")],
        *[(typed, 5.5, 5.5) for typed in ("UTC+5:30", "+0530", "gmt+5.5", "+5.30", "+530")],
        ("GMT+10", 10, 10),
        ("UTC+14", 14, 14),
        ("GMT+0", 0, 0),
        ("utc", 0, 0),
        ("+5:45", 5.75, 5.75),
        *[(typed, -5, -4) for typed in ("EST", "edt", "E.T.", "Eastern Time", "NYC", "New York")],
        ("PST", -8, -7),
        ("MST", -7, -6),
        ("CET", 1, 2),
        ("BST", 0, 1),
        *[(typed, 5.5, 5.5) for typed in ("Mumbai", "bombay", "मुंबई", "India", "Hyderabad, India")],
        *[(typed, 8, 8) for typed in ("Beijing", "Pékin", "pechino", "北京")],
        *[(typed, -3, -3) for typed in ("São Paulo", "SAO  PAULO ", "america/sao_paulo")],
        *[(typed, -6, -5) for typed in ("Dallas", "Dallas, TX", "dallas texas")],
        *[(typed, 1, 2) for typed in ("Milan", "Milano", "Köln", "Allemagne", "Valencia, Spain")],
        ("Londres", 0, 1),
        ("London, Canada", -5, -4),
        ("Saint-Pétersbourg", 3, 3),
        ("St. Petersburg", 3, 3),
        ("Reykjavik", 0, 0),
        ("California", -8, -7),
        ("Washington", -5, -4),
        *[(typed, -5, -4) for typed in ("Eastern Standard Time", "US Eastern", "New York time")],
        *[(typed, -5, -4) for typed in ("(UTC-05:00) Eastern Time (US & Canada)", "EDT (GMT-4)")],
        *[(typed, -5, -4) for typed in ("Ontario", "London, Ontario", "HNE")],
        *[(typed, 1, 2) for typed in ("Central European Summer Time", "heure de Paris")],
        *[
            (typed, 1, 2)
            for typed in ("Europe/Milan", "`Europe / Paris`", "(UTC+01:00) Rome, Bern")
        ],
        ("India Standard Time", 5.5, 5.5),
        ("CST (UTC-6)", -6, -5),
        ("PET", -5, -5),
        ("MYT", 8, 8),
        ("ＵＴＣ＋９", 9, 9),
        ("UTC±0", 0, 0),
        ("Etc/GMT+5", -5, -5),
    ],
)
def test_a_zone_means_what_people_mean(typed, winter, summer):
    assert hours_east(read_time_zone(typed)) == (winter, summer)


@pytest.mark.parametrize(
    ("typed", "winters"),
    [
        ("IST", {5.5, 0, 2}),
        ("CST", {-6, 8}),
        ("Valencia", {-4, 1}),
        ("USA", {-5, -6, -7, -8}),
        ("Salvador", {-3, -6}),
        ("Georgia", {4, -5}),
    ],
)
def test_an_ambiguous_zone_offers_its_meanings(typed, winters):
    offered = examples(refusal(read_time_zone, typed))
    assert {hours_east(read_time_zone(one))[0] for one in offered} >= winters
    assert {hours_east(one.zone)[0] for one in zones_like(typed)[:25]} >= winters


def test_every_city_of_half_a_million_is_read_or_offered():
    large = [city for city in beginning("") if city.people >= 500_000]
    assert len(large) > 1000 and CITIES.stat().st_size < 5_000_000
    for city in large[::12]:
        try:
            zones = [read_time_zone(f"{city.name}, {city.country}")]
        except Refusal as refused:
            zones = examples(refused)
        assert hours_east(city.zone) in map(hours_east, zones), city.name


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("read", "typed"),
    [
        *[(read_time_zone, t) for t in ("", "Mars/Olympus", "UTC+15", "+5:17", "../x", "a " * 999)],
        *[(read_time_zone, t) for t in ("BOT", "Paris UTC-5", "Asia/Paris", "Podunk time")],
        *[(read_quiet_hours, t) for t in ("night", "25-3", "8-8", "10-8", "22:70-8", "13pm-2")],
    ],
    ids=lambda value: str(getattr(value, "__name__", value))[:20],
)
def test_what_cannot_be_read_is_refused_with_examples_that_work(language, read, typed):
    with speaking(language):
        offered = examples(refusal(read, typed))
    assert offered
    for example in offered:
        read(example)


@pytest.mark.parametrize("typed", ["", "san", "GMT-5", "europe/", "e"])
def test_every_suggestion_is_read_as_the_time_that_it_shows(typed):
    items = zone_suggestions(typed, SUMMER.timestamp())
    assert 1 <= len(items) <= 25
    for item in items:
        local = SUMMER.astimezone(ZoneInfo(read_time_zone(item.value)))
        assert item.label.startswith(f"{local:%H:%M}") and len(item.label) <= 100


@pytest.mark.parametrize(
    ("typed", "span"),
    [
        ("22-8", (22, 8)),
        ("22:30 – 07:00", (22.5, 7)),
        ("2200-0730", (22, 7.5)),
        ("12am to 6AM", (0, 6)),
        ("1-5pm", (13, 17)),
        ("1pm-5", (13, 17)),
        ("11-1pm", (11, 13)),
        ("9 to 5 p.m.", (9, 17)),
        ("10-8am", (22, 8)),
        ("10pm-8", (22, 8)),
        ("12-6am", (0, 6)),
        ("01:00-5pm", (1, 17)),
        ("midnight until 7", (0, 7)),
        ("23h-7h30", (23, 7.5)),
        ("de 22 h à 8 h", (22, 8)),
        ("dalle 22 alle 8", (22, 8)),
        ("22 a 8", (22, 8)),
        ("between 10pm and 8am", (22, 8)),
        ("entre 22 heures et 8 heures 30", (22, 8.5)),
        ("tra le 23 e le 7,30", (23, 7.5)),
        ("dall'1 alle 7", (1, 7)),
        ("22:00:00-08:00:00", (22, 8)),
        ("２２－８", (22, 8)),
    ],
)
def test_quiet_hours_as_people_type_them(typed, span):
    assert read_quiet_hours(typed) == (60 * span[0], 60 * span[1])


@pytest.mark.parametrize("typed", [" Off", "none", "no", "Aucune", "mai"])
def test_quiet_hours_are_switched_off(typed):
    assert read_quiet_hours(typed) is None
