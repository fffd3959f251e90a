"""Backups, restoring, the health check, the log and the Dockerfile."""

import json
import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.clock import Clock
from bot.logs import start_logging
from storage import open_store
from storage.database import MIGRATIONS
from storage.records import UptimeRecord
from tests.party import Party, controls, said, send_click

ROOT = Path(__file__).parents[2]


async def test_a_live_backup_restores_the_game_as_it_stood(server, tinstar, tmp_path):
    party = await Party.deal(server, 2)
    await party.move()
    backed_up = (await party.match()).save()
    backup = Path((await tinstar("backup")).strip())
    assert backup.parent == tmp_path / "backups" and backup.stat().st_mode & 0o077 == 0
    assert "already exists" in await tinstar("backup", backup, status=1)
    await party.hurry(until=lambda match: match.turn > 3)
    lost = await Party.gather(server, 1)
    assert "Another Tinstar" in await tinstar("restore", backup, status=1)

    async with server.stopped():
        assert "What it replaced" in await tinstar("restore", backup)
        last = party.thread.history()[-1].id

    assert (await party.match()).save() == backed_up and party.table.id > last
    assert (await Party.gather(server, 1)).id > lost.id
    join = controls(lost.lobby, "join")[0].custom_id
    assert "no table" in said(await send_click(server, party.host, lost.lobby, join))
    await party.move_until("accept")


async def test_what_is_not_a_backup_is_refused_and_a_damaged_database_is_replaced(
    tinstar, tmp_path
):
    database = tmp_path / "tinstar.sqlite3"
    assert "no database" in await tinstar("backup", status=1)
    async with open_store(database):
        await tinstar("backup", "good")
    (tmp_path / "junk").write_text("not a database, though it is long enough to pass for one")
    before = database.read_bytes()
    for bad in ("junk", "absent", database):
        await tinstar("restore", bad, status=1)
    assert database.read_bytes() == before
    database.write_bytes(b"x" * 5000)
    await tinstar("restore", "good")
    async with open_store(database) as store:
        assert await store.tables.started() == []


async def test_a_backup_is_made_before_a_migration_and_only_then(tmp_path):
    path = tmp_path / "old.sqlite3"
    with closing(sqlite3.connect(path)) as old:
        old.executescript(
            f"{MIGRATIONS[0].read_text()}; PRAGMA user_version = 1; INSERT INTO users VALUES (3, 4)"
        )
    for name in (path, path, tmp_path / "new.sqlite3"):
        async with open_store(name):
            pass
    [backup] = (tmp_path / "backups").iterdir()
    with closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("PRAGMA user_version").fetchall() == [(1,)]
        assert copy.execute("SELECT * FROM users").fetchall() == [(3, 4)]


async def test_health_needs_a_recent_pulse_from_a_connected_bot(tinstar, tmp_path):
    async with open_store(tmp_path / "tinstar.sqlite3") as store:
        for age, connected, status in ((0, True, 0), (0, False, 1), (61, True, 1)):
            await store.set_uptime(UptimeRecord(seen_at=Clock().now() - age, connected=connected))
            await tinstar("health", status=status)


def log_with(style, record, monkeypatch):
    chosen = {}
    monkeypatch.setattr(logging, "basicConfig", chosen.update)
    monkeypatch.setattr(logging, "captureWarnings", lambda capture: None)
    start_logging("INFO", style)
    return chosen["handlers"][0].format(record)


def test_a_log_line_is_json_with_the_table_and_without_the_errors_message(monkeypatch):
    card = "ace of " + "spades"
    try:
        raise KeyError(card)
    except KeyError as error:
        info = KeyError, error, error.__traceback__
    record = logging.LogRecord("bot", logging.ERROR, "", 0, "Two\nlines", (), info)
    record.table = 7
    line = log_with("json", record, monkeypatch)
    assert "\n" not in line and card not in line + log_with("text", record, monkeypatch)
    assert json.loads(line)["table"] == 7 and "KeyError" in json.loads(line)["trace"]


async def test_commands_are_registered_again_only_when_they_have_changed(server, monkeypatch):
    def syncs():
        return sum(r.method == "PUT" and "/commands" in r.path for r in server.env.http_requests)

    await server.restart()
    assert syncs() == 1
    monkeypatch.setattr("bot.discord_io.commands.say", lambda key: "Reworded")
    await server.restart()
    await server.restart()
    assert syncs() == 2


def test_the_docker_image_keeps_all_its_data_on_the_volume_and_is_not_root():
    steps = dict(line.partition(" ")[::2] for line in (ROOT / "Dockerfile").read_text().split("\n"))
    assert f"TINSTAR_DATABASE={steps['VOLUME']}/" in steps["ENV"]
    assert steps["USER"] not in ("0", "root") and '"health"' in steps["HEALTHCHECK"]
