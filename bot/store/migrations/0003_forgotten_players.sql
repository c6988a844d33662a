-- Neither a computer nor a forgotten person has an id. This tells them apart.
ALTER TABLE hand_players ADD COLUMN forgotten INTEGER NOT NULL DEFAULT 0;

-- Until now, only the name did.
UPDATE hand_players SET forgotten = 1 WHERE user_id IS NULL AND name GLOB 'Anonymous [0-9]';
