"""A move and a load through the referee and SQLite, late in a long game against early in it."""

import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.report import Row, milliseconds
from bot.clock import Clock
from bot.referee import lobby
from bot.referee.person import Person
from bot.referee.referee import Referee
from bot.settings import Settings
from games import Match
from games.core import Chance
from games.core.players import random_player
from games.core.simulation import play_out
from harness.standin.table import NAMES
from storage import open_store
from storage.records import Place, TableSettings

CANDIDATES = 12
LEAST_SAMPLES = 60


async def measure(games):
    with tempfile.TemporaryDirectory() as folder:
        async with open_store(Path(folder) / "tinstar.sqlite3") as store:
            return [await _row(store, game) for game in games]


def _answers(game, seed):
    seats = game.seats[-1]
    match = Match.start(game.id, seats, seed)
    return list(play_out(match, [random_player] * seats, Chance.seeded(seed)))


async def _row(store, game):
    seed = max(range(CANDIDATES), key=lambda seed: len(_answers(game, seed)))
    answers = _answers(game, seed)
    tenth = len(answers) // 10
    early, late = [], []
    while len(early) < LEAST_SAMPLES:
        first, last = [await _Replay.open(store, game, seed) for _ in range(2)]
        for answer in answers[:-tenth]:
            await last.move(*answer)
        # Turn about, so that both get the same share of any other load.
        for early_answer, late_answer in zip(answers[:tenth], answers[-tenth:], strict=True):
            early.append(await first.time(*early_answer))
            late.append(await last.time(*late_answer))
    (move, load), (first_move, first_load) = (
        map(median, zip(*s, strict=True)) for s in (late, early)
    )
    return Row(
        f"last tenth of a long game: {game.id}, {len(answers):,} moves",
        f"move {milliseconds(move)}, {move / first_move:.1f}×; "
        f"load {milliseconds(load)}, {load / first_load:.1f}×",
        f"first tenth: move {milliseconds(first_move)}, load {milliseconds(first_load)}",
        "at most 2×",
        max(move / first_move, load / first_load) <= 2,
    )


def _referee(store):
    return Referee(store, Clock(), Settings(tables_per_user=10**6, tables_per_server=10**6))


class _Replay:
    def __init__(self, referee, table_id):
        self._referee = referee
        self._table_id = table_id

    @classmethod
    async def open(cls, store, game, seed):
        referee = _referee(store)
        await referee.uptime.load()
        host, *guests = (Person(n, name) for n, name in enumerate(NAMES[: game.seats[-1]], 1))
        record = await referee.open_table(
            host, TableSettings(game=game.id), Place(guild_id=1, channel_id=1)
        )
        async with referee.transaction(record.id) as table:
            for guest in guests:
                lobby.join(table, guest)
            table.begin(Match.start(game.id, game.seats[-1], seed), [])
        return cls(referee, record.id)

    async def move(self, decision, picks):
        async with self._referee.transaction(self._table_id) as table:
            table.answer(decision, picks, "player")

    async def time(self, decision, picks):
        """CPU seconds for a move, and for a referee that has never seen the table to load it."""
        newcomer = _referee(self._referee.store)
        await newcomer.uptime.load()
        start = time.process_time()
        await newcomer.snapshots(self._table_id)
        loaded = time.process_time()
        await self.move(decision, picks)
        return time.process_time() - loaded, loaded - start
