"""The table message and the hand panels."""
