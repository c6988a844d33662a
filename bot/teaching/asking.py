"""Putting a question to the expert, for a hint, a grade or a puzzle."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from bot.opponents.preload import expert_loaded
from bot.runtime.heavy_jobs import HeavyJobs, InThread

T = TypeVar("T")


@asynccontextmanager
async def asking_expert(jobs: HeavyJobs, user: int) -> AsyncIterator[InThread]:
    """A quick heavy job whose work waits for the expert to load, since work may be stopped."""
    async with jobs.admit(user, quick=True) as in_thread:

        async def once_loaded(work: Callable[[], T]) -> T:
            await expert_loaded()
            return await in_thread(work)

        yield once_loaded
