"""Screens that only inform: history, lists of tables, notes and help."""

from collections.abc import Sequence

from bot.referee.snapshot import TableSnapshot
from bot.screens.actions import action
from bot.screens.screen import (
    BLOCK_LIMIT,
    Block,
    Button,
    Item,
    Menu,
    Row,
    Screen,
    blocks,
    pack,
    section_lines,
)
from bot.screens.status import table_link, table_name, waiting_for
from bot.text import say, timestamp, words_of
from bot.text.names import literal
from games import CATALOG
from storage.records import EventRow, TableRecord

# About two screens of a phone.
_PAGE = 1800
_NOTE_PREVIEW = 90
_HELP_PARTS = "start", "play", "learn", "slow", "host", "club"


def history_pages(snapshot: TableSnapshot, rows: Sequence[EventRow]) -> list[str]:
    """Slow for a long game: call it in a worker thread."""
    lines = (
        snapshot.tell(row)
        if row.audience is None
        else say("history-private", line=snapshot.tell(row))
        for row in rows
    )
    return pack(lines, _PAGE) or [say("history-empty")]


def history_screen(record: TableRecord, pages: Sequence[str], page: int) -> Screen:
    """Page -1 is the latest."""
    page %= len(pages)
    title = say("history-title", table=table_name(record), page=page + 1, pages=len(pages))
    controls = pager(page, len(pages), "history", table_id=record.id)
    return Screen(title, [Block(pages[page])], controls)


def tables_screen(records: Sequence[TableRecord], user_id: int, verb: str, page: int = 0) -> Screen:
    """A list of tables, with those that wait for the user first."""

    def urgency(record: TableRecord) -> tuple[bool, float]:
        number = record.seat_of(user_id)
        wait = record.seats[number].wait if number is not None and not record.pause else None
        return wait is None, (wait and wait.deadline) or float("inf")

    lines = [_table_line(record, user_id) for record in sorted(records, key=urgency)]
    pages = pack(lines, _PAGE) or [say(f"{verb}-empty")]
    page %= len(pages)
    return Screen(say(f"{verb}-title"), [Block(pages[page])], pager(page, len(pages), verb))


def notes_screen(record: TableRecord, notes: Sequence[tuple[int, str]], page: int = -1) -> Screen:
    lines = [f"{number}. {literal(text)}" for number, (_, text) in enumerate(notes, 1)]
    pages = pack(lines, BLOCK_LIMIT) or [say("notes-empty")]
    page %= len(pages)
    rows = pager(page, len(pages), "notes", table_id=record.id)
    items = [
        Item(str(note_id), f"{number}. {text[:_NOTE_PREVIEW]}")
        for number, (note_id, text) in enumerate(notes, 1)
    ]
    if items:
        rows.append(Menu(action("forget", record.id), say("menu-forget"), items))
    return Screen(say("notes-title", table=table_name(record)), [Block(pages[page])], rows)


def help_screen() -> Screen:
    games = []
    for game in CATALOG.values():
        words, seats = words_of(game), game.seats
        title, pitch = words("title"), words("title.detail")
        games.append(say("help-game", title=title, pitch=pitch, least=seats[0], most=seats[-1]))
    parts = [say.section(f"help-{part}") for part in _HELP_PARTS]
    parts[0].lines += games
    return Screen(say("help-title"), blocks(section_lines(parts)), [rules_menu()])


def rules_menu() -> Menu:
    items = [Item(game.id, words_of(game)("title")) for game in CATALOG.values()]
    return Menu(action("rules-of", 0), say("menu-rules"), items)


def _table_line(record: TableRecord, user_id: int) -> str:
    number = record.seat_of(user_id)
    seat = record.seats[number] if number is not None else None
    if record.status == "lobby":
        standing = say("standing-lobby", count=len(record.seats))
    elif record.pause:
        standing = say("standing-paused")
    elif seat and seat.stand_in:
        standing = say("standing-stand-in")
    elif seat and seat.wait:
        standing = say("standing-yours")
        if seat.wait.deadline:
            standing += " " + say("clock-running", when=timestamp(seat.wait.deadline))
    else:
        standing = say("waiting-for", players=waiting_for(record) or say("role-computer"))
    return say("explained", title=f"[{table_name(record)}]({table_link(record)})", detail=standing)


def pager(page: int, pages: int, verb: str, *about: str, table_id: int = 0) -> list[Row]:
    if pages == 1:
        return []

    def turn(label: str, to: int) -> Button:
        return Button(say(label), action(verb, table_id, *about, to), enabled=0 <= to < pages)

    buttons = [turn("button-previous", page - 1), turn("button-next", page + 1)]
    if page > 1:
        buttons.insert(0, turn("button-first", 0))
    return [buttons]
