"""The yardstick: what a player who knows the expert's strategy wins from a table of experts.

For each seat in turn, `search` walks the public tree. Everyone's ranges go down it (`lines`), a
betting round at a time (`rounds`, `ends`), and the seat's best values come back up. That model
deals each player from a deck of their own, apart from a few `blockers`. Then `measure` plays what
it found (`response`) with real cards, and takes out the `luck`. A fault in the model can only
weaken the response, not bias its score.
"""
