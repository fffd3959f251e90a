"""Calls that count towards Discord's rate limit, for each move at a table of people.

They play from their DMs, and the bot finishes its deliveries before each move, so that none are
merged. The calls that open the thread and the DMs are included.
"""

import asyncio
import math
from collections import Counter

from benchmarks.report import Row
from benchmarks.rig import tinstar, usual_seats
from bot.clock import HOUR
from harness.standin.table import Saloon

MOVES = 200
PACES = "live", "daily"
KINDS = "thread posts", "thread edits", "DM posts", "DM edits"


async def measure(games, scale=1):
    moves = math.ceil(MOVES * scale)
    rows, totals = [], {pace: Counter() for pace in PACES}
    for game in games:
        counted = await asyncio.gather(*(_count(game, pace, moves) for pace in PACES))
        for pace, calls in zip(PACES, counted, strict=True):
            rows.append(_row(f"Discord calls per move: {game.id}, {pace}", calls, moves))
            totals[pace] += calls
    for pace, calls in totals.items():
        rows.append(_row(f"Discord calls per move: all games, {pace}", calls, moves * len(games)))
    return rows


def _row(what, calls, moves):
    kinds = ", ".join(f"{kind} {calls[kind] / moves:.2f}" for kind in KINDS)
    average = calls.total() / moves
    return Row(what, f"{average:.2f} ({kinds})", "none", "at most 2", average <= 2)


async def _count(game, pace, moves):
    """With a bot of its own, so that no other game's table runs out of time meanwhile."""
    async with tinstar(module=None, STANDIN_LEAPS=1) as bot:
        saloon = Saloon(bot.standin)
        bot.stop_the_clock()
        await bot.start()
        table = None
        for _ in range(moves):
            if table is None or table.is_over():
                table, mover = await saloon.deal(game.id, usual_seats(game), pace=pace), None
                await bot.settle()
            mover = await _move(bot, table, mover, pace)
        return bot.standin.rationed_calls


async def _move(bot, table, mover, pace):
    """Whoever is at the table finishes their run. At a daily table the next comes an hour later."""
    while True:
        prompts = dict(table.prompts())
        waited = [seat.user_id for seat in bot.ledger.record(table.id).seats if seat.wait]
        if mover not in waited:
            mover = table.random.choice(waited)
            if pace == "daily":
                bot.skip_time(HOUR + 1)  # Timers fire just after their time, never on it.
        move = await table.answer(mover, prompts[mover])
        await bot.settle()
        if move:
            return mover
