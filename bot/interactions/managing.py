"""Requests about a game in progress that are no move: votes and the host's commands."""

from typing import ParamSpec

from bot.interactions import access, membership
from bot.interactions.request import Request
from bot.referee import forfeits, hosting, seats, votes
from bot.referee.referee import Operation
from bot.screens.personal import ballot_screen
from bot.screens.screen import Screen
from bot.screens.status import table_name
from bot.text import say
from storage.records import Motion

P = ParamSpec("P")


async def confirm(
    request: Request,
    outcome: str,
    table_id: int,
    operation: Operation[P],
    *arguments: P.args,
    **named: P.kwargs,
) -> None:
    """Act, and answer with the message `done-<outcome>`."""
    if outcome not in ("left", "conceded"):
        await membership.require_member(request, table_id)
    record = await request.act(table_id, operation, *arguments, **named)
    stage = "game" if record.is_dealt else "lobby"
    if outcome == "left" and record.status == "lobby" and record.host_id == request.person.id:
        outcome = "unseated"
    await request.note(say(f"done-{outcome}", table=table_name(record), stage=stage))


async def take_seat(request: Request, table_id: int) -> None:
    if (await request.snapshot(table_id)).seat is None:
        await membership.free_deserted_seats(request, table_id)
    await confirm(request, "joined", table_id, seats.join)


async def end(request: Request, table_id: int) -> None:
    await membership.require_member(request, table_id)
    record = await request.act(table_id, forfeits.end)
    lost = any(seat.conceded and seat.user_id == request.person.id for seat in record.seats)
    await request.note(
        say("done-ended-at-a-loss" if lost else "done-ended", table=table_name(record))
    )


async def call_off(request: Request, table_id: int) -> None:
    await membership.require_member(request, table_id)
    record = await request.act(table_id, forfeits.offer_to_end)
    outcome = "done-would-end" if record.is_open else "done-called-off"
    await request.note(say(outcome, table=table_name(record)))


async def move_here(request: Request, table_id: int) -> None:
    place = access.here(request)
    await access.require_welcome(request, place, opening=False)
    await confirm(request, "moved", table_id, hosting.move, place)


async def show_ballot(request: Request, table_id: int) -> None:
    if await membership.free_deserted_seats(request, table_id):
        await request.note(say("done-deserted"))
        return
    snapshot = await request.snapshot(table_id)
    await request.reply.private(ballot_screen(snapshot, request.seat(snapshot)))


async def vote(request: Request, table_id: int, seat: int, motion: Motion) -> None:
    await membership.require_member(request, table_id)
    await request.act(table_id, votes.vote, seat, motion)
    await request.reply.in_place(Screen(say("done-voted")))
