-- Tables and tournaments whose state could not be read, byte for byte. Their chips were refunded.
CREATE TABLE set_aside (
    kind TEXT NOT NULL, -- table or tournament.
    id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    state BLOB NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT;

-- Has a row from when someone is forgotten until the file has been rewritten without them.
CREATE TABLE vacuum_due (due INTEGER PRIMARY KEY) STRICT;

-- Those who were forgotten under format 1 may still be in the file's unused space.
INSERT INTO vacuum_due SELECT 1 FROM tombstones LIMIT 1;
