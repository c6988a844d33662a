"""Why one move is better than another, in plain words.

A reason takes its figures from one calculation: the moves' values, the rivals' ranges, or the odds
of a draw. The last two are given only if they speak for the advice.
"""

import re
from fractions import Fraction
from random import Random

from bot.cards import (
    DECK,
    RANKS,
    Cards,
    Kind,
    kind_of,
    rank_hand,
    rank_labels,
    rank_of,
    short_name,
)
from bot.cards.card import count_suits
from bot.dealer import Action, SeatView
from bot.odds import make_chances
from bot.opponents.advice import OFTEN, WORST_QUEEN, is_hopeless, is_huge, without_free_fold
from bot.opponents.drawing import keepers
from bot.opponents.expert import Move, planned_keep
from bot.opponents.expert.bounds import cannot_lose, ends_the_betting, pot_in_reach
from bot.teaching.grades import MISTAKE, Verdict, alike
from bot.teaching.rival_hands import chance_to_be_best

_LOWS = {"7": "a seven", "8": "an eight", "9": "a nine", "T": "a ten", "J": "a jack"}
_COUNTS = ("none", "one", "two", "three", "four", "five")
_SMALL_SHARES = [Fraction(1, n) for n in (*range(2, 11), 12, 15, 20, 30, 50)]
_SHARES = [*_SMALL_SHARES, Fraction(2, 5), Fraction(3, 10), Fraction(0)]
_TRIALS = 2_000


def explain(view: SeatView, verdict: Verdict) -> str:
    """Why the best move beats the one played or, if that was good, why it beats the next."""
    if verdict.grade is None:
        reason = "The expert's figures here are too rough to judge by, so this one doesn't count."
    elif verdict.is_error:
        reason = _reason(view, verdict.best, verdict.played)
    elif other := _next_best(view, verdict):
        reason = _reason(view, verdict.played, other)
    else:
        reason = "There was no other way to play it."
    if cannot_lose(view.cards):
        return f"You have the best hand there is, so you cannot lose. {reason}"
    return reason


def _next_best(view: SeatView, verdict: Verdict) -> Move | None:
    """The move that a learner would weigh the one played against."""
    played, best, options = verdict
    if not alike(best.action, played.action):
        return best
    others = [m for m in without_free_fold(view, options) if not alike(m.action, played.action)]
    if played.action.kind == "draw":
        kept = len(_kept(view, played.action))
        likely = [m for m in others if _kept(view, m.action) in _lowest(view, kept - 1, kept + 1)]
    else:
        likely = [m for m in others if {m.action.kind, played.action.kind} == {"fold", "call"}]
        if cannot_lose(view.cards) or not likely:
            likely = [m for m in others if not is_huge(view, m.action)]
    return max(likely or others, key=lambda m: (m.frequency >= OFTEN, m.value), default=None)


def _lowest(view: SeatView, *counts: int) -> list[Cards]:
    """The keeps of these sizes that have the lowest cards and no pair."""
    unpaired = tuple({rank_of(card): card for card in view.cards}.values())
    keeps = [unpaired[-count:] for count in counts if 0 < count <= len(unpaired)]
    return [keep for keep in keeps if not _is_rough(keep)]


def _is_rough(keep: Cards) -> bool:
    """Nobody would think of keeping it."""
    return is_hopeless(keep) if len(keep) == 5 else any(rank_of(card) >= 12 for card in keep)


def times(chance: float) -> str:
    """Such as `1 time in 8`."""
    share = min(_SHARES, key=lambda each: abs(each - min(chance, 1 - chance)))
    share = share if chance < 0.5 else 1 - share
    if share.denominator == 1:
        return "nearly always" if share else "almost never"
    return f"{share.numerator} time{'s' * (share.numerator > 1)} in {share.denominator}"


def _reason(view: SeatView, better: Move, worse: Move) -> str:
    kinds, figures = {better.action.kind, worse.action.kind}, _values(view, better, worse)
    if cannot_lose(view.cards):
        return "Any draw can only make it worse." if "draw" in kinds else figures
    if "draw" in kinds:
        return _for_a_draw(view, better, worse) or figures
    if kinds == {"fold", "call"}:
        return _for_a_price(view, better, worse) or f"{_holding(view)} {figures}"
    if kinds == {"fold", "check"}:
        return "Checking is free, and keeps your chance of the pot."
    if len(kinds) == 1:
        return figures
    if better.action.kind == "raise":
        return _for_a_bet(view, better, worse)
    return f"{_against_a_bet(view, better, worse) or _holding(view)} {figures}"


def _for_a_price(view: SeatView, better: Move, worse: Move) -> str:
    """Nothing unless the figures, as they are rounded, favour the better move."""
    call = better if better.action.kind == "call" else worse
    hand, price = view.hand, view.own_turn().to_call
    back = call.value * hand.rules.big_blind + price
    if better.value <= worse.value or round(back) == price:
        return ""
    if not ends_the_betting(view):
        worth = f"about {back:,.0f}" if round(back) else "next to nothing"
        return f"{_holding(view)} A call costs {price:,} and brings back {worth} on average."
    pot = pot_in_reach(view) + price
    needed, wins = times(price / pot), times(back / pot)
    if needed == wins or not needed[0].isdigit():
        if f"{price / pot:.0%}" in (f"{back / pot:.0%}", "0%"):
            return ""
        needed, wins = f"{price / pot:.0%} of the time", f"{min(back / pot, 0.99):.0%}"
    what = _hand(view) if hand.round == hand.rules.draws else "your hand"
    return f"You needed to win {needed}. {_against(view)}, {what} {_wins('wins', wins)}."


def _for_a_bet(view: SeatView, better: Move, worse: Move) -> str:
    hand, figures = view.hand, _values(view, better, worse)
    last = hand.round == hand.rules.draws
    if is_hopeless(view.cards) and hand.draws(view.player)[-1:] == (0,):
        return f"You stood pat on {_hand(view)}, so this is a bluff, called a snow. {figures}"
    if len(_plan(view)) < 5:
        return f"{_holding(view)} {figures}"
    best = chance_to_be_best(view)
    if best < 0.3:
        return f"With {_hand(view)} it is a bluff, to make better hands fold. {figures}"
    if best > 0.6 and better.value > worse.value and not is_hopeless(view.cards):
        fact = _wins("is best" if last else "is ahead", times(best))
        return f"{_against(view)}, {_hand(view)} {fact}, so make worse hands pay."
    return f"{_holding(view)} {figures}"


def _against_a_bet(view: SeatView, better: Move, worse: Move) -> str:
    hand = view.hand
    if hand.round < hand.rules.draws or better.value <= worse.value:
        return ""
    price = view.own_turn().to_call
    share = (better.value * hand.rules.big_blind + price) / (pot_in_reach(view) + price)
    if share < 0.3 or better.action.kind == "fold":
        return f"With {_hand(view)}, too few better hands would fold."
    if share > 0.85 and len(hand.queue) > 1:
        return "Wait, and let them put the chips in."
    return f"With {_hand(view)}, too few worse hands would pay more."


def _holding(view: SeatView) -> str:
    """With no figure, so that it can go before any."""
    keep = _plan(view)
    if len(keep) == 5:
        return f"You have {_hand(view)}."
    if len(keep) < 2:
        return "You have next to nothing to draw to."
    return f"You have a {_COUNTS[5 - len(keep)]}-card draw to {rank_labels(keep)}."


def _plan(view: SeatView) -> Cards:
    """What the hand is worth keeping for at the next draw, leaving aside any snow."""
    if not _draws_left(view):
        return view.cards
    keep = planned_keep(view)
    return keepers(view, _draws_left(view)) if _is_rough(keep) else keep


def _for_a_draw(view: SeatView, better: Move, worse: Move) -> str:
    keep, other = _kept(view, better.action), _kept(view, worse.action)
    if len(keep) == 5:
        return _for_standing_pat(view, better, worse)
    if len(other) == 5:
        return _for_breaking(view, better, worse)
    if better.value <= worse.value:
        return ""
    ours, theirs = _chances(view, keep), _chances(view, other)
    # A draw to a jack never makes a ten. That is said only if nothing else is wrong with it.
    top = max(map(rank_of, other), default=2)
    fair = [low for low in ours if top > 12 or RANKS.index(low) + 2 >= top] or list(ours)
    for lows in (fair, ours):
        low = max(lows, key=lambda low: ours[low] - theirs[low])
        if ours[low] - theirs[low] >= 0.015:
            break
    else:
        return ""
    makes = f"{_capital(_keeping(keep))} makes {_or_better(low)} {ours[low]:.0%} of the time"
    instead = "the other suits" if rank_labels(keep) == rank_labels(other) else _keeping(other)
    return f"{_flaw(other, keep)} {makes}; {instead}, {theirs[low]:.0%}.".strip()


def _for_standing_pat(view: SeatView, better: Move, worse: Move) -> str:
    figures = _values(view, better, worse)
    if is_hopeless(view.cards):
        return f"Standing pat on {_hand(view)} is a bluff, called a snow. {figures}"
    if _all_have_drawn(view) and (best := chance_to_be_best(view)) > 0.6:
        return f"{_against(view)}, {_hand(view)} {_wins('is best', times(best))} as it is."
    is_behind = _faces_a_pat_hand(view) and chance_to_be_best(view) < 0.3
    if is_behind or rank_hand(view.cards) > WORST_QUEEN:
        return f"Standing pat on {_hand(view)} is mostly a bluff. {figures}"
    keep = _kept(view, worse.action)
    if (spoils := _chance_to_spoil(view, keep)) > 0.7:
        draw = f"{_keeping(keep)} {_wins('makes it worse', times(spoils))}"
        return f"You have {_hand(view)} already, and {draw}."
    return f"You have {_hand(view)} already. {figures}"


def _for_breaking(view: SeatView, better: Move, worse: Move) -> str:
    figures = _values(view, better, worse)
    if is_hopeless(view.cards):
        draw = _makes(view, _kept(view, better.action)) or figures
        return f"{_capital(_hand(view))} will seldom win a showdown. {draw}"
    is_known = _faces_a_pat_hand(view) or _all_have_drawn(view)
    if is_known and (best := chance_to_be_best(view)) < 0.35:
        fact = _wins("is best", times(best)).replace("best ", "best only ")
        return f"{_against(view)}, {_hand(view)} {fact}, so draw to a better hand."
    return figures


def _flaw(kept: Cards, better: Cards) -> str:
    ranks = sorted(map(rank_of, kept))
    if len(set(ranks)) < len(ranks):
        return "A pair counts against you."
    if 14 in ranks:
        return "An ace is the highest card."
    if len(kept) == 4 and ranks[-1] - ranks[0] == 3:
        return "Four in a row can make a straight."
    if len(kept) == 4 and count_suits(kept) == 1 and rank_labels(kept) == rank_labels(better):
        return "Four of a suit can make a flush."
    return ""


def _values(view: SeatView, better: Move, worse: Move) -> str:
    def result(move: Move) -> str:
        if move.action.kind == "fold":
            return "costs nothing more"
        if _chips(view, abs(move.value)) == "0":
            return "breaks even"
        return f"{'loses' if move.value < 0 else 'wins'} about {_chips(view, abs(move.value))}"

    sized = better.action.kind == worse.action.kind
    first, second = (_doing(view, move.action, sized) for move in (better, worse))
    if result(better) == result(worse) or better.value <= worse.value:
        if worse.value - better.value >= MISTAKE:  # A value that is too unsure to have counted.
            return f"The expert would choose {first} over {second}."
        if min(better.frequency, worse.frequency) >= OFTEN:
            return f"The expert mixes {first} with {second}, so as to be hard to read."
        return f"There is little to choose between {first} and {second}."
    words = f"On average, {first} {result(better)} and {second} {result(worse)}."
    return re.sub(r"about [\d,.]*\d", r"\g<0> chips", words, count=1)


def _doing(view: SeatView, action: Action, sized: bool = False) -> str:
    if action.kind == "draw":
        return _keeping(_kept(view, action)) if action.cards else "standing pat"
    if action.kind != "raise":
        return f"{action.kind}ing"
    if view.hand.price:
        return f"raising to {action.amount:,}" if sized else "raising"
    return f"betting {action.amount:,}" if sized else "betting"


def _makes(view: SeatView, keep: Cards) -> str:
    """The chance of the low that usually wins, or else of the best that comes 1 time in 8."""
    usual = "8" if _draws_left(view) > 1 else "9" if view.hand.rules.draws > 1 else "T"
    for low, chance in _chances(view, keep).items():
        if RANKS.index(low) >= RANKS.index(usual) and chance >= 1 / 8:
            return f"{_capital(_keeping(keep))} makes {_or_better(low)} {times(chance)}."
    return ""


def _chances(view: SeatView, keep: Cards) -> dict[str, float]:
    return make_chances(keep, view.dead_keeping(keep), _draws_left(view)).make


def _chance_to_spoil(view: SeatView, keep: Cards) -> float:
    """In this one draw."""
    deck, rng = [card for card in DECK if card not in view.cards + view.thrown], Random(0)
    now, count = rank_hand(view.cards), 5 - len(keep)
    draws = [[card] for card in deck]
    if count > 1:
        draws = [rng.sample(deck, count) for _ in range(_TRIALS)]
    return sum(rank_hand([*keep, *drawn]) > now for drawn in draws) / len(draws)


def _against(view: SeatView) -> str:
    hand, rivals = view.hand, view.rivals
    bets = [e for e in hand.log if e.kind in ("bet", "raise") and e.round == hand.round]
    bettor = bets[-1] if bets and bets[-1].player in rivals else None
    if not (hand.round or bettor):
        waiting = len(hand.queue) - 1
        if waiting > 1:
            return f"With {waiting} still to act"
        if len(rivals) > 1:
            return f"Against {len(rivals)} players"
        return "Against the big blind" if waiting else "Against a player who only called"
    came_in = {e.player for e in hand.log if e.kind in ("call", "raise")} & set(rivals)
    if (count := len(rivals if hand.round else came_in)) > 1:
        return f"Against {count} players"
    rival, did = bettor.player if bettor else rivals[0], []
    if drawn := hand.draws(rival):
        did.append(f"drew {_COUNTS[drawn[-1]]}" if drawn[-1] else "stood pat")
    if bettor:
        did.append("bet" if bettor.kind == "bet" else "raised")
    elif hand.log[-1].kind == "check" and hand.log[-1].player == rival:
        did.append("checked")
    return f"Against a player who {' and '.join(did)}" if did else "Against one player"


def _wins(verb: str, how_often: str) -> str:
    if how_often[0].isdigit():
        return f"{verb} {how_often}"
    first, _, rest = verb.partition(" ")
    return f"is {how_often} {rest}" if first == "is" else f"{how_often} {verb}"


def _hand(view: SeatView) -> str:
    name, kind = short_name(view.cards), kind_of(view.cards)
    if kind is Kind.NO_PAIR:
        return name
    plain = {Kind.TWO_PAIR: "two pair", Kind.TRIPS: "three of a kind", Kind.QUADS: "four of a kind"}
    named = {Kind.PAIR: name, Kind.FLUSH: "flush", Kind.FULL_HOUSE: "full house"}
    return plain.get(kind) or f"a {named.get(kind, 'straight')}"


def _keeping(keep: Cards) -> str:
    return f"keeping {rank_labels(keep)}" if keep else "drawing five"


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


def _or_better(low: str) -> str:
    return _LOWS[low] + (" or better" if low != "7" else "")


def _chips(view: SeatView, blinds: float) -> str:
    chips = max(blinds, 0) * view.hand.rules.big_blind
    return f"{chips:.1f}".removesuffix(".0") if chips < 3 else f"{chips:,.0f}"


def _kept(view: SeatView, action: Action) -> Cards:
    return tuple(card for card in view.cards if card not in action.cards)


def _faces_a_pat_hand(view: SeatView) -> bool:
    return any(view.hand.draws(rival)[-1:] == (0,) for rival in view.rivals)


def _all_have_drawn(view: SeatView) -> bool:
    return len(view.hand.queue) == 1


def _draws_left(view: SeatView) -> int:
    return view.hand.rules.draws - len(view.swaps)
