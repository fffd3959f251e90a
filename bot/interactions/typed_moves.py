"""Moves that are typed, or picked from the suggestions of `/play`."""

from discord import app_commands

from bot.interactions.finding import find_awaiting_table
from bot.interactions.playing import play
from bot.interactions.request import Request
from bot.referee import moves
from bot.screens import actions
from bot.screens.controls import labels
from bot.screens.screen import MENU_LIMIT
from bot.text import Refusal


async def suggest_moves(
    request: Request, table: int | None, typed: str
) -> list[app_commands.Choice[str]]:
    try:
        found = await _moves(request, table)
    except Refusal:
        return []
    return [
        app_commands.Choice(name=f"{text}: {detail}"[:100] if detail else text, value=value)
        for value, (text, detail) in found.items()
        if typed.casefold() in f"{text} {detail}".casefold()
    ][:MENU_LIMIT]


async def play_typed(request: Request, table: int | None, typed: str) -> None:
    picked = actions.parse(typed) or _typed_move(await _moves(request, table), typed)
    if picked is None or len(picked.arguments) != 2:
        raise Refusal("unknown-move")
    decision, choice = picked.arguments
    await play(request, picked.table_id, moves.answer, decision, [choice])


async def _moves(request: Request, table: int | None) -> dict[str, tuple[str, str]]:
    """Each move that takes a single pick: its label and detail, by its custom id."""
    snapshot = await request.snapshot(await find_awaiting_table(request, table))
    return {
        actions.action("move", snapshot.record.id, decision.id, choice): (label.text, label.detail)
        for decision in snapshot.decisions_of(request.seat(snapshot))
        if decision.picks[0] == 1
        for choice, label in labels(snapshot, decision).items()
    }


def _typed_move(found: dict[str, tuple[str, str]], typed: str) -> actions.Action | None:
    """A move that was typed out, if it names exactly one."""
    typed = typed.strip().casefold()
    named = [
        value
        for value, (text, detail) in found.items()
        if typed in (text.casefold(), f"{text}: {detail}"[:100].casefold(), value.split("|")[-1])
    ]
    return actions.parse(named[0]) if len(named) == 1 else None
