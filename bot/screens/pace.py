"""A table's pace: its time limits, how long its game will take, more time, and the next table."""

from typing import get_args

from babel.dates import format_timedelta

from bot.referee import time_limits
from bot.referee.clocks import time_allowed
from bot.referee.lobby import capacity, options_of
from bot.referee.snapshot import TableSnapshot
from bot.screens.actions import action
from bot.screens.controls import explained
from bot.screens.screen import Button, Item, Menu, Row, Screen, blocks
from bot.screens.status import table_name
from bot.text import language, say
from games.core import Label
from storage.records import Pace, TableRecord, TableSettings

LIMITS = "limits"
"""The entry of the pace's menu that opens `limits_screen`."""


def pace_label(settings: TableSettings) -> Label:
    kinds = time_limits.CHOICES.get(settings.pace, ())
    times = {kind: _duration(time_allowed(settings, kind)) for kind in kinds}
    return say.label(f"pace-{settings.pace}", **times)


def pace_menu(record: TableRecord) -> Menu:
    settings, items = record.rules, []
    for pace in get_args(Pace):
        chosen = pace == settings.pace
        label = pace_label(settings if chosen else TableSettings(game=settings.game, pace=pace))
        items.append(Item(pace, label.text, label.detail, chosen))
    if settings.pace in time_limits.CHOICES:
        label = say.label("limits")
        items.append(Item(LIMITS, label.text, label.detail))
    return Menu(action("set-pace", record.id), say("menu-pace"), items)


def limits_screen(record: TableRecord) -> Screen:
    settings = record.rules
    rows: list[Row] = []
    for kind, choices in time_limits.CHOICES.get(settings.pace, {}).items():
        now = time_allowed(settings, kind)
        items = [
            Item(str(seconds), say(f"limit-{kind}", time=_duration(seconds)), chosen=seconds == now)
            for seconds in choices
        ]
        rows.append(Menu(action("set-limit", record.id, kind), say("limits"), items))
    rows.append([Button(say("button-settings"), action("settings", record.id))])
    lines = [explained(pace_label(settings)), say("limits-help")]
    return Screen(say("settings-title", table=table_name(record)), blocks(lines), rows)


def length_lines(snapshot: TableSnapshot) -> list[str]:
    """Computer players keep nobody waiting, so it goes by the number of people."""
    game, record = snapshot.game, snapshot.record
    if not game.lengths or record.status != "lobby":
        return []
    live = record.rules.pace == "live"
    unit = "minutes" if live else "days"
    figures = {seats: one.minutes if live else one.days for seats, one in game.lengths.items()}
    people = len(record.user_ids())
    if people in figures:
        line = say(f"length-{unit}", count=figures[people])
    elif people == 1 and len(record.seats) >= min(2, capacity(game, record)):
        return [say("length-alone")]
    else:
        line = say(f"length-{unit}-range", least=min(figures.values()), most=max(figures.values()))
    usual = dict(game.options()) | ({} if live else dict(game.slow_options))
    is_usual = dict(game.options()) | options_of(game, record) == usual
    return [line if is_usual else say("length-other-options", length=line)]


def more_time_buttons(snapshot: TableSnapshot) -> list[Button]:
    """On the public table, and on the hand of an awaited player who may still ask."""
    record = snapshot.record
    if snapshot.seat is None:
        askers = [seat for seat in record.seats if seat.present]
    else:
        askers = [seat for seat in [record.seats[snapshot.seat]] if seat.wait]
    may_ask = any(seat.time_requests < time_limits.REQUESTS_A_GAME for seat in askers)
    if not (may_ask and time_limits.extendable(record)):
        return []
    asking = action("more-time", record.id, time_limits.requests_made(record))
    return [Button(say("button-more-time"), asking)]


def next_table_buttons(snapshot: TableSnapshot) -> list[Button]:
    if not snapshot.is_awaited_elsewhere:
        return []
    return [Button(say("button-next-table"), action("next", snapshot.record.id), "success")]


def _duration(seconds: float) -> str:
    return format_timedelta(int(seconds), threshold=1, locale=language.get())
