"""The SQLite file: opening it, migrating it, and transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    asynccontextmanager,
    contextmanager,
)
from pathlib import Path
from typing import Any, Literal, NamedTuple

import aiosqlite
from filelock import FileLock, Timeout

from storage.backups import back_up
from storage.damage import remedy, require_not_emptied
from storage.errors import DatabaseInUse, StorageError
from storage.ownership import give_to_owner_of
from storage.writer import BUSY_SECONDS, Writer

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_CACHE_KIB = 400  # For each connection. A reader drops its cache at every commit anyway.

Access = Literal["own", "claimed", "share", "read"]
"""To own the file is to lock out other bots, and to create and migrate it; "claimed" is the same
under a lock already taken. One that is shared is written to beside the bot that owns it."""


class _Connection(NamedTuple):
    direct: sqlite3.Connection
    threaded: aiosqlite.Connection


class Database:
    """One connection writes. Others read, so that they never see an open transaction.

    Whatever may take long, as a commit does, runs in a connection's thread. The few rows that a
    move reads and writes by key do not: the trip there costs ten times as much as they do.
    """

    def __init__(self, reader: _Connection, writer: _Connection, by_key: _Connection) -> None:
        self._reader = reader.threaded
        self._writer = Writer(*writer)
        self._changes = writer.direct
        self._by_key = by_key.direct

    def look_up(self, query: str, *values: object) -> Sequence[Any]:
        """Read a few rows by their key."""
        try:
            return self._by_key.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    def change(self, statement: str, *rows: Sequence[object]) -> None:
        """Write a few rows by their key, inside `transaction`."""
        self._changes.executemany(statement, rows)

    async def read(self, query: str, *values: object) -> Sequence[Any]:
        try:
            return list(await self._reader.execute_fetchall(query, values))
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    def transaction(self) -> AbstractAsyncContextManager[aiosqlite.Connection]:
        return self._writer.transaction()

    async def write(self, statement: str, *values: object) -> None:
        async with self.transaction() as connection:
            await connection.execute(statement, values)

    async def wait_for_commit(self) -> None:
        await self._writer.wait_for_commit()

    async def scrub(self) -> None:
        await self._writer.scrub()


@asynccontextmanager
async def open_database(path: Path, access: Access = "own") -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        with _explaining(path):
            require_not_emptied(path.resolve())
        if access == "own":
            path = stack.enter_context(claim(path))
        with _explaining(path):
            mode = "ro" if access == "read" else "rw"
            reader = writer = await _connect(stack, path, mode)
            version = await _version(reader.threaded, path)
            if access == "share" and version < len(MIGRATIONS):
                raise StorageError(f"An older Tinstar is using {path}. Restart it first.")
            if access != "read":
                await _migrate(writer.threaded, path, version)
                reader = await _connect(stack, path, mode)
            by_key = await _connect(stack, path, mode)
        database = Database(reader, writer, by_key)
        stack.push_async_callback(database.wait_for_commit)
        yield database


@contextmanager
def claim(path: Path) -> Iterator[Path]:
    """Create the file if need be, and lock out any other bot, by whatever name it knows it."""
    with _explaining(path):
        path = path.resolve()
        # Other accounts on the machine have no business reading players' hands.
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = FileLock(f"{path}.lock", timeout=0, thread_local=False).acquire()
    with lock:
        with _explaining(path):
            give_to_owner_of(path, Path(f"{path}.lock"))
            if not path.exists():
                path.touch(mode=0o600)
                give_to_owner_of(path.parent, path)
        yield path


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise DatabaseInUse(
            f"Another Tinstar is using {path}. Stop it, or set TINSTAR_DATABASE to another file."
        ) from None
    except (OSError, sqlite3.OperationalError) as error:
        raise StorageError(
            f"Cannot open {path}: {getattr(error, 'strerror', None) or error}. Let this user "
            "write to that folder, or set TINSTAR_DATABASE to a file somewhere else."
        ) from error
    except sqlite3.DatabaseError as error:
        raise StorageError(
            f"{path} is damaged or is not a database ({error}). "
            f"Check TINSTAR_DATABASE. {remedy(path)}"
        ) from error


async def _connect(stack: AsyncExitStack, path: Path, mode: str) -> _Connection:
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    direct = sqlite3.connect(
        uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS, check_same_thread=False
    )
    direct.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
    threaded = aiosqlite.Connection(lambda: direct, iter_chunk_size=64)
    return _Connection(direct, await stack.enter_async_context(threaded))


async def _version(connection: aiosqlite.Connection, path: Path) -> int:
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise StorageError(
            f"{path} was written by a newer version of Tinstar (schema {version}; this one knows "
            f"{len(MIGRATIONS)}). Upgrade Tinstar, or restore an older backup."
        )
    if not version and await connection.execute_fetchall("SELECT 1 FROM sqlite_master"):
        raise StorageError(
            f"{path} belongs to another program. Set TINSTAR_DATABASE to another file."
        )
    return int(version)


async def _migrate(connection: aiosqlite.Connection, path: Path, version: int) -> None:
    if 0 < version < len(MIGRATIONS):
        await asyncio.to_thread(back_up, path, f"schema-{version}")
    await connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
    )
    for number, migration in enumerate(MIGRATIONS[version:], version + 1):
        script = migration.read_text(encoding="utf-8")
        await connection.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;"
        )
