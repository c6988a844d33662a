"""Round numbers for a graph's axes, and labels short enough for a phone."""

from itertools import count

_UNITS = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "k"))
_MOST_STEPS = 5


def _step(span: int) -> int:
    """The least of 1, 2, 5, 10, 20… that crosses the span in a few steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * _MOST_STEPS >= span))


def chip_ticks(low: int, high: int) -> range:
    """They take in both ends and zero. A flat line gets room on either side."""
    low, high = (min(low, 0), max(high, 0)) if low or high else (-1, 1)
    step = _step(high - low)
    return range(low // step * step, high + step, step)


def hand_ticks(hands: int) -> range:
    return range(0, hands + 1, _step(hands))


def tick_label(number: int) -> str:
    size, unit = next((pair for pair in _UNITS if abs(number) >= pair[0]), (1, ""))
    return f"{number / size:g}{unit}".replace("-", "−")
