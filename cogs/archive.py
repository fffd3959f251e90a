"""`/archive` and `/replay`: games that are over."""

from typing import cast, get_args

from discord.ext import commands

from bot.client import Tinstar
from bot.interactions import archive, looking_back
from bot.interactions.request import Request
from bot.screens.actions import Action, is_number
from bot.screens.archive import Shelf
from cogs.options import Interaction, TableNumber, command


class ArchiveCommands(commands.Cog):
    @command("archive", "mine")
    async def archive(self, interaction: Interaction, mine: bool = False) -> None:
        async with Request(interaction) as request:
            await archive.list_games(request, "mine" if mine else "server")

    @command("replay", "table")
    async def replay(self, interaction: Interaction, table: TableNumber = None) -> None:
        async with Request(interaction) as request:
            await archive.replay_or_list(request, table)


async def route(request: Request, click: Action, values: list[str]) -> bool:
    match [click.verb, *click.arguments, *values]:
        case ["archive", shelf, start] if shelf in get_args(Shelf) and is_number(start):
            await archive.list_games(request, cast(Shelf, shelf), int(start))
        case ["replay-of", table] if is_number(table):
            await looking_back.open_replay(request, int(table))
        case ["replay"]:
            await looking_back.open_replay(request, click.table_id)
        case ["replay", listed, step] if is_number(step):
            await looking_back.go_to(request, click.table_id, int(step), with_list=listed == "1")
        case _:
            return False
    return True


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(ArchiveCommands())
