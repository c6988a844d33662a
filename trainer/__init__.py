"""Trains the heads-up expert. For development only: the bot ships its output, not this."""
