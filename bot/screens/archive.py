"""A list of games that are over, each of which can be replayed."""

from collections.abc import Mapping, Sequence
from typing import Literal

from bot.screens.actions import action
from bot.screens.screen import Button, Item, Menu, Row, Screen, blocks
from bot.screens.status import plain_table_name, table_name
from bot.text import say, timestamp
from bot.text.names import marked
from storage.records import TableRecord

Shelf = Literal["server", "mine"]
PAGE = 6
_DETAIL = 100


def archive_screen(
    records: Sequence[TableRecord],
    winners: Mapping[int, Sequence[int]],
    shelf: Shelf,
    start: int,
    older: int | None,
    *,
    in_server: bool,
) -> Screen:
    """`start` is where this page begins, and `older` where the next does, if there is one."""
    buttons = []
    if start:
        buttons.append(Button(say("button-latest"), action("archive", 0, shelf, 0)))
    if older is not None:
        buttons.append(Button(say("button-older"), action("archive", 0, shelf, older)))
    if in_server:
        other = "mine" if shelf == "server" else "server"
        buttons.append(Button(say(f"button-archive-{other}"), action("archive", 0, other, 0)))
    items = [Item(str(one.id), plain_table_name(one), _seated(one)) for one in records]
    rows: list[Row] = [Menu(action("replay-of", 0), say("menu-replay"), items)] if items else []
    lines = [line for record in records for line in _lines(record, winners[record.id])] or [
        say("archive-empty")
    ]
    return Screen(say(f"archive-{shelf}"), blocks(lines), [*rows, buttons] if buttons else rows)


def _lines(record: TableRecord, winners: Sequence[int]) -> list[str]:
    """The players are in their finishing order."""
    outcome, names = record.outcome, []
    seats = range(len(record.seats))
    for seat in sorted(seats, key=lambda n: outcome.places[n] if outcome else n not in winners):
        name = marked(record.seats[seat].name)
        if seat in winners:
            name = say("archive-winner", player=name)
        elif outcome and seat in outcome.forfeits:
            name = say("archive-leaver", player=name)
        names.append(name)
    when = timestamp(record.closed_at or record.active_at, "d")
    heading = say(f"archive-{record.status}", table=table_name(record), when=when)
    return [heading, f"-# {', '.join(names)}"]


def _seated(record: TableRecord) -> str:
    names = ", ".join(seat.name for seat in record.seats)
    return names if len(names) <= _DETAIL else f"{names[: _DETAIL - 1]}…"
