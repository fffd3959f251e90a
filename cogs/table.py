"""`/table`: opening, joining, running and ending tables."""

from typing import get_args

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Tinstar
from bot.discord_io.commands import described
from bot.interactions import access, gathering, managing, queueing, reading
from bot.interactions.finding import find_table, find_table_of
from bot.interactions.request import Request
from bot.referee import forfeits, hosting, lobby, seats
from cogs.options import Interaction, TableNumber, choices, command, game_choices, one_of
from games import CATALOG
from games.core.words import LANGUAGES
from storage.records import Pace, TableRecord, WhenFull

_ARRANGEMENTS = "name", "invite", "start_time", "players", "when_full", "play"


# Discord offers a group whole or not at all, and someone who has lost their thread or left its
# server must still be able to `/table leave` from their DMs.
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)
class TableCommands(
    commands.GroupCog, group_name="table", group_description=described("command-table")
):
    @command("table new", "game", "pace", "language", *_ARRANGEMENTS)
    @app_commands.choices(
        game=game_choices(),
        pace=choices("pace", get_args(Pace)),
        language=choices("language", LANGUAGES),
        when_full=choices("when-full", get_args(WhenFull)),
    )
    async def new(
        self,
        interaction: Interaction,
        game: str,
        pace: str = "daily",
        language: str | None = None,
        name: str | None = None,
        invite: str | None = None,
        start_time: str | None = None,
        players: int | None = None,
        when_full: str = "tell",
        play: bool = True,
    ) -> None:
        async with Request(interaction) as request:
            await gathering.open_table(
                request,
                one_of(game, CATALOG),
                one_of(pace, get_args(Pace)),
                language and one_of(language, LANGUAGES),
                name=name,
                invite=invite,
                start_time=start_time,
                size=players,
                when_full=one_of(when_full, get_args(WhenFull)),
                host_plays=play,
            )

    @command("table find", "game", "pace")
    @app_commands.choices(game=game_choices(), pace=choices("pace", get_args(Pace)))
    async def find(
        self, interaction: Interaction, game: str | None = None, pace: str | None = None
    ) -> None:
        async with Request(interaction) as request:
            wanted = one_of(pace, get_args(Pace)) if pace else None
            await queueing.find_table(request, game and one_of(game, CATALOG), wanted)

    @command("table join", "table")
    async def join(self, interaction: Interaction, table: TableNumber = None) -> None:
        def has_room(record: TableRecord) -> bool:
            if (mine := record.seat_of(interaction.user.id)) is not None:
                return record.seats[mine].stand_in
            return record.status == "lobby" or any(seat.vacant for seat in record.seats)

        async with Request(interaction) as request:
            table_id = await find_table(request, table, has_room, anyones=True)
            await managing.take_seat(request, table_id)

    @command("table leave", "table")
    async def leave(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            table_id = await find_table(request, table, hosted=True)
            await managing.confirm(request, "left", table_id, seats.leave)

    @command("table start", "table")
    async def start(self, interaction: Interaction, table: TableNumber = None) -> None:
        def ready(record: TableRecord) -> bool:
            return record.status == "lobby" and record.host_id == interaction.user.id

        async with Request(interaction) as request:
            table_id = await find_table(request, table, ready, anyones=True)
            await access.require_permissions_at(request, table_id)
            await managing.confirm(request, "started", table_id, lobby.start)

    @command("table list")
    async def list_tables(self, interaction: Interaction) -> None:
        async with Request(interaction) as request:
            access.server_id(request)
            await reading.list_server_tables(request)

    @command("table status", "table")
    async def status(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await reading.show_table(request, await find_table(request, table, anyones=True))

    @command("table end", "table")
    async def end(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            table_id = await find_table(request, table, anyones=True, only_if_sure=True)
            await managing.end(request, table_id)

    @command("table concede", "table")
    async def concede(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            table_id = await find_table(request, table, only_if_sure=True)
            await managing.confirm(request, "conceded", table_id, forfeits.concede)

    @command("table call-off", "table")
    async def call_off(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await managing.call_off(request, await find_table(request, table, only_if_sure=True))

    @command("table remove", "player", "table")
    async def remove(
        self, interaction: Interaction, player: discord.User, table: TableNumber = None
    ) -> None:
        async with Request(interaction) as request:
            table_id = await find_table_of(request, table, player.id)
            await managing.confirm(request, "removed", table_id, forfeits.remove, player.id)

    @command("table pause", "table")
    async def pause(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            table_id = await find_table(request, table, anyones=True)
            await managing.confirm(request, "paused", table_id, hosting.pause)

    @command("table resume", "table")
    async def resume(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            table_id = await find_table(request, table, _is_paused, anyones=True)
            await managing.confirm(request, "resumed", table_id, hosting.resume)

    @command("table move", "table")
    async def move(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await managing.move_here(request, await find_table(request, table, _is_paused))

    @command("table vote", "table")
    async def vote(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await managing.show_ballot(request, await find_table(request, table))


def _is_paused(record: TableRecord) -> bool:
    return record.pause is not None


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(TableCommands())
