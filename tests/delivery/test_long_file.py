"""A file that takes minutes to grade, on a machine where each piece of work takes seconds."""

import asyncio
import re

from bot.runtime.heavy_jobs import HeavyJobs
from tests.history.stars_text import sevens_folded
from tests.standin import scenario


async def send(scene, guest, hands):
    await guest.slash("review", file=sevens_folded(hands).encode())
    await scene.until(lambda: guest.private and "hands" in guest.private[0].text, every=0.001)


def done(guest):
    return int(re.search(r"(\d+) of \d+ hands", guest.private[0].text)[1])


def slow_down(seconds):
    asyncio.get_running_loop().thread_time = lambda: seconds


@scenario
async def test_it_outlasts_its_token_and_holds_up_nobody(scene):
    ann, bob = scene.guest(), scene.guest()
    await send(scene, ann, 60)
    slow_down(2)
    await scene.wait(120)
    assert 0 < done(ann) < 60
    assert "Costliest decisions so far" in ann.private[0].text
    await bob.slash("odds", hand="7432K")
    await ann.press("Review", ann.private[0])
    await scene.until(lambda: any("Blunder" in each.text for each in ann.private))
    assert any("17.0%" in each.text for each in bob.private)
    await scene.wait(30 * 60)
    assert "Press **Refresh**" in ann.private[0].text
    slow_down(0)
    await ann.press("Refresh", ann.private[0])
    assert "In 60 hands" in ann.private[0].text
    assert "Refresh" not in ann.private[0].text


@scenario
async def test_after_a_restart_it_carries_on_from_where_it_was(scene):
    ann = scene.guest()
    await send(scene, ann, 40)
    slow_down(0.1)
    await scene.wait(10)
    await scene.restart()
    before = done(ann)
    await ann.press("file-report", ann.private[0])
    assert 0 < before <= done(ann) < 40
    await scene.until(lambda: "In 40 hands" in ann.private[0].text)


@scenario
async def test_an_oversize_file_is_never_fetched(scene):
    answer = await scene.guest().slash("review", file=bytes(10_000_001))
    assert "limit of 10 MB" in answer.text
    assert len(scene.discord.attachments) == 1


@scenario
async def test_background_work_gives_way_but_not_for_ever(scene):
    jobs = HeavyJobs()
    async with jobs.admit(1):
        piece = asyncio.create_task(jobs.in_background(lambda: "graded"))
        await scene.wait(1)
        assert not piece.done()
        await scene.wait(2)
        assert piece.result() == "graded"
