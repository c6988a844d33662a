"""A player's statistics in words, and their graph."""

from functools import partial

from bot.cards import describe
from bot.history.story import ORDINALS
from bot.history.tally import Tally
from bot.store.statistics import Statistics
from bot.ui.components import Component, Picture, frame, text
from bot.ui.pictures import graph_picture
from bot.ui.words import cards_text, counted, signed

_BARS = "▁▂▃▄▅▆▇█"


def _percent(part: int, whole: int) -> str:
    percent = round(100 * part / whole)
    if 0 < part < whole:  # Rounding must not say never, or always.
        percent = max(1, min(percent, 99))
    return f"{percent}%"


def _share(part: int, whole: int) -> str:
    return f"{_percent(part, whole)} ({part:,} of {whole:,})" if whole else "none yet"


def results(tally: Tally) -> Component:
    rate = round(100 * tally.big_blinds / tally.hands, 1)
    per_100 = f"{rate:+,.1f}".replace("-", "−") if rate else "0"
    return text(
        f"**Net** {signed(tally.net)} in {counted(tally.hands, 'hand')}",
        f"**Win rate** {per_100} bb per 100 hands",
        f"**Hands won** {_share(tally.won, tally.hands)}",
        f"**Showdowns won** {_share(tally.showdowns_won, tally.showdowns)}",
    )


def habits(tally: Tally, *, each_draw: bool) -> Component:
    draws, cards, pats = map(sum, zip(*tally.by_draw, strict=True))
    apart = [
        f"-# {ordinal} draw: {taken / times:.1f} cards, pat {_percent(pat, times)}"
        for ordinal, (times, taken, pat) in zip(ORDINALS[1:], tally.by_draw, strict=True)
        if times and each_draw
    ]
    return text(
        f"**Enters the pot** {_share(tally.entered, tally.chances)}",
        f"**Raises pre-draw** {_share(tally.raised, tally.chances)}",
        f"**Cards drawn** {f'{cards / draws:.1f} a draw' if draws else 'none yet'}",
        f"**Stands pat** {_share(pats, draws)}",
        *apart,
    )


def records(stats: Statistics) -> Component:
    pot = f"{stats.pot:,} in hand {stats.pot_hand:,}" if stats.pot else "none yet"
    best = describe(stats.best) if stats.best else "none yet"
    return text(
        f"**Biggest pot** {pot}",
        f"**Best hand shown** {best}",
        f"{cards_text(stats.best)} in hand {stats.best_hand:,}" if stats.best else "",
    )


def _spread(points: list[tuple[int, int]], most: int) -> list[tuple[int, int]]:
    """Evenly chosen, with the first and the last."""
    gaps = min(most, len(points)) - 1
    return [points[(len(points) - 1) * index // gaps] for index in range(gaps + 1)]


def graph(points: list[tuple[int, int]]) -> tuple[Picture, Component]:
    picture = Picture("winnings.png", partial(graph_picture, points))
    course = ", ".join(
        f"{signed(net)} after {counted(hands, 'hand')}" for hands, net in _spread(points, 5)[1:]
    )
    nets = [net for _, net in _spread(points, 20)]
    low, span = min(nets), max(nets) - min(nets) or 1
    bars = "".join(_BARS[round((len(_BARS) - 1) * (net - low) / span)] for net in nets)
    alt = f"A graph of net winnings: {course}."
    return picture, frame(picture, alt, text(f"`{bars}`", f"-# {course}"))
