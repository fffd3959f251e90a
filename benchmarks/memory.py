"""The bot's resident memory with many open tables, and its growth under play."""

import asyncio
import math
import random
import sys
from itertools import cycle
from statistics import median

from benchmarks.report import Row
from benchmarks.rig import bare_bot, copy_tables, play_originals, tinstar
from harness.standin.table import Saloon

OPEN_TABLES = 10_000
FULL_RUN, SHORT_RUN, SHORTEST_RUN = 100_000, 3_000, 1_000
# These fill the caches of matches, sprites and words, which would otherwise pass for a leak.
TABLES_VISITED, WARM_UP_CLICKS = 600, 4_000
TABLES_AT_ONCE = 24
_SAMPLE_EVERY, _REPORT_EVERY = 50, 5_000
_WINDOW = 1_000 // _SAMPLE_EVERY


async def measure(games, clicks, scale=1):
    stored, visited, clicks, bare_warm_up = (
        math.ceil(size * scale) for size in (OPEN_TABLES, TABLES_VISITED, clicks, WARM_UP_CLICKS)
    )
    warm_up, bare_clicks = max(bare_warm_up, clicks // 5), min(clicks, SHORT_RUN)
    async with tinstar() as bot:
        originals = await play_originals(bot, Saloon(bot.standin), games)
        copies = copy_tables(bot.database, originals, stored)
        await bot.start()
        for copy_id, original in copies[:visited]:
            await original.click_at(bot, copy_id, "hand")
        # In another server, since the copies put theirs far over the limit on open tables.
        saloon = Saloon(bot.standin)
        before, after = _ends(await _play(bot, saloon, games, warm_up + clicks), warm_up)
        peak = bot.usage().peak_megabytes
    async with bare_bot() as (bare, click):
        samples = []
        for number in range(bare_warm_up + bare_clicks):
            await click()
            if number % _SAMPLE_EVERY == 0:
                samples.append(bare.usage().megabytes)
        bare_before, bare_after = _ends(samples, bare_warm_up)
    return [
        Row(
            f"memory, {stored:,} open tables",
            f"{after:.0f} MB (peak {peak:.0f} MB)",
            f"bare bot {bare_after:.0f} MB",
            "at most 160 MB",
            after <= 160,
        ),
        Row(
            f"memory growth over {clicks:,} clicks, after {warm_up:,} to warm up",
            f"{after - before:+.1f} MB",
            f"bare bot {bare_after - bare_before:+.1f} MB over {bare_clicks:,}",
            f"under 5 MB over {FULL_RUN:,}",
            None if clicks < FULL_RUN and after - before < 5 else after - before < 5,
        ),
    ]


def _ends(samples, warm_up):
    """Medians over a thousand clicks, because each picture being drawn adds megabytes."""
    start = warm_up // _SAMPLE_EVERY
    return median(samples[: start + 1][-_WINDOW:]), median(samples[-_WINDOW:])


async def _play(bot, saloon, games, clicks):
    """Whole games of every size, as fast as the bot goes. Returns its megabytes along the way."""
    samples, numbers, queue, rng = [], iter(range(clicks)), cycle(games), random.Random(1)

    async def keep_a_table_busy():
        table = None
        for number in numbers:
            while table is None or not await table.move():
                game = next(queue)
                table = await saloon.deal(game.id, rng.choice(game.seats))
            if number % _SAMPLE_EVERY == 0:
                samples.append(bot.usage().megabytes)
            if number and number % _REPORT_EVERY == 0:
                print(f"{number:,} clicks: {median(samples[-_WINDOW:]):.1f} MB", file=sys.stderr)

    await asyncio.gather(*(keep_a_table_busy() for _ in range(TABLES_AT_ONCE)))
    return samples
