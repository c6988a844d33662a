"""Reviews, puzzles and the first lesson. All pure, and built on the expert's values."""
