"""`lowball run`."""

import asyncio

from bot.cli.terminal import start_logging


def run() -> None:
    """Connect to Discord and deal."""
    # Imported here, or every other command would wait a second for discord.py.
    from bot.cli.run_server import serve
    from bot.config import load_settings, token_of

    settings = load_settings()
    token = token_of(settings)
    start_logging(settings.log_level)
    asyncio.run(serve(settings, token))
