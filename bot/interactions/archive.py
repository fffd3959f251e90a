"""Lists the games that are over."""

from collections.abc import Sequence

from bot.interactions.looking_back import open_replay
from bot.interactions.request import Request
from bot.referee.rights import may_watch
from bot.screens.archive import PAGE, Shelf, archive_screen
from storage.records import TableRecord

# How many are read for one page, of which some may be in channels that the user cannot see.
_BATCH = 60


async def list_games(request: Request, shelf: Shelf, start: int = 0) -> None:
    """In a DM, the user's own in every server."""
    person = request.person
    shelf = shelf if person.server_id else "mine"
    user_id = person.id if shelf == "mine" else None
    batch = await request.store.tables.archive(person.server_id, user_id, start, _BATCH)
    visible: list[TableRecord] = []
    older = start + _BATCH if len(batch) == _BATCH else None
    for index, record in enumerate(batch):
        if may_watch(person, record):
            if len(visible) == PAGE:
                older = start + index
                break
            visible.append(record)
    winners = {record.id: await _winners(request, record) for record in visible}
    screen = archive_screen(
        visible, winners, shelf, start, older, in_server=person.server_id is not None
    )
    await request.reply.in_place(screen)


async def replay_or_list(request: Request, table_id: int | None) -> None:
    """The table that was named, or the latest in this thread, or else the list to pick from."""
    here = await request.store.tables.in_thread(request.interaction.channel_id or 0)
    table_id = table_id or next((record.id for record in here if record.is_dealt), None)
    await (open_replay(request, table_id) if table_id else list_games(request, "server"))


async def _winners(request: Request, record: TableRecord) -> Sequence[int]:
    """A game that has no outcome stored has them in its save, if it has any."""
    return record.outcome.winners if record.outcome else (await request.snapshot(record.id)).winners
