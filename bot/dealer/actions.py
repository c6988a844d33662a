"""What a player can do, and what the player to act may do."""

from typing import Literal, NamedTuple

from bot.cards import Cards
from bot.errors import Refusal


class IllegalAction(Refusal):
    """Against the rules at this point of the hand."""


class Action(NamedTuple):
    """A `raise` is any bet or raise, to `amount` for the round. A `draw` throws `cards`."""

    kind: Literal["fold", "check", "call", "raise", "draw"]
    amount: int = 0
    cards: Cards = ()


FOLD = Action("fold")
CHECK = Action("check")
CALL = Action("call")
STAND_PAT = Action("draw")


class Legal(NamedTuple):
    """The choices of the player to act. Outside a draw, folding is always one of them."""

    player: int
    drawing: bool = False
    to_call: int = 0  # Zero when a check is free.
    may_call: bool = False  # False despite a price under the opening rule.
    least: int = 0  # The range to bet or raise to. Both are zero when there is none,
    most: int = 0
    no_raise: str = ""  # and this says why.

    @property
    def passive(self) -> Action:
        """What is played for someone who is absent."""
        return STAND_PAT if self.drawing else FOLD if self.to_call else CHECK

    def verify(self, action: Action) -> None:
        kind = action.kind
        if self.drawing != (kind == "draw"):
            raise IllegalAction(
                "It is time to draw, not to bet." if self.drawing else "It is not time to draw."
            )
        if kind == "check" and self.to_call:
            raise IllegalAction(f"There is no checking: it is {self.to_call:,} to call.")
        if kind == "call" and not self.may_call:
            raise IllegalAction(
                "The first player in must raise to two big blinds."
                if self.to_call
                else "There is nothing to call."
            )
        if kind == "raise":
            if not self.most:
                raise IllegalAction(self.no_raise)
            if not self.least <= action.amount <= self.most:
                size = "little" if action.amount < self.least else "much"
                raise IllegalAction(f"{action.amount:,} is too {size}: {self.range_text}.")

    @property
    def range_text(self) -> str:
        if self.least == self.most:
            return f"the only amount is {self.least:,}"
        return f"the range is {self.least:,} to {self.most:,}"
