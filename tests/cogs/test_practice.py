"""Computer opponents at the table, and the coach."""

import pytest

from tests.cogs.club import HAND_PAUSE, offers, told, words

DRAWING, JUNK = "Kc 7c 4d 3h 2s", "Kh Kd Qs Qh Js"


@pytest.mark.parametrize("level", ["easy", "solid", "expert"])
@pytest.mark.parametrize(
    ("game", "betting", "opponents"),
    [("triple-draw", "limit", 1), ("single-draw", "no-limit", 1), ("single-draw", "pot-limit", 6)],
)
async def test_every_level_plays_a_hand(club, level, game, betting, opponents):
    table = {"game": game, "betting": betting, "opponents": opponents}
    await club.slash(club.ann, "play", level=level, clock=600, **table)
    assert len(club.public) == 1
    assert words(club.board).count("🤖") >= opponents
    assert level in words(club.board)
    while club.view.actor:
        if club.view.actor.computer:
            await club.wait(club.view.due - club.bot.scheduler.now() + 0.01)
        else:
            moves = (m for m in ("Check", "Call", "Stand pat") if offers(club.board, m))
            await club.press(club.ann, next(moves))
    assert "Ada (computer)" in told(await club.slash(club.ann, "hand"))


async def test_a_computer_is_added_changed_and_removed(club):
    await club.slash(club.ann, "play", level="easy")
    assert "aren't at this table" in told(await club.press(club.bob, "Add computer"))
    [chooser] = (await club.press(club.ann, "Add computer")).followups
    await club.press(club.ann, "Expert", chooser.message)
    assert [player.level for player in club.view.players] == [None, "easy", "expert"]
    await club.press(club.ann, "Remove", chooser.message)
    assert len(club.view.players) == 2


async def test_a_table_for_chips_has_no_computers_and_no_hints_unless_allowed(club):
    await club.deal(2)
    assert not offers(club.board, "Add computer")
    assert not offers(club.panel(club.ann), "Hint")


async def test_the_hint_gives_the_play_its_odds_and_the_price(club):
    club.rng.stack(JUNK, DRAWING)
    await club.deal(2, hints=True)
    await club.press(club.ann, "Hint", club.panel(club.ann))
    hint = words(club.panel(club.ann))
    assert "💡 **Raise to 20**" in hint
    assert "seven\u00a0**44%**" in hint
    assert "3 to 1: a call must win 25%" in hint
    assert "💡" not in words(club.board)

    for move in ("Call", "Check", "Stand pat"):
        await club.press(club.actor, move)
    assert "💡" not in words(club.panel(club.ann))
    await club.press(club.ann, "My cards", club.dm(club.ann))
    await club.press(club.ann, "Hint", club.dm(club.ann))
    assert "Throw K♣" in words(club.dm(club.ann))
    await club.wait(HAND_PAUSE)
