"""Tells the story in the thread, about one message a turn, with the table in the latest."""

from functools import partial

from bot.clock import MINUTE
from bot.courier.delivery_pass import FIRST_RETRY, DeliveryPass
from bot.courier.destinations import Destination
from bot.discord_io.answers import Failure
from bot.referee.reports import CutOff, Recovered, ThreadOpened
from bot.screens.faults import drawn
from bot.screens.news import story_text
from bot.screens.screen import Screen
from bot.screens.size import TABLE_WORDS
from bot.screens.status import plain_table_name, table_name
from bot.screens.table import table_screen
from bot.text import say
from storage.records import EventRow

# Discord rations edits to messages that are over an hour old, so a run of moves is not told in one.
_EDITABLE_FOR = 55 * MINUTE
# A turn with fewer events than this shares its message with the next, which saves a call.
_EVENTS_WORTH_A_MESSAGE = 4


async def deliver_thread(run: DeliveryPass) -> None:
    record, thread_id = run.record, run.record.place.thread_id
    if not record.is_dealt:
        return
    if thread_id is None:
        await _open_thread(run)
    elif obstacle := run.services.channels.obstacle(record.place):
        await _cut_off(run, CutOff(record.relocations, *obstacle))
    elif record.pause == "thread" and 0 <= run.now - record.paused_at < FIRST_RETRY:
        run.retry_refused(record.paused_at)
    else:
        try:
            await _tell(run, thread_id)
        except Failure as failure:
            if failure.is_about("channel") or (failure.lasts and not record.is_open):
                await _cut_off(run, CutOff(record.relocations, "thread"))
            else:
                raise


async def _open_thread(run: DeliveryPass) -> None:
    record, lobby_id = run.record, run.delivery.lobby.message_id
    if lobby_id is None:
        return  # The lobby's own pass posts it, and then wakes this one.
    thread_id = channel_id = record.place.channel_id
    try:
        thread_id = await run.services.calls.open_thread(
            channel_id, lobby_id, plain_table_name(record)
        )
    except Failure as failure:
        if not failure.lasts:  # Where no thread can be made, the game is told in the channel.
            raise
    await run.report(ThreadOpened(record.relocations, thread_id))


async def _cut_off(run: DeliveryPass, report: CutOff) -> None:
    if not run.record.is_open:
        run.retry_refused(run.record.closed_at or 0)
    elif run.record.pause:
        run.retry_refused(run.record.paused_at)
    else:
        await run.report(report)


async def _tell(run: DeliveryPass, thread_id: int) -> None:
    record, posted = run.record, run.delivery.thread
    news = [row for row in run.snapshot.recent if row.number > run.delivery.events]
    # Only a new message shows that a thread which refused one will take them again.
    if record.is_cut_off or not await _update_latest(run, thread_id, news):
        await _post(run, thread_id)
    run.delivery.events = record.events
    posted.turn = news[-1].turn if news else posted.turn
    await run.report_told(record.seats)
    if record.is_cut_off:
        await run.report(Recovered(record.relocations))
    await run.retire_outdated(thread_id, posted, partial(_whole_story, run))
    posted.stories.clear()


def _whole_story(run: DeliveryPass, message_id: int) -> str:
    """Once a message has lost its table, it has room for the lines that were cut. It also loses
    any that an edit added without our knowing, since the next message tells them."""
    if message_id not in run.delivery.thread.stories:
        return ""
    since, until = run.delivery.thread.stories[message_id]
    rows = [row for row in run.snapshot.recent if since < row.number <= until]
    return story_text(run.snapshot, rows, TABLE_WORDS) or table_name(run.record)


def _table(run: DeliveryPass, since: int) -> Screen:
    return run.unless_overtaken(drawn(lambda: table_screen(run.snapshot, since)))


async def _update_latest(run: DeliveryPass, thread_id: int, news: list[EventRow]) -> bool:
    """False if what has changed belongs in a new message."""
    posted = run.delivery.thread
    if posted.message_id is None or posted.since is None:
        return False
    screen = _table(run, posted.since)
    if screen.digest() == posted.digest:
        return True
    told = sum(row.number > posted.since for row in run.snapshot.recent) - len(news)
    if news and (
        run.unsure  # A post may have landed, which only a repeat of it will find.
        or not run.record.is_open
        or not (0 <= run.now - posted.posted_at < _EDITABLE_FOR or _ends_a_visit(run))
        or (news[-1].turn != posted.turn and told >= _EVENTS_WORTH_A_MESSAGE)
    ):
        return False
    # A message of unknown content is only being put right, and can stay where it is.
    if (news or posted.digest) and run.services.channels.is_written_below(
        thread_id, posted.message_id
    ):
        return False
    return await run.edit(thread_id, posted, screen)


def _ends_a_visit(run: DeliveryPass) -> bool:
    """Then an old message takes one edit, no more than it would to be stripped of its table."""
    actor = run.record.last_actor
    return actor is not None and run.record.seats[actor].wait is None


async def _post(run: DeliveryPass, thread_id: int) -> None:
    record, delivery, posted = run.record, run.delivery, run.delivery.thread
    earlier, since = posted.message_id, delivery.events
    screen = _table(run, since)
    digest = screen.digest()
    # Mentioning the players adds them to the thread. It is silent, as their DMs notify them.
    guests = record.user_ids() if earlier is None else []
    if guests:
        welcome = say("thread-welcome", players=" ".join(f"<@{user}>" for user in guests))
        screen.content = f"{welcome}\n{screen.content}"
    await run.post(thread_id, posted, screen, ping=guests, silent=bool(guests))
    posted.digest = posted.digest and digest  # The welcome is not worth an edit to remove.
    posted.outdated += [earlier] if earlier else []
    if earlier and posted.since is not None:
        posted.stories[earlier] = posted.since, since
    posted.since, posted.posted_at, delivery.events = since, run.now, record.events
    await run.save()
    for seat in record.seats:
        if seat.wait and seat.user_id and run.services.presences.of(record.id, seat.user_id):
            run.services.wake(Destination(record.id, "panel", seat.user_id))
