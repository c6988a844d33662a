"""`lowball run`."""

import asyncio

from bot.cli.terminal import start_logging
from bot.errors import Refusal


def run() -> None:
    """Connect to Discord and deal."""
    # Imported here, or every other command would wait a second for discord.py.
    from bot.cli.run_server import serve
    from bot.config import load_settings

    settings = load_settings()
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise Refusal("DISCORD_TOKEN is not set: copy .env.example to .env and put it there.")
    if not (token.isascii() and token.isprintable()):
        raise Refusal("DISCORD_TOKEN has characters that no token has: copy it again.")
    start_logging(settings.log_level)
    asyncio.run(serve(settings, token))
