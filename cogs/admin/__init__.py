"""`/admin`. Discord's own check can be overridden, so every command and click is checked here."""
