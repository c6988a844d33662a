from dataclasses import fields
from typing import get_args

import pytest

from bot.dealer import GAME_SPECS, Game, Hand, Rules
from bot.dealer.hand import HandDraft
from bot.errors import Refusal


def test_every_game_is_described():
    assert tuple(GAME_SPECS) == get_args(Game)


@pytest.mark.parametrize(
    ("game", "betting", "cause"),
    [
        ("badugi", "limit", "no game called 'badugi'"),
        ("single-draw", "spread-limit", "no betting called 'spread-limit'"),
        ("triple-draw", "no-limit", "Triple Draw is a limit game"),
    ],
)
def test_what_is_not_dealt_is_refused(game, betting, cause):
    with pytest.raises(Refusal, match=cause):
        Rules(game, betting, 5, 10)


def test_a_draft_has_the_fields_of_a_hand_in_their_order():
    assert tuple(field.name for field in fields(HandDraft)) == Hand._fields
