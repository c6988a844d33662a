-- Where each error was made. Those graded earlier have none of the three until /stats fills them in.
ALTER TABLE review_errors ADD COLUMN phase INTEGER; -- The first betting is 0, the first draw 1, ...
ALTER TABLE review_errors ADD COLUMN seat TEXT;
ALTER TABLE review_errors ADD COLUMN theme TEXT; -- Of the puzzles that are most like it.

-- What was asked for, in a puzzle of the new kind `drill`. NULL is any.
ALTER TABLE puzzles ADD COLUMN chosen_theme TEXT;
ALTER TABLE puzzles ADD COLUMN chosen_game TEXT;
