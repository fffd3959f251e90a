"""Finds out who has left a table's server, or been banned. Discord does not tell the bot."""

from contextlib import suppress

from bot.discord_io.answers import Failure
from bot.interactions.request import Request
from bot.referee.rights import may_watch
from bot.text import Refusal
from storage.records import TableRecord


async def require_member(request: Request, table_id: int) -> None:
    """Before someone uses a power from outside the server, such as from their DMs."""
    person, stored = request.person, await request.store.tables.load(table_id)
    if not (stored and may_watch(person, stored[0])):
        return  # The referee will refuse them.
    guild_id = stored[0].place.guild_id
    if person.server_id != guild_id and not await request.calls.is_member(guild_id, person.id):
        await request.clubs.dismiss(guild_id, person.id)
        raise Refusal("not-member")


async def check_after_a_move(request: Request, record: TableRecord) -> None:
    """For a player whom the server has not seen for a day. Call it once they have their answer."""
    if record.is_open and request.clubs.member_checks.is_due(
        (record.place.guild_id, request.person.id)
    ):
        with suppress(Failure):
            await require_member(request, record.id)


async def free_deserted_seats(request: Request, table_id: int) -> bool:
    """Before someone looks for a seat in a game in progress, or for a vote about a silent one.

    True if it freed any.
    """
    record, freed = (await request.snapshot(table_id)).record, False
    if record.status == "playing" and request.clubs.roll_calls.is_due(table_id):
        for user_id in {*record.user_ids(), record.host_id} - {request.person.id, 0}:
            if not await request.calls.is_member(record.place.guild_id, user_id):
                await request.clubs.dismiss(record.place.guild_id, user_id)
                freed = freed or user_id in record.user_ids()
    return freed
