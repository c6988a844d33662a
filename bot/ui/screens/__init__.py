"""Pure functions from a view to what a message shows."""
