"""`/table`: opening, joining, running and ending tables."""

from typing import get_args

from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.discord_io.commands import described
from bot.interactions import access
from bot.interactions.finding import find_table, visible_tables
from bot.interactions.request import Operation, Request
from bot.referee import hosting, lobby, seats
from bot.screens.personal import ballot_screen
from bot.screens.reading import tables_screen
from bot.screens.status import table_name
from bot.text import say
from cogs.options import Interaction, TableNumber, choices, command, game_choices, one_of
from games import CATALOG
from games.core.words import LANGUAGES
from storage.records import Pace, TableRecord, TableSettings


class TableCommands(
    commands.GroupCog, group_name="table", group_description=described("command-table")
):
    @command("table new", "game", "pace", "language")
    @app_commands.choices(
        game=game_choices(),
        pace=choices("pace", get_args(Pace)),
        language=choices("language", LANGUAGES),
    )
    async def new(
        self, interaction: Interaction, game: str, pace: str = "daily", language: str | None = None
    ) -> None:
        async with Request(interaction) as request:
            place = access.here(request)
            setup = await access.require_welcome(request, place, opening=True)
            rules = TableSettings(
                game=one_of(game, CATALOG),
                pace=one_of(pace, get_args(Pace)),
                language=one_of(language or setup.language or request.person.language, LANGUAGES),
            )
            record = await request.referee.open_table(request.person, rules, place)
            await request.show_lobby(record.id)

    @command("table join", "table")
    async def join(self, interaction: Interaction, table: TableNumber = None) -> None:
        def has_room(record: TableRecord) -> bool:
            if (mine := record.seat_of(interaction.user.id)) is not None:
                return record.seats[mine].stand_in
            return record.status == "lobby" or any(seat.vacant for seat in record.seats)

        async with Request(interaction) as request:
            table_id = await find_table(request, table, has_room, anyones=True)
            await request.referee.require_room(request.person, joining=table_id)
            await _confirm(request, table_id, seats.join, "joined")

    @command("table leave", "table")
    async def leave(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await _confirm(request, await find_table(request, table), seats.leave, "left")

    @command("table start", "table")
    async def start(self, interaction: Interaction, table: TableNumber = None) -> None:
        def ready(record: TableRecord) -> bool:
            return record.status == "lobby" and record.host_id == interaction.user.id

        async with Request(interaction) as request:
            table_id = await find_table(request, table, ready, anyones=True)
            await access.require_permissions_at(request, table_id)
            await _confirm(request, table_id, lobby.start, "started")

    @command("table list")
    async def list_tables(self, interaction: Interaction) -> None:
        async with Request(interaction) as request:
            access.server_id(request)
            records = await visible_tables(request)
            await request.reply.private(tables_screen(records, request.person.id, "list"))

    @command("table status", "table")
    async def status(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await request.show_table(await find_table(request, table, anyones=True))

    @command("table end", "table")
    async def end(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            table_id = await find_table(request, table, anyones=True, only_if_sure=True)
            await _confirm(request, table_id, hosting.end, "ended")

    @command("table pause", "table")
    async def pause(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            table_id = await find_table(request, table, anyones=True)
            await _confirm(request, table_id, hosting.pause, "paused")

    @command("table resume", "table")
    async def resume(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            table_id = await find_table(request, table, _is_paused, anyones=True)
            await _confirm(request, table_id, hosting.resume, "resumed")

    @command("table move", "table")
    async def move(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            table_id, place = await find_table(request, table, _is_paused), access.here(request)
            await access.require_welcome(request, place, opening=False)
            await _confirm(request, table_id, lambda t, who: hosting.move(t, who, place), "moved")

    @command("table vote", "table")
    async def vote(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            snapshot = await request.snapshot(await find_table(request, table))
            await request.reply.private(ballot_screen(snapshot, request.seat(snapshot)))


def _is_paused(record: TableRecord) -> bool:
    return record.pause is not None


async def _confirm(request: Request, table_id: int, change: Operation, outcome: str) -> None:
    record = await request.change(table_id, change)
    stage = "game" if record.is_dealt else "lobby"
    await request.note(say(f"done-{outcome}", table=table_name(record), stage=stage))


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(TableCommands())
