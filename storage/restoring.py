"""Puts a backup in the database's place."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from storage.backups import backup_path, copy_database
from storage.database import claim, open_database
from storage.errors import StorageError
from storage.ownership import give_to_owner_of
from storage.records import ThreadPosted
from storage.store import Store

# How far table numbers jump when the database that is replaced cannot say how far they had got.
_UNKNOWN_TABLES = 10_000


async def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the database that it replaced has been put, if there was one."""
    if not backup.is_file() or not backup.stat().st_size or backup.resolve() == database.resolve():
        raise StorageError(f"{backup} is not a backup. Name a file made by `tinstar backup`.")
    async with open_database(backup, "read") as copy:  # It refuses a newer Tinstar's, too.
        if await copy.read("PRAGMA user_version") == [(0,)]:
            raise StorageError(f"{backup} is empty. Name a file made by `tinstar backup`.")
    with claim(database) as database:
        draft, aside = database.with_name(f"{database.name}.restoring"), None
        copy_database(backup, draft)
        give_to_owner_of(database, draft)
        shutil.copymode(database, draft)
        last_table = _last_table(database)
        if database.stat().st_size:
            aside = backup_path(database, "replaced")
            aside.parent.mkdir(exist_ok=True, mode=0o700)
            give_to_owner_of(database, aside.parent)
            for suffix in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{database}{suffix}").replace(f"{aside}{suffix}")
        draft.replace(database)
        async with open_database(database, "claimed") as restored:
            await _catch_up(Store(restored), last_table)
    return aside


def _last_table(database: Path) -> int | None:
    with suppress(sqlite3.Error), closing(sqlite3.connect(database)) as connection:
        query = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'tables'"
        return int(connection.execute(query).fetchone()[0])
    return None


async def _catch_up(store: Store, last_table: int | None) -> None:
    """Discord shows messages from after the backup. Their buttons must not work at some new table
    of the same number, and every game needs a fresh table and fresh hands below them."""
    async with store.database.transaction() as connection:
        await connection.execute(
            "INSERT INTO sqlite_sequence SELECT 'tables', 0"
            " WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'tables')"
        )
        await connection.execute(
            "UPDATE sqlite_sequence SET seq = max(seq, coalesce(?, seq + ?)) WHERE name = 'tables'",
            (last_table, _UNKNOWN_TABLES),
        )
        await connection.execute("UPDATE tables SET delivered = 0 WHERE is_open")
    for table_id in await store.tables.undelivered():
        delivery = await store.delivery(table_id)
        delivery.lobby.digest = ""
        outdated = [delivery.thread.message_id] if delivery.thread.message_id else []
        delivery.thread = ThreadPosted(posts=delivery.thread.posts, outdated=outdated)
        for posted in delivery.players.values():
            posted.message_id = None
        await store.set_delivery(table_id, delivery)
