"""Works out which table a slash command means."""

from collections.abc import Callable

from discord import app_commands

from bot.interactions.request import Request
from bot.referee.rights import may_watch
from bot.screens.screen import MENU_LIMIT
from bot.screens.status import plain_table_name, table_name
from bot.text import Refusal, say
from storage.records import TableRecord

# As many as fit in a message, with the longest names.
_TABLES_NAMED = 12

Suits = Callable[[TableRecord], bool]


async def visible_tables(request: Request) -> list[TableRecord]:
    interaction = request.interaction
    if interaction.guild_id is None:
        return []
    records = await request.store.tables.open_in_guild(interaction.guild_id)
    return [record for record in records if may_watch(request.person, record)]


async def find_table(
    request: Request,
    number: int | None,
    suits: Suits | None = None,
    *,
    anyones: bool = False,
    hosted: bool = False,
    only_if_sure: bool = False,
) -> int:
    """The table that was named or else the likeliest: here, the user's own, then one that suits.

    With `anyones`, tables in this channel at which the user does not sit count too.
    With that or `hosted`, so do those in this server that they host without playing.
    With `only_if_sure`, nothing is guessed among several, or from another server.
    """
    interaction, tables = request.interaction, request.store.tables
    if number is not None:
        stored = await tables.load(number)
        if stored is None or not may_watch(request.person, stored[0]):
            raise Refusal("no-such-table", table=str(number))
        return number
    user_id, channel_id = interaction.user.id, interaction.channel_id or 0
    in_thread = await tables.in_thread(channel_id)
    mine = await tables.of_user(user_id)
    visible = await visible_tables(request) if anyones or hosted else []
    mine += [r for r in visible if r.host_id == user_id and not r.league_id and r not in mine]
    nearby = visible if anyones else mine
    in_channel = [record for record in nearby if record.place.channel_id == channel_id]
    in_server = [record for record in mine if record.place.guild_id == interaction.guild_id]
    open_here = [record for record in in_thread if record.is_open]
    elsewhere = [] if only_if_sure and interaction.guild_id else mine
    narrowings = () if only_if_sure else (suits, lambda record: user_id in record.user_ids())
    for found in (open_here, in_thread[:1], in_channel, in_server, elsewhere):
        for narrowing in narrowings:
            found = [record for record in found if narrowing and narrowing(record)] or found
        if len(found) > 1:
            names = say.join(table_name(record) for record in found[:_TABLES_NAMED])
            raise Refusal("which-table", tables=names)
        if found:
            return found[0].id
    raise Refusal("no-table")


async def find_awaiting_table(request: Request, number: int | None) -> int:
    """Among several, the one that waits for the user."""

    def waits_for_user(record: TableRecord) -> bool:
        return any(seat.wait and seat.user_id == request.person.id for seat in record.seats)

    return await find_table(request, number, waits_for_user)


async def find_table_of(request: Request, number: int | None, user_id: int) -> int:
    """Another user's table: the one that was named, or the one here, or their only one."""
    if number is not None:
        return await find_table(request, number)
    theirs = [r for r in await visible_tables(request) if user_id in (*r.user_ids(), r.host_id)]
    found = [r for r in theirs if r.place.thread_id == request.interaction.channel_id] or theirs
    if len(found) > 1:
        raise Refusal("which-table", tables=say.join(map(table_name, found[:_TABLES_NAMED])))
    if not found:
        raise Refusal("not-at-table")
    return found[0].id


async def suggest_tables(request: Request, typed: str) -> list[app_commands.Choice[int]]:
    tables, user_id = request.store.tables, request.person.id
    records = await tables.of_user(user_id) + await visible_tables(request)
    records += await tables.of_user(user_id, is_open=False)
    names = {record.id: plain_table_name(record) for record in records}
    return [
        app_commands.Choice(name=name, value=table_id)
        for table_id, name in names.items()
        if typed.casefold() in name.casefold()
    ][:MENU_LIMIT]
