"""Tells the story in the thread, about one message a turn, with the table under the latest."""

from contextlib import suppress

from bot.clock import MINUTE
from bot.courier.errand import Errand
from bot.discord_io.calls import MessageGone, Unreachable
from bot.referee import hosting
from bot.screens.faults import drawn
from bot.screens.screen import CONTENT_LIMIT, Screen, pack
from bot.screens.status import table_name
from bot.screens.table import table_screen
from bot.text import say
from storage.records import EventRow

# Discord rations edits to messages that are over an hour old, so news is not added to one.
_EDITABLE_FOR = 55 * MINUTE
# A turn shorter than this shares its message with the next, which saves a call.
_LINES_WORTH_A_MESSAGE = 4


async def deliver_thread(errand: Errand) -> None:
    record = errand.snapshot.record
    place = record.place
    if not record.is_dealt or place.thread_id is None:
        return
    if record.pause in ("thread", "permissions"):
        return
    in_thread = place.thread_id != place.channel_id or place.parent_id is not None
    channel_id = place.parent_id or place.channel_id
    missing = errand.post.missing_permissions(place.guild_id, channel_id, in_thread=in_thread)
    if not missing:
        with suppress(Unreachable):
            await _tell(errand, place.thread_id)
            return
    if record.is_open:
        async with errand.referee.transaction(record.id) as table:
            if table.record.relocations == record.relocations:
                hosting.halt(table, "permissions" if missing else "thread", missing)


async def _tell(errand: Errand, thread_id: int) -> None:
    snapshot, delivery, posted = errand.snapshot, errand.delivery, errand.delivery.thread
    rows = await errand.referee.store.tables.public_events(
        snapshot.record.id, delivery.events, snapshot.record.events
    )
    lines = [snapshot.tell(row) for row in rows]
    screen = drawn(lambda: table_screen(snapshot))
    screen.content = "\n".join([posted.story, *lines])
    if screen.digest() != posted.digest and not (
        _may_edit(errand, screen, rows) and await _edit(errand, thread_id, screen, rows)
    ):
        await _post(errand, thread_id, screen, rows, lines)
        if errand.unsure:
            await _edit(errand, thread_id, screen, [])
    while posted.outdated:
        with suppress(MessageGone):
            await errand.post.leave_only_text(thread_id, posted.outdated[0])
        del posted.outdated[0]


def _may_edit(errand: Errand, screen: Screen, rows: list[EventRow]) -> bool:
    snapshot, posted = errand.snapshot, errand.delivery.thread
    new_turn = bool(rows) and rows[-1].turn != posted.turn
    return (
        posted.message_id is not None
        and len(screen.content) <= CONTENT_LIMIT
        and (snapshot.now - posted.posted_at < _EDITABLE_FOR or not rows)
        and not (new_turn and posted.story.count("\n") + 1 >= _LINES_WORTH_A_MESSAGE)
        and not (rows and not snapshot.record.is_open)
    )


async def _edit(errand: Errand, thread_id: int, screen: Screen, rows: list[EventRow]) -> bool:
    posted = errand.delivery.thread
    assert posted.message_id is not None
    changed = (screen.picture.digest if screen.picture else "") != posted.picture or errand.unsure
    try:
        await errand.post.edit(thread_id, posted.message_id, screen, keep_picture=not changed)
    except MessageGone:
        return False
    _record(errand, screen, rows)
    return True


async def _post(
    errand: Errand, thread_id: int, screen: Screen, rows: list[EventRow], lines: list[str]
) -> None:
    record, delivery, posted = errand.snapshot.record, errand.delivery, errand.delivery.thread
    # Mentioning the players adds them to the thread. It is silent, as their DMs notify them.
    guests = record.user_ids() if posted.message_id is None else []
    greeting = [say("thread-welcome", players=" ".join(f"<@{u}>" for u in guests))] * bool(guests)
    while len("\n".join(greeting + lines)) > CONTENT_LIMIT:
        count = 1
        while len("\n".join(lines[: count + 1])) <= CONTENT_LIMIT and count < len(lines):
            count += 1
        for part, text in enumerate(pack(lines[:count], CONTENT_LIMIT)):
            step = record.id, "story", rows[0].number, count, part
            await errand.post.send(thread_id, Screen(text), step)
        delivery.events = rows[count - 1].number
        rows, lines = rows[count:], lines[count:]
        await errand.remember()
    screen.content = "\n".join(greeting + lines) or table_name(record)
    step = record.id, "table", posted.posts, delivery.events, 0
    message_id = await errand.post.send(thread_id, screen, step, ping=guests, silent=bool(guests))
    if posted.message_id is not None:
        posted.outdated.append(posted.message_id)
    posted.message_id, posted.posted_at = message_id, errand.snapshot.now
    posted.posts += 1
    _record(errand, screen, rows)
    await errand.remember()


def _record(errand: Errand, screen: Screen, rows: list[EventRow]) -> None:
    posted = errand.delivery.thread
    posted.story, posted.digest = screen.content, screen.digest()
    posted.picture = screen.picture.digest if screen.picture else ""
    if rows:
        errand.delivery.events, posted.turn = rows[-1].number, rows[-1].turn
