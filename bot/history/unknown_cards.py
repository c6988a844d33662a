"""What a hand history says is on the cards.

The dealer plays a recorded hand with an unshuffled deck of stand-ins, since a file names cards
late or never. Each stand-in gets its face when the file first gives it.
"""

from collections.abc import Collection, Iterable

from bot.cards import Card, Cards, parse_cards, spell
from bot.errors import Refusal
from bot.history.record import UNKNOWN


def parse_seen(text: str) -> Cards:
    text = text.replace("10", "T")
    if len(text) > 10:
        raise Refusal("No player holds more than five cards.")
    pairs = [text[start : start + 2] for start in range(0, len(text), 2)]
    return tuple(UNKNOWN if pair == "??" else parse_cards(pair)[0] for pair in pairs)


class UnknownCards:
    def __init__(self) -> None:
        self._faces: dict[Card, Card] = {}

    def of(self, stand_ins: Iterable[Card]) -> Cards:
        return tuple(self._faces.get(stand_in, UNKNOWN) for stand_in in stand_ins)

    @property
    def dealt(self) -> frozenset[Card]:
        return frozenset(self._faces.values())

    def name(self, stand_ins: Cards, cards: Cards, gone: Collection[Card] = ()) -> None:
        """Turn cards up. Those in `gone` were out of the deck when these left it."""
        for stand_in, card in zip(stand_ins, cards, strict=True):
            if card in gone or card in self._faces.values():
                raise Refusal(f"{spell([card])} is dealt twice, with no reshuffle between.")
            if card != UNKNOWN:
                self._faces[stand_in] = card

    def pick(self, held: Cards, cards: Cards) -> Cards:
        """The stand-ins for these cards of a hand. A card not seen before names an unknown one."""
        free, picked = list(held), []
        for card in cards:
            faces = self.of(free)
            if card != UNKNOWN and cards.count(card) > 1:
                raise Refusal(f"{spell([card])} is named twice.")
            if card == UNKNOWN and card not in faces:
                raise Refusal("The player's cards are known, so name the one that is thrown.")
            if card not in faces and UNKNOWN not in faces:
                raise Refusal(f"The player does not hold {spell([card])}.")
            picked.append(free.pop(faces.index(card if card in faces else UNKNOWN)))
            if card not in faces:
                self.name((picked[-1],), (card,))
        return tuple(picked)

    def reshuffle(self, stock: list[Card]) -> None:
        """The dealer's shuffle: what goes back into the deck may come out anywhere."""
        for stand_in in stock:
            self._faces.pop(stand_in, None)
