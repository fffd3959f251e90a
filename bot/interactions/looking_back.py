"""A game that is over, for whoever asks: its recap, its replay, and its log and record."""

import asyncio
import logging
from functools import partial

from bot.discord_io.pacing import Urgency, urgency
from bot.discord_io.render import DRAWING
from bot.interactions.request import Request
from bot.logs import log_fault
from bot.referee.snapshot import TableSnapshot
from bot.screens.drawing_thread import in_drawing_thread
from bot.screens.recap.record import gather
from bot.screens.recap.replay import replay_screen
from bot.screens.recap.stills import draw_still, steps_to_draw
from bot.screens.recap.summary import Recap, log_screen, look_back, recap_screen
from bot.screens.screen import Screen
from bot.text import Refusal, language
from games.core.review import Review

log = logging.getLogger(__name__)


async def show_recap(request: Request, table_id: int) -> None:
    snapshot = await _closed_table(request, table_id)
    recap = await _recap(request, snapshot)
    await request.reply.private(recap_screen(snapshot, recap, text_only=await _text_only(request)))


async def open_replay(request: Request, table_id: int) -> None:
    await request.reply.private(await _replay(request, table_id, 0, with_list=True))


async def go_to(request: Request, table_id: int, step: int, *, with_list: bool) -> None:
    await request.reply.in_place(await _replay(request, table_id, step, with_list=with_list))


async def send_log(request: Request, table_id: int) -> None:
    snapshot, kept = await _closed_table(request, table_id), request.hindsight
    key = table_id, snapshot.record.version, language.get()
    async with kept.making_a_log:
        if (screen := kept.logs.get(key)) is None:
            recap = await _recap(request, snapshot)
            stills = await _stills(snapshot, recap.review) if recap.review else {}
            screen = kept.logs[key] = await in_drawing_thread(
                lambda: log_screen(snapshot, recap, stills)
            )
    await request.reply.private(screen)


async def _closed_table(request: Request, table_id: int) -> TableSnapshot:
    snapshot = await request.snapshot(table_id)
    if snapshot.record.is_open:
        raise Refusal("not-over")
    return snapshot


async def _recap(request: Request, snapshot: TableSnapshot) -> Recap:
    reviews, table_id = request.hindsight.reviews, snapshot.record.id
    if (archive := await gather(request.store, snapshot)) is None:
        raise Refusal("never-dealt")
    recap = await asyncio.to_thread(look_back, snapshot, archive, reviews.get(table_id))
    if recap.review:
        reviews[table_id] = recap.review
    return recap


async def _replay(request: Request, table_id: int, step: int, *, with_list: bool) -> Screen:
    snapshot = await _closed_table(request, table_id)
    review = request.hindsight.reviews.get(table_id) or (await _recap(request, snapshot)).review
    if review is None:
        raise Refusal("cannot-replay")
    text_only = await _text_only(request)
    return replay_screen(snapshot, review, step, with_list=with_list, text_only=text_only)


async def _stills(snapshot: TableSnapshot, review: Review) -> dict[int, bytes]:
    """One at a time, and behind the pictures of games in progress."""
    stills, token = {}, urgency.set(Urgency.CATCHING_UP)
    try:
        for step in steps_to_draw(review):
            async with DRAWING:
                if still := await in_drawing_thread(partial(draw_still, snapshot, review, step)):
                    stills[step] = still
    except Exception as error:  # The record is what would let someone find this bug.
        log_fault(log, "A replay cannot be drawn", error, snapshot.record.id)
    finally:
        urgency.reset(token)
    return stills


async def _text_only(request: Request) -> bool:
    return (await request.store.people.profile(request.person.id)).text_only
