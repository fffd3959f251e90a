"""Kills a bot at random moments while several tables play, and audits them after each."""

import asyncio
import random
from dataclasses import dataclass
from itertools import cycle

from games import CATALOG
from harness.standin.audit import audit
from harness.standin.table import Saloon
from harness.standin.waiting import alongside, until

# A moment is counted in the bot's calls, so that it falls within play on a machine of any speed.
_CALLS_BEFORE_A_KILL = range(3, 60)
_LONGEST_DELAY = 0.02


@dataclass
class Toll:
    kills: int = 0
    tables: int = 0
    finished: int = 0
    acknowledged: int = 0
    cut_short: int = 0
    """Clicks that a kill left unanswered. Each is made again after the restart."""
    already_saved: int = 0
    """Those of them that had been committed, and so were refused the second time."""
    events_told_twice: int = 0


async def play_through_kills(bot, kills, tables, seed):
    """One kill for each item of `kills`. Raises AssertionError at the first broken promise."""
    rng, saloon, games, toll = random.Random(seed), Saloon(bot.standin), cycle(CATALOG), Toll()
    playing, finished = [], []
    await bot.start()
    for _ in kills:
        while len(playing) < tables:
            playing.append(await _deal(bot, saloon, CATALOG[next(games)], rng))
        await _play_until_killed(bot, playing, rng)
        toll.kills += 1
        await bot.start()
        await bot.settle()
        for table in playing:  # Before anyone clicks: the bot must catch up by itself.
            # In a thread, or a long game's audit would keep heartbeats from being answered.
            await asyncio.to_thread(audit, bot.ledger, table)
        await asyncio.gather(*(_resume(bot, table, toll) for table in playing))
        finished += [table for table in playing if not bot.ledger.is_open(table.id)]
        playing = [table for table in playing if table not in finished]
    await bot.settle()
    for table in playing + finished:
        toll.events_told_twice += audit(bot.ledger, table)
        toll.acknowledged += sum(move.acknowledged for move in table.moves)
    toll.tables, toll.finished = len(playing + finished), len(finished)
    return toll


async def _deal(bot, saloon, game, rng):
    seats = rng.choice(game.seats[:3])
    computers = int(seats > 2 and rng.random() < 0.5)
    table = await saloon.gather(game.id, seats - computers)
    for _ in range(computers):
        await table.add_computer()
    await bot.settle()  # A lobby whose id was never stored is posted again, with its own thread.
    await table.start()
    return table


async def _play_until_killed(bot, tables, rng):
    async def play(table):
        while await table.move():
            pass

    standin = bot.standin
    moment = standin.calls + rng.choice(_CALLS_BEFORE_A_KILL)
    async with alongside(map(play, tables)) as players:
        await until(
            lambda: standin.calls >= moment or all(player.done() for player in players),
            "play to go on",
            every=0.001,
        )
        await asyncio.sleep(rng.uniform(0, _LONGEST_DELAY))
        await bot.kill()


async def _resume(bot, table, toll):
    if table.moves and (last := table.moves[-1]).answer.message is None:
        toll.cut_short += 1
        toll.already_saved += any(r.decision == last.decision for r in bot.ledger.moves(table.id))
        await table.click_again(last).answer
    await table.move()
