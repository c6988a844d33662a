-- Each position that someone has reached in /solve. A row's position never changes and its id is
-- never reused, so a button always acts on the position that it was shown with.
CREATE TABLE spots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    position TEXT NOT NULL,
    seen_at REAL NOT NULL
) STRICT;
CREATE INDEX spots_of_person ON spots (user_id, seen_at);
