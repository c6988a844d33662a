"""None of the expert's code runs on the event loop, or before the expert has been loaded."""

import sys
from contextlib import contextmanager, nullcontext
from pathlib import Path
from traceback import format_stack

import pytest

from bot.opponents import expert, preload
from tests.standin import Discord, Scene, run, scenario
from tests.standin.clock import VirtualLoop
from tests.standin.every_command import Tour
from tests.standin.guests import verbs
from tests.store.long_history import fill

EXPERT = str(Path(expert.__file__).parent)


@contextmanager
def profiled(function):
    before = sys.getprofile()
    sys.setprofile(function)
    try:
        yield
    finally:
        sys.setprofile(before)


@pytest.fixture
def watch(monkeypatch):
    """The virtual loop runs its threads' work inline, so that work is told apart as it is sent."""
    on_the_loop, in_threads, unloaded, loaded = [], [], [], []
    send = VirtualLoop.run_in_executor

    def on_loop(frame, event, _):
        if event == "call" and frame.f_code.co_filename.startswith(EXPERT) and not on_the_loop:
            on_the_loop.append("".join(format_stack(frame, 8)))

    def in_thread(frame, event, _):
        if event == "call" and frame.f_code.co_filename.startswith(EXPERT):
            (in_threads if loaded else unloaded).append("".join(format_stack(frame, 8)))
            sys.setprofile(None)

    def run_in_executor(loop, executor, function, *args):
        def work():
            loading = function is preload.prepare
            loaded.extend([True] * loading)
            with profiled(None if loading else in_thread):
                return function(*args)

        return send(loop, executor, work)

    monkeypatch.setattr(VirtualLoop, "run_in_executor", run_in_executor)

    @contextmanager
    def watching():
        """Gives a list with an entry for each job in a thread that asked the expert."""
        with profiled(on_loop):
            yield in_threads
        assert not on_the_loop, f"On the event loop:\n{on_the_loop[0]}"
        assert not unloaded, f"Without waiting for it to load:\n{unloaded[0]}"
        assert in_threads

    return watching


@pytest.mark.slow
def test_in_the_tour_of_every_command(tmp_path, watch):
    async def tour():
        path, discord = tmp_path / "lowball.db", Discord(latency=0.02, described=False)
        await fill(path, 1_200, discord.wall_time())
        async with Scene(path, discord=discord) as scene:
            with watch():
                await Tour(scene, lambda _: nullcontext()).take()

    run(tour())


@scenario
async def test_in_hands_with_hints_and_reviews(scene, watch):
    guest = scene.guest(habit="panel")
    with watch() as asked:
        await guest.slash("play", level="expert", opponents=2)
        await scene.until(lambda: "hint" in verbs(guest.screen("panel")))
        before = len(asked)
        await guest.press("hint", guest.screen("panel"))
        await scene.until(lambda: len(asked) > before)
        await scene.play(folds=0)
        await scene.play(folds=1)
        await guest.slash("review", number=1)
        await scene.until(lambda: any("Decision 1 of" in each.text for each in guest.private))
        await guest.slash("table leave")
        await scene.wait(5)


@scenario
async def test_in_a_tournament_and_after_a_restart(scene, watch):
    guest = scene.guest()
    with watch() as asked:
        await guest.slash("tournament create", game="single-draw", computers=3, level="expert")
        await scene.wait(1)
        await guest.press("Start")
        await scene.until(lambda: asked, within=120)
        await scene.restart()
        before = len(asked)
        await scene.until(lambda: len(asked) > before, within=120)


@scenario
async def test_in_a_rated_puzzle_and_the_daily_one(scene, watch):
    guest = scene.guest()
    with watch():
        for daily in (False, True):
            await guest.slash("puzzle", daily=daily)
            await scene.wait(2)
            puzzle = guest.private[-1]
            await guest.click(puzzle, puzzle.buttons[-1].id)
            await scene.until(lambda: "Next puzzle" in labels(guest.private[-1]))


def labels(message):
    return [button.label for button in message.buttons]
