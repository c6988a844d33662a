"""Running a recorded hand through the dealer that runs live tables."""

import re
from decimal import Decimal
from typing import NamedTuple

from bot.cards import DECK, Card, Cards
from bot.dealer import (
    CALL,
    CHECK,
    FOLD,
    Action,
    Hand,
    Lineup,
    Result,
    Rules,
    Swap,
    act,
    deal,
    settle,
)
from bot.errors import Refusal
from bot.history.phh_read import MAX_LENGTH, Phh, set_up
from bot.history.record import UNKNOWN, HandRecord
from bot.history.unknown_cards import UnknownCards, parse_seen


class Replayed(NamedTuple):
    record: HandRecord
    unfinished: str  # Why the pot cannot be paid, if the record stops short.
    unit: int  # The record's chips to one of the file's amounts.


class Owed(NamedTuple):
    """Cards that the dealer has handed out, and that the file has yet to name."""

    stand_ins: Cards
    gone: frozenset[Card] = frozenset()
    swap: int | None = None


def replay(phh: Phh) -> Replayed:
    """Refuses an illegal action, or finishing stacks that are not the dealer's."""
    table = Replay(*set_up(phh), phh.unit)
    for number, action in enumerate(phh.actions, 1):
        try:
            if len(bare := action.partition("#")[0].strip()) > MAX_LENGTH:
                raise Refusal(
                    f"An action may be up to {MAX_LENGTH} characters, before any comment."
                )
            table.step(bare.split())
        except Refusal as refusal:
            raise Refusal(f"Action {number}, {action[:40]!r}: {refusal}") from None
    replayed = table.finish(complete=phh.finishing_stacks is not None)
    if phh.finishing_stacks is not None:
        if replayed.unfinished:
            raise Refusal(f"The finishing stacks cannot be checked. {replayed.unfinished}")
        if (paid := list(replayed.record.result.stacks)) != phh.finishing_stacks:
            cents = "In cents, the" if phh.unit > 1 else "The"
            raise Refusal(f"{cents} finishing stacks should be {paid}, not {phh.finishing_stacks}.")
    return replayed


def _sizing_rule(hand: Hand, action: Action) -> str:
    legal = hand.legal
    if action.kind != "raise" or legal is None or not legal.most:
        return ""
    if action.amount > hand.stacks[legal.player] + hand.bets[legal.player]:
        return "Nobody can bet more than their stack."
    if hand.rules.betting == "limit":
        return "Limit bets and raises are of a fixed size."
    if action.amount < legal.least:
        return "The minimum raise is the last full bet or raise, and at least the largest blind."
    return "The pot limit is a call, plus the pot after that call."


class Replay:
    """A hand in progress, which takes actions as PHH spells them."""

    def __init__(self, rules: Rules, lineup: Lineup, unit: int = 1) -> None:
        self.hand = deal(rules, lineup, DECK)
        self.unit = unit
        self.faces = UnknownCards()
        self.owed = {player: Owed(cards) for player, cards in enumerate(self.hand.piles.dealt)}
        self.dealt = [self.faces.of(cards) for cards in self.hand.piles.dealt]
        self.swaps: list[Swap] = []
        self.mucked: list[int] = []
        self.showed: set[int] = set()
        self.passed = False

    def step(self, words: list[str]) -> None:
        match [word.lower() for word in words]:
            case []:
                pass
            case ["d", "dh", who, *cards] if cards:
                self._deal(self._player(who), parse_seen("".join(cards)))
            case [who, "sd", *cards]:
                self._draw(self._player(who), parse_seen("".join(cards)))
            case [who, "sm", *cards]:
                self._show(self._player(who), "".join(cards))
            case [who, "f"]:
                self._bet(self._player(who), FOLD)
            case [who, "cc"]:
                legal = self.hand.legal
                self._bet(self._player(who), CALL if legal and legal.to_call else CHECK)
            case [who, "cbr", amount]:
                chips = self._chips(amount)
                self._bet(self._player(who), Action("raise", chips))
            case _:
                raise Refusal("That is not an action of a draw game.")

    def _chips(self, amount: str) -> int:
        if re.fullmatch(r"(\d{1,16}|\d{1,3}(,\d{3}){1,5})(\.\d{0,2})?", amount):
            chips = Decimal(amount.replace(",", "")) * self.unit
            if chips == int(chips):
                return int(chips)
        raise Refusal(f"A bet must be a whole number of {'cents' if self.unit > 1 else 'chips'}.")

    def _player(self, word: str) -> int:
        names = [f"p{player + 1}" for player in range(len(self.hand.stacks))]
        if word not in names:
            raise Refusal(f"The players are p1 to {names[-1]}.")
        return names.index(word)

    def _deal(self, player: int, cards: Cards) -> None:
        stand_ins, gone, swap = self.owed.pop(player, Owed(()))
        if len(cards) > len(stand_ins):
            raise Refusal(f"p{player + 1} is dealt {len(cards)}, but is due {len(stand_ins)}.")
        self.faces.name(stand_ins[: len(cards)], cards, gone)
        if rest := stand_ins[len(cards) :]:
            self.owed[player] = Owed(rest, gone, swap)
        if swap is None:
            self.dealt[player] = self.faces.of(self.hand.piles.dealt[player])
        else:
            drawn = self.faces.of(self.hand.piles.swaps[swap].drawn)
            self.swaps[swap] = self.swaps[swap]._replace(drawn=drawn)

    def _all_dealt(self) -> None:
        if self.owed:
            raise Refusal(f"p{min(self.owed) + 1} has not been dealt their cards yet.")

    def _in_turn(self, player: int) -> None:
        if player not in self.hand.live:
            raise Refusal(f"p{player + 1} has folded.")
        if (legal := self.hand.legal) and legal.player != player:
            raise Refusal(f"That is out of turn: p{legal.player + 1} is next.")

    def _bet(self, player: int, action: Action) -> None:
        self._all_dealt()
        hand = self.hand
        alone = [each for each in hand.live if hand.stacks[each]] == [player] != [*hand.live]
        skipped = hand.legal is None or hand.legal.drawing
        if action == CHECK and alone and skipped and not self.passed:
            self.passed = True  # Some rooms ask for a check that nobody could answer.
            return
        self._in_turn(player)
        try:
            self.hand = act(hand, player, action)
        except Refusal as refusal:
            raise Refusal(f"{refusal} {_sizing_rule(hand, action)}".strip()) from None

    def _draw(self, player: int, cards: Cards) -> None:
        hand = self.hand
        self._in_turn(player)
        if hand.queue == hand.live:
            self._all_dealt()
        drawing = hand.legal is not None and hand.legal.drawing
        thrown = self.faces.pick(hand.piles.held[player], cards) if drawing else ()
        self.hand = act(hand, player, Action("draw", cards=thrown), self.faces.reshuffle)
        if drawn := self.hand.piles.swaps[-1].drawn:
            self.owed[player] = Owed(drawn, self.faces.dealt, len(self.swaps))
        self.swaps.append(Swap(player, cards, (UNKNOWN,) * len(cards)))

    def _show(self, player: int, cards: str) -> None:
        self._all_dealt()
        hand = self.hand
        if player not in hand.live or player in self.mucked:
            raise Refusal(f"p{player + 1} has no cards left to show.")
        if hand.legal and not (cards and hand.legal.drawing and 0 in hand.stacks):
            raise Refusal("It is not time for the showdown.")
        if not cards and player in self.showed:
            raise Refusal("Cards speak: a hand that has been shown cannot be mucked.")
        if not cards:
            self.mucked.append(player)
            return
        self.showed.add(player)
        if cards != "-":
            named = tuple(card for card in parse_seen(cards) if card != UNKNOWN)
            self.faces.pick(hand.piles.held[player], named)

    def finish(self, *, complete: bool) -> Replayed:
        hand = self.hand
        held = tuple(self.faces.of(cards) for cards in hand.piles.held)
        hidden = [p for p in hand.live if UNKNOWN in held[p] and p not in self.mucked]
        rivals = len(hand.live) - len(self.mucked)
        # In a record known to be whole, a hand that never appears has lost to those that do.
        conceded = len(hidden) < rivals and (complete or self.showed.issuperset(hidden))
        result, unfinished = Result((), (), hand.stacks), ""
        if hand.legal or self.owed:
            unfinished = "The record ends before the hand does."
        elif hidden and rivals > 1 and not conceded:
            unfinished = f"The record does not say what p{hidden[0] + 1} held at the showdown."
        else:
            faced = hand._replace(piles=hand.piles._replace(held=held))
            result = settle(faced, [*self.mucked, *hidden])
            if len(hand.live) == 1 and self.showed and not hidden:
                result = result._replace(shown=((hand.live[0], held[hand.live[0]]),))
        dealt, swaps = tuple(self.dealt), tuple(self.swaps)
        record = HandRecord(hand.rules, hand.lineup, dealt, hand.log, swaps, result)
        return Replayed(record, unfinished, self.unit)
