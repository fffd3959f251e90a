"""Each way in which a start can fail names its cause and its remedy, and changes nothing."""

import os
import sqlite3
import stat
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from simcord.backend.errors import BackendError

from harness.standin.audit import audit
from harness.standin.process import ROOT, Bot

NOBODY = 65534


async def complaint(bot):
    """The last line of a bot that refuses to run."""
    assert await bot.run("run") == 1
    assert "Traceback" not in bot.output
    return bot.output.splitlines()[-1]


async def test_a_missing_token(standin, bot):
    bot.variables["DISCORD_TOKEN"] = None
    said = await complaint(bot)
    assert "DISCORD_TOKEN is not set" in said and "tinstar demo" in said
    assert standin.calls == 0
    assert not bot.database.exists()


async def test_a_wrong_token(standin, bot):
    bot.variables["DISCORD_TOKEN"] = "not.the.right-token"
    said = await complaint(bot)
    assert "refused DISCORD_TOKEN" in said and "Reset Token" in said
    assert "not.the.right-token" not in bot.output
    assert standin.calls == 1, "Discord bans an address that keeps sending a bad token"


async def test_commands_that_discord_rejects(standin, bot):
    fault = {"0": {"description": {"_errors": [{"code": "X", "message": "Must be 100 or fewer"}]}}}
    rejection = BackendError(400, 50035, "Invalid Form Body", errors=fault)
    standin.refuses = lambda call: call.method == "PUT" and rejection
    assert await bot.run("run") == 1
    assert "rejected the slash commands" in bot.output and "Must be 100 or fewer" in bot.output
    assert "network" not in bot.output and "Traceback" not in bot.output


@pytest.mark.parametrize(
    ("status", "code", "advice"),
    [(403, 20026, "code 20026: As Discord puts it"), (503, 0, "503. The fault is Discord's")],
)
async def test_any_other_refusal_is_not_blamed_on_the_network(standin, bot, status, code, advice):
    refusal = BackendError(status, code, "As Discord puts it")
    standin.refuses = lambda call: call.method == "PUT" and refusal
    assert advice in await complaint(bot)


async def test_a_database_from_a_newer_version(standin, bot):
    with closing(sqlite3.connect(bot.database)) as connection:
        connection.executescript("CREATE TABLE later (id); PRAGMA user_version = 9999")
    before = bot.database.read_bytes()
    said = await complaint(bot)
    assert str(bot.database) in said and "newer version" in said and "Upgrade" in said
    assert bot.database.read_bytes() == before
    assert standin.calls == 0


async def test_a_second_bot_declines_and_the_first_plays_on(standin, saloon, bot, tmp_path):
    await bot.start()
    table = await saloon.deal("goat")
    alias = tmp_path / "another-name.sqlite3"
    alias.symlink_to(bot.database)
    async with Bot(standin, tmp_path / "second", TINSTAR_DATABASE=alias) as second:
        said = await complaint(second)
    assert "Another Tinstar is using" in said and "TINSTAR_DATABASE" in said
    assert standin.gateway.sessions == 1
    assert (await table.move()).acknowledged


@pytest.fixture
async def unprivileged(standin):
    """A bot that is not root, and whose home and data folder are its own and empty."""
    as_root = os.getuid() == 0
    needed = ROOT, Path(sys.prefix)
    way_there = {folder for path in needed for folder in (path, *path.parents)}
    if as_root and not all(folder.stat().st_mode & stat.S_IXOTH for folder in way_there):
        pytest.skip("only root can read this checkout or its packages")
    with tempfile.TemporaryDirectory() as name:  # pytest's own folders are closed to others.
        home = Path(name)
        (home / "data").mkdir()
        async with Bot(standin, home, TINSTAR_DATABASE=home / "data" / "tinstar.sqlite3") as bot:
            if as_root:
                bot.variables["STANDIN_USER"] = NOBODY
                for folder in (home, home / "data"):
                    os.chown(folder, NOBODY, NOBODY)
            yield bot


async def test_an_empty_data_folder_just_works_and_holds_everything(saloon, unprivileged):
    bot = await unprivileged.start()
    table = await saloon.deal("goat")
    assert (await table.move()).acknowledged
    await bot.settle()
    audit(bot.ledger, table)
    assert bot.database.stat().st_uid != 0
    assert stat.S_IMODE(bot.database.stat().st_mode) == 0o600
    assert {path.name for path in bot.folder.iterdir()} == {"data", "output.log"}


async def test_an_unwritable_data_folder(standin, unprivileged):
    unprivileged.database.parent.chmod(0o555)
    said = await complaint(unprivileged)
    assert str(unprivileged.database) in said
    assert "write to that folder" in said and "TINSTAR_DATABASE" in said
    assert standin.calls == 0
