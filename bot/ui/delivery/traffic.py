"""Counts of what passes between the bot and Discord, for the host's log."""

from dataclasses import dataclass, field


@dataclass
class Traffic:
    answer_times: list[float] = field(default_factory=list)  # Seconds, one per interaction.
    limited_calls: int = 0  # Made with the bot's own token.
    rate_limited: int = 0  # Answered with 429.

    def take(self) -> "Traffic":
        """What has been counted since the last time."""
        taken = Traffic(self.answer_times, self.limited_calls, self.rate_limited)
        self.answer_times, self.limited_calls, self.rate_limited = [], 0, 0
        return taken
