"""`/hand`, `/play`, `/undo`, `/orders`, `/history` and `/note`: a player at one table."""

from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.interactions.finding import find_table
from bot.interactions.request import Visit
from bot.referee import moves
from bot.referee.snapshot import Scene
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
        async with Visit(interaction) as visit:
            await visit.show_hand(await _likeliest(visit, table))

    async def suggest_moves(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        visit = Visit(interaction)
        try:
            named = interaction.namespace.table
            scene = await visit.scene(
                await _likeliest(visit, named if isinstance(named, int) else None)
            )
            found = _moves(scene, visit.seat(scene))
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
        async with Visit(interaction) as visit:
            picked = actions.parse(move or "")
            if picked is None:
                table_id = await _likeliest(visit, table)
                if move is None:
                    await visit.show_hand(table_id)
                    return
                scene = await visit.scene(table_id)
                picked = _typed_move(_moves(scene, visit.seat(scene)), move)
            if picked is None or len(picked.arguments) != 2:
                raise Refusal("unknown-move")
            decision, choice = picked.arguments
            await visit.show_hand(
                await find_table(visit, picked.table_id),
                lambda sitting, who: moves.answer(sitting, who, decision, [choice]),
            )

    @command("undo", "table")
    async def undo(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Visit(interaction) as visit:
            await visit.show_hand(await find_table(visit, table), moves.undo)

    @command("orders", "table")
    async def orders(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Visit(interaction) as visit:
            scene = await visit.scene(await find_table(visit, table))
            await visit.reply.private(orders_screen(scene, visit.seat(scene)))

    @command("history", "table")
    async def history(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Visit(interaction) as visit:
            await visit.show_history(await find_table(visit, table))

    @command("note", "text", "table")
    async def note(
        self, interaction: Interaction, text: str | None = None, table: TableNumber = None
    ) -> None:
        async with Visit(interaction) as visit:
            scene = await visit.scene(await find_table(visit, table))
            visit.seat(scene)
            people, owner = visit.referee.store.people, (scene.record.id, visit.person.id)
            if text and (text := " ".join(text.split())):
                if len(text) > NOTE_LENGTH:
                    raise Refusal("note-length", most=NOTE_LENGTH, length=len(text))
                if len(await people.notes(*owner)) >= NOTES_PER_TABLE:
                    raise Refusal("note-count", most=NOTES_PER_TABLE)
                await people.add_note(*owner, text)
            await visit.reply.private(notes_screen(scene.record, await people.notes(*owner)))


async def _likeliest(visit: Visit, named: int | None) -> int:
    def waits_for_user(record: TableRecord) -> bool:
        return any(seat.wait and seat.user_id == visit.person.id for seat in record.seats)

    return await find_table(visit, named, waits_for_user)


def _moves(scene: Scene, seat: int) -> dict[str, tuple[str, str]]:
    """Each move that takes a single pick: its label and detail, by its custom id."""
    return {
        actions.action("move", scene.record.id, decision.id, choice): (label.text, label.detail)
        for decision in scene.decisions_of(seat)
        if decision.picks[0] == 1
        for choice, label in labels(scene, decision).items()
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
