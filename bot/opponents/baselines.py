"""Players with one idea each, to measure the others against."""

from random import Random

from bot.dealer import CALL, STAND_PAT, Action, SeatView
from bot.opponents.drawing import choose_draw


def caller(view: SeatView, rng: Random) -> Action:
    """Checks or calls, and draws by the book. Where a limp is barred, it raises the least."""
    legal = view.own_turn()
    if legal.drawing:
        return choose_draw(view)
    if legal.may_call:
        return CALL
    return Action("raise", legal.least) if legal.to_call and legal.most else legal.passive


def maniac(view: SeatView, rng: Random) -> Action:
    """Raises the pot whenever it may, and draws by the book."""
    return Action("raise", view.hand.pot_raise()) if view.own_turn().most else caller(view, rng)


def all_in(view: SeatView, rng: Random) -> Action:
    """Raises the most allowed, and draws by the book."""
    most = view.own_turn().most
    return Action("raise", most) if most else caller(view, rng)


def pat_and_bet(view: SeatView, rng: Random) -> Action:
    """A maniac that never takes a card."""
    return STAND_PAT if view.own_turn().drawing else maniac(view, rng)


def at_random(view: SeatView, rng: Random) -> Action:
    """Any kind of legal move, of any size, and any discard."""
    legal = view.own_turn()
    if legal.drawing:
        return Action("draw", cards=tuple(rng.sample(view.cards, rng.randint(0, 5))))
    moves = [legal.passive, CALL] if legal.may_call else [legal.passive]
    if legal.most:
        moves.append(Action("raise", rng.randint(legal.least, legal.most)))
    return rng.choice(moves)


BASELINES = {
    "caller": caller,
    "maniac": maniac,
    "random": at_random,
    "all-in": all_in,
    "pat-and-bet": pat_and_bet,
}
