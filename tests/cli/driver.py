"""`lowball run`, talking to the stand-in for Discord whose address is the one argument."""

import sys

import discord
from yarl import URL

from bot.cli import app, run_server


def run(address):
    url = URL(address if "://" in address else f"http://{address}")
    discord.http.Route.BASE = str(url)
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws") / "socket"
    run_server.REPORT_EVERY = 0.1
    app(["run"])


if __name__ == "__main__":
    run(sys.argv[1])
