import pytest

from harness.standin.process import UNLIMITED, Bot
from harness.standin.server import StandIn
from harness.standin.table import Saloon
from harness.standin.timing import HURRIED


@pytest.fixture
async def standin():
    async with StandIn(timing=HURRIED) as server:
        yield server


@pytest.fixture
async def bot(standin, tmp_path):
    """Not yet started."""
    async with Bot(standin, tmp_path / "bot", **UNLIMITED) as process:
        yield process


@pytest.fixture
def saloon(standin):
    return Saloon(standin)
