"""Reads a match straight from the database, without the referee."""

from games import BadSave, Match
from storage import Store


async def load_match(store: Store, table_id: int) -> Match:
    record, save = await store.tables.load(table_id) or (None, None)
    if record is None or save is None:
        raise BadSave("that table has no game")
    return Match.load(save, await store.tables.content(record.content_digest))
