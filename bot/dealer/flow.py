"""The course of a hand: forced bets, betting rounds and draws, each passing on to the next."""

from collections.abc import Sequence

from bot.cards import Cards
from bot.dealer.actions import Action, IllegalAction, Legal
from bot.dealer.betting import choices, raised
from bot.dealer.hand import Event, EventKind, Hand, Piles, Wager, build, event, replaced
from bot.dealer.piles import Shuffle, deal_out, muck_hand, secure_shuffle, swap_cards
from bot.dealer.rules import Lineup, Rules

_DRAW_TURNS = [Legal(player, drawing=True) for player in range(7)]


def legal_actions(hand: Hand) -> Legal | None:
    """Whose turn it is and what they may do. `act` accepts exactly this."""
    return hand.legal


def deal(rules: Rules, lineup: Lineup, deck: Cards) -> Hand:
    count = len(lineup.stacks)
    if min(lineup.stacks) < 1:
        raise IllegalAction("A player with no chips cannot be dealt in.")
    stacks, bets, log = list(lineup.stacks), [0] * count, []
    forced: list[tuple[EventKind, tuple[int, ...]]] = [
        ("ante", lineup.antes),
        ("blind", lineup.blinds),
    ]
    for kind, dues in reversed(forced) if rules.big_blind_ante else forced:
        for player, due in enumerate(dues):
            if due and (paid := min(due, stacks[player])):
                stacks[player] -= paid
                bets[player] += paid if kind == "blind" else 0
                log.append(event(kind, player, 0, paid, not stacks[player]))

    price = max(lineup.blinds)
    step = rules.bet_size(0) if rules.betting == "limit" else max(price, rules.bet_size(0))
    live = tuple(range(count))
    first = lineup.big_blind + 1
    queue = _with_chips(live[first:] + live[:first], stacks)
    return _next_bettor(
        *(rules, lineup, deal_out(deck, count), 0, live, tuple(stacks), tuple(bets)),
        *((None,) * count, Wager(price, price, step, int(price > 0), None), queue, tuple(log)),
    )


def act(hand: Hand, player: int, action: Action, shuffle: Shuffle = secure_shuffle) -> Hand:
    """The hand after one action, with what happened added to its log."""
    legal = hand.legal
    if legal is None:
        raise IllegalAction("The hand is over.")
    if player != legal.player:
        raise IllegalAction("It is another player's turn.")
    legal.verify(action)
    kind = action.kind
    if kind == "draw":
        return _draw(hand, player, action.cards, shuffle)

    rules, lineup, piles, round_, live, stacks, bets, acted_at, wager, queue, log, _ = hand[:]
    queue = queue[1:]
    if kind == "fold":
        piles = muck_hand(piles, player)
        place = live.index(player)
        live = live[:place] + live[place + 1 :]
        seen = event("fold", player, round_)
    elif kind == "check":
        seen = event("check", player, round_)
    else:
        chips = legal.to_call if kind == "call" else action.amount - bets[player]
        left = stacks[player] - chips
        stacks = replaced(stacks, player, left)
        bets = replaced(bets, player, bets[player] + chips)
        if kind == "call":
            seen = event("call", player, round_, chips, not left)
        else:
            seen = event("raise" if wager.price else "bet", player, round_, bets[player], not left)
            wager = raised(rules, wager, player, action.amount)
            place = live.index(player)
            queue = _with_chips(live[place + 1 :] + live[:place], stacks)
    acted_at = replaced(acted_at, player, wager.price)
    log += (seen,)
    return _next_bettor(
        rules, lineup, piles, round_, live, stacks, bets, acted_at, wager, queue, log
    )


def _with_chips(players: tuple[int, ...], stacks: Sequence[int]) -> tuple[int, ...]:
    return tuple(filter(stacks.__getitem__, players)) if 0 in stacks else players


def _draw(hand: Hand, player: int, thrown: Cards, shuffle: Shuffle) -> Hand:
    rules, lineup, piles, round_, live, stacks, bets, acted_at, wager, queue, log, _ = hand[:]
    if len(thrown) > len(piles.deck):
        log = (*log, Event("reshuffle", player, round_))
    piles = swap_cards(piles, player, thrown, shuffle)
    log += (event("draw", player, round_, len(thrown)),)
    if queue := queue[1:]:
        legal = _DRAW_TURNS[queue[0]]
        return build(
            Hand,
            (rules, lineup, piles, round_, live, stacks, bets, acted_at, wager, queue, log, legal),
        )
    queue = _with_chips(live, stacks)
    return _next_bettor(
        rules, lineup, piles, round_, live, stacks, bets, acted_at, wager, queue, log
    )


def _next_bettor(
    rules: Rules,
    lineup: Lineup,
    piles: Piles,
    round_: int,
    live: tuple[int, ...],
    stacks: tuple[int, ...],
    bets: tuple[int, ...],
    acted_at: tuple[int | None, ...],
    wager: Wager,
    queue: tuple[int, ...],
    log: tuple[Event, ...],
) -> Hand:
    """Give the turn to the head of the queue, or close the round and start the next draw."""
    legal = None
    if queue and len(live) > 1:
        player = queue[0]
        legal = choices(rules, lineup, round_, live, stacks, bets, wager, player, acted_at[player])
    if legal is None:
        called, highest = sorted(bets)[-2:]
        if highest > called:
            player, uncalled = bets.index(highest), highest - called
            stacks = replaced(stacks, player, stacks[player] + uncalled)
            log = (*log, Event("return", player, round_, uncalled))
        bets, acted_at, queue = (0,) * len(bets), (None,) * len(bets), ()
        if len(live) > 1 and round_ < rules.draws:
            round_ += 1
            wager = build(Wager, (0, 0, rules.bet_size(round_), 0, None))
            queue, legal = live, _DRAW_TURNS[live[0]]
    return build(
        Hand, (rules, lineup, piles, round_, live, stacks, bets, acted_at, wager, queue, log, legal)
    )
