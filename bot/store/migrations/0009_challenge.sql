-- Every challenge's deals are derived from this.
CREATE TABLE challenge_secret (key BLOB NOT NULL) STRICT;
INSERT INTO challenge_secret VALUES (randomblob(32));

-- A server's day, or a pair's three days.
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- Buttons carry it, so it is never used again.
    guild_id INTEGER NOT NULL, -- 0 for a pair that has no server.
    day INTEGER, -- The date's ordinal. NULL for a pair.
    opens REAL NOT NULL,
    ends REAL NOT NULL,
    closes REAL NOT NULL, -- Those who have begun may play on until then.
    settled INTEGER NOT NULL DEFAULT 0,
    season INTEGER, -- The one that a day was settled in.
    UNIQUE (guild_id, day)
) STRICT;
CREATE INDEX challenges_to_settle ON challenges (closes) WHERE NOT settled;

CREATE TABLE challenge_deals (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    number INTEGER NOT NULL,
    rules TEXT NOT NULL,
    stack INTEGER NOT NULL,
    position INTEGER NOT NULL,
    deck BLOB NOT NULL,
    seed INTEGER NOT NULL,
    PRIMARY KEY (challenge_id, number)
) STRICT, WITHOUT ROWID;

-- What the expert has answered to each line of play. Kept until the challenge is settled.
CREATE TABLE challenge_answers (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (challenge_id, number, line)
) STRICT, WITHOUT ROWID;

CREATE TABLE challenge_attempts (
    id INTEGER PRIMARY KEY,
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user_id INTEGER, -- NULL for the expert, and for someone who was forgotten.
    name TEXT NOT NULL,
    is_expert INTEGER NOT NULL DEFAULT 0,
    unranked INTEGER NOT NULL DEFAULT 0, -- They had no rank when they were forgotten.
    posted INTEGER NOT NULL DEFAULT 0, -- They have posted their result.
    -- These two are set when the challenge is settled.
    compared INTEGER, -- Whether the others were scored against this attempt.
    score INTEGER, -- In hundredths of a percent.
    UNIQUE (challenge_id, user_id)
) STRICT;
CREATE INDEX challenge_attempts_of_player ON challenge_attempts (user_id, challenge_id);

-- A row is written before its cards are shown.
CREATE TABLE challenge_hands (
    attempt_id INTEGER NOT NULL REFERENCES challenge_attempts ON DELETE CASCADE,
    number INTEGER NOT NULL,
    moves TEXT NOT NULL, -- Of both seats.
    net INTEGER, -- This and the record are NULL until the hand is over.
    graded INTEGER,
    good INTEGER,
    record TEXT,
    PRIMARY KEY (attempt_id, number)
) STRICT;

-- Who has begun an open challenge and then been forgotten, by the keyed hash of `tombstones`.
CREATE TABLE challenge_tombstones (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    digest BLOB NOT NULL,
    PRIMARY KEY (challenge_id, digest)
) STRICT, WITHOUT ROWID;

-- Running totals of settled days, with the periods of `standings`.
CREATE TABLE challenge_totals (
    guild_id INTEGER NOT NULL,
    span TEXT NOT NULL,
    period INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    days INTEGER NOT NULL,
    points INTEGER NOT NULL, -- The sum of those days' scores.
    PRIMARY KEY (guild_id, span, period, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX challenge_totals_of_player ON challenge_totals (user_id);

-- The daily posts that are still kept up to date.
CREATE TABLE daily_posts (
    guild_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    day INTEGER NOT NULL, -- The date's ordinal.
    shown BLOB NOT NULL, -- A digest of what it says, so that a restart edits only what changed.
    PRIMARY KEY (guild_id, message_id)
) STRICT, WITHOUT ROWID;

-- Who is playing each challenge between two friends, and how it came out.
CREATE TABLE duels (
    challenge_id INTEGER PRIMARY KEY REFERENCES challenges ON DELETE CASCADE,
    made_at REAL NOT NULL,
    sender_id INTEGER NOT NULL,
    sender_name TEXT NOT NULL,
    friend_id INTEGER, -- NULL until someone uses the code.
    friend_name TEXT NOT NULL,
    code TEXT UNIQUE,
    guild_id INTEGER NOT NULL, -- Where the invitation is posted. All three are 0 if it isn't.
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL DEFAULT 0,
    -- invited, then declined, withdrawn or lapsed; or accepted, then decided or unplayed.
    state TEXT NOT NULL DEFAULT 'invited',
    posted_state TEXT NOT NULL DEFAULT 'invited', -- What the post says.
    winners TEXT NOT NULL DEFAULT '' -- Once decided, a letter a hand: s(ender), f(riend) or t(ie).
) STRICT;
CREATE INDEX duels_of_sender ON duels (sender_id);
CREATE INDEX duels_of_friend ON duels (friend_id);
CREATE INDEX duels_by_state ON duels (state);
CREATE INDEX duels_with_stale_posts ON duels (message_id) WHERE posted_state != state;

-- An ending that this person has yet to learn of.
CREATE TABLE duel_news (
    challenge_id INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    send_at REAL, -- NULL if it can't be sent, and waits in /challenge.
    PRIMARY KEY (challenge_id, user_id)
) STRICT, WITHOUT ROWID;

-- Each tournament's event on its server's calendar. The row is written before the event is made,
-- and outlives the tournament until the event is taken down.
CREATE TABLE tournament_events (
    guild_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    event_id INTEGER NOT NULL, -- 0 while it is being made.
    ends REAL NOT NULL, -- If it is missing before this, someone else removed it.
    dismissed INTEGER NOT NULL, -- Someone deleted or ended it, so it is not made again.
    PRIMARY KEY (guild_id, tournament_id)
) STRICT, WITHOUT ROWID;
