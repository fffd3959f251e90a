"""Bot processes for the benchmarks, each with a stand-in Discord and a folder of its own."""

import sqlite3
import tempfile
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from itertools import cycle

from bot.screens.actions import action
from harness.standin.process import LAUNCH, UNLIMITED, Bot
from harness.standin.server import StandIn
from harness.standin.table import Move, Saloon, Table
from harness.standin.timing import DISCORD, HURRIED

USUAL_PLAYERS = 4
_MOVES_IN_A_STORED_TABLE = 30


def usual_seats(game):
    return min(USUAL_PLAYERS, game.seats[-1])


@asynccontextmanager
async def tinstar(backend=None, module=LAUNCH, **options):
    """Not yet started. Its stand-in hurries, until it is told to keep Discord's time."""
    with tempfile.TemporaryDirectory() as folder:
        async with (
            StandIn(backend, HURRIED) as standin,
            Bot(standin, folder, module=module, **UNLIMITED, **options) as bot,
        ):
            yield bot


async def start_as_on_discord(bot, timing=DISCORD):
    """Start it again, with Discord's limits, and the usual setting for them."""
    if bot.process.returncode is None:
        await bot.stop()
    bot.variables["TINSTAR_CALLS_PER_SECOND"] = None
    bot.standin.keep_time(timing)
    await bot.start()


@asynccontextmanager
async def bare_bot():
    """Yields the running bot, and a function that clicks its one button."""
    async with tinstar(module="benchmarks.bare_bot") as bot:
        backend, user_id = bot.standin.backend, Saloon(bot.standin).member("Ann")
        button = {"type": 2, "style": 1, "label": "Click", "custom_id": "click"}
        message = backend.create_message(
            backend.get_dm_channel(user_id).id,
            backend.bot_user.id,
            "Click",
            components=[{"type": 1, "components": [button]}],
        )
        await bot.start()
        yield bot, lambda: bot.standin.interactions.click(user_id, message, "click")


@dataclass
class Original:
    """A table in mid-game. Its copies share its players, thread and DMs."""

    table: Table
    move: Move
    """One that is open at every copy."""

    def click_at(self, bot, copy_id, verb="move"):
        move, values, arguments = self.move, None, ()
        if verb == "move":
            values, arguments = move.values, (move.decision, *([] if move.values else move.picks))
        custom_id = action(verb, copy_id, *arguments)
        return bot.standin.interactions.click(move.user_id, move.message, custom_id, values)


async def play_originals(bot, saloon, games):
    """Bring one table of each game to mid-game, and stop the bot."""
    await bot.start()
    originals = []
    for game in games:
        table = None
        while table is None or table.is_over():
            table = await saloon.deal(game.id, usual_seats(game))
            for _ in range(_MOVES_IN_A_STORED_TABLE):
                await table.move()
            await bot.settle()
        blocking = next(d for d in bot.ledger.match(table.id).decisions() if d.blocking)
        user_id = bot.ledger.record(table.id).seats[blocking.seat].user_id
        move = await table.pick_move(user_id, table.hand(user_id))
        assert move is not None
        originals.append(Original(table, move))
    await bot.stop()
    return originals


def copy_tables(database, originals, total):
    """Fill a stopped bot's database to `total` open tables. Returns each copy's id and original.

    Playing ten thousand tables to mid-game would take hours.
    """
    with closing(sqlite3.connect(database)) as connection, connection:
        [(last_id, held)] = connection.execute("SELECT max(id), sum(is_open) FROM tables")
        copies = list(zip(range(last_id + 1, last_id + 1 + total - held), cycle(originals)))
        pairs = [{"new": copy_id, "old": original.table.id} for copy_id, original in copies]
        changes = {"id": ":new", "record": "json_set(record, '$.id', :new)"}
        _copy_rows(connection, "tables", "id", changes, pairs)
        # Not `players`: each would be listed at thousands of tables, where the limit is 25.
        for name in ("moves", "events", "deliveries"):
            _copy_rows(connection, name, "table_id", {"table_id": ":new"}, pairs)
    return copies


def _copy_rows(connection, name, key, changes, pairs):
    columns = [row[1] for row in connection.execute(f"PRAGMA table_info({name})")]
    values = ", ".join(changes.get(column, column) for column in columns)
    query = f"INSERT INTO {name} SELECT {values} FROM {name} WHERE {key} = :old"
    connection.executemany(query, pairs)
