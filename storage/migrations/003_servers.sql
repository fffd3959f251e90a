-- For a game's record: the last event that a move told, and the digest of the position after it.
ALTER TABLE moves ADD COLUMN last_event INTEGER NOT NULL DEFAULT 0;
ALTER TABLE moves ADD COLUMN digest TEXT NOT NULL DEFAULT '';

ALTER TABLE tables ADD COLUMN closed_at REAL;
CREATE INDEX tables_closed ON tables (closed_at) WHERE closed_at IS NOT NULL;

ALTER TABLE uptime ADD COLUMN connected INTEGER NOT NULL DEFAULT 0;

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    -- A ServerSetup as JSON.
    setup TEXT NOT NULL DEFAULT '{}',
    -- When the bot was found to have been removed.
    left_at REAL
);

CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    -- NULL until the first rated game.
    mu REAL,
    sigma REAL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX standings_by_user ON standings (user_id);

CREATE TABLE packs (
    game TEXT NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    digest TEXT NOT NULL REFERENCES contents,
    PRIMARY KEY (game, name)
) WITHOUT ROWID;

CREATE TABLE synced_commands (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    digest TEXT NOT NULL
);
