import aiohttp
import pytest

from bot.demo.site import serving
from tests.demo.client import Client


@pytest.fixture
async def http(server):
    async with serving(server, "goat", 3) as address, aiohttp.ClientSession(address) as session:
        yield session


@pytest.fixture
async def tab(http):
    """Opens a tab and, given a name, enters under it."""

    async def opened(name=None, language="en"):
        client = Client(await http.ws_connect("/socket"))
        client.language = language
        if name is not None:
            client.key = (await client.ask("enter", name=name))["key"]
        return client

    return opened
