"""Leaderboards, statistics and what admins see."""
