-- Each position that someone has reached in /solve. A row's position never changes and its id is
-- never reused, so a button always acts on the position that it was shown with.
CREATE TABLE spots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    position TEXT NOT NULL,
    seen_at REAL NOT NULL
) STRICT;
CREATE INDEX spots_of_person ON spots (user_id, seen_at);

-- Files of hands brought to /review. Buttons carry these ids, so none is ever used again.
CREATE TABLE uploads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    uploaded REAL NOT NULL,
    skipped TEXT NOT NULL, -- JSON: each reason, with how many hands it cost.
    fault TEXT NOT NULL -- Why the first bad hand was bad.
) STRICT;
CREATE INDEX uploads_of_player ON uploads (user_id);

CREATE TABLE uploaded_hands (
    id INTEGER PRIMARY KEY,
    upload_id INTEGER NOT NULL REFERENCES uploads ON DELETE CASCADE,
    label TEXT NOT NULL, -- What the file calls it.
    in_cents INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    names TEXT NOT NULL, -- JSON.
    record TEXT NOT NULL
) STRICT;
CREATE INDEX hands_of_upload ON uploaded_hands (upload_id);

-- A hand from the seat of each player who has a decision with known cards.
CREATE TABLE uploaded_seats (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    hand_id INTEGER NOT NULL REFERENCES uploaded_hands ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    graded INTEGER, -- Decisions. NULL until the expert has been through them.
    good INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX seats_of_uploaded_hand ON uploaded_seats (hand_id);

CREATE TABLE uploaded_errors (
    number INTEGER NOT NULL REFERENCES uploaded_seats ON DELETE CASCADE,
    step INTEGER NOT NULL,
    loss REAL NOT NULL, -- Big blinds.
    grade TEXT NOT NULL,
    rough INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (number, step)
) STRICT, WITHOUT ROWID;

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

-- Where each error was made. Those graded earlier have none of the three until /stats fills them in.
ALTER TABLE review_errors ADD COLUMN phase INTEGER; -- The first betting is 0, the first draw 1, ...
ALTER TABLE review_errors ADD COLUMN seat TEXT;
ALTER TABLE review_errors ADD COLUMN theme TEXT; -- Of the puzzles that are most like it.

-- What was asked for, in a puzzle of the new kind `drill`. NULL is any.
ALTER TABLE puzzles ADD COLUMN chosen_theme TEXT;
ALTER TABLE puzzles ADD COLUMN chosen_game TEXT;
