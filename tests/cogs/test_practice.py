"""Computer opponents at the table, and the coach."""

import pytest

from tests.cogs.server import HAND_PAUSE, offers, told, words

pytestmark = pytest.mark.slow

DRAWING, JUNK = "Kc 7c 4d 3h 2s", "Kh Kd Qs Qh Js"


@pytest.mark.parametrize("level", ["easy", "solid", "expert"])
@pytest.mark.parametrize(
    ("game", "betting", "opponents"),
    [("triple-draw", "limit", 1), ("single-draw", "no-limit", 1), ("single-draw", "pot-limit", 6)],
)
async def test_every_level_plays_a_hand(server, level, game, betting, opponents):
    table = {"game": game, "betting": betting, "opponents": opponents}
    await server.slash(server.ann, "play", level=level, clock=600, **table)
    assert len(server.public) == 1
    assert words(server.board).count("(computer)") == opponents
    assert level in words(server.board)
    while server.view.actor:
        if server.view.actor.computer:
            await server.wait(server.view.due - server.bot.scheduler.now() + 0.01)
        else:
            panel = server.panel(server.ann)
            moves = (m for m in ("Check", "Call", "Stand pat") if offers(panel, m))
            await server.press(server.ann, next(moves), panel)
    assert "Ada 🤖" in told(await server.slash(server.ann, "hand"))


async def test_a_computer_is_added_changed_and_removed(server):
    await server.slash(server.ann, "play", level="easy")
    assert "aren't at this table" in told(await server.press(server.bob, "Add"))
    [chooser] = (await server.press(server.ann, "Add")).followups
    await server.press(server.ann, "Expert", chooser.message)
    assert [player.level for player in server.view.players] == [None, "easy", "expert"]
    await server.press(server.ann, "Remove", chooser.message)
    assert len(server.view.players) == 2


async def test_a_table_for_chips_has_no_computers_and_no_hints_unless_allowed(server):
    await server.deal(2)
    assert not offers(server.board, "Add")
    assert not offers(server.panel(server.ann), "Hint")


async def test_the_hint_gives_the_play_its_odds_and_the_price(server):
    server.rng.stack(JUNK, DRAWING)
    await server.deal(2, hints=True)
    await server.press(server.ann, "Hint", server.panel(server.ann))
    hint = words(server.panel(server.ann))
    assert "💡 **Raise to 20**" in hint
    assert "seven\u00a0**44%**" in hint
    assert "3 to 1: a call must win 25%" in hint
    assert "💡" not in words(server.board)

    for move in ("Call", "Check", "Stand pat"):
        await server.press(server.actor, move)
    assert "💡" not in words(server.panel(server.ann))
    await server.press(server.ann, "My cards", server.dm(server.ann))
    await server.press(server.ann, "Hint", server.dm(server.ann))
    assert "Throw K♣" in words(server.dm(server.ann))
    await server.wait(HAND_PAUSE)
