"""Deuce-to-Seven lowball for Discord."""

from bot import old_names

old_names.install()
