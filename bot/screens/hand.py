"""A player's private screen: what has happened, what they hold, and their decision."""

from dataclasses import replace

from bot.referee.snapshot import TableSnapshot
from bot.screens import screen as limits
from bot.screens.actions import action
from bot.screens.controls import private_controls
from bot.screens.screen import Button, Item, Menu, Row, Screen, blocks, section_lines
from bot.screens.status import standstill, table_link, table_name
from bot.text import language, say, timestamp

_RECENT_ROOM = 1200
_RECENT_LINES = 15
_DECISION_ROWS = 3


def hand_screen(snapshot: TableSnapshot, number: int, page: int = 0) -> Screen:
    record, seat = snapshot.record, snapshot.record.seats[number]
    held = []
    if number in snapshot.views and not seat.stand_in:
        held = section_lines(snapshot.game.voice.hand(snapshot.views[number], snapshot.words))
    asked = standstill(snapshot)
    if seat.stand_in and record.is_open:
        asked.append(say("hand-stand-in"))
    rows: list[Row] = []
    steps: list[Button] = []
    decisions = snapshot.decisions_of(number)[:_DECISION_ROWS]
    # Windows come and go with other players' turns, and are not worth an edit of a DM.
    essence = repr((language.get(), held, asked, [d.id for d in decisions if d.blocking]))
    for decision in decisions:
        controls = private_controls(snapshot, decision, page)
        controls.lines.append("")  # Or the next line would join the list of choices.
        if decision.blocking and _wants_tips(snapshot, number):
            controls.lines.append(say("tip", tip=snapshot.words(f"tip-{decision.kind}")))
        if decision.blocking and seat.wait and seat.wait.deadline:
            key = "hand-overdue" if seat.wait.overdue else "hand-deadline"
            controls.lines.append(say(key, when=timestamp(seat.wait.deadline)))
        if decision.blocking:
            essence += repr((controls.lines, decision.choices))
        elif sum(map(len, [*held, *asked, *controls.lines])) > limits.BLOCKS_LIMIT - 200:
            break  # No room for this window's prompt. Its buttons are on the public table.
        asked += ["", *controls.lines]
        rows.append(controls.row)
        steps += controls.paging
    if number in snapshot.undoers:
        label = say("button-back" if seat.wait else "button-undo")
        steps.insert(0, Button(label, action("undo", record.id, record.moves)))
    if seat.stand_in and record.is_open:
        steps.append(Button(say("button-return"), action("sit", record.id), "primary"))
    if not asked:
        asked.append(say("hand-nothing-to-do"))
    shown = [*blocks(held), *blocks(asked, urgent=bool(seat.wait))]
    recent = _recent(snapshot, number, min(_RECENT_ROOM, limits.room_left(shown)))
    rows += [steps] if steps else []
    heading = "notice-move" if seat.wait and not record.pause else "hand-title"
    return Screen(
        content=say(heading, table=table_name(record)),
        blocks=[*blocks(recent), *shown],
        rows=[*rows, _navigation(snapshot, number)],
        essence=essence,
    )


def in_channel(snapshot: TableSnapshot, hand: Screen, channel_id: int | None) -> Screen:
    """A hand as a panel. In the table's own thread it needs no link to it."""
    if channel_id != snapshot.record.place.thread_id:
        return hand
    *rows, navigation = hand.rows
    assert isinstance(navigation, list)
    return replace(hand, rows=[*rows, navigation[:-1]])


def orders_screen(snapshot: TableSnapshot, number: int) -> Screen:
    record, held = snapshot.record, snapshot.record.seats[number].orders
    items = []
    for order in snapshot.game.orders:
        label = snapshot.plain.label(f"order-{order.id}")
        items.append(Item(order.id, label.text, label.detail, order.id in held))
    rows: list[Row] = [[Button(say("button-hand"), action("hand", record.id))]]
    if items:
        picks = range(len(items) + 1)
        rows.insert(0, Menu(action("set-orders", record.id), say("menu-orders"), items, picks))
    lines = [say("orders-help"), "", say("orders-held", count=len(held))]
    lines += [f"- {item.label}" for item in items if item.chosen]
    return Screen(say("orders-title", table=table_name(record)), blocks(lines), rows)


def _wants_tips(snapshot: TableSnapshot, number: int) -> bool:
    profile = snapshot.profiles[snapshot.record.seats[number].user_id or 0]
    return bool(snapshot.game.guide) and profile.tips and snapshot.game.id not in profile.learned


def _recent(snapshot: TableSnapshot, number: int, room: int) -> list[str]:
    since = snapshot.record.seats[number].acted_at_event
    rows = [row for row in snapshot.recent if row.number > since and row.reaches(number)]
    title, more = f"__**{say('hand-recent')}**__", say("hand-recent-more")
    lines = [snapshot.tell(row) for row in rows[-_RECENT_LINES:]]
    lines = limits.last_that_fit(lines, room - len(title) - len(more) - 2)
    if not lines:
        return []
    cut = len(lines) < len(rows) or snapshot.recent[0].number > since + 1
    return [title, more, *lines] if cut else [title, *lines]


def _navigation(snapshot: TableSnapshot, number: int) -> Row:
    record, seat = snapshot.record, snapshot.record.seats[number]
    buttons = [
        Button(say("button-table"), action("table", record.id)),
        Button(say("button-rules"), action("rules", record.id)),
    ]
    if snapshot.game.orders and seat.present and record.is_open:
        label = say("button-orders", count=len(seat.orders))
        buttons.append(Button(label, action("orders", record.id)))
    if seat.wait and _wants_tips(snapshot, number):
        buttons.append(Button(say("button-no-tips"), action("no-tips", record.id)))
    return [*buttons, Button(say("button-thread"), table_link(record))]
