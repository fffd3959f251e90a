import asyncio
import dataclasses
import logging
import os
import random
from types import SimpleNamespace

import hypothesis
import pytest
from simcord.http import router
from typer.testing import CliRunner

from bot.cli import app
from bot.offline import OfflineServer
from games import CATALOG
from harness.strict.api import StrictApi
from harness.strict.moderator import Moderator
from tests.faults import Faults
from tests.games.toy import TOY
from tests.troubles import Network

pytest_plugins = ["tests.shortcuts"]

# A run repeats unless TEST_SEED asks for other cases, and no test is timed.
hypothesis.settings.register_profile(
    "tinstar", derandomize="TEST_SEED" not in os.environ, deadline=None, database=None
)
hypothesis.settings.load_profile("tinstar")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of a real process often wait."""
    return (yield) + 1


@pytest.fixture
def toy(monkeypatch):
    """Puts the toy game in the catalog. Call it with fields to change, to put a variant there."""

    def install(**changes):
        monkeypatch.setitem(CATALOG, "toy", dataclasses.replace(TOY, **changes))

    install()
    return install


@pytest.fixture
async def server(tmp_path, request):
    if "toy" in request.fixturenames:  # It must be there when the commands are declared.
        request.getfixturevalue("toy")
    if "strict" in request.fixturenames:
        request.getfixturevalue("strict")
    async with OfflineServer(database=tmp_path / "tinstar.sqlite3") as offline:
        yield offline


@pytest.fixture
def strict(monkeypatch):
    """Makes the offline Discord refuse what the real one does. A malformed call fails the test."""
    api = StrictApi(router.dispatch)
    monkeypatch.setattr(router, "dispatch", api.dispatch)
    yield api
    assert not api.malformed, api.malformed[0]


@pytest.fixture
async def moderator(strict, server):
    """The bot is left with only the permissions that its invite link asks for."""
    made = Moderator(server.env.backend, server.env.guild.id)
    await server.idle()
    return made


@pytest.fixture
def network(monkeypatch):
    return Network(monkeypatch)


@pytest.fixture
def faults(strict, monkeypatch):
    return Faults(monkeypatch)


@pytest.fixture
def locales(server):
    """Each user's Discord language, by their id."""
    return server.locales


@pytest.fixture
def tinstar(tmp_path, monkeypatch):
    """Runs the command line in a thread, on the same database as `server`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("TINSTAR_DATABASE", str(tmp_path / "tinstar.sqlite3"))

    async def run(*arguments, status=0):
        words = [str(argument) for argument in arguments]
        result = await asyncio.to_thread(CliRunner().invoke, app, words, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture(autouse=True)
def _repeatable_deals(monkeypatch):
    """Set TEST_SEED to run the tests on other deals."""
    source = random.Random(os.environ.get("TEST_SEED", ""))
    secrets = SimpleNamespace(token_hex=lambda size: source.randbytes(size).hex())
    monkeypatch.setattr("bot.referee.referee.secrets", secrets)


@pytest.fixture(autouse=True)
def _no_unexpected_faults(request, caplog):
    """The bot survives its own bugs by logging them, so a logged error must fail the test."""
    yield
    if request.node.get_closest_marker("faulty") is None:
        errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors, errors[0]
