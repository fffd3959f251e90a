"""The process in which hard players think."""

import os
import signal

import pytest

from harness.standin.usage import helpers
from harness.standin.waiting import until

pytestmark = pytest.mark.skipif(not os.access("/proc/self", os.R_OK), reason="needs /proc")


async def test_play_outlives_a_killed_search_and_no_search_outlives_a_killed_bot(saloon, bot):
    async def play_until(condition):
        nonlocal table
        while not condition():
            if table is None or not await table.move():
                table = await saloon.gather("goat", people=1)
                await table.add_computer(hard=True)
                await table.start()

    bot.variables["TINSTAR_THINK_SECONDS"] = 0.05
    await bot.start()
    table, pid = None, bot.process.pid
    await play_until(lambda: helpers(pid))
    killed = set(helpers(pid))
    for search in killed:
        os.kill(search, signal.SIGKILL)
    await play_until(lambda: set(helpers(pid)) - killed)
    assert "the easy player moves instead" in bot.output

    await bot.stop(signal.SIGKILL)  # The bot alone, as the kernel does when memory runs out.
    await until(lambda: not helpers(pid), "the search to end")
