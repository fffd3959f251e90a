"""Requests that end with the player's private screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import ParamSpec

from bot.courier.desk import Key, Shown
from bot.interactions.request import Request
from bot.referee import seats
from bot.referee.referee import Operation
from bot.referee.snapshot import TableSnapshot
from bot.screens.controls import Opened
from bot.screens.faults import CannotShow, drawn
from bot.screens.hand import hand_screen
from bot.screens.screen import digest
from bot.text import Refusal

P = ParamSpec("P")


async def play(
    request: Request, table_id: int, operation: Operation[P], *arguments: P.args, **named: P.kwargs
) -> None:
    """Act, and show the hand. If the act is refused, the reason stands above the hand."""
    with answering(request, (table_id, request.person.id)):
        try:
            await request.act(table_id, operation, *arguments, **named)
        except Refusal as refusal:
            await _show(request, table_id, refusal=refusal)
        else:
            await _show(request, table_id)


async def show_hand(request: Request, table_id: int, opened: Opened | None = None) -> None:
    with answering(request, (table_id, request.person.id)):
        await _show(request, table_id, opened)


async def stop_tips(request: Request, table_id: int) -> None:
    profile = await request.store.people.profile(request.person.id)
    profile.tips = False
    await request.store.people.set_profile(request.person.id, profile)
    await show_hand(request, table_id)


@contextmanager
def answering(request: Request, key: Key) -> Iterator[None]:
    try:
        with request.courier.desk.answering(key):
            yield
    finally:
        request.courier.wake(key[0])


async def _show(
    request: Request, table_id: int, opened: Opened | None = None, refusal: Refusal | None = None
) -> None:
    key, interaction = (table_id, request.person.id), request.interaction
    snapshot = await _seated_snapshot(request, table_id, refusal)
    number = request.seat(snapshot)
    try:
        screen = drawn(lambda: hand_screen(snapshot, number, opened))
    except CannotShow as error:
        await request.referee.report_fault(table_id, error)
        raise Refusal("halted-rules") from None
    if refusal:
        message_id = await request.reply.private(replace(screen, content=str(refusal)))
    else:
        message_id = await request.reply.in_place(screen)
    if message_id is None:
        return
    clicked = interaction.message
    in_dm = clicked is not None and clicked.id == message_id and not clicked.flags.ephemeral
    desk, notices = request.courier.desk, snapshot.record.seats[number].notices
    if in_dm:
        desk.close_panel(key, desk.panel(key))
        desk.note(key, Shown(snapshot.record.version, screen.digest(), message_id, notices))
        return
    desk.note(key, Shown(snapshot.record.version, "", None, notices))
    if interaction.guild_id is not None:
        shown = digest(hand_screen(snapshot, number) if opened else screen)
        desk.open_panel(key, interaction, message_id, shown, followup=request.reply.is_followup)


async def _seated_snapshot(
    request: Request, table_id: int, refusal: Refusal | None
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
