"""From a decision opening to its player being shown it, with Discord's latency and rate limits."""

import asyncio
import math
import random
import time
from dataclasses import dataclass, field
from itertools import cycle, islice

from benchmarks.overdue import add_overdue_copies
from benchmarks.report import Row
from benchmarks.rig import start_as_on_discord, tinstar
from bot.screens.actions import parse
from harness.standin.audit import replay
from harness.standin.table import CHOOSING, Saloon, controls, decision_of
from harness.standin.timing import DISCORD
from harness.standin.waiting import alongside

LIVE_TABLES, SEATS, DAILY_TABLES, TABLES_IN_A_SERVER = 60, 5, 1_000, 10
THINKING_SECONDS = 2, 10
MEASURED_SECONDS = 60
_WARM_UP_SECONDS = _LONGEST_WAIT = 10


@dataclass
class _Spell:
    """A stretch of play, and what was counted during it."""

    start: float
    end: float
    calls: int
    global_429s: int
    too_late: int
    busy: float
    waits: list[float] = field(default_factory=list)
    waits_for_others: list[float] = field(default_factory=list)
    """Those for a decision that someone else's move opened, which no click's answer can show."""
    lapsed_unseen: int = 0
    moves: int = 0


async def measure(games, scale=1):
    if not (live_games := [game for game in games if SEATS in game.seats]):
        return []
    live, daily = (math.ceil(count * scale) for count in (LIVE_TABLES, DAILY_TABLES))
    seconds = max(_LONGEST_WAIT, MEASURED_SECONDS * scale)
    async with tinstar() as bot:
        shown = _note_prompts(bot.standin)
        await bot.start()
        saloon = Saloon(bot.standin)
        originals = [await saloon.deal(game.id, max(2, game.seats[0]) + 1) for game in games]
        tables = await _deal_live_tables(bot.standin, live_games, live)
        await bot.settle()
        await start_as_on_discord(bot)
        alone = await _play(bot, tables, _WARM_UP_SECONDS, seconds)
        await bot.stop()
        overdue = add_overdue_copies(bot, originals, daily)
        await start_as_on_discord(bot)
        beside = await _play(bot, tables, 0, seconds)
        await bot.stop()
        for table in tables:
            _time_decisions(bot.ledger, table, shown, (alone, beside))
        caught_up = sum(bot.ledger.is_settled(beside.start, table_id) for table_id in overdue)
    what = f"decision to prompt, {live} live tables of {SEATS}"
    return [
        _row(what, alone),
        _row(f"{what}, beside {daily:,} overdue daily ones", beside, f"; {caught_up:,} caught up"),
    ]


def _note_prompts(standin):
    """Fills a dict with when Discord first had each (table, decision) on a player's screen."""
    shown = {}

    def read(message):
        for control in controls(message, *CHOOSING):
            key = parse(control["custom_id"]).table_id, decision_of(control)
            shown.setdefault(key, time.time())

    standin.readers.append(read)
    return shown


async def _deal_live_tables(standin, games, count):
    async def fill_a_server(size):
        saloon = Saloon(standin)
        return [await saloon.deal(g.id, SEATS, pace="live") for g in islice(cycle(games), size)]

    sizes = [min(TABLES_IN_A_SERVER, count - n) for n in range(0, count, TABLES_IN_A_SERVER)]
    return [table for dealt in await asyncio.gather(*map(fill_a_server, sizes)) for table in dealt]


async def _play(bot, tables, warm_up, seconds):
    """Play goes on after the spell, so that its last decisions meet the same traffic."""
    standin, source = bot.standin, random.Random(1)

    async def sit(table, user_id):
        while True:
            while user_id not in dict(table.prompts()):  # noqa: ASYNC110
                await asyncio.sleep(0.25)
            await asyncio.sleep(source.uniform(*THINKING_SECONDS))
            await table.answer(user_id, table.hand(user_id))

    async with alongside(sit(table, user) for table in tables for user in table.users):
        await asyncio.sleep(warm_up)
        start, used = time.time(), bot.usage().seconds
        calls, too_late = standin.rationed_calls.total(), standin.interactions.too_late
        await asyncio.sleep(seconds)
        end, busy = time.time(), (bot.usage().seconds - used) / seconds
        calls = standin.rationed_calls.total() - calls
        await asyncio.sleep(_LONGEST_WAIT)
    too_late = standin.interactions.too_late - too_late
    return _Spell(start, end, calls, standin.rate_limits.refused["global"], too_late, busy)


def _time_decisions(ledger, table, shown, spells):
    """Replays the table, since the bot stores when each move was made but not what it opened."""
    moves, seen = ledger.moves(table.id), set()
    answers = {move.decision: move for move in moves}
    for move, match in replay(ledger.record(table.id), moves):
        opened = [d for d in match.decisions() if d.blocking and d.id not in seen]
        seen.update(decision.id for decision in opened)
        spell = move and next((s for s in spells if s.start <= move.made_at < s.end), None)
        if not spell:
            continue
        spell.moves += 1
        for decision in opened:
            shown_at, answer = (
                shown.get((table.id, decision.id), math.inf),
                answers.get(decision.id),
            )
            if answer and answer.made_by == "clock" and answer.made_at < shown_at:
                spell.lapsed_unseen += 1
            spell.waits.append(shown_at - move.made_at)
            if decision.seat != move.seat or move.made_by != "player":
                spell.waits_for_others.append(shown_at - move.made_at)


def _percentile(values, share):
    return sorted(values)[math.ceil(len(values) * share) - 1] if values else math.nan


def _row(what, spell, note=""):
    def spread(waits):
        return f"median {_percentile(waits, 0.5):.2f} s, 99th {_percentile(waits, 0.99):.2f} s"

    seconds = spell.end - spell.start
    quick = _percentile(spell.waits, 0.5) < 0.7 and _percentile(spell.waits, 0.99) < 2
    return Row(
        what,
        f"{spread(spell.waits)} of {len(spell.waits)} (after another's move: "
        f"{spread(spell.waits_for_others)}); {spell.global_429s} global 429s; "
        f"{spell.lapsed_unseen} lapsed unseen; {spell.too_late} clicks answered late; "
        f"{spell.moves / seconds:.1f} moves and {spell.calls / seconds:.0f} calls a second, "
        f"{spell.busy:.0%} of a core{note}",
        "one call takes {:.1f}–{:.1f} s".format(*DISCORD.latency),
        "median under 0.7 s, 99th under 2 s, no global 429, none unseen",
        quick and not (spell.global_429s or spell.lapsed_unseen),
    )
