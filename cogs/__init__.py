"""One thin cog per group of commands: parse, call one service, reply."""
