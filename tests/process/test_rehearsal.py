"""`tinstar rehearse`, on the stand-in."""

import re
import signal

import pytest
from simcord.backend.errors import BackendError

from bot.screens.actions import parse
from harness.standin.process import Bot
from harness.standin.server import TOKEN
from harness.standin.table import controls, text
from harness.standin.waiting import until


def verdicts(bot, verdict):
    return re.findall(rf"^{verdict} +(.*)", bot.output, re.MULTILINE)


def messages(standin):
    return {one.id for channel in standin.backend.messages.values() for one in channel.values()}


async def test_beside_a_running_bot_all_holds_and_nothing_is_touched_or_left(
    standin, saloon, bot, tmp_path
):
    backend, written = standin.backend, []
    await bot.start()
    table = await saloon.gather("goat", people=1)
    await bot.stop()  # The stand-in has room for one connection to its gateway.
    before, commands, stored = messages(standin), backend.commands[None], bot.database.read_bytes()
    standin.readers.append(written.append)
    numbers = set()
    standin.readers.append(
        lambda message: numbers.update(parse(c["custom_id"]).table_id for c in controls(message))
    )
    async with Bot(standin, tmp_path / "trial", TINSTAR_DATABASE=bot.database) as trial:
        link = f"https://discord.com/channels/{saloon.guild_id}/{saloon.channel_id}"
        await trial.spawn("rehearse", link, "--dm", f"<@{table.users[0]}>", "--pause", 0)
        await until(lambda: written, "the rehearsal's lobby")
        meant_for_the_bot = [
            table.press(table.users[0], table.lobby, "computer"),
            standin.interactions.command(table.users[0], saloon.channel_id, "help"),
        ]
        assert await trial.exit_status() == 0
    assert len(verdicts(trial, "ok")) == 14 and trial.output.endswith("All held.\n")
    assert not re.search(rf"\d{{15}}|{TOKEN}|Ann|Gulch|{tmp_path}", trial.output)
    assert [answer.message for answer in meant_for_the_bot] == [None, None]
    assert (messages(standin), bot.database.read_bytes()) == (before, stored)
    assert backend.commands[None] == commands and not backend.commands.get(saloon.guild_id)
    assert not backend.active_threads(saloon.guild_id)
    assert len({one.id for one in written if one.channel_id in backend.dm_channels.values()}) == 1
    assert numbers and table.id not in numbers
    assert any("win" in text(message) for message in written)


async def test_it_names_what_does_not_hold_and_goes_on(standin, saloon, bot):
    def misbehave(call):
        if call.method == "PUT" and call.body:
            return BackendError(400, 30034, "Max number of daily application command creates")
        if call.posts_a_message:
            call.body.pop("nonce", None)
            call.body.pop("flags", None)
        elif call.method == "PATCH" and call.written_channel:
            call.body.setdefault("attachments", [])
        return None

    standin.refuses, user_id = misbehave, saloon.member("Ann")
    standin.api.closed_dms.add(user_id)
    saloon.moderator.grant("manage_threads")
    assert await bot.run("rehearse", saloon.channel_id, "--dm", user_id, "--pause", 0) == 1
    expected = "daily application", "keeps a picture", "posted twice", "silent", "DMs are closed"
    for failure, words in zip(verdicts(bot, "FAIL"), expected, strict=True):
        assert words in failure
    assert not messages(standin) and not standin.backend.guilds[saloon.guild_id].thread_ids
    assert not bot.database.exists()


async def test_it_tidies_up_when_it_is_stopped(standin, saloon, bot):
    await bot.spawn("rehearse", saloon.channel_id)
    await until(lambda: messages(standin), "the lobby")
    assert await bot.stop(signal.SIGINT) == 1
    assert "was stopped" in bot.output and not messages(standin)


async def test_it_posts_nothing_where_it_lacks_a_permission(standin, saloon, bot):
    saloon.moderator.deny(saloon.channel_id, "attach_files")
    assert await bot.run("rehearse", saloon.channel_id) == 1
    assert "permissions: Attach Files." in bot.output and not messages(standin)


@pytest.mark.parametrize("typed", [["#saloon"], ["1" * 30], ["1", "--dm", "@ann"]])
async def test_a_name_is_not_an_id(tinstar, typed):
    assert "ight-click" in await tinstar("rehearse", *typed, status=2)
