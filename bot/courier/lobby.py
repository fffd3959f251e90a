"""Keeps the lobby's message up to date, and opens the game's thread from it."""

from contextlib import suppress

from bot.courier.desk import LOBBY
from bot.courier.errand import Errand
from bot.discord_io.calls import MessageGone, Rejected, Unreachable
from bot.screens.lobby import lobby_screen
from bot.screens.screen import Screen
from bot.screens.status import standstill, table_name
from storage.records import Posted, ThreadPosted


async def deliver_lobby(errand: Errand) -> None:
    record, delivery = errand.snapshot.record, errand.delivery
    key = record.id, LOBBY
    if delivery.relocations != record.relocations:
        delivery.relocations = record.relocations
        delivery.lobby = Posted(posts=delivery.lobby.posts)
        delivery.thread = ThreadPosted(posts=delivery.thread.posts)
    if errand.desk.is_ahead(key, record.version):
        errand.complete = False
        return
    posted = delivery.lobby
    if (shown := errand.desk.take(key)) and posted.message_id in (None, shown.message_id):
        posted.message_id, posted.digest = shown.message_id, shown.digest
    screen = lobby_screen(errand.snapshot)
    needs_thread = record.is_dealt and record.place.thread_id is None
    # A lobby that cannot be reached is left to go idle. A game finds out from its thread.
    with errand.desk.writing(key), suppress(Unreachable):
        if posted.message_id and posted.digest != screen.digest():
            try:
                await errand.post.edit(record.place.channel_id, posted.message_id, screen)
                posted.digest = screen.digest()
            except MessageGone:
                posted.message_id = None
        if posted.message_id is None and (record.status == "lobby" or needs_thread):
            step = record.id, "lobby", posted.posts
            posted.message_id = await errand.post.send(record.place.channel_id, screen, step)
            posted.posts += 1
            posted.digest = "" if errand.unsure else screen.digest()
            await errand.remember()
        await _warn_of_closing(errand)
    if needs_thread:
        await _open_thread(errand)


async def _warn_of_closing(errand: Errand) -> None:
    record, delivery = errand.snapshot.record, errand.delivery
    if record.status == "lobby" and record.warned_at and not delivery.lobby_warned:
        text = f"<@{record.host_id}> {table_name(record)}. {' '.join(standstill(errand.snapshot))}"
        step = record.id, "warning", record.warned_at
        await errand.post.send(record.place.channel_id, Screen(text), step, ping=[record.host_id])
    delivery.lobby_warned = record.warned_at is not None


async def _open_thread(errand: Errand) -> None:
    record, lobby_id = errand.snapshot.record, errand.delivery.lobby.message_id
    thread_id = channel_id = record.place.channel_id
    if lobby_id is not None:
        # Where no thread can be made, the game is told in the channel.
        with suppress(Unreachable, Rejected, MessageGone):
            thread_id = await errand.post.open_thread(channel_id, lobby_id, table_name(record))
    async with errand.referee.transaction(record.id) as table:
        if table.record.relocations == record.relocations:
            table.record.place.thread_id = record.place.thread_id = thread_id
