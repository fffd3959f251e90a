-- Whether a finished game has its rows in `results`. Earlier games get theirs after the upgrade.
ALTER TABLE tables ADD COLUMN recorded INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tables_unrecorded ON tables (id) WHERE NOT is_open AND NOT recorded;
CREATE INDEX tables_archive ON tables (guild_id, closed_at) WHERE NOT is_open;

-- One player's part in one game. It outlives the table, as standings do.
CREATE TABLE results (
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    place INTEGER NOT NULL,
    live INTEGER NOT NULL,
    -- The median wait for their move, or NULL if they were never waited for.
    seconds REAL,
    -- A JSON object: how often they did each deed that the game counts.
    tallies TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id, guild_id);

-- `record` is a QueueEntry as JSON.
CREATE TABLE queue (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    lapses_at REAL NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- `record` is a League, and `delivery` a LeagueDelivery, as JSON.
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    version INTEGER NOT NULL DEFAULT 0,
    delivered INTEGER NOT NULL DEFAULT 0,
    closed_at REAL,
    record TEXT NOT NULL,
    delivery TEXT NOT NULL DEFAULT '{}'
);
CREATE INDEX leagues_by_guild ON leagues (guild_id);

-- Messages that are sent once. `record` is a Bulletin as JSON, and NULL once it has been sent.
CREATE TABLE bulletins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    made_at REAL NOT NULL,
    role_id INTEGER,
    league_id INTEGER,
    record TEXT
);
