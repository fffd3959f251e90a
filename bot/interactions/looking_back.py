"""The recap of a game that is over, and its log and record, for whoever asks."""

import asyncio
from collections.abc import Callable

from bot.interactions.request import Request
from bot.referee.snapshot import TableSnapshot
from bot.screens.drawing_thread import in_drawing_thread
from bot.screens.recap.record import gather
from bot.screens.recap.summary import Recap, log_screen, look_back, recap_screen
from bot.screens.screen import Screen
from bot.text import Refusal


async def show_recap(request: Request, table_id: int) -> None:
    text_only = (await request.store.people.profile(request.person.id)).text_only
    await _show(request, table_id, lambda *given: recap_screen(*given, text_only=text_only))


async def send_log(request: Request, table_id: int) -> None:
    await _show(request, table_id, log_screen)


async def _show(
    request: Request, table_id: int, screen_of: Callable[[TableSnapshot, Recap], Screen]
) -> None:
    snapshot = await request.snapshot(table_id)
    archive = await gather(request.store, snapshot)
    if archive is None:
        raise Refusal("stale")
    recap = await asyncio.to_thread(look_back, snapshot, archive)
    await request.reply.private(await in_drawing_thread(lambda: screen_of(snapshot, recap)))
