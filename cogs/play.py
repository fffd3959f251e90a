"""`/hand`, `/play`, `/undo`, `/orders`, `/history` and `/note`: a player at one table."""

from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.interactions import notes, planning, playing, reading, typed_moves
from bot.interactions.finding import find_awaiting_table, find_table
from bot.interactions.request import Request
from bot.referee import moves
from cogs.options import Interaction, TableNumber, command


class PlayCommands(commands.Cog):
    @command("hand", "table")
    async def hand(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await playing.show_hand(request, await find_awaiting_table(request, table))

    async def suggest_moves(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        named = interaction.namespace.table
        table = named if isinstance(named, int) else None
        return await typed_moves.suggest_moves(Request(interaction), table, typed)

    @command("play", "move", "table")
    @app_commands.autocomplete(move=suggest_moves)
    async def play(
        self, interaction: Interaction, move: str | None = None, table: TableNumber = None
    ) -> None:
        async with Request(interaction) as request:
            if move is None:
                await playing.show_hand(request, await find_awaiting_table(request, table))
            else:
                await typed_moves.play_typed(request, table, move)

    @command("undo", "table")
    async def undo(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await playing.play(request, await find_table(request, table), moves.undo)

    @command("orders", "table")
    async def orders(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await planning.open_plans(request, await find_table(request, table))

    @command("history", "table")
    async def history(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await reading.show_history(request, await find_table(request, table))

    @command("note", "text", "table")
    async def note(
        self, interaction: Interaction, text: str | None = None, table: TableNumber = None
    ) -> None:
        async with Request(interaction) as request:
            await notes.add_note(request, await find_table(request, table), text or "")


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(PlayCommands())
