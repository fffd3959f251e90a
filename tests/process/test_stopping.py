"""SIGTERM, as Docker and systemd send it."""

import re
import signal
from dataclasses import replace

from harness.standin.audit import audit
from harness.standin.process import LAUNCH
from harness.standin.timing import HURRIED
from harness.standin.waiting import until


def complaints(bot):
    return re.findall(".*(?:Traceback|WARNING|ERROR|Unclosed).*", bot.output)


async def test_a_click_that_is_being_answered_is_seen_through(standin, saloon, bot):
    await bot.start()
    table = await saloon.deal("goat")
    await bot.settle()
    move = await table.pick_move(*table.prompts()[0])
    standin.keep_time(replace(HURRIED, latency=(0.6, 0.6)))
    table.send(move)
    await until(lambda: bot.ledger.moves(table.id), "the move")
    assert await bot.stop(signal.SIGTERM) == 0
    assert move.acknowledged and not complaints(bot)


async def test_sigterm_in_mid_delivery_stops_cleanly_and_the_game_resumes(standin, saloon, bot):
    bot.module = LAUNCH  # A forked process skips the interpreter's own complaints on leaving.
    await bot.start()
    table = await saloon.deal("goat")
    await bot.settle()
    standin.loses_request = lambda call: not call.is_an_answer
    while not standin.lost:  # Some moves change nothing but the mover's own screen.
        await table.move()
        await until(lambda: standin.lost or bot.ledger.is_settled(bot.now()), "the courier")

    assert await bot.stop(signal.SIGTERM) == 0
    assert "Stopped" in bot.output.splitlines()[-1]
    assert not complaints(bot)
    # With the write-ahead log folded in, a copy of the one file is a whole backup.
    assert not bot.database.with_name(f"{bot.database.name}-wal").exists()

    standin.lose_nothing()
    bot.module = None
    await bot.start()
    await bot.settle()
    audit(bot.ledger, table)
    assert (await table.move()).acknowledged


async def test_ctrl_c_stops_a_bot_that_is_still_trying_to_log_in(standin, bot):
    standin.cut()
    await bot.spawn("run")
    await until(lambda: standin.held, "the first call")
    assert await bot.stop(signal.SIGINT) == 0
    assert "Traceback" not in bot.output
