"""Even at DEBUG, and even when things go wrong, the log can be shown to a player."""

import sqlite3
from contextlib import closing

from harness.standin.server import TOKEN
from harness.standin.table import text
from harness.standin.waiting import until


def secrets_of(bot, table):
    record = bot.ledger.record(table.id)
    hands = [message for user_id in table.users for message in table.dms(user_id)]
    return {
        record.secret,
        record.seed,
        str(int(record.seed, 16)),
        *(line for hand in hands for line in text(hand).splitlines() if len(line) > 20),
        *(row.data for row in bot.ledger.events(table.id) if row.audience is not None),
        *(move.custom_id for move in table.moves),
    }


def damage(bot, table, column):
    """Cut a column short. A parser's complaint about it would quote the rest."""
    with closing(sqlite3.connect(bot.database, timeout=60)) as connection, connection:
        cut = f"substr({column}, 1, length({column}) - 1)"
        connection.execute(f"UPDATE tables SET {column} = {cut} WHERE id = ?", (table.id,))


async def test_no_token_seed_or_hand_reaches_the_log(standin, saloon, bot):
    bot.variables["TINSTAR_LOG_LEVEL"] = "DEBUG"
    await bot.start()
    tables = [await saloon.deal("goat"), await saloon.deal("goat")]
    await bot.settle()
    unavailable = {"status": 503, "code": 0, "message": "Service Unavailable", "times": 2}
    standin.backend.faults.append({"method": "*", "path": "/channels/*", **unavailable})
    for table in tables * 6:
        await table.move()
    await bot.settle()
    secrets = {TOKEN, *standin.backend.interaction_tokens}
    for table, column in zip(tables, ("save", "record"), strict=True):
        secrets |= secrets_of(bot, table)
        damage(bot, table, column)
        await table.press(table.users[0], table.boards()[0], "hand")
    signs = "DEBUG", "503", "fault in its save", "is damaged"
    await until(lambda: all(sign in bot.output for sign in signs), f"the log to show {signs}")
    assert await bot.stop() == 0

    assert [secret for secret in secrets if secret in bot.output] == []
    assert "checkpoint" not in bot.output and '"seed"' not in bot.output
