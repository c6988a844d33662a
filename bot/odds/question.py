"""From what a person types to the answer, for the command line and Discord alike."""

import re
from typing import NamedTuple

from bot.cards import Cards, high_to_low, rank_label, rank_of, read_cards
from bot.errors import Refusal
from bot.odds.draw_chances import Chances, make_chances
from bot.odds.versus import POLICY, TRIALS, Contest, contest


class Answer(NamedTuple):
    ways: dict[Cards, Chances]  # By the cards kept.
    versus: Contest | None
    note: str


def answer(hand: str, draws: int, keep: str | None, dead: str, versus: str) -> Answer:
    if not 1 <= draws <= 3:
        raise Refusal("The number of draws must be 1, 2 or 3.")
    if len(dead) > 200:
        raise Refusal("The list of dead cards is too long: use at most 200 characters.")
    cards = read_cards(hand, least=1).cards
    rival = read_cards(versus, least=1, in_use=cards).cards if versus else ()
    gone: Cards = ()
    for word in filter(str.strip, re.split(r"(?<=[\s,])(?=[\dTJQKAtjqka])", dead)):
        gone += read_cards(word, least=1, in_use=cards + rival + gone).cards
    kept = cards if keep is None else _kept(cards, keep)

    def unavailable(way: Cards) -> Cards:
        return gone + tuple(card for card in cards if card not in way)

    if rival:
        outcome = contest(kept, rival, unavailable(kept), draws)
        how = "Exact." if outcome.exact else f"Estimated from {TRIALS:,} deals, to within a point."
        sides = f"{_side(kept)}, against {_side(rival)}."
        tip = "To draw, give only the cards that you keep." * (len(kept) == 5)
        return Answer({}, outcome, " ".join(filter(None, [sides, POLICY * (draws > 1), how, tip])))
    keeps = _sensible(cards) if keep is None and len(cards) == 5 else [kept]
    ways = {high_to_low(way): make_chances(way, unavailable(way), draws) for way in keeps}
    ways = {way: each for way, each in ways.items() if len(ways) == 1 or _worth_a_look(way, ways)}
    accuracy = (
        "Exact." if all(each.exact for each in ways.values()) else "Not exact: within half a point."
    )
    meaning = "The chance of ending on that low or better, if you draw for it."
    return Answer(ways, None, f"{meaning} {accuracy}")


def _side(cards: Cards) -> str:
    ranks = "-".join(rank_label(rank_of(card)) for card in high_to_low(cards)) or "No cards"
    return f"{ranks} {'standing pat' if len(cards) == 5 else f'drawing {5 - len(cards)}'}"


def _worth_a_look(way: Cards, ways: dict[Cards, Chances]) -> bool:
    """It can make a jack, and no other way that keeps as many beats it for every target."""
    mine = ways[way].make
    rivals = [each.make for other, each in ways.items() if len(other) == len(way)]
    beaten = any(make != mine and all(make[low] >= mine[low] for low in mine) for make in rivals)
    return mine["J"] > 0 and not beaten


def _kept(cards: Cards, typed: str) -> Cards:
    named, kept = read_cards(typed, least=0), list[int]()
    for card in sorted(named.cards, key=named.assumed.__contains__):
        fits = range(card & ~3, (card | 3) + 1) if card in named.assumed else [card]
        if not (found := [each for each in cards if each in fits and each not in kept]):
            raise Refusal("You can only keep cards that are in the hand.")
        kept.append(found[0])
    return tuple(kept)


def _sensible(cards: Cards) -> list[Cards]:
    """The unpaired cards up to a jack, then fewer and fewer of the highest."""
    suits = [card & 3 for card in cards]
    rarest_last = sorted(cards, key=lambda card: -suits.count(card & 3))
    low = sorted({card >> 2: card for card in rarest_last if card >> 2 <= 9}.values())
    fewest = min(3, sum(card >> 2 <= 5 for card in low))
    ways = []
    for count in range(len(low), fewest - 1, -1):
        ways.append(tuple(low[:count]))
        # Cards that close together make straights, so a higher one may serve better on top.
        if 3 <= count < len(low) and rank_of(low[count - 1]) - rank_of(low[0]) <= 4:
            top = next((card for card in low[count:] if rank_of(card) == 7), low[count])
            ways.append((*low[: count - 1], top))
    return ways
