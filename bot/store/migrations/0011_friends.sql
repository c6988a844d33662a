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
