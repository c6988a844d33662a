"""The yardstick: what a player who knows a heads-up strategy can win from it."""
