"""What happens after a commit cannot undo it, at a table or in a tournament."""

import pytest

from bot.director import running


def broken():
    raise KeyError("a screen's bug")


@pytest.mark.logs_errors
async def test_a_failing_watcher_voids_no_hand(hall, caplog):
    await hall.open("AB")
    seen = []
    hall.table.watchers += [broken, lambda: seen.append(hall.view.turn)]
    await hall.wait()
    await hall.play("A call, B check")
    assert seen == [(1, 0), (1, 1), (1, 2)]
    assert caplog.text.count("KeyError: ") == 3


@pytest.mark.logs_errors
@pytest.mark.parametrize("watched", ["director", "table"])
async def test_a_tournament_is_played_out_under_a_failing_watcher(hall, caplog, watched):
    await hall.begin(2)
    game, seen = getattr(hall, watched), []
    game.watchers.insert(0, broken)
    game.watchers.append(lambda: seen.append(hall.state.paused))
    await hall.director.apply(running.pause)
    await hall.director.apply(running.resume)
    assert seen[:2] == [True, False]
    winner, loser = await hall.restack(15_000, 5000)
    await hall.deal()
    await hall.all_in(hall.table, winner, loser)
    assert (hall.state.phase, hall.places) == ("finished", {winner: 1, loser: 2})
    assert "a screen's bug" in caplog.text


@pytest.mark.parametrize("watched", ["director", "table"])
async def test_watchers_may_come_and_go_while_they_are_called(hall, watched):
    await hall.begin(2)
    game, seen = getattr(hall, watched), []

    def once():
        game.watchers.remove(once)
        game.watchers.remove(dismissed)
        game.watchers.append(lambda: seen.append("new"))

    def dismissed():
        seen.append("dismissed")

    game.watchers += [once, lambda: seen.append("next"), dismissed]
    await game.apply(lambda _: None)
    assert seen == ["next"]
    await game.apply(lambda _: None)
    assert seen == ["next", "next", "new"]
