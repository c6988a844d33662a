"""Reviews, puzzles and the first lesson."""
