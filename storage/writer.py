"""The one connection that writes. Transactions that come together share a commit."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import aiosqlite

from storage.errors import StorageError

BUSY_SECONDS = 2
"""How long to wait for another process that is writing."""


@dataclass
class _Batch:
    commit: asyncio.Task[None] | None = None
    error: sqlite3.Error | None = None


class Writer:
    def __init__(self, direct: sqlite3.Connection, threaded: aiosqlite.Connection) -> None:
        self._direct = direct
        self._threaded = threaded
        self._lock = asyncio.Lock()
        self._batch: _Batch | None = None
        self._last_commit: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """It ends once its changes are on disk. If it raises, only its own are undone."""
        try:
            async with self._lock:
                batch = self._batch or await self._begin()
                self._direct.execute("SAVEPOINT one")
                try:
                    yield self._threaded
                    self._direct.execute("RELEASE one")
                except BaseException:
                    await self._undo(batch)
                    raise
            await self._finish(batch.commit)
            if batch.error:
                raise batch.error
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    async def scrub(self) -> None:
        """Empty the write-ahead log, which holds copies of what has been deleted."""
        async with self._lock:
            await self._commit_now()
            with suppress(sqlite3.Error):  # It is overwritten in time anyway.
                await self._threaded.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def wait_for_commit(self) -> None:
        await self._finish(self._last_commit)

    async def _begin(self) -> _Batch:
        if not self._begin_at_once():
            try:
                await self._threaded.execute("BEGIN IMMEDIATE")
            except BaseException:
                await self._threaded.rollback()
                raise
        batch = self._batch = _Batch()
        batch.commit = self._last_commit = asyncio.create_task(self._commit(batch))
        return batch

    def _begin_at_once(self) -> bool:
        """False if another process is writing. Only that wait is worth a trip to the thread."""
        self._direct.execute("PRAGMA busy_timeout = 0")
        try:
            self._direct.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
        finally:
            self._direct.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
        return True

    async def _undo(self, batch: _Batch) -> None:
        try:
            await self._threaded.execute("ROLLBACK TO one")
        except sqlite3.Error as error:  # After a full disk, SQLite has undone them all.
            batch.error, self._batch = error, None
            await self._threaded.rollback()

    async def _commit(self, batch: _Batch) -> None:
        """Its turn at the lock comes after that of every transaction that is already waiting."""
        async with self._lock:
            if self._batch is batch:
                await self._commit_now()

    async def _commit_now(self) -> None:
        if batch := self._batch:
            self._batch = None
            try:
                await self._threaded.commit()
            except sqlite3.Error as error:
                batch.error = error
                await self._threaded.rollback()

    async def _finish(self, commit: asyncio.Task[None] | None) -> None:
        """Even if cancelled, since the caller's locks must last until the outcome is known."""
        if commit:
            try:
                await asyncio.shield(commit)
            except asyncio.CancelledError:
                await asyncio.wait([commit])
                raise
