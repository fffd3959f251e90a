-- A Profile as JSON.
ALTER TABLE users ADD COLUMN profile TEXT NOT NULL DEFAULT '{}';

CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX notes_by_owner ON notes (table_id, user_id);

CREATE TABLE uptime (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at REAL NOT NULL,
    -- All the seconds for which the bot has ever been down.
    downtime REAL NOT NULL
);
