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
