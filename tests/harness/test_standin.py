"""What the stand-in adds on its socket: rate limits, latency, and the gateway's events."""

import random
import time
from dataclasses import replace

import aiohttp
import pytest

from harness.standin.rate_limits import RateLimits
from harness.standin.server import API, TOKEN, StandIn
from harness.standin.table import Saloon
from harness.standin.timing import DISCORD, HURRIED
from harness.strict.call import Call

GUILDS, MODERATION = 1 << 0, 1 << 2


class Limits(RateLimits):
    def __init__(self):
        self.time = 1000
        super().__init__(lambda: self.time, scale=1)

    def refuses(self, method, path):
        return self.admit(Call(method, path))[1]


def test_a_channel_takes_five_messages_in_five_seconds():
    limits, post = Limits(), Call("POST", "/channels/1/messages")
    left = [limits.admit(post)[0]["X-RateLimit-Remaining"] for _ in range(5)]
    assert left == ["4", "3", "2", "1", "0"]
    limits.time += 1.5
    headers, refusal = limits.admit(post)
    assert (refusal["retry_after"], refusal["global"]) == (3.5, False)
    assert (headers["Retry-After"], headers["X-RateLimit-Scope"]) == ("4", "user")
    assert not limits.refuses("POST", "/channels/2/messages")
    limits.time += 3.5
    assert not limits.admit(post)[1]


def test_a_bot_has_fifty_calls_a_second_and_answers_are_free():
    limits = Limits()
    assert not any(limits.refuses("POST", f"/channels/{n}/messages") for n in range(50))
    assert limits.refuses("GET", "/users/@me")["global"]
    assert not limits.refuses("POST", "/interactions/1/token/callback")
    assert not limits.refuses("PATCH", "/webhooks/1/token/messages/@original")
    limits.time += 1
    assert not limits.refuses("GET", "/users/@me")
    assert limits.refused == {"global": 1}


def test_the_bucket_for_threads_resets_in_five_minutes():
    headers, _ = Limits().admit(Call("POST", "/channels/1/messages/2/threads"))
    assert headers["X-RateLimit-Remaining"] == "49"
    assert float(headers["X-RateLimit-Reset-After"]) == 300


@pytest.fixture
async def session():
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as opened:
        yield opened


async def test_a_call_takes_100_to_300_ms(session):
    source = random.Random(1)
    assert all(0.05 <= DISCORD.one_way(source) <= 0.15 for _ in range(100))
    async with StandIn() as standin:
        start = time.monotonic()
        await session.get(f"{standin.url}{API}/users/@me")
        assert time.monotonic() - start >= 0.1


async def test_a_429_comes_as_discord_py_expects_it(session):
    async with StandIn(timing=replace(HURRIED, windows=1000)) as standin:
        url = f"{standin.url}{API}/channels/{Saloon(standin).channel_id}/messages"
        replies = [await session.post(url, json={"content": "x"}) for _ in range(6)]
        assert [reply.status for reply in replies] == [200] * 5 + [429]
        assert "Via" in replies[-1].headers and (await replies[-1].json())["retry_after"] > 0
        assert standin.invalid_calls == 1


async def events_until(socket, last):
    events = []
    while not events or events[-1]["t"] != last:
        events.append(await socket.receive_json())
    return events


async def test_the_gateway_tells_a_bot_only_what_it_may_know(session):
    async with StandIn(timing=HURRIED) as standin:
        saloon = Saloon(standin)
        moderator, ann = saloon.moderator, saloon.member("Ann")
        posts = [moderator.open_forum_post()[1] for _ in range(2)]
        moderator.archive(posts[0])
        private = moderator.open_private_thread(saloon.channel_id, ann)
        async with session.ws_connect(f"{standin.url}/gateway") as socket:
            await socket.receive_json()
            await socket.send_json({"op": 2, "d": {"intents": GUILDS | MODERATION}})
            server = (await events_until(socket, "GUILD_CREATE"))[-1]["d"]
            assert [int(thread["id"]) for thread in server["threads"]] == posts[1:]

            moderator.lock(private)
            moderator.ban(ann)
            moderator.deny(saloon.channel_id, "attach_files")
            moderator.kick_bot()
            moderator.lock(posts[1])
            moderator.invite_bot()
            events = await events_until(socket, "GUILD_CREATE")
    assert [event["t"] for event in events] == ["CHANNEL_UPDATE", "GUILD_DELETE", "GUILD_CREATE"]
    assert "unavailable" not in events[-1]["d"]


async def test_a_click_that_is_answered_late_has_failed(session):
    async with StandIn(timing=replace(DISCORD, latency=(0, 0))) as standin:
        backend, ann = standin.backend, Saloon(standin).member("Ann")
        message = backend.create_message(backend.get_dm_channel(ann).id, backend.bot_user.id, "x")
        async with session.ws_connect(f"{standin.url}/gateway") as socket:
            await socket.receive_json()
            await socket.send_json({"op": 2, "d": {"intents": GUILDS}})
            await events_until(socket, "READY")
            answer = standin.interactions.click(ann, message, "button")
            click = (await events_until(socket, "INTERACTION_CREATE"))[-1]["d"]
            backend.advance_clock(3)
            url = f"{standin.url}{API}/interactions/{click['id']}/{click['token']}/callback"
            assert (await session.post(url, json={"type": 6})).status == 404
        assert await answer is None and standin.interactions.too_late == 1
