"""Running a PokerStars hand through the dealer, and checking what the file says was won."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from bot.dealer import Lineup, Rules
from bot.errors import Refusal
from bot.history.pokerstars_text import Move, StarsHand
from bot.history.record import HandRecord
from bot.history.replay import Replay, Replayed

CAP = 4  # Bets in a round of limit.
_POSTS = ("ante", "small blind", "big blind", "both blinds")
_TURNS = ("fold", "check", "call", "raise", "draw")


class Played(NamedTuple):
    replayed: Replayed  # The dealer takes no rake.
    names: tuple[str, ...]
    stacks: tuple[int, ...]  # At the end, as the room paid them.
    rake: int


def replay_stars(hand: StarsHand) -> Played:
    if not hand.seats or not hand.collected:
        raise Refusal("The hand is cut short: nobody collects the pot.")
    amounts = [*hand.stakes, hand.rake or 0, *hand.collected.values()]
    amounts += [seat.stack for seat in hand.seats.values()] + [move.amount for move in hand.moves]
    unit = 100 if hand.for_money or any(cents % 100 for cents in amounts) else 1
    chip, names = 100 // unit, _dealt_in(hand)
    table = _Table(hand, names, chip)
    try:
        replayed = table.play()._replace(unit=unit)
    except Refusal as refusal:
        named = re.sub(rf"\bp([1-{len(names)}])\b", lambda p: names[int(p[1]) - 1], str(refusal))
        line = table.move and table.move.line
        where = f"Line {line.number:,}, {line.text[:60]!r}: " if line else ""
        raise Refusal(where + named) from None
    record = replayed.record
    collected = [hand.collected[name] // chip for name in names]
    rake = _check_payout(record, names, collected, hand.rake and hand.rake // chip, unit)
    stacks = tuple(
        hand.seats[name].stack // chip + record.net(p) - record.result.won(p) + collected[p]
        for p, name in enumerate(names)
    )
    return Played(replayed, names, stacks, rake)


def _dealt_in(hand: StarsHand) -> tuple[str, ...]:
    """From the button's left. Someone who sits out is dealt in at a tournament, and then folds."""
    playing = {move.name for move in hand.moves if move.kind in _POSTS + _TURNS}
    first = next((move for move in hand.moves if move.kind in _POSTS[1:]), None)
    if first is None and not hand.button:
        raise Refusal("The hand has neither a button nor a blind.")
    button = hand.button
    if first and not button:
        heads_up = len(playing) == 2 and first.kind == "small blind"
        button = hand.seats[first.name].number - (0 if heads_up else 1)
    numbers = {name: seat.number for name, seat in hand.seats.items() if name in playing}
    return tuple(sorted(numbers, key=lambda name: (numbers[name] <= button, numbers[name])))


def _set_up(hand: StarsHand, names: tuple[str, ...], chip: int) -> tuple[Rules, Lineup]:
    count = len(names)
    Rules(hand.game, hand.betting, 0, 1).check_players(count)
    stacks = [min(s := hand.seats[name].stack, hand.cap or s) // chip for name in names]
    paid = {kind: Counter[int]() for kind in _POSTS}
    for move in hand.moves:
        if move.kind in _POSTS:
            paid[move.kind][names.index(move.name)] += move.amount // chip
    antes, smalls, bigs, both = paid.values()

    def due(player: int, posted: int, usual: int) -> int:
        return max(posted, usual) if posted + antes[player] >= stacks[player] else posted or usual

    # A blind who is all in for the ante posts nothing, and only the summary names them.
    roles = [hand.roles.get(name, "") for name in names]
    named = [p for p in [*bigs, *range(count)] if "big blind" in roles[p]]
    big = [*named, *bigs, *((p + 1) % count for p in smalls), int(count > 2)][0]
    small, limit = (big - 1) % count, hand.betting == "limit"
    low, high = (stake // chip for stake in hand.stakes)
    big_blind = due(big, bigs[big], low if limit else high)
    small_blind = due(small, smalls[small], low // 2 if limit else low)

    blinds, posts = [0] * count, sorted({*bigs, *both} - {big})
    if small in smalls or "small blind" in roles[small]:
        blinds[small] = small_blind
        del smalls[small]
    for player in (big, *posts):
        blinds[player] = big_blind
    # A missed small blind is dead: it goes into the pot as an ante does.
    dead = [smalls[p] + max(both[p] - big_blind, 0) for p in range(count)]
    ante = max(antes.values(), default=0)
    dues = tuple((ante if p in antes else 0) + dead[p] for p in range(count))
    rules = Rules(
        hand.game,
        hand.betting,
        small_blind,
        big_blind,
        ante,
        big_blind_ante=len(set(dues)) > 1,
        max_bets=CAP if _most_bets(hand) <= CAP else None,
        bet_sizes=(low, high) if limit and big_blind != high != 2 * big_blind else None,
    )
    return rules, Lineup(tuple(stacks), dues, tuple(blinds), big, tuple(posts))


def _most_bets(hand: StarsHand) -> int:
    """In any round. Limit has no cap between a tournament's last two players."""
    most = made = 1
    for move in hand.moves:
        if move.kind == "draw":
            made = 0
        elif move.kind == "raise":
            most = max(most, made + 1)
            made += not move.line.text.lower().endswith("all-in")  # It may be short of a raise.
    return most


class _Table:
    """Tells a `Replay` the file's moves, and bridges where the room's procedure isn't ours."""

    def __init__(self, hand: StarsHand, names: tuple[str, ...], chip: int) -> None:
        self.file, self.names, self.chip = hand, names, chip
        self.replay = Replay(*_set_up(hand, names, chip))
        self.move: Move | None = None
        self.away = {name for name in names if hand.seats[name].away}
        self.timed_out: set[str] = set()
        self.left: set[int] = set()  # They folded when it wasn't their turn to bet.
        self.steps = 0
        self.unchosen: list[int] = []
        # PokerStars has written "discards 2 cards []", and nonsense for the cards after it.
        self.untold = {m.name for m in hand.moves if m.kind == "draw" and m.drawn and not m.cards}

    def play(self) -> Replayed:
        for move in self.file.moves:
            self.move = move
            if move.name in self.names:
                self._take(move, self.names.index(move.name))
        self.move = None
        self._catch_up(to_the_end=True)
        for player in self.replay.hand.live:
            if player in self.left and player not in self.replay.mucked:
                self._tell(player, "sm")
        replayed = self.replay.finish(complete=True)
        if replayed.unfinished:
            raise Refusal(replayed.unfinished)
        return replayed._replace(record=replace(replayed.record, unchosen=tuple(self.unchosen)))

    def _take(self, move: Move, player: int) -> None:
        cards = "" if move.name in self.untold and move.kind != "show" else move.cards
        if move.kind == "dealt" and cards:
            self.replay.step(["d", "dh", f"p{player + 1}", *cards.split()])
        elif move.kind == "timeout":
            self.timed_out.add(move.name)
        elif move.kind == "away":
            self.away.add(move.name)
        elif move.kind == "back":
            self.away.discard(move.name)
        elif move.kind in _TURNS:
            self._catch_up()
            self._turn(move, player, cards)
        elif move.kind in ("show", "muck"):
            self._catch_up(to_the_end=True)
            live = self.replay.hand.live
            if player in live and player not in self.left and (cards or len(live) > 1):
                self._tell(
                    player, "sm", *(cards or self.file.last_cards.get(move.name, "")).split()
                )

    def _turn(self, move: Move, player: int, cards: str) -> None:
        hand, amount = self.replay.hand, move.amount // self.chip
        legal = hand.legal
        asked = legal if legal and legal.player == player and not legal.drawing else None
        # The room may let a player put in chips that nobody can match, and then return them.
        rivals = [p for p in hand.live if p != player]
        unanswerable = all(hand.stacks[p] + hand.bets[p] <= hand.wager.price for p in rivals)
        alone = not any(hand.stacks[p] for p in rivals)
        passive = move.kind in ("fold", "check") or (move.kind == "draw" and not move.drawn)
        chosen = not (passive and move.name in self.away | self.timed_out)
        self.timed_out.discard(move.name)
        if move.kind == "draw":
            if cards and len(cards.split()) != move.drawn:
                raise Refusal(f"That names {len(cards.split())} cards, not {move.drawn}.")
            self._act(player, chosen, "sd", *cards.split() or ["??"] * move.drawn)
        elif move.kind == "fold" and not asked and player in hand.live:
            self.left.add(player)
        elif move.kind == "fold":
            self._act(player, chosen, "f")
        elif not asked and alone and move.kind != "raise":
            pass
        elif move.kind == "raise" and not (asked and unanswerable and asked.to_call):
            self._act(player, chosen, "cbr", str(amount))
        elif asked and amount != asked.to_call and not (unanswerable and amount > asked.to_call):
            raise Refusal("That isn't the amount that there was to call.")
        else:
            self._act(player, chosen, "cc")

    def _catch_up(self, *, to_the_end: bool = False) -> None:
        """Play on for those who have left, and at the end for one whom they have left alone."""
        while legal := self.replay.hand.legal:
            unopposed = to_the_end and len(set(self.replay.hand.live) - self.left) == 1
            if legal.player not in self.left and not unopposed:
                break
            verb = "sd" if legal.drawing else "f" if legal.player in self.left else "cc"
            self._act(legal.player, False, verb)
        self._deal_face_down()

    def _act(self, player: int, chosen: bool, *words: str) -> None:
        self._tell(player, *words)
        if not chosen:
            self.unchosen.append(self.steps)
        self.steps += 1

    def _tell(self, player: int, *words: str) -> None:
        self._deal_face_down()
        self.replay.step([f"p{player + 1}", *words])

    def _deal_face_down(self) -> None:
        for player, owed in list(self.replay.owed.items()):
            self.replay.step(["d", "dh", f"p{player + 1}", "??" * len(owed.stand_ins)])


def _check_payout(
    record: HandRecord, names: tuple[str, ...], collected: list[int], rake: int | None, unit: int
) -> int:
    """Gives the rake. The room shares it among the pots, and gives out odd chips its own way."""

    def spelt(chips: int) -> str:
        return f"{chips / unit:,.2f}" if unit > 1 else f"{chips:,}"

    pots = record.result.pots
    total = sum(pot.amount for pot in pots)
    rake = max(total - sum(collected), 0) if rake is None else rake
    if sum(collected) + rake != total:
        paid = f"{spelt(sum(collected))} is collected and {spelt(rake)} raked"
        raise Refusal(f"The bets make a pot of {spelt(total)}, but {paid}.")
    for player, name in enumerate(names):
        won = record.result.won(player)
        odd = sum(len(pot.shares) > 1 and player in dict(pot.shares) for pot in pots)
        if not won - rake - odd <= collected[player] <= won + odd:
            got = spelt(collected[player])
            raise Refusal(f"{name} should win {spelt(won)} before rake, but collects {got}.")
    return rake
