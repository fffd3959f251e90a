-- `record` is a TableRecord as JSON. The columns beside it are copies, for look-ups.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    thread_id INTEGER,
    is_open INTEGER NOT NULL,
    version INTEGER NOT NULL,
    -- The last version that has reached every destination.
    delivered INTEGER NOT NULL DEFAULT 0,
    due_at REAL,
    record TEXT NOT NULL,
    save TEXT
);
CREATE INDEX tables_by_guild ON tables (guild_id) WHERE is_open;
CREATE INDEX tables_by_thread ON tables (thread_id);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_undelivered ON tables (id) WHERE delivered < version;

CREATE TABLE players (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id, table_id);

CREATE TABLE contents (
    digest TEXT PRIMARY KEY,
    text TEXT NOT NULL
);

CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    -- NULL for an undo.
    decision TEXT,
    picks TEXT NOT NULL,
    made_by TEXT NOT NULL,
    revision INTEGER NOT NULL,
    made_at REAL NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE events (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    -- One bit for each seat that may know, or NULL for everyone.
    audience INTEGER,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- What was last delivered for each table: a Delivery as JSON.
CREATE TABLE deliveries (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    record TEXT NOT NULL
);

CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    dm_channel_id INTEGER
);
