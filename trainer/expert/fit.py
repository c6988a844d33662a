"""Least squares for the weights that `bot/opponents/expert/pots.py` describes."""

import numpy as np

from bot.opponents.expert.pots import DEPTHS, SETTINGS, TERMS
from bot.opponents.expert.tables import GOOD, POOR, WIDEST, Array
from trainer.expert.self_play import Sample

_WEIGHTS = DEPTHS * TERMS
_RIDGE = 0.002  # Keeps the weights small where the samples can't tell them apart.


class Fit:
    def __init__(self) -> None:
        self._squares = np.zeros((SETTINGS, WIDEST, _WEIGHTS, _WEIGHTS))
        self._products = np.zeros((SETTINGS, WIDEST, _WEIGHTS))

    def add(self, sample: Sample) -> None:
        terms, size = _terms(sample), len(sample.share)
        self._squares[sample.setting, :size] += terms[:, :, None] * terms[:, None, :]
        self._products[sample.setting, :size] += terms * (sample.value - sample.share)[:, None]

    def fade(self, share: float) -> None:
        """Keep only this share of the samples so far, which rest on earlier and worse fits."""
        self._squares *= share
        self._products *= share

    def values(self) -> Array:
        """By setting, depth, term and class."""
        squares = self._squares + _RIDGE * np.eye(_WEIGHTS)
        weights = np.linalg.solve(squares, self._products[..., None])
        weights = weights.reshape(SETTINGS, WIDEST, DEPTHS, TERMS)
        return np.ascontiguousarray(weights.transpose(0, 2, 3, 1), np.float32)


def miss(values: Array, sample: Sample) -> float:
    """How far off the fit is for the hands in the range, on average, as a share of the pot."""
    weights = values[sample.setting].reshape(_WEIGHTS, -1)[:, : len(sample.share)]
    fitted = sample.share + (_terms(sample) * weights.T).sum(axis=1)
    return float(sample.held @ abs(fitted - sample.value))


def _terms(sample: Sample) -> Array:
    """By class and weight."""
    share = sample.share.astype(float)
    one, mean = np.ones_like(share), (sample.held @ share) * sample.hides_in_range
    rivals = [np.sqrt(abs(1 - sample.by_level[level])) * one for level in (GOOD, POOR)]
    terms = np.array([one, share, share**2, mean, mean * share, mean**2, *rivals])
    return np.outer(sample.depths, terms).reshape(_WEIGHTS, -1).T
