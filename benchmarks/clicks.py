"""From a click leaving the stand-in to the call that shows its outcome, deferrals aside.

That call has the words and buttons. The picture that follows it is timed too.
"""

import asyncio
import gc
import math
import random
import shutil
import time
from contextlib import contextmanager
from itertools import cycle, islice
from statistics import mean, median, quantiles

from benchmarks import thinking
from benchmarks.report import Row, milliseconds
from benchmarks.rig import (
    bare_bot,
    copy_tables,
    play_originals,
    start_as_on_discord,
    tinstar,
    usual_seats,
)
from harness.standin.table import Saloon
from harness.standin.timing import Timing
from harness.standin.waiting import alongside

MOVES_FOR_A_MEDIAN = 120
RUSH_TABLES, RUSH_RATE, RUSH_SECONDS = 200, 25, 60
TABLES_IN_A_SERVER = 20
_WARM_UP_SECONDS = 20
# A picture follows a deferral's round trip, so any latency would be counted as the bot's time.
_NEXT_DOOR = Timing(latency=(0, 0))
FEW_TABLES, MANY_TABLES, STORED_CLICKS = 1_000, 10_000, 120


@contextmanager
def _steady_stand_in():
    """A collection of the stand-in's garbage would be charged to the bot."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def _seconds(answer):
    await answer
    return answer.seconds


async def measure_median(games, scale=1):
    """One move at a time on an idle bot, turn about with a click on the bare bot."""
    rows = []
    async with tinstar() as bot, bare_bot() as (_, click_bare):
        saloon = Saloon(bot.standin)
        await bot.start()
        for game in games:
            table, ours, lasts, bare = None, [], [], []
            while len(ours) < MOVES_FOR_A_MEDIAN * scale:
                if table is None or table.is_over():
                    table = await saloon.deal(game.id, usual_seats(game))
                    await bot.settle()
                answer = (await table.move()).answer
                ours.append(answer.seconds)
                await bot.settle()
                lasts.append(answer.last_seconds)
                bare.append(await _seconds(click_bare()))
            ratio = median(ours) / median(bare)
            rows.append(
                Row(
                    f"click to answer, median: {game.id}",
                    f"{milliseconds(median(ours))}, {ratio:.1f}× (with its picture "
                    f"{milliseconds(median(lasts))}, {median(lasts) / median(bare):.1f}×)",
                    f"bare bot {milliseconds(median(bare))}",
                    "at most 2.5×",
                    ratio <= 2.5,
                )
            )
    return rows


async def measure_rush(games, scale=1):
    async with tinstar() as bot:
        rng, seconds = random.Random(1), RUSH_SECONDS * scale
        await bot.start()
        tables = []
        for game in islice(cycle(games), math.ceil(RUSH_TABLES * scale)):
            if len(tables) % TABLES_IN_A_SERVER == 0:
                saloon = Saloon(bot.standin)
            tables.append(await saloon.deal(game.id, usual_seats(game)))
        await bot.settle()

        await start_as_on_discord(bot, _NEXT_DOOR)
        choosing, answers = set(), []

        async def click():
            for table in rng.sample(tables, len(tables)):
                if table not in choosing and (prompts := table.prompts()):
                    choosing.add(table)
                    move = await table.pick_move(*rng.choice(prompts))
                    choosing.remove(table)
                    if move:
                        answers.append(table.send(move).answer)
                        return await _seconds(answers[-1])
            return None

        await _rush(click, _WARM_UP_SECONDS * scale)
        duels = []
        answers.clear()
        orders = (games[::-1], games)
        before, start = bot.usage(), time.monotonic()
        async with alongside(_face_hard(saloon, order, duels) for order in orders):
            ours = await _rush(click, seconds)
            after, spent = bot.usage(), time.monotonic() - start
        moves = len(ours) + sum(len(duel.moves) for duel in duels)
        await bot.stop()
        pictures = [answer.last_seconds for answer in answers]
        turns = thinking.row(bot.ledger, duels)
    async with bare_bot() as (bare_one, click_bare):
        bare_one.standin.keep_time(_NEXT_DOOR)
        bare_before = bare_one.usage().seconds
        bare = await _rush(lambda: _seconds(click_bare()), seconds / 6)
        bare_cost = (bare_one.usage().seconds - bare_before) / len(bare)
    cost = (after.seconds - before.seconds) / moves
    busy = (after.seconds - before.seconds) / spent
    searching = (after.helpers_seconds - before.helpers_seconds) / spent
    missed = int(RUSH_RATE * seconds) - len(ours)
    behind = f"; {missed} clicks found no prompt" if missed else ""
    run = f"{RUSH_RATE} clicks a second, {len(tables)} tables, hard opponents thinking"
    return [
        Row(
            f"CPU a move: {run}",
            f"{milliseconds(cost)} (the bot used {busy:.0%} of a core, the search {searching:.0%})",
            f"bare bot {milliseconds(bare_cost)}",
            "at most 25 ms",
            cost <= 0.025 and not missed,
        ),
        Row(
            "click to answer, 99th percentile, in that run",
            f"{milliseconds(_p99(ours))} (median {milliseconds(median(ours))}{behind}); with its "
            f"picture {milliseconds(_p99(pictures))} (median {milliseconds(median(pictures))})",
            f"bare bot, no search, {milliseconds(_p99(bare))}",
            "at most 150 ms",
            _p99(ours) <= 0.15 and not missed,
        ),
        turns,
    ]


def _p99(times):
    return quantiles(times, n=100)[-1]


async def _rush(click, seconds):
    """Clicks come at random moments, whether or not the earlier ones have been answered.

    A bot that falls so far behind that no player has a prompt gets fewer of them.
    """
    rng, answers, moment = random.Random(2), [], time.monotonic()
    with _steady_stand_in():
        for _ in range(int(RUSH_RATE * seconds)):
            moment += rng.expovariate(RUSH_RATE)
            await asyncio.sleep(moment - time.monotonic())
            answers.append(asyncio.create_task(click()))
        return [taken for taken in await asyncio.gather(*answers) if taken is not None]


async def _face_hard(saloon, games, tables):
    """Someone who answers at once, so that their hard opponents never rest."""
    for game in cycle(games):
        table = await saloon.gather(game.id, people=1)
        for _ in range(usual_seats(game) - 1):
            await table.add_computer(hard=True)
        await table.start()
        tables.append(table)
        while await table.move():
            pass


async def measure_stored(games, scale=1):
    """Two bots, turn about, take the same moves at tables that neither holds in memory."""
    many_tables = max(FEW_TABLES, int(MANY_TABLES * scale))
    async with tinstar() as small, tinstar(small.standin.backend) as large:
        originals = await play_originals(small, Saloon(small.standin), games)
        shutil.copy(small.database, large.database)
        sides = []
        for bot, total in ((small, FEW_TABLES), (large, many_tables)):
            copies = copy_tables(bot.database, originals, total)
            random.Random(3).shuffle(copies)
            sides.append((await bot.start(), copies, []))
        for original in originals:
            clicks = math.ceil(STORED_CLICKS * scale / len(originals))
            ids = [[n for n, source in copies if source is original] for _, copies, _ in sides]
            times = [[], []]
            for number in range(clicks):
                for (bot, _, _), copy_ids, taken in zip(sides, ids, times, strict=True):
                    answer = original.click_at(bot, copy_ids[number])
                    taken.append(await _seconds(answer))
                    assert answer.replaced, "the move was refused"
                    await bot.settle()
            for (_, _, medians), taken in zip(sides, times, strict=True):
                medians.append(median(taken))
    few, many = (mean(medians) for _, _, medians in sides)
    return [
        Row(
            f"click to answer, {many_tables:,} stored tables",
            f"{milliseconds(many)}, {many / few:.2f}×",
            f"{FEW_TABLES:,} tables {milliseconds(few)}",
            "at most 1.2×",
            many / few <= 1.2,
        )
    ]
