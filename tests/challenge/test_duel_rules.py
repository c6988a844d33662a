"""Codes, the deadline, and who wins a challenge between friends."""

import asyncio
from random import Random

import pytest

from bot.challenge.codes import new_code, read_code, written
from bot.challenge.duels import Duels, winners
from bot.errors import Refusal
from bot.store.challenge import duels
from bot.store.challenge.duels import Side
from tests.challenge.conftest import ANN, BOB


@pytest.mark.parametrize(
    "typed",
    [
        "ABCDE-23456",
        "abcde23456",
        " ab cd e–234 56\r\n",
        "`ABCDE-23456`",
        "/challenge code:ABCDE-23456",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert read_code(typed) == "ABCDE23456"


@pytest.mark.parametrize(
    ("typed", "cause"), [("ABCDE-2345", "that has 9"), ("-", "that has 0"), ("ABCDE-O2345", "O")]
)
def test_a_slip_in_a_code_is_named(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_code(typed)


def test_codes_differ_and_can_be_read_back():
    rng = Random(1)
    codes = {new_code(rng) for _ in range(500)}
    assert len(codes) == 500
    assert {read_code(written(code).lower()) for code in codes} == codes


def test_a_hand_goes_to_whoever_made_more_and_any_finish_beats_none():
    assert winners([1, -5, 0, -900, None, None], [0, -4, 0, None, -900, None]) == "sftsft"


async def test_a_deadline_that_passes_while_accepting_is_saved_ends_nothing(club, monkeypatch):
    rules = Duels(club.db, club.challenges, Random(1), lambda: club.now)
    duel = await rules.start(Side(ANN, "Ann"), Side(BOB, "Bob"))
    save, settling = duels.save, []

    async def slowly(db, accepted):
        club.now = duel.ends
        settling.append(asyncio.create_task(club.challenges.settle_due()))
        await asyncio.sleep(0)
        await club.db.read("SELECT 1")  # Reads take turns, so it has seen the old deadline.
        await save(db, accepted)

    club.now = duel.ends - 1
    with monkeypatch.context() as patch:
        patch.setattr(duels, "save", slowly)
        await rules.accept(duel.id, Side(BOB, "Bob"))
    await asyncio.gather(*settling)
    assert (await rules.get(duel.id, BOB)).state == "accepted"
