from tests.cogs.conftest import admin, club, rng, simcord_bot, virtual_long_timers  # noqa: F401
