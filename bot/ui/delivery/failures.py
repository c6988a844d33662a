"""What can go wrong with a request to Discord."""

import aiohttp
import discord

SEND_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
INVALID_PAYLOAD = 50035  # Our bug, where other errors are Discord's or the network's.


def describe_error(error: Exception) -> str:
    """For the log. A network error's own text can quote a URL with a token in it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
