from tests.cogs.conftest import admin, server, rng, simcord_bot, virtual_long_timers  # noqa: F401
