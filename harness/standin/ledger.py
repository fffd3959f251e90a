"""What a bot's database holds, read from outside its process."""

import sqlite3
from contextlib import closing

from games import Match
from storage.records import EventRow, MoveRow, TableRecord


class Ledger:
    def __init__(self, path):
        self._path = path

    def read(self, query, *values):
        # No connection is kept open, so that a killed bot has to recover its log by itself.
        with closing(sqlite3.connect(f"{self._path.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(query, values).fetchall()

    def record(self, table_id):
        [(text,)] = self.read("SELECT record FROM tables WHERE id = ?", table_id)
        return TableRecord.model_validate_json(text)

    def match(self, table_id):
        [(save,)] = self.read("SELECT save FROM tables WHERE id = ?", table_id)
        digest = self.record(table_id).content_digest
        [(content,)] = self.read("SELECT text FROM contents WHERE digest = ?", digest)
        return Match.load(save, content)

    def moves(self, table_id):
        return self._rows(MoveRow, "moves", table_id)

    def events(self, table_id):
        return self._rows(EventRow, "events", table_id)

    def is_open(self, table_id):
        return bool(self.read("SELECT 1 FROM tables WHERE id = ? AND is_open", table_id))

    def is_settled(self, now, table_id=None):
        """Whether nothing is owed or due at one table, or by default at any."""
        owing = "SELECT id FROM tables WHERE delivered < version"
        found = self.read(f"{owing} UNION ALL SELECT id FROM tables WHERE due_at <= ?", now)
        return not found if table_id is None else (table_id,) not in found

    def last_seen(self):
        return self.read("SELECT coalesce(max(seen_at), 0) FROM uptime")[0][0]

    def _rows(self, kind, name, table_id):
        query = f"SELECT {', '.join(kind._fields)} FROM {name} WHERE table_id = ? ORDER BY number"
        return [kind(*row) for row in self.read(query, table_id)]
