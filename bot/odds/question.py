"""From what a person types to the answer, for the command line and Discord alike."""

from itertools import product
from typing import NamedTuple

from bot.cards import Cards, high_to_low, rank_labels, rank_of, suit_of
from bot.cards.card import count_suits
from bot.cards.typed import Written, choose_suits, read_hand, read_list, split_versus
from bot.errors import Refusal
from bot.odds.draw_chances import Chances, make_chances
from bot.odds.versus import POLICY, TRIALS, Contest, contest

_DRAWS = {1: "One draw", 2: "Two draws", 3: "Three draws"}


class Answer(NamedTuple):
    ways: dict[Cards, Chances]  # By the cards kept.
    versus: Contest | None
    note: str


def answer(hand: str, draws: int, keep: str | None, dead: str, versus: str) -> Answer:
    if draws not in _DRAWS:
        raise Refusal("The number of draws must be 1, 2 or 3.")
    if len(dead) > 200:
        raise Refusal("The list of dead cards is too long: use at most 200 characters.")
    mine, *rivals = (read_hand(each, least=1) for each in split_versus(hand, versus))
    wanted = None if keep is None else read_hand(keep, least=0)
    hands, gone = choose_suits([_with_suits_of(wanted, mine), *rivals], read_list(dead))
    cards = hands[0].cards
    kept = cards if wanted is None else _kept(cards, wanted)
    undecided = keep is None and len(cards) == 5
    to_come = f"{_DRAWS[draws]} to come."

    def unavailable(way: Cards) -> Cards:
        return gone + tuple(card for card in cards if card not in way)

    if rivals:
        rival = hands[1].cards
        keeps = [kept, *(way for way in _sensible(cards) if undecided and len(way) < 5)]
        outcomes = {way: contest(way, rival, unavailable(way), draws) for way in keeps}
        kept, outcome = max(outcomes.items(), key=lambda each: each[1].win + each[1].tie / 2)
        sentences = [
            to_come,
            f"{_side(kept)}, against {_side(rival)}.",
            "That is the first hand's best play against it." * undecided,
            "To have the rival draw, give only the cards that it keeps." * (len(rival) == 5),
            POLICY * (draws > 1 and len(kept + rival) < 10),
            "Exact." if outcome.exact else f"Estimated from {TRIALS:,} deals, to within a point.",
        ]
        return Answer({}, outcome, " ".join(filter(None, sentences)))
    keeps = _sensible(cards) if undecided else [kept]
    ways = {high_to_low(way): make_chances(way, unavailable(way), draws) for way in keeps}
    ways = {way: each for way, each in ways.items() if len(ways) == 1 or _worth_a_look(way, ways)}
    accuracy = (
        "Exact." if all(each.exact for each in ways.values()) else "Not exact: within half a point."
    )
    meaning = "The chance of ending on that low or better, if you draw for it."
    return Answer(ways, None, f"{to_come} {meaning} {accuracy}")


def _side(cards: Cards) -> str:
    ranks = rank_labels(high_to_low(cards)) or "No cards"
    return f"{ranks} {'standing pat' if len(cards) == 5 else f'drawing {5 - len(cards)}'}"


def _worth_a_look(way: Cards, ways: dict[Cards, Chances]) -> bool:
    """It can make a jack, and no other way that keeps as many beats it for every target."""
    mine = ways[way].make
    rivals = [each.make for other, each in ways.items() if len(other) == len(way)]
    beaten = any(make != mine and all(make[low] >= mine[low] for low in mine) for make in rivals)
    return mine["J"] > 0 and not beaten


def _with_suits_of(wanted: Written | None, hand: Written) -> Written:
    """A suit that is typed only among the cards to keep is that card's in the hand too."""
    if wanted is None or hand.suited:
        return hand
    named = wanted.named
    if wanted.suited:
        suit = next((suit_of(c) for c in hand.named if any(c in w for w in wanted.choices)), -1)
        named = tuple(cards[suit] for cards in wanted.choices)
    choices = list(hand.choices)
    for card in named:
        fits = [place for place, cards in enumerate(choices) if card in cards]
        if fits and (card,) not in choices:
            choices[fits[0]] = (card,)
    return Written(tuple(choices))


def _kept(cards: Cards, wanted: Written) -> Cards:
    ways = product(*([card for card in cards if card in fits] for fits in wanted.choices))
    for way in ways:
        if len(set(way)) == len(way) and not (wanted.suited and count_suits(way) > 1):
            return way
    raise Refusal("You can only keep cards that are in the hand.")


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
