"""Challenges: their deals, the attempts at them, and their scores."""
