"""Keeps the lobby's message up to date."""

from bot.courier.delivery_pass import DeliveryPass
from bot.courier.destinations import Destination
from bot.discord_io.answers import Failure
from bot.referee.reports import ThreadOpened
from bot.screens.lobby import lobby_screen
from bot.screens.screen import Screen
from bot.screens.status import standstill, table_name


async def deliver_lobby(run: DeliveryPass) -> None:
    record, posted = run.record, run.delivery.lobby
    run.take_up_shown(posted)
    channel_id, screen = record.place.channel_id, lobby_screen(run.snapshot)
    needs_thread = record.is_dealt and record.place.thread_id is None
    try:
        if not await run.edit(channel_id, posted, screen) and (
            record.status == "lobby" or needs_thread
        ):
            posted.message_id = None
            await run.post(channel_id, posted, screen)
            await run.save()
        await _warn_of_closing(run)
    except Failure as failure:
        if not failure.lasts:
            raise
        if needs_thread and posted.message_id is None:
            # With no message to open a thread from, the game is told in the channel.
            await run.report(ThreadOpened(record.relocations, channel_id))
        elif failure.answer.meaning == "refused":
            run.retry_refused(record.active_at)
    if needs_thread:
        run.services.wake(Destination(record.id, "thread"))


async def _warn_of_closing(run: DeliveryPass) -> None:
    record, delivery = run.record, run.delivery
    if record.status == "lobby" and record.warned_at and not delivery.lobby_warned:
        text = f"<@{record.host_id}> {table_name(record)}. {' '.join(standstill(run.snapshot))}"
        step = record.id, "warning", record.warned_at
        await run.services.calls.send(
            record.place.channel_id, Screen(text), step, ping=[record.host_id]
        )
    delivery.lobby_warned = record.warned_at is not None
