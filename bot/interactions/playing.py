"""Requests that end with the player's private screen."""

from contextlib import AbstractContextManager
from dataclasses import replace
from typing import ParamSpec

from bot.courier.destinations import Destination
from bot.courier.replies import Answering, Shown
from bot.interactions import membership
from bot.interactions.profile import ask_for_zone_once
from bot.interactions.request import Request
from bot.referee import seats
from bot.referee.referee import Operation
from bot.referee.snapshot import TableSnapshot
from bot.screens.controls import Opened
from bot.screens.faults import CannotShow, drawn
from bot.screens.hand import hand_screen
from bot.text import Refusal

P = ParamSpec("P")


async def play(
    request: Request, table_id: int, operation: Operation[P], *arguments: P.args, **named: P.kwargs
) -> None:
    """Act, and show the hand. If the act is refused, the reason stands above the hand."""
    with _answering(request, table_id) as answer:
        try:
            await request.act(table_id, operation, *arguments, **named)
        except Refusal as refusal:
            snapshot = await _seated_snapshot(request, table_id, refusal)
            answer.shown = await _show(request, snapshot, refusal=refusal)
        else:
            snapshot = await _seated_snapshot(request, table_id)
            answer.shown = replace(await _show(request, snapshot), moved=True)
    if snapshot.seat is not None and snapshot.record.seats[snapshot.seat].wait is None:
        await ask_for_zone_once(request, snapshot)  # Never in the middle of a turn.
    await membership.check_after_a_move(request, snapshot.record)


async def show_hand(request: Request, table_id: int, opened: Opened | None = None) -> None:
    with _answering(request, table_id) as answer:
        answer.shown = await _show(request, await _seated_snapshot(request, table_id), opened)


async def show_next_table(request: Request) -> None:
    """In a message of its own: the one that was clicked is kept up to date for its own table."""
    if not (waiting := await request.store.tables.awaiting([request.person.id])):
        raise Refusal("no-next-table")
    _, table_id = waiting[0]
    with _answering(request, table_id) as answer:
        answer.shown = await _show(request, await _seated_snapshot(request, table_id), apart=True)


async def stop_tips(request: Request, table_id: int) -> None:
    profile = await request.store.people.profile(request.person.id)
    profile.tips = False
    await request.store.people.set_profile(request.person.id, profile)
    await show_hand(request, table_id)


def _answering(request: Request, table_id: int) -> AbstractContextManager[Answering]:
    destination = Destination(table_id, "dm", request.person.id)
    return request.courier.answering(destination, lambda: request.reply.is_sending_picture)


async def _show(
    request: Request,
    snapshot: TableSnapshot,
    opened: Opened | None = None,
    refusal: Refusal | None = None,
    *,
    apart: bool = False,
) -> Shown:
    number, reply = request.seat(snapshot), request.reply
    try:
        screen = drawn(lambda: hand_screen(snapshot, number, opened))
        if refusal:
            message_id = await reply.private(replace(screen, content=str(refusal)))
        else:
            message_id = await (reply.private if apart else reply.in_place)(screen)
    except CannotShow as error:
        request.referee.suspect(snapshot.record.id, error)
        raise Refusal("halted-rules") from None
    record, seat = snapshot.record, snapshot.record.seats[number]
    shown = Shown(record.version, screen, arrived=message_id is not None, notices=seat.notices)
    shown.decision = seat.wait.decision if seat.wait and not record.pause else None
    clicked = request.interaction.message
    if request.interaction.guild_id is None:
        if clicked and not clicked.flags.ephemeral and not (refusal or apart):
            shown.message_id = clicked.id
            shown.dm = reply.as_panel(clicked.id, screen) if message_id and record.is_open else None
    elif message_id and record.is_open:
        # A second step is left alone until the first would have changed.
        first = hand_screen(snapshot, number) if opened else screen
        shown.panel = reply.as_panel(message_id, first)
    return shown


async def _seated_snapshot(
    request: Request, table_id: int, refusal: Refusal | None = None
) -> TableSnapshot:
    """Raises, with the earlier refusal if there was one, when the user has no hand to see."""
    try:
        snapshot = await request.snapshot(table_id)
        seat = snapshot.record.seats[request.seat(snapshot)]
        if not snapshot.record.is_dealt:
            raise Refusal("not-started" if snapshot.record.is_open else "over", table=table_id)
    except Refusal as no_hand:
        raise refusal or no_hand from None
    if seat.language != request.person.language:
        await request.act(table_id, seats.look_in)  # So that their DMs follow suit.
        return await request.snapshot(table_id)
    return snapshot
