"""Slow work that one person asks for, such as an export."""


class HeavyJobs:
    def close(self) -> None:
        """Nothing is held yet."""
