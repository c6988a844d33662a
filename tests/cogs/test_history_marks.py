"""`/history` marks the hands in which the reader made an error."""

import pytest

from tests.cogs.server import HAND_PAUSE, labels, told, words
from tests.cogs.test_reviews import fold_a_seven

pytestmark = pytest.mark.slow


async def test_a_hand_is_marked_only_once_it_has_been_graded(server):
    await fold_a_seven(server)
    await server.wait(HAND_PAUSE)
    await server.press(server.bob, "Fold")
    async with server.bot.heavy_jobs.admit(server.ann.id, quick=True):
        page = told(await server.slash(server.ann, "history"))
    assert page.count("** ⏳\n") == 2
    assert "⏳ not graded yet" in page
    await server.press(server.ann, "Grade these", server.panel(server.ann))
    newer, older = words(server.panel(server.ann)).split("Hand 1")
    assert not {"⏳", "✅", "💥"} & set(newer)  # She had no decision in it.
    assert "** 💥\n" in older
    assert "💥 blunder" in older
    assert "Grade these" not in labels(server.panel(server.ann))
    assert "💥 blunder" in told(await server.slash(server.ann, "history"))
