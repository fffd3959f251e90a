"""Works out which table a slash command means."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.interactions.request import Request
from bot.screens.screen import MENU_LIMIT
from bot.screens.status import table_name
from bot.text import Refusal, say
from storage.records import TableRecord

Suits = Callable[[TableRecord], bool]


def may_see(interaction: discord.Interaction, record: TableRecord) -> bool:
    """Players may, from anywhere. Others may if they can see the table's channel."""
    place, user = record.place, interaction.user
    if record.seat_of(user.id) is not None:
        return True
    if interaction.guild_id != place.guild_id:
        return False
    if interaction.channel_id in (place.channel_id, place.thread_id):
        return True
    guild = interaction.guild
    if guild is None or not isinstance(user, discord.Member):
        return False
    if interaction.permissions.manage_guild:
        return True
    if place.parent_id is not None:
        thread = guild.get_thread(place.channel_id)
        if thread is None or thread.is_private():
            return False
    channel = guild.get_channel(place.parent_id or place.channel_id)
    return channel is not None and channel.permissions_for(user).view_channel


async def visible_tables(request: Request) -> list[TableRecord]:
    interaction = request.interaction
    if interaction.guild_id is None:
        return []
    records = await request.referee.store.tables.open_in_guild(interaction.guild_id)
    return [record for record in records if may_see(interaction, record)]


async def find_table(
    request: Request,
    number: int | None,
    suits: Suits | None = None,
    *,
    anyones: bool = False,
    only_if_sure: bool = False,
) -> int:
    """The table that was named or else the likeliest: here, the user's own, then one that suits.

    With `anyones`, tables in this channel at which the user does not sit count too.
    With `only_if_sure`, nothing is guessed among several, or from another server.
    """
    interaction, tables = request.interaction, request.referee.store.tables
    if number is not None:
        stored = await tables.load(number)
        if stored is None or not may_see(interaction, stored[0]):
            raise Refusal("no-such-table", table=str(number))
        return number
    user_id, channel_id = interaction.user.id, interaction.channel_id or 0
    in_thread = await tables.in_thread(channel_id)
    mine = await tables.of_user(user_id)
    nearby = await visible_tables(request) if anyones else mine
    in_channel = [record for record in nearby if record.place.channel_id == channel_id]
    in_server = [record for record in mine if record.place.guild_id == interaction.guild_id]
    open_here = [record for record in in_thread if record.is_open]
    elsewhere = [] if only_if_sure and interaction.guild_id else mine
    narrowings = () if only_if_sure else (suits, lambda record: user_id in record.user_ids())
    for found in (open_here, in_thread[:1], in_channel, in_server, elsewhere):
        for narrowing in narrowings:
            found = [record for record in found if narrowing and narrowing(record)] or found
        if len(found) > 1:
            names = say.join(table_name(record) for record in found[:MENU_LIMIT])
            raise Refusal("which-table", tables=names)
        if found:
            return found[0].id
    raise Refusal("no-table")


async def suggest_tables(request: Request, typed: str) -> list[app_commands.Choice[int]]:
    tables, user_id = request.referee.store.tables, request.person.id
    records = await tables.of_user(user_id) + await visible_tables(request)
    records += await tables.of_user(user_id, is_open=False)
    names = {record.id: table_name(record) for record in records}
    return [
        app_commands.Choice(name=name, value=table_id)
        for table_id, name in names.items()
        if typed.casefold() in name.casefold()
    ][:MENU_LIMIT]
