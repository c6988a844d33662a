"""`lowball run`, talking to the stand-in for Discord whose address is the one argument."""

import sys

import discord
from yarl import URL

from bot.cli import app, run_server

if __name__ == "__main__":
    address = URL(sys.argv[1] if "://" in sys.argv[1] else f"http://{sys.argv[1]}")
    discord.http.Route.BASE = str(address)
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = address.with_scheme("ws") / "socket"
    run_server.REPORT_EVERY = 0.1
    app(["run"])
