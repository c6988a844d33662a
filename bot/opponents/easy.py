"""A loose, forgiving player: it calls too much, seldom raises, and ignores what others draw."""

from random import Random

from bot.cards import Kind, kind_of, rank_of
from bot.dealer import CALL, STAND_PAT, Action, SeatView


def play(view: SeatView, rng: Random) -> Action:
    hand, legal = view.hand, view.hand.legal
    top = rank_of(view.cards[0]) if kind_of(view.cards) is Kind.NO_PAIR else 15
    low = {rank_of(card): card for card in view.cards if rank_of(card) <= 9}
    if legal is None or legal.drawing:
        return STAND_PAT if top <= 10 else view.draw_keeping(list(low.values())[-4:])

    hopeful = top <= 12 or (hand.round < hand.rules.draws and len(low) >= 2)
    if legal.to_call > 12 * hand.rules.big_blind:
        return CALL if top <= 10 else legal.passive
    must_raise = legal.to_call and not legal.may_call
    if legal.most and ((top <= 8 and rng.random() < 0.7) or (hopeful and must_raise)):
        return Action("raise", hand.pot_raise(0.5))
    return CALL if legal.may_call and (hopeful or rng.random() < 0.4) else legal.passive
