import asyncio
import sqlite3
import threading
from contextlib import closing

import aiosqlite
import pytest

from storage import DatabaseInUse, StorageError, open_store
from storage.database import MIGRATIONS
from storage.records import (
    Delivery,
    EventRow,
    MoveRow,
    Place,
    Profile,
    Seat,
    TableRecord,
    TableSettings,
)
from storage.tables import TableWrite


def a_table():
    place, seats = Place(guild_id=1, channel_id=2), [Seat(user_id=3, name="Ann")]
    return TableRecord(
        rules=TableSettings(game="goat"), place=place, host_id=3, seats=seats, active_at=0
    )


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


async def test_the_first_start_makes_the_folder_and_a_durable_private_file(tmp_path):
    path = tmp_path / "a b" / "c#?" / "tinstar.sqlite3"
    async with open_store(path) as store, store.database.transaction() as connection:
        assert await connection.execute_fetchall("PRAGMA journal_mode") == [("wal",)]
        assert await connection.execute_fetchall("PRAGMA synchronous") == [(2,)]
    assert path.stat().st_mode & 0o077 == 0


def test_migrations_are_numbered_from_one_without_a_gap():
    assert [int(path.name[:3]) for path in MIGRATIONS] == list(range(1, len(MIGRATIONS) + 1))


async def test_a_database_with_the_first_schema_is_migrated_whole(tmp_path):
    path, record = tmp_path / "old.sqlite3", a_table()
    record.id = 1
    run_sql(
        path,
        f"""{MIGRATIONS[0].read_text()}; PRAGMA user_version = 1;
        INSERT INTO tables (guild_id, is_open, version, record, save)
            VALUES (1, 1, 1, '{record.model_dump_json()}', 'the save');
        INSERT INTO users VALUES (3, 44);""",
    )
    async with open_store(path) as store:
        assert await store.tables.load(1) == (record, "the save")
        assert await store.people.dm_channel(3) == 44
        assert await store.people.profile(3) == Profile()
        await store.people.add_note(1, 3, "new")
        assert await store.people.notes(1, 3) == [(1, "new")]


async def test_a_move_is_one_transaction(tmp_path):
    async with open_store(tmp_path / "db") as store:
        record = a_table()
        await store.tables.create(TableWrite(record))
        move, event = MoveRow(1, 0, "1.0", "x", "player", 1, 0), EventRow(1, 1, None, "A", "{}")
        with pytest.raises(StorageError):
            await store.tables.commit(
                TableWrite(record, "save", moves=[move], events=[event, event])
            )
        assert (await store.tables.load(record.id))[1] is None
        assert await store.database.read("SELECT * FROM moves") == []


@pytest.mark.parametrize(
    ("prepare", "advice"),
    [
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer version.*Upgrade"),
        (lambda path: run_sql(path, "CREATE TABLE theirs (a)"), "another program"),
        (lambda path: path.write_bytes(b"not a database " * 99), "damaged.*Restore"),
    ],
)
async def test_a_file_that_is_not_ours_is_refused_and_left_alone(tmp_path, prepare, advice):
    path = tmp_path / "db"
    prepare(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=advice):
        async with open_store(path):
            pass
    assert path.read_bytes() == before


async def test_a_second_bot_is_turned_away_even_by_another_name_until_the_first_stops(tmp_path):
    path, alias = tmp_path / "db", tmp_path / "alias"
    alias.symlink_to(path)
    async with open_store(path):
        with pytest.raises(DatabaseInUse, match="Stop it"):
            async with open_store(alias):
                pass
    async with open_store(alias) as store:
        assert await store.tables.started() == []


def count_commits(monkeypatch, *, fail=False):
    commits, commit = [], aiosqlite.Connection.commit

    async def counted(connection):
        commits.append(connection)
        if fail:
            raise sqlite3.OperationalError("disk I/O error")
        await commit(connection)

    monkeypatch.setattr(aiosqlite.Connection, "commit", counted)
    return commits


async def refuse_together(store, middle):
    """Three transactions that share a commit. Returns their errors, and what was stored."""

    async def note(code):
        async with store.database.transaction() as connection:
            await connection.execute("INSERT INTO discord_refusals VALUES (?, 0)", (code,))
            if code == 2 and middle:
                await connection.execute(middle)
                raise sqlite3.OperationalError("it failed")

    errors = await asyncio.gather(*map(note, (1, 2, 3)), return_exceptions=True)
    return [isinstance(error, StorageError) for error in errors], await store.refusals_since(0)


@pytest.mark.parametrize(
    ("middle", "failed", "stored"),
    [
        ("", [False, False, False], [1, 2, 3]),
        ("SELECT 1", [False, True, False], [1, 3]),
        ("ROLLBACK", [True, True, False], [3]),  # As SQLite itself may, when the disk is full.
    ],
)
async def test_of_those_that_share_a_commit_just_the_stored_ones_succeed(
    tmp_path, middle, failed, stored
):
    async with open_store(tmp_path / "db") as store:
        assert await refuse_together(store, middle) == (failed, stored)


async def test_a_commit_that_fails_fails_all_that_share_it(tmp_path, monkeypatch):
    async with open_store(tmp_path / "db") as store:
        count_commits(monkeypatch, fail=True)
        assert await refuse_together(store, "") == ([True] * 3, [])
        monkeypatch.undo()
        assert await refuse_together(store, "") == ([False] * 3, [1, 2, 3])


async def test_a_cancelled_transaction_is_over_by_the_time_that_it_says_so(tmp_path, monkeypatch):
    async with open_store(tmp_path / "db") as store:
        commit = aiosqlite.Connection.commit

        async def slowly(connection):
            noting.cancel()
            await asyncio.sleep(0.02)
            await commit(connection)

        monkeypatch.setattr(aiosqlite.Connection, "commit", slowly)
        noting = asyncio.create_task(store.note_refusal(1, 0))
        await asyncio.wait([noting])
        assert noting.cancelled() and await store.refusals_since(0) == [1]


async def test_deliveries_that_come_together_share_a_commit_and_are_all_kept(tmp_path, monkeypatch):
    async with open_store(tmp_path / "db") as store:
        for table_id in range(1, 21):
            await store.database.write(
                "INSERT INTO tables (id, guild_id, is_open, version, record)"
                " VALUES (?, 0, 1, 1, '')",
                table_id,
            )
        commits = count_commits(monkeypatch)
        # Table 21 has been deleted, and every odd one is still owed something.
        saves = (store.set_delivery(n, Delivery(events=n), 1 - n % 2) for n in range(1, 22))
        await asyncio.gather(*saves)
        assert len(commits) == 1
        assert [(await store.delivery(n)).events for n in range(1, 22)] == [*range(1, 21), 0]
        assert await store.tables.undelivered() == [*range(1, 21, 2)]


async def test_a_write_waits_for_another_process_without_holding_up_the_loop(tmp_path, monkeypatch):
    monkeypatch.setattr("storage.database.BUSY_SECONDS", 60)
    async with open_store(tmp_path / "db") as store:
        with closing(sqlite3.connect(tmp_path / "db", check_same_thread=False)) as other:
            other.execute("BEGIN IMMEDIATE")
            rescue = threading.Timer(30, other.commit)  # For a loop that is held up.
            rescue.start()
            noting = asyncio.create_task(store.note_refusal(1, 0))
            await asyncio.sleep(0.02)
            rescue.cancel()
            assert other.in_transaction and not noting.done()
            other.commit()
        await noting
        assert await store.refusals_since(0) == [1]
