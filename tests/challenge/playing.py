"""For tests of challenges: one set of deals that they can share, and playing through the service.

The expert caches its solves, so the same play on the same deals costs nothing the second time.
"""

from functools import cache
from random import Random

import pytest

from bot.challenge import deals
from bot.opponents.baselines import caller
from bot.store.challenge.sets import HANDS

_make = deals.make


@cache
def shared_deals():
    return _make(b"shared")


@pytest.fixture
def same_deals(monkeypatch):
    """Every challenge gets `shared_deals`."""
    monkeypatch.setattr(deals, "make", lambda seed: shared_deals())


def folder(view, rng):
    """Never puts a chip in, which is the cheapest way through a challenge."""
    return view.own_turn().passive


async def play(challenges, challenge, user, name, player=caller, hands=HANDS):
    """Play on until so many hands are over. `challenge` is its id."""
    at = await challenges.progress(challenge, user)
    while not (at and at.result and at.number >= hands):
        if not at or at.result:
            at = await challenges.begin(challenge, user, name, at.number + 1 if at else 1)
        else:
            move = player(at.seat, Random(at.step))
            at = await challenges.move(challenge, user, at.number, at.step, move)
    return at
