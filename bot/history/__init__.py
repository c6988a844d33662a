"""Finished hands: their record, their telling, and the files that they travel in."""
