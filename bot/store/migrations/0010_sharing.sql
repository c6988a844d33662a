-- A hand, or one decision in it, that someone has shown to a channel. It holds no cards: the hand
-- is read again for each click. Ids are never reused, since posted buttons carry them.
CREATE TABLE shares (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    venue_key INTEGER NOT NULL, -- Where the hand is from.
    number INTEGER NOT NULL,
    step INTEGER NOT NULL, -- The hand's actions before the decision, or -1 for the whole hand.
    channel_id INTEGER NOT NULL, -- 0 while it waits for `/share`.
    at REAL NOT NULL, -- When it was last posted, or began to wait. 0 if the post failed.
    UNIQUE (user_id, channel_id, venue_key, number, step)
) STRICT;

-- Each person's answer to a shared decision.
CREATE TABLE votes (
    share_id INTEGER NOT NULL REFERENCES shares ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL, -- fold, check, call, raise or draw.
    amount INTEGER NOT NULL, -- For a draw, a bit for the place of each card.
    PRIMARY KEY (share_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX votes_of_person ON votes (user_id);
