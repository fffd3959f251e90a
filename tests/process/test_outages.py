"""Time for which the bot could not be reached is given back."""

import pytest

from harness.standin.audit import audit
from harness.standin.table import text
from harness.standin.waiting import until

LIVE_CLOCK = 180
USED = 60
OUTAGE = 300


@pytest.fixture
async def table(saloon, bot):
    """A live game, in which the first player has used a minute of their three."""
    bot.variables["TINSTAR_THINK_SECONDS"] = 0
    bot.stop_the_clock()
    await bot.start()
    table = await saloon.deal("goat", pace="live")
    await bot.settle()
    assert deadline(bot, table) == bot.now() + LIVE_CLOCK
    await bot.pass_time(USED)
    return table


def deadline(bot, table):
    [wait] = [seat.wait for seat in bot.ledger.record(table.id).seats if seat.wait]
    return wait.deadline


async def check_that_nobody_was_timed_out(bot, table):
    await bot.settle()
    assert not bot.ledger.moves(table.id), "the player was timed out"
    assert deadline(bot, table) > bot.now()


async def check_that_the_time_was_given_back(bot, table):
    due = bot.now() + LIVE_CLOCK - USED
    await check_that_nobody_was_timed_out(bot, table)
    assert deadline(bot, table) == due
    [(_, hand)] = table.prompts()
    assert f"<t:{int(due)}:R>" in text(hand)
    assert f"<t:{int(due)}:R>" in text(table.boards()[0])
    audit(bot.ledger, table)

    await bot.pass_time(LIVE_CLOCK - USED - 10)
    assert not bot.ledger.moves(table.id)
    await bot.pass_time(10)
    moves = await until(lambda: bot.ledger.moves(table.id), "the deadline")
    assert moves[0].made_by == "clock"


async def test_a_bot_that_was_stopped_across_a_deadline(bot, table):
    assert await bot.stop() == 0
    await bot.pass_time(OUTAGE)
    await bot.start()
    await check_that_the_time_was_given_back(bot, table)


async def test_a_link_that_was_cut_across_a_deadline(standin, bot, table):
    standin.cut()
    await until(lambda: standin.held, "the bot to try to connect again")
    await bot.pass_time(OUTAGE)
    standin.mend()
    await until(lambda: standin.gateway.connected, "the gateway")
    await check_that_the_time_was_given_back(bot, table)


async def test_a_link_that_fell_silent_across_a_deadline(standin, bot, table):
    """No connection closes, and discord.py takes over a minute to miss its heartbeats."""
    standin.cut(silently=True)
    await bot.pass_time(LIVE_CLOCK - USED)
    standin.mend()
    await check_that_nobody_was_timed_out(bot, table)
    assert (await table.move()).acknowledged
