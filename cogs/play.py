"""`/hand`, `/play`, `/undo`, `/orders`, `/history` and `/note`: a player at one table."""

from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.interactions.finding import find_table
from bot.interactions.request import Request
from bot.referee import moves
from bot.referee.snapshot import TableSnapshot
from bot.screens import actions
from bot.screens.controls import labels
from bot.screens.hand import orders_screen
from bot.screens.reading import notes_screen
from bot.screens.screen import MENU_LIMIT
from bot.text import Refusal
from cogs.options import Interaction, TableNumber, command
from storage.records import TableRecord

NOTE_LENGTH = 500
NOTES_PER_TABLE = MENU_LIMIT


class PlayCommands(commands.Cog):
    @command("hand", "table")
    async def hand(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await request.show_hand(await _likeliest(request, table))

    async def suggest_moves(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        request = Request(interaction)
        try:
            named = interaction.namespace.table
            snapshot = await request.snapshot(
                await _likeliest(request, named if isinstance(named, int) else None)
            )
            found = _moves(snapshot, request.seat(snapshot))
        except Refusal:
            return []
        return [
            app_commands.Choice(name=f"{text}: {detail}"[:100] if detail else text, value=value)
            for value, (text, detail) in found.items()
            if typed.casefold() in f"{text} {detail}".casefold()
        ][:MENU_LIMIT]

    @command("play", "move", "table")
    @app_commands.autocomplete(move=suggest_moves)
    async def play(
        self, interaction: Interaction, move: str | None = None, table: TableNumber = None
    ) -> None:
        async with Request(interaction) as request:
            picked = actions.parse(move or "")
            if picked is None:
                table_id = await _likeliest(request, table)
                if move is None:
                    await request.show_hand(table_id)
                    return
                snapshot = await request.snapshot(table_id)
                picked = _typed_move(_moves(snapshot, request.seat(snapshot)), move)
            if picked is None or len(picked.arguments) != 2:
                raise Refusal("unknown-move")
            decision, choice = picked.arguments
            await request.show_hand(
                await find_table(request, picked.table_id),
                lambda t, who: moves.answer(t, who, decision, [choice]),
            )

    @command("undo", "table")
    async def undo(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await request.show_hand(await find_table(request, table), moves.undo)

    @command("orders", "table")
    async def orders(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            snapshot = await request.snapshot(await find_table(request, table))
            await request.reply.private(orders_screen(snapshot, request.seat(snapshot)))

    @command("history", "table")
    async def history(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await request.show_history(await find_table(request, table))

    @command("note", "text", "table")
    async def note(
        self, interaction: Interaction, text: str | None = None, table: TableNumber = None
    ) -> None:
        async with Request(interaction) as request:
            snapshot = await request.snapshot(await find_table(request, table))
            request.seat(snapshot)
            people, owner = request.referee.store.people, (snapshot.record.id, request.person.id)
            if text and (text := " ".join(text.split())):
                if len(text) > NOTE_LENGTH:
                    raise Refusal("note-length", most=NOTE_LENGTH, length=len(text))
                if len(await people.notes(*owner)) >= NOTES_PER_TABLE:
                    raise Refusal("note-count", most=NOTES_PER_TABLE)
                await people.add_note(*owner, text)
            await request.reply.private(notes_screen(snapshot.record, await people.notes(*owner)))


async def _likeliest(request: Request, named: int | None) -> int:
    def waits_for_user(record: TableRecord) -> bool:
        return any(seat.wait and seat.user_id == request.person.id for seat in record.seats)

    return await find_table(request, named, waits_for_user)


def _moves(snapshot: TableSnapshot, seat: int) -> dict[str, tuple[str, str]]:
    """Each move that takes a single pick: its label and detail, by its custom id."""
    return {
        actions.action("move", snapshot.record.id, decision.id, choice): (label.text, label.detail)
        for decision in snapshot.decisions_of(seat)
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


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(PlayCommands())
