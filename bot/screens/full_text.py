"""What the pictures show, in words: behind **More**, and in place of them in text-only mode."""

from bot.referee.snapshot import TableSnapshot
from bot.screens import plans
from bot.screens.actions import action
from bot.screens.controls import Opened, private_controls
from bot.screens.screen import (
    BLOCKS_LIMIT,
    Button,
    Screen,
    blocks,
    button_rows,
    first_that_fit,
    section_lines,
)
from bot.screens.status import table_link, table_name
from bot.screens.table import table_in_words
from bot.text import say


def hand_in_words(snapshot: TableSnapshot, seat: int) -> list[str]:
    if seat not in snapshot.views or snapshot.record.seats[seat].stand_in:
        return []
    voice, view, words = snapshot.game.voice, snapshot.views[seat], snapshot.words
    lines = section_lines(voice.hand(view, words))
    for decision in snapshot.decisions_of(seat):
        facts = voice.facts(view, decision, words)
        lines += ["", *facts] if facts else []
    return lines


def more_screen(snapshot: TableSnapshot, number: int) -> Screen:
    """A player's hand in full, and the buttons that are seldom needed."""
    record, seat = snapshot.record, snapshot.record.seats[number]
    lines = hand_in_words(snapshot, number)
    for decision in snapshot.decisions_of(number):
        details = private_controls(snapshot, decision, Opened()).details
        lines += ["", *details] if details else []
    buttons = [
        Button(say("button-table-text"), action("table-text", record.id)),
        Button(say("button-history"), action("history", record.id)),
    ]
    if planning := plans.button(snapshot):
        buttons.append(planning)
    if snapshot.profiles[seat.user_id or 0].tips:
        buttons.append(Button(say("button-no-tips"), action("no-tips", record.id)))
    buttons.append(Button(say("button-thread"), table_link(record)))
    title = say("hand-title", table=table_name(record))
    return Screen(title, blocks(first_that_fit(lines, BLOCKS_LIMIT)), button_rows(buttons))


def table_text_screen(snapshot: TableSnapshot) -> Screen:
    record = snapshot.record
    buttons = [
        Button(say("button-history"), action("history", record.id)),
        Button(say("button-thread"), table_link(record)),
    ]
    return Screen(table_name(record), blocks(table_in_words(snapshot)), [buttons])
