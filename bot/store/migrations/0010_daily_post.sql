-- The daily posts that are still kept up to date.
CREATE TABLE daily_posts (
    guild_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    day INTEGER NOT NULL, -- The date's ordinal.
    shown BLOB NOT NULL, -- A digest of what it says, so that a restart edits only what changed.
    PRIMARY KEY (guild_id, message_id)
) STRICT, WITHOUT ROWID;
