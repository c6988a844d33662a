"""Why one move is better than another, in plain words.

A figure is given only if it speaks for the advice. Failing that, the reason is what each move wins.
"""

import re
from fractions import Fraction
from random import Random

from bot.cards import DECK, RANKS, Cards, Kind, kind_of, rank_hand, rank_label, rank_of, short_name
from bot.cards.card import count_suits
from bot.dealer import Action, SeatView
from bot.odds import make_chances
from bot.opponents.expert import Move, planned_keep
from bot.opponents.hint import without_free_fold
from bot.teaching.grades import MISTAKE, OFTEN, Verdict
from bot.teaching.ranges import chance_to_be_best

_LOWS = {"7": "a seven", "8": "an eight", "9": "a nine", "T": "a ten", "J": "a jack"}
_COUNTS = ("none", "one", "two", "three", "four", "five")
_SMALL_SHARES = [Fraction(1, n) for n in (*range(2, 11), 12, 15, 20, 30, 50)]
_SHARES = [*_SMALL_SHARES, Fraction(2, 5), Fraction(3, 10), Fraction(0)]
_TRIALS = 2_000


def explain(view: SeatView, verdict: Verdict) -> str:
    """Why the best move beats the one played or, if that was good, why it beats the next."""
    played, best, options = verdict
    if verdict.grade != "good":
        return _reason(view, best, played)
    choices = without_free_fold(view, options)
    others = [move for move in choices if not alike(view, move.action, played.action)]
    if not others:
        return "There was no other way to play it."
    if verdict.margin > MISTAKE and played.frequency < OFTEN:
        return "No other move stands out, though the figures for a hand like this are rough."
    if not alike(view, played.action, best.action):
        usual = _doing(view, best.action)
        return f"It is close. The expert prefers {usual}, which wins about the same."
    if mixed := [move for move in others if move.frequency >= OFTEN]:
        also = _doing(view, mixed[0].action)
        return f"It is close. The expert mixes this with {also}, so as to be hard to read."
    # A learner weighs a call against a fold, even where a raise comes nearer in value.
    passive = [m for m in others if {m.action.kind, played.action.kind} == {"fold", "call"}]
    return _reason(view, played, max(passive or others, key=lambda move: move.value))


def alike(view: SeatView, one: Action, other: Action) -> bool:
    """Raises of any size are, and so are draws that keep the same ranks."""
    return one.kind == other.kind and _ranks(_kept(view, one)) == _ranks(_kept(view, other))


def times(chance: float) -> str:
    """Such as `1 time in 8`."""
    share = min(_SHARES, key=lambda each: abs(each - min(chance, 1 - chance)))
    share = share if chance < 0.5 else 1 - share
    if share.denominator == 1:
        return "nearly always" if share else "almost never"
    return f"{share.numerator} time{'s' * (share.numerator > 1)} in {share.denominator}"


def _reason(view: SeatView, better: Move, worse: Move) -> str:
    kinds = {better.action.kind, worse.action.kind}
    if "draw" in kinds:
        found = _for_a_draw(view, better, worse)
    elif kinds == {"fold", "call"}:
        found = _for_a_price(view, better if better.action.kind == "call" else worse)
    elif len(kinds) == 2 and "raise" in kinds:
        found = _for_a_bet(view, better, worse)
    elif "check" in kinds:
        found = f"Checking is free, and wins about {_chips(view, better.value)} chips on average."
    else:
        found = ""
    return found or _values(view, better, worse)


def _for_a_price(view: SeatView, call: Move) -> str:
    hand, price = view.hand, view.own_turn().to_call
    pot = hand.pot_to_win(view.player, price) + price
    back = min(max(call.value * hand.rules.big_blind + price, 0), pot)
    all_in = price == hand.stacks[view.player] or not any(hand.stacks[p] for p in view.rivals)
    if hand.round == hand.rules.draws or all_in:
        needed, wins = times(price / pot), times(back / pot)
        if needed == wins:
            needed, wins = f"{price / pot:.0%} of the time", f"{back / pot:.0%}"
        what = _hand(view) if hand.round == hand.rules.draws else "your hand"
        return f"You needed to win {needed}. {_against(view)}, {what} {_wins('wins', wins)}."
    worth = _chips(view, call.value + price / hand.rules.big_blind)
    if call.value <= 0:
        return f"{_against(view)}, a call costs {price:,} and brings back about {worth}."
    return f"A call costs {price:,} and brings back about {worth}. {_prospect(view)}".strip()


def _for_a_bet(view: SeatView, better: Move, worse: Move) -> str:
    betting, figures = better.action.kind == "raise", _values(view, better, worse)
    hand = view.hand
    if hand.round < hand.rules.draws and len(planned_keep(view)) < 5:
        if not betting:
            return f"{_need(view)} {figures}"
        return f"{_prospect(view) or 'Your cards are poor, but theirs may be too.'} {figures}"
    best, last = chance_to_be_best(view), hand.round == hand.rules.draws
    verb = "is best" if last else "is ahead"
    fact = f"{_against(view)}, {_hand(view)} {_wins(verb, times(best))}"
    if betting and best > 0.5:
        return f"{fact}, so make worse hands pay."
    if betting and best < 0.3:
        return f"{fact}. A bluff can make better hands fold. {figures}"
    if not betting and last and best > 0.85 and len(hand.queue) > 1:
        return f"Wait, and let them put the chips in. {figures}"
    if not betting and last and best > 0.3:
        return f"{fact}, but too few worse hands would pay more. {figures}"
    return f"{fact}. {figures}"


def _for_a_draw(view: SeatView, better: Move, worse: Move) -> str:
    keep, other = _kept(view, better.action), _kept(view, worse.action)
    if len(keep) == 5:
        return _for_standing_pat(view, better, worse)
    if len(other) == 5:
        return _for_breaking(view, better, worse)
    ours, theirs = _chances(view, keep), _chances(view, other)
    # A draw to a jack never makes a ten, but that is not what is wrong with it.
    top = max(map(rank_of, other), default=2)
    fair = [low for low in ours if top > 12 or RANKS.index(low) + 2 >= top] or list(ours)
    low = max(fair, key=lambda low: ours[low] - theirs[low])
    if ours[low] - theirs[low] < 0.015:
        return ""
    makes = f"{_capital(_keeping(keep))} makes {_or_better(low)} {ours[low]:.0%} of the time"
    instead = "the other suits" if _ranks(keep) == _ranks(other) else _keeping(other)
    return f"{_flaw(other, keep)} {makes}; {instead}, {theirs[low]:.0%}.".strip()


def _for_standing_pat(view: SeatView, better: Move, worse: Move) -> str:
    figures = _values(view, better, worse)
    if is_hopeless(view.cards):
        return f"Standing pat and betting is a bluff, called a snow. {figures}"
    if _all_have_drawn(view) and (best := chance_to_be_best(view)) > 0.5:
        return f"{_against(view)}, {_hand(view)} {_wins('is already best', times(best))}."
    keep = _kept(view, worse.action)
    improves = _chance_to_improve(view, keep)
    draw = f"{_keeping(keep)} {_wins('improves it', times(improves))}"
    return f"You have {_hand(view)} already, and {draw}." if improves < 0.45 else ""


def _for_breaking(view: SeatView, better: Move, worse: Move) -> str:
    draw = _makes(view, _kept(view, better.action))
    if kind_of(view.cards) is not Kind.NO_PAIR:
        return f"{_hand(view).capitalize()} will hardly ever win. {draw}".strip()
    pat = any(view.hand.draws(rival)[-1:] == (0,) for rival in view.rivals)
    if (pat or _all_have_drawn(view)) and (best := chance_to_be_best(view)) < 0.4:
        return f"{_against(view)}, {_hand(view)} {_wins('is best', times(best))}. {draw}".strip()
    return f"{draw} {_values(view, better, worse)}".strip()


def is_hopeless(cards: Cards) -> bool:
    """Ace-high or worse."""
    return kind_of(cards) is not Kind.NO_PAIR or rank_of(max(cards)) == 14


def _flaw(kept: Cards, better: Cards) -> str:
    ranks = sorted(map(rank_of, kept))
    if len(set(ranks)) < len(ranks):
        return "A pair counts against you."
    if 14 in ranks:
        return "An ace is the highest card."
    if len(kept) == 4 and ranks[-1] - ranks[0] == 3:
        return "Four in a row can make a straight."
    if len(kept) == 4 and count_suits(kept) == 1 and _ranks(kept) == _ranks(better):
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
        return f"The expert prefers {first}, though {second} is close."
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


def _prospect(view: SeatView) -> str:
    """Nothing for a draw too poor to be a reason."""
    keep = planned_keep(view)
    return _makes(view, keep, least=0.2) if 0 < len(keep) < 5 else ""


def _need(view: SeatView) -> str:
    count = 5 - len(planned_keep(view))
    return f"You still need {_COUNTS[count]} good card{'s' * (count > 1)}."


def _makes(view: SeatView, keep: Cards, least: float = 0.05) -> str:
    """The chance of the low that usually wins, or else of the best that comes `least` often."""
    usual = "8" if _draws_left(view) > 1 else "9" if view.hand.rules.draws > 1 else "T"
    for low, chance in _chances(view, keep).items():
        if RANKS.index(low) >= RANKS.index(usual) and chance >= least:
            return f"{_capital(_keeping(keep))} makes {_or_better(low)} {times(chance)}."
    return ""


def _chances(view: SeatView, keep: Cards) -> dict[str, float]:
    dead = view.dead + view.draw_keeping(keep).cards
    return make_chances(keep, dead, _draws_left(view)).make


def _chance_to_improve(view: SeatView, keep: Cards) -> float:
    """In this one draw."""
    deck, rng = [card for card in DECK if card not in view.cards + view.thrown], Random(0)
    now, count = rank_hand(view.cards), 5 - len(keep)
    draws = [[card] for card in deck]
    if count > 1:
        draws = [rng.sample(deck, count) for _ in range(_TRIALS)]
    return sum(rank_hand([*keep, *drawn]) < now for drawn in draws) / len(draws)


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
    if len(rivals) > 1 and hand.round:
        return f"Against {len(rivals)} players"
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
    return f"keeping {_ranks(keep)}" if keep else "drawing five"


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


def _or_better(low: str) -> str:
    return _LOWS[low] + (" or better" if low != "7" else "")


def _chips(view: SeatView, blinds: float) -> str:
    chips = max(blinds, 0) * view.hand.rules.big_blind
    return f"{chips:.1f}".removesuffix(".0") if chips < 3 else f"{chips:,.0f}"


def _ranks(cards: Cards) -> str:
    return "-".join(rank_label(rank_of(card)) for card in cards)


def _kept(view: SeatView, action: Action) -> Cards:
    return tuple(card for card in view.cards if card not in action.cards)


def _all_have_drawn(view: SeatView) -> bool:
    return len(view.hand.queue) == 1


def _draws_left(view: SeatView) -> int:
    return view.hand.rules.draws - len(view.swaps)
