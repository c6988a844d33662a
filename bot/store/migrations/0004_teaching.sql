-- How well one person played one hand. A hand is graded when they first ask for such figures.
CREATE TABLE reviews (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    graded INTEGER NOT NULL, -- Their decisions that have a grade,
    good INTEGER NOT NULL, -- and those of them that were good.
    PRIMARY KEY (user_id, guild_id, number)
) STRICT, WITHOUT ROWID;

-- Each graded decision that was not good.
CREATE TABLE review_errors (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    step INTEGER NOT NULL, -- The hand's actions before it.
    habit TEXT NOT NULL,
    loss REAL NOT NULL, -- In big blinds.
    comes_back INTEGER NOT NULL, -- Whether it is still to be set as a puzzle.
    PRIMARY KEY (user_id, guild_id, number, step),
    FOREIGN KEY (user_id, guild_id, number) REFERENCES reviews ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Running totals of each person's puzzles, on every server and in their DM.
CREATE TABLE puzzlers (
    user_id INTEGER PRIMARY KEY,
    rating INTEGER NOT NULL,
    rated INTEGER NOT NULL DEFAULT 0, -- How many answers the rating comes from.
    streak INTEGER NOT NULL DEFAULT 0, -- Daily puzzles solved in a row, up to
    last_day INTEGER NOT NULL DEFAULT 0 -- the latest that they answered.
) STRICT;

-- Each puzzle that a person was set. Ids are never reused, since old buttons carry them.
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL REFERENCES puzzlers ON DELETE CASCADE,
    kind TEXT NOT NULL, -- rated, daily or blunder.
    day INTEGER NOT NULL, -- When it was set, in UTC days since 1970.
    position TEXT NOT NULL,
    theme TEXT NOT NULL,
    difficulty INTEGER NOT NULL,
    answer TEXT, -- NULL until it is given, as is the next.
    solved INTEGER,
    change INTEGER NOT NULL DEFAULT 0, -- To their rating.
    shared INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX puzzles_of_person ON puzzles (user_id);
CREATE UNIQUE INDEX one_attempt_a_day ON puzzles (user_id, day) WHERE kind = 'daily';

-- Kept, so that an upgrade during the day doesn't change it.
CREATE TABLE daily_puzzles (
    day INTEGER PRIMARY KEY,
    position TEXT NOT NULL,
    theme TEXT NOT NULL,
    difficulty INTEGER NOT NULL
) STRICT;

-- Who has answered a puzzle on which server, and so is on its leaderboard.
CREATE TABLE puzzle_names (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL REFERENCES puzzlers ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;

-- Where a server has the daily puzzle posted.
CREATE TABLE puzzle_channels (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    posted_day INTEGER NOT NULL
) STRICT;
