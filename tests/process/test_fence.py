"""A bot under test reaches its own stand-in and nothing else. Every address here is our own."""

from harness.standin.launch import STRAYED
from harness.standin.process import Bot
from harness.standin.server import StandIn


async def test_a_stand_in_must_be_given_by_its_loopback_address(standin, tmp_path):
    by_name = standin.url.replace("127.0.0.1", "localhost")
    async with Bot(standin, tmp_path, STANDIN_URL=by_name) as bot:
        assert await bot.run("run") == 1
    assert "must be on 127.0.0.1" in bot.output
    assert standin.calls == 0


async def test_a_bot_that_is_sent_elsewhere_is_stopped_before_it_connects(standin, bot):
    async with StandIn() as elsewhere:
        standin.gateway.url = elsewhere.gateway.url
        assert await bot.run("run") == STRAYED
    assert standin.calls > 0
    assert elsewhere.gateway.sessions == 0
