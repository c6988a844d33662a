"""`lowball run`, talking to the stand-in for Discord whose address is the one argument."""

import sys

import discord
from yarl import URL

from bot.cli import app

if __name__ == "__main__":
    discord.http.Route.BASE = f"http://{sys.argv[1]}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{sys.argv[1]}/socket")
    app(["run"])
