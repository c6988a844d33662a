"""Search each seat, then play the response against the real rivals through the real dealer."""

from collections.abc import Sequence
from copy import copy
from statistics import fmean
from typing import NamedTuple

import numpy as np
from rich.console import Console
from rich.progress import track

from bot.dealer import Action, Hand, Rules, line_up, seat_view
from bot.opponents.match import Replay, Score, score, won_by
from trainer.best_response import luck
from trainer.best_response.hands import hands
from trainer.best_response.leaks import Leaks
from trainer.best_response.lines import Line
from trainer.best_response.response import Response
from trainer.best_response.rival import Rival
from trainer.best_response.search import Search


class Measurement(NamedTuple):
    model_mbb: float
    score: Score | None = None  # With the luck taken out. None if no hands were played.
    raw: Score | None = None  # Chips alone, as `lowball match` counts them.


def measure(
    rival: Rival,
    rules: Rules,
    stacks: Sequence[int],
    *,
    cut_off: float,
    deals: int,
    seed: int,
    leaks: Leaks | None = None,
) -> Measurement:
    """What the response wins on average over the seats. Each deal is played from all of them."""
    claimed, results = [], np.zeros((deals, 2))
    rng = np.random.default_rng(seed)
    for seat in track(range(len(stacks)), "Seats", console=Console(stderr=True)):
        rival.leave_seat(seat)
        search = Search(cut_off, leaks)
        start = Line.begin(rival, seat, rules, line_up(rules, stacks))
        claimed.append(float(search.values(start) @ hands().dealt))
        for number in range(deals):
            replay = Replay.begin(rules, stacks, f"{seed} {number}")
            results[number] += _play(Response(search, start), replay, rng)
    if not deals:
        return Measurement(1000 * fmean(claimed))
    won, lucky = 1000 * results.T / len(stacks)
    return Measurement(1000 * fmean(claimed), score((won - lucky).tolist()), score(won.tolist()))


def _play(response: Response, replay: Replay, rng: np.random.Generator) -> tuple[float, float]:
    """The big blinds that one hand wins, and its luck. It stops when the response folds."""
    seat, rival, hand = response.line.seat, response.line.rival, replay.hand
    lucky = luck.of_deal(response, hand, rng)
    turns: list[tuple[Hand, Action]] = []
    while (legal := hand.legal) and seat in hand.live:
        player = legal.player
        play = response.play if player == seat else rival.play
        action = play(seat_view(hand, player), replay.rngs[player])
        if player != seat and not legal.drawing:
            lucky += luck.of_bet(response, hand, action)
        turns.append((hand, action))
        earlier = copy(response)
        replay.act(player, action)
        response.follow(action)
        hand = replay.hand
        if legal.drawing and player == hand.live[-1]:
            lucky += luck.of_draw(earlier, response, turns, hand, rng)
    return won_by(seat, hand) / hand.rules.big_blind, lucky
