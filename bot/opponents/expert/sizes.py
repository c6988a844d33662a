"""The moves that the expert chooses among when betting. The trainer compiles `raise_for`."""

from bot import dealer
from bot.dealer import Action, HandView

FOLD, CALL, LEAST, HALF_POT, POT, TWICE_POT, MOST = range(7)
LIMIT_COLUMNS, BIG_BET_COLUMNS = LEAST + 1, MOST + 1
_PARTS_OF_POT = (0.0, 0.5, 1.0, 2.0)
# A raise to more than this share of the stack may as well be for all of it.
COMMITTED = 0.6
# Heads-up, the expert is trained to meet these parts of the pot, by the raises already made.
_MET_BEFORE_DRAW = (
    (0, 0.72, 1, 1.4, 2, 3.2, 5, 8, 14, 26),
    (0, 0.5, 0.72, 1, 1.5, 2.2, 3.4, 5.5, 10),
    (0, 0.5, 1, 1.8),
    (0,),
)
_MET_AFTER_DRAW = ((0, 0.25, 0.5, 0.72, 1, 1.4, 2, 3.2, 6), (0, 0.5, 1, 2, 4), (0, 0.7), (0,))


def raise_for(
    column: int, raises: int, price: float, pot: float, least: float, most: float
) -> float:
    """What a column raises to. `pot` is what the pot would be after a call."""
    if column == MOST or raises > 2:
        return most
    if raises > 0:  # Fewer sizes of raise keep the game small enough to solve.
        column = POT if raises > 1 else max(HALF_POT, min(column, POT))
    return min(max(price + _PARTS_OF_POT[column - LEAST] * pot, least), most)


def column_actions(hand: HandView, raises: int, depth: float) -> tuple[Action, ...]:
    """A legal action for each column. No raise is made to much more than `depth` chips."""
    legal = hand.legal
    if legal is None:
        raise ValueError("The hand is over.")
    call = dealer.CALL if legal.may_call else legal.passive
    if legal.to_call and not legal.may_call and legal.most:
        call = Action("raise", legal.least)  # The opening rule bars a call.
    limit = hand.rules.betting == "limit"
    columns = range(LEAST, LIMIT_COLUMNS if limit else BIG_BET_COLUMNS)
    if not legal.most:
        return (legal.passive, call, *[call for _ in columns])
    spent = hand.lineup.stacks[legal.player] - hand.stacks[legal.player] - hand.bets[legal.player]
    all_in = hand.stacks[legal.player] + hand.bets[legal.player]
    most = max(legal.least, min(legal.most, depth - spent))
    amounts = [
        raise_for(column, raises, hand.price, hand.pot + legal.to_call, legal.least, most)
        for column in columns
    ]
    committed = COMMITTED * min(all_in, depth - spent)
    raised = [Action("raise", round(most if each > committed else each)) for each in amounts]
    return (legal.passive, call, *raised)


def rival_raises(hand: HandView, raises: int) -> list[Action]:
    """What a rival may raise to in training. Unlike the expert, it may leave itself little."""
    if hand.legal is None or not (most := hand.legal.most):
        return []
    parts = (_MET_AFTER_DRAW if hand.round else _MET_BEFORE_DRAW)[min(raises, 3)]
    amounts = {amount for amount in map(hand.pot_raise, parts) if amount < 0.85 * most}
    return [Action("raise", amount) for amount in sorted({*amounts, most})]
