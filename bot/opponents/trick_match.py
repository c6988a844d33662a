"""Duplicate matches for many tricks at once, each at a table of the player that it copies.

A trick plays the same hand as that player until it first deviates. So a deal is played once, and
branches wherever some trick in some seat would move differently. The results are exactly those of
`match.duplicate`, for a small part of the work.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from bot.dealer import Action, Rules, seat_view, settle
from bot.opponents import Player
from bot.opponents.match import Replay
from bot.opponents.tricks import Trick

# By seat, the tricks that would have played this branch as it went.
_Followers = dict[int, dict[str, Trick]]


def play_deal(
    copied: Player, tricks: Mapping[str, Trick], rules: Rules, seats: int, stack: int, seed: str
) -> dict[str, float]:
    """Each trick's mean result over all the seats, in mbb."""
    replay = Replay.begin(rules, [stack] * seats, seed)
    won = dict.fromkeys(tricks, 0)
    for name, chips in _play_on(copied, replay, {seat: dict(tricks) for seat in range(seats)}):
        won[name] += chips - stack
    return {name: 1000 * chips / seats / rules.big_blind for name, chips in won.items()}


def _play_on(copied: Player, replay: Replay, followers: _Followers) -> Iterator[tuple[str, int]]:
    """Each follower's stack at the end of the hand."""
    while followers and (legal := replay.hand.legal):
        seat = legal.player
        view = seat_view(replay.hand, seat)
        usual = copied(view, replay.rngs[seat])
        branches: dict[Action, dict[str, Trick]] = defaultdict(dict)
        for name, trick in followers.pop(seat, {}).items():
            branches[trick(view, usual)][name] = trick
        for action, tricks in branches.items():
            if action.kind == "fold":
                yield from ((name, replay.hand.stacks[seat]) for name in tricks)
            elif action == usual:
                followers[seat] = tricks
            else:
                yield from _play_on(copied, replay.branch(seat, action), {seat: tricks})
        replay.act(seat, usual)
    if followers:
        stacks = settle(replay.hand).stacks
        yield from ((name, stacks[seat]) for seat, tricks in followers.items() for name in tricks)
