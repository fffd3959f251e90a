-- The latest outages, as a JSON list of [began, ended].
ALTER TABLE uptime ADD COLUMN outages TEXT NOT NULL DEFAULT '[]';
-- All the seconds by which the host's clock has ever been set back.
ALTER TABLE uptime ADD COLUMN set_back REAL NOT NULL DEFAULT 0;

-- When Discord last refused the bot for a reason that only its operator can mend.
CREATE TABLE discord_refusals (
    code INTEGER PRIMARY KEY,
    seen_at REAL NOT NULL
);

-- How many of hard players' decisions were searched in each hour, and how many were not, by cause.
CREATE TABLE thoughts (
    hour INTEGER NOT NULL,
    way TEXT NOT NULL,
    decisions INTEGER NOT NULL,
    PRIMARY KEY (hour, way)
);
