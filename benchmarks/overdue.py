"""Daily tables whose deadlines have passed, each with players, DMs and a thread of its own.

They are copies of real tables, since dealing a thousand would take a quarter of an hour.
"""

import re
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from itertools import cycle

from bot.clock import DAY, HOUR

_AGE = DAY + 6 * HOUR
_NUMBER = re.compile(r"(?<![\w.])\d{10,}(?:\.\d+)?(?![\w.])")


def add_overdue_copies(bot, originals, count):
    """To a stopped bot's database, and to its stand-in. Returns their ids."""
    with closing(sqlite3.connect(bot.database)) as connection, connection:
        [(last_id,)] = connection.execute("SELECT max(id) FROM tables")
        ids = range(last_id + 1, last_id + 1 + count)
        for copy_id, table in zip(ids, cycle(originals)):
            renamed = _copy_on_discord(bot.standin.backend, table)
            _copy_in_database(connection, table, copy_id, renamed)
    return ids


def _copy_on_discord(backend, table):
    """Returns the new id of each user, channel and message, by its old one."""
    thread = backend.get_thread(table.thread_id)
    lobby = replace(table.lobby, id=backend.snowflake())
    backend.messages[lobby.channel_id][lobby.id] = lobby
    backend.create_thread(
        thread.parent_id, thread.name, thread.owner_id, message_id=lobby.id, broadcast=False
    )
    channels, renamed = {thread.id: lobby.id}, {}
    for user_id in table.users:
        renamed[user_id] = backend.make_user(backend.users[user_id].name).id
        backend.add_member(thread.guild_id, renamed[user_id])
        channels[backend.get_dm_channel(user_id).id] = backend.get_dm_channel(renamed[user_id]).id
    for old, new in channels.items():
        for message in backend.messages[old].values():
            copy = replace(message, id=backend.snowflake(), channel_id=new)
            backend.messages[new][copy.id], renamed[message.id] = copy, copy.id
    return renamed | channels


def _copy_in_database(connection, table, copy_id, renamed):
    now = time.time()

    def changed(value):
        """Discord's ids are replaced and times are put back, wherever they stand."""
        if isinstance(value, str):
            return _NUMBER.sub(lambda found: str(changed(_number(found[0]))), value)
        if isinstance(value, int | float) and abs(value - now) < 30 * DAY:
            return value - _AGE
        return renamed.get(value, value)

    def copy(name, key, old, new):
        cursor = connection.execute(f"SELECT * FROM {name} WHERE {key} = ?", (old,))
        columns = [column for column, *_ in cursor.description]
        rows = [
            [
                new if column == key else changed(value)
                for column, value in zip(columns, row, strict=True)
            ]
            for row in cursor.fetchall()
        ]
        connection.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(columns))})", rows)

    copy("tables", "id", table.id, copy_id)
    connection.execute(
        "UPDATE tables SET record = json_set(record, '$.id', id) WHERE id = ?", (copy_id,)
    )
    for name in ("players", "moves", "events", "deliveries"):
        copy(name, "table_id", table.id, copy_id)
    for user_id in table.users:
        copy("users", "id", user_id, renamed[user_id])


def _number(text):
    return float(text) if "." in text else int(text)
