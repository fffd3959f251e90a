"""Keeps a player's private panel up to date. Its edits cost nothing of the global limit."""

from bot.courier.delivery_pass import DeliveryPass
from bot.discord_io.answers import Failure
from bot.screens.faults import drawn
from bot.screens.hand import hand_screen


async def deliver_panel(run: DeliveryPass, number: int) -> None:
    record, presences, user_id = run.record, run.services.presences, run.destination.user_id
    if (presence := presences.of(record.id, user_id)) is None:
        return
    panel, seat = presence.panel, record.seats[number]
    screen = drawn(lambda: hand_screen(run.snapshot, number))
    stale = not panel.shows(screen)
    buried = panel.channel_id == record.place.thread_id and (
        (run.delivery.thread.message_id or 0) > panel.message_id
        or (stale and run.services.channels.is_written_below(panel.channel_id, panel.message_id))
    )
    try:
        if buried and seat.wait:
            await panel.move_down(screen)
        elif stale:
            await panel.edit(screen)
    except Failure as failure:
        if not failure.lasts:
            raise
        if presences.of(record.id, user_id) is presence:
            presences.forget(record.id, user_id)
            run.services.wake(run.destination._replace(kind="dm"))  # It may have held a notice.
        return
    await run.report_told([seat])
