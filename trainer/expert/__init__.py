"""Training the expert: hand classes, then heads-up and ring strategies. See docs/training.md."""
