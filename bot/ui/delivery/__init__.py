"""Getting the newest screens to Discord, by the cheapest route that works."""
