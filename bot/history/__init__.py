"""Finished hands: their record, and its telling."""
