"""Requests about plans and standing orders."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ParamSpec

from bot.interactions import membership
from bot.interactions.request import Request
from bot.referee import plans
from bot.referee.referee import Operation
from bot.screens.plans import ASK, plan_screen, plans_screen
from bot.screens.screen import Screen
from bot.text import Refusal

P = ParamSpec("P")


async def open_plans(request: Request, table_id: int, plan_id: str = "") -> None:
    """In a message of its own, so that the hand stays where it is."""
    await request.reply.private(await _screen(request, table_id, plan_id))


async def turn_to(request: Request, table_id: int, plan_id: str = "", page: int = 0) -> None:
    await request.reply.in_place(await _screen(request, table_id, plan_id, page))


async def change(
    request: Request, table_id: int, plan_id: str, case: str, page: int, values: Sequence[str]
) -> None:
    picks = [value for value in values if value != ASK]
    await act(request, table_id, plan_id, page, plans.change, plan_id, case, picks)


async def act(
    request: Request,
    table_id: int,
    plan_id: str,
    page: int,
    operation: Operation[P],
    *arguments: P.args,
    **named: P.kwargs,
) -> None:
    """Act, and show that plan, or with no plan the list. One that is out of date is redrawn."""
    try:
        record = await request.act(table_id, operation, *arguments, **named)
    except Refusal as refusal:
        if refusal.reason != "plan-outdated":
            raise
        screen = await _screen(request, table_id, plan_id, page)
        await request.reply.in_place(replace(screen, content=str(refusal)))
    else:
        await turn_to(request, table_id, plan_id, page)
        await membership.check_after_a_move(request, record)


async def _screen(request: Request, table_id: int, plan_id: str, page: int = 0) -> Screen:
    snapshot = await request.snapshot(table_id)
    request.seat(snapshot)
    return plan_screen(snapshot, plan_id, page) if plan_id else plans_screen(snapshot)
