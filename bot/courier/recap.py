"""Posts the recap under a game that is over."""

from contextlib import suppress

from bot.courier.errand import Errand
from bot.discord_io.calls import Unreachable
from bot.screens.drawing_thread import in_drawing_thread
from bot.screens.faults import drawn
from bot.screens.recap.record import gather
from bot.screens.recap.summary import recap_screen


async def deliver_recap(errand: Errand) -> None:
    snapshot = errand.snapshot
    thread_id = snapshot.record.place.thread_id
    if snapshot.record.is_open or errand.delivery.recapped or thread_id is None:
        return
    if archive := await gather(errand.referee.store, snapshot):
        screen = await in_drawing_thread(lambda: drawn(lambda: recap_screen(snapshot, archive)))
        with suppress(Unreachable):
            await errand.post.send(thread_id, screen, (snapshot.record.id, "recap"))
        errand.delivery.recapped = True
        await errand.remember()
