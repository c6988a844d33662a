"""A tournament's card, schedule and notices."""
