"""A damaged or emptied database is noticed, and what root makes stays the service's."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from bot.clock import Clock
from storage import StorageError, open_store
from storage.damage import require_sound
from storage.records import UptimeRecord

RELEASED = Path(__file__).parents[1] / "stored" / "0.1.0" / "tinstar.sqlite3"
PAGE, NOBODY = 4096, 65534


@pytest.fixture
def database(tmp_path):
    return Path(shutil.copy(RELEASED, tmp_path))


def zero(path, page):
    with path.open("rb+") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        query = "SELECT * FROM {}"
        return [connection.execute(query.format(name)).fetchall() for (name,) in tables.fetchall()]


def test_a_zeroed_page_is_found_unless_it_held_nothing(database):
    whole, found = contents(database), 0
    require_sound(database)
    for page in range(RELEASED.stat().st_size // PAGE):
        shutil.copy(RELEASED, database)
        zero(database, page)
        try:
            require_sound(database)
        except StorageError:
            found += 1
        else:
            assert contents(database) == whole, f"page {page}"
    assert found > 90


async def test_health_and_doctor_name_the_newest_backup_that_is_sound(database, tinstar):
    async with open_store(database) as store:
        await store.set_uptime(UptimeRecord(seen_at=Clock().now(), connected=True))
    _, sound, spoilt = [(await tinstar("backup")).strip() for _ in range(3)]
    assert await tinstar("health") == "ok\n"
    zero(Path(spoilt), 50)
    zero(database, 50)
    for command in ("health", "doctor"):
        assert f'tinstar restore "{sound}"' in await tinstar(command, status=1)
    await tinstar("restore", sound)
    await tinstar("health")


@pytest.mark.parametrize("size", [0, 1, None])
async def test_an_emptied_database_is_refused_beside_its_backups(database, tinstar, size):
    backup = (await tinstar("backup")).strip()
    database.unlink() if size is None else os.truncate(database, size)
    with pytest.raises(StorageError, match="empty or missing"):
        async with open_store(database):
            pass
    for command in (["health"], ["doctor"], ["backup"], ["pack", "list"]):
        assert f'tinstar restore "{backup}"' in await tinstar(*command, status=1)
    async with open_store(database.with_name("tinstar-2.sqlite3")) as afresh:
        assert await afresh.tables.started() == []
    await tinstar("restore", backup)
    async with open_store(database) as store:
        assert await store.tables.started()


async def test_an_emptied_database_keeps_its_log(database):
    os.truncate(database, 0)
    log = Path(f"{database}-wal")
    log.write_bytes(bytes(PAGE))
    with pytest.raises(StorageError, match="no sound backup"):
        async with open_store(database):
            pass
    assert log.exists()


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can give files away")
@pytest.mark.parametrize("is_lost", [False, True])
async def test_what_root_makes_belongs_to_the_services_user(database, tinstar, tmp_path, is_lost):
    for path in (tmp_path, database):
        os.chown(path, NOBODY, NOBODY)
    database.chmod(0o640)
    if is_lost:
        database.unlink()
    else:
        await tinstar("backup")
    await tinstar("restore", shutil.copy(RELEASED, tmp_path / "given"))
    await tinstar("pack", "list")
    made = [path for path in tmp_path.rglob("*") if not path.name.startswith("given")]
    assert {(path.stat().st_uid, path.stat().st_gid) for path in made} == {(NOBODY, NOBODY)}
    assert stat.S_IMODE(database.stat().st_mode) == (0o600 if is_lost else 0o640)
