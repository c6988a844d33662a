"""How far a solve looks ahead, and which moves it considers on the way."""

from typing import NamedTuple

from bot.dealer import CALL, CHECK, FOLD, Action, Hand, Legal

# Raises as parts of the pot, by the bets and raises already made in the round. Nearly all have a
# button at the table, so advice is one tap, and people's own raises seldom need a new solve.
_BEFORE_THE_DRAW = ((1.0,), (1.0,), (1.0,))
_AFTER_THE_DRAW = ((0.5, 1.0, 2.0), (1.0,), (0.5,))
_IN_A_CROWD = ((0.5, 1.0), (1.0,), (0.5,))
_OPENING = (0.5,)  # Except with deep stacks: over a limp, or blind against blind with no ante.
_DEEP = 20  # Big blinds.
_ALL_IN_POTS = 6  # A larger all-in is considered only heads-up after the draw.
_COMMITTED = 0.45  # All-in stands for any raise to more than this share of the chips.


class Scope(NamedTuple):
    last_phase: int
    players: int  # How many may put chips in, or draw, in one phase.
    raises: int  # How many bets and raises there may be in one round.
    is_outline: bool = False  # Whether later phases are only sketched, and solved when reached.


def phase_of(hand: Hand) -> int:
    """The first betting is 0, the first draw 1, the betting after it 2, and so on."""
    return 2 * hand.round - (hand.legal is not None and hand.legal.drawing)


def scope_at(hand: Hand) -> Scope:
    """As much as can be solved in about a fifth of a second."""
    phase, draws = phase_of(hand), hand.rules.draws
    if phase == 0 and draws == 1 and len(hand.live) == 2:
        return Scope(2, players=2, raises=4, is_outline=True)
    if phase and len(hand.live) > 3:
        # At limit nearly everyone calls, so a raise must not be taken to shut anybody out.
        all_may_call = hand.rules.betting == "limit" and phase % 2 == 0
        return Scope(phase, players=5 if all_may_call else 3, raises=2)
    if phase == 0 and len(hand.live) > 5 and _is_limped(hand):  # Then everyone may limp behind.
        return Scope(phase, players=3, raises=2)
    if phase == 0 or len(hand.live) > 2:
        return Scope(phase, players=3, raises=3)
    if hand.round < draws - 1:
        return Scope(2 * hand.round, players=2, raises=4)
    return Scope(2 * draws, players=2, raises=2 if phase == 2 * draws - 3 else 4)


def considered(hand: Hand, legal: Legal) -> list[Action]:
    """The bets that the expert chooses among. Only the blinds are ever first to limp."""
    found = [FOLD] if legal.to_call else [CHECK]
    first_in = not hand.round and hand.wager.aggressor is None and not hand.bets[legal.player]
    if legal.may_call and (not first_in or _is_limped(hand) or not legal.most):
        found.append(CALL)
    return found + [Action("raise", amount) for amount in _raises(hand, legal)]


def in_outline(hand: Hand, actions: list[Action], raises: int) -> list[Action]:
    """The fewest bets that show what a round is worth: the pot or the most, and then the most."""
    sizes = [action for action in actions if action.kind == "raise"]
    wanted = [*sorted(sizes, key=lambda bet: abs(bet.amount - hand.pot))[:1], *sizes[-1:]][raises:]
    return [action for action in actions if action.kind != "raise" or action in wanted]


def as_considered(hand: Hand, move: Action) -> Action:
    """Chips that nobody can call make no difference."""
    if move.kind != "raise" or hand.legal is None:
        return move
    return move._replace(amount=min(move.amount, _all_in(hand, hand.legal)))


def _all_in(hand: Hand, legal: Legal) -> int:
    totals = {player: hand.stacks[player] + hand.bets[player] for player in hand.live}
    return max(min(totals.pop(legal.player), max(totals.values())), legal.least)


def _is_limped(hand: Hand) -> bool:
    return any(event.kind == "call" for event in hand.log)


def _raises(hand: Hand, legal: Legal) -> list[int]:
    if legal.least == legal.most:
        return [legal.most] if legal.most else []
    price, pot = hand.wager.price, hand.pot + legal.to_call
    all_in, made = _all_in(hand, legal), hand.wager.made - (hand.round == 0)
    sizes = _AFTER_THE_DRAW if len(hand.live) == 2 else _IN_A_CROWD
    parts = (sizes if hand.round else _BEFORE_THE_DRAW)[min(max(made, 0), 2)]
    if not hand.round and made <= 0:
        goes_big = _is_limped(hand) or (len(hand.live) == 2 and not hand.rules.ante)
        parts = parts if goes_big and all_in >= _DEEP * hand.rules.big_blind else _OPENING
    amounts = {max(price + int(part * pot), legal.least) for part in parts}
    amounts = {all_in if amount > _COMMITTED * all_in else amount for amount in amounts}
    if all_in - price <= _ALL_IN_POTS * pot or (hand.round and len(hand.live) == 2):
        amounts.add(all_in)
    return sorted({min(amount, legal.most) for amount in amounts})
