-- Values that must outlive a restart and that no player may see.
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT;

-- Every key that has played lately. Dates are YYYY-MM-DD, in UTC.
CREATE TABLE players (
    key        TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    first_seen TEXT NOT NULL,
    last_seen  TEXT NOT NULL
) STRICT;
CREATE INDEX players_by_last_seen ON players (last_seen);

-- Keys that are kept out: for good, or until the server has deleted their saves.
CREATE TABLE bars (
    key    TEXT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (key, reason)
) STRICT;

-- Of equal results the lower id came first. `day` is set on a day's or a week's board.
CREATE TABLE scores (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    board  TEXT NOT NULL,
    day    TEXT,
    player TEXT NOT NULL,
    slot   TEXT NOT NULL,
    name   TEXT NOT NULL,
    is_win INTEGER NOT NULL,
    score  INTEGER NOT NULL,
    detail TEXT NOT NULL,
    extra  TEXT NOT NULL,
    replay INTEGER,
    UNIQUE (player, board, slot)
) STRICT;
CREATE INDEX scores_in_order ON scores (board, is_win DESC, score DESC, id);
CREATE INDEX scores_by_day ON scores (day) WHERE day IS NOT NULL;
CREATE INDEX scores_by_replay ON scores (replay) WHERE replay IS NOT NULL;

-- Each name that a row shows, and whose it is.
CREATE TABLE names (
    player TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (player, name)
) STRICT;

CREATE TABLE replays (
    id    INTEGER PRIMARY KEY,
    bytes INTEGER NOT NULL,
    json  TEXT NOT NULL
) STRICT;
CREATE INDEX replays_by_size ON replays (bytes);

-- A name or a replay lasts as long as some row has it. Rows are replaced, never edited.
CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
    INSERT OR IGNORE INTO names VALUES (new.player, new.name);
END;
CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN
    DELETE FROM names WHERE player = old.player AND name = old.name
        AND NOT EXISTS (SELECT 1 FROM scores WHERE player = old.player AND name = old.name);
    DELETE FROM replays WHERE id = old.replay
        AND NOT EXISTS (SELECT 1 FROM scores WHERE replay = old.replay);
END;
CREATE TRIGGER replay_removed AFTER DELETE ON replays BEGIN
    UPDATE scores SET replay = NULL WHERE replay = old.id;
END;

-- What the host has turned on or off.
CREATE TABLE switches (
    name  TEXT PRIMARY KEY,
    is_on INTEGER NOT NULL
) STRICT;
INSERT INTO switches VALUES ('publishing', TRUE);

-- Published levels. `name` is the author's at the time, and `origin` the level that a remix began
-- as, which may be gone. `text` comes last, so that a list reads none of it.
CREATE TABLE levels (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    game   TEXT NOT NULL,
    key    INTEGER NOT NULL UNIQUE,
    title  TEXT NOT NULL,
    author TEXT NOT NULL,
    name   TEXT NOT NULL,
    date   TEXT NOT NULL,
    origin INTEGER,
    likes  INTEGER NOT NULL DEFAULT 0,
    text   TEXT NOT NULL
) STRICT;
CREATE INDEX levels_by_age ON levels (game, id, author);
CREATE INDEX levels_by_likes ON levels (game, likes, id);
CREATE INDEX levels_by_author ON levels (author, name);

CREATE TABLE likes (
    level  INTEGER NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (level, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX likes_by_player ON likes (player);

-- While a key is barred its levels are hidden, and its likes don't count.
CREATE VIEW shown_levels AS SELECT * FROM levels WHERE author NOT IN (SELECT key FROM bars);
CREATE VIEW counted_likes AS SELECT * FROM likes WHERE player NOT IN (SELECT key FROM bars);

CREATE TRIGGER like_added AFTER INSERT ON likes BEGIN
    UPDATE levels SET likes = (SELECT count(*) FROM counted_likes WHERE level = id)
        WHERE id = new.level;
END;
CREATE TRIGGER like_removed AFTER DELETE ON likes BEGIN
    UPDATE levels SET likes = (SELECT count(*) FROM counted_likes WHERE level = id)
        WHERE id = old.level;
END;
CREATE TRIGGER bar_added AFTER INSERT ON bars BEGIN
    UPDATE levels SET likes = (SELECT count(*) FROM counted_likes WHERE level = id)
        WHERE id IN (SELECT level FROM likes WHERE player = new.key);
END;
CREATE TRIGGER bar_removed AFTER DELETE ON bars BEGIN
    UPDATE levels SET likes = (SELECT count(*) FROM counted_likes WHERE level = id)
        WHERE id IN (SELECT level FROM likes WHERE player = old.key);
END;
CREATE TRIGGER level_removed AFTER DELETE ON levels BEGIN
    DELETE FROM likes WHERE level = old.id;
    DELETE FROM scores WHERE board = 'published.' || old.id;
END;
