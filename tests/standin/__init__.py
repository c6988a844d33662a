"""A strict stand-in for Discord, under discord.py's real HTTP code.

A scenario runs the real bot against it on virtual time, so waiting costs nothing:

    @scenario(hand_pause=1)                      # Settings, or plain @scenario.
    async def test_a_long_wait(scene):           # Fixtures and parameters may follow.
        ann, bob = await scene.table(2)          # Opens a table in CHANNEL and seats two guests.
        scene.discord.rate_limit(64.57)
        await scene.play(hands=2)                # Or: await ann.press("Call"), ann.slash("daily")
        await scene.wait(70)
        await scene.restart(down=60)
        assert "Hand" in ann.screen("dm").text   # Or scene.messages(), ann.dms, ann.private

It fails if the bot logged an error (see `scene.errors`), or if `discord.check()` finds an invalid
request that wasn't injected, an unanswered interaction, a message left under "Original message was
deleted", or a public follow-up in a server. Outside pytest: `run(coroutine)` and `Scene(path)`.

It enforces 50 requests a second, 5 in 5 seconds on a channel's route, 5 in 2 on a token, 30
follow-ups a minute in a channel, 20 DMs opened in 10 seconds, and 3 edits in 6 seconds of a
channel's messages over an hour old. No header announces the last, so the bot need only survive it.
test_rules.py breaks each rule on purpose.

`scene.discord` is the `Discord`:
- Faults, chosen by `method`, `path` (a regular expression) and `times`: `fail(status, code)`,
  `hang()`, `disconnect()`, `rate_limit(seconds)`, or any rule with `inject`. `heal()` ends them.
  With `uploads=True` they strike only requests with a file, as `slow_uploads(seconds)` does.
- Events: `kick`, `close_dms`, `delete_message`, `delete_channel`, `archive`.
- Places: `server(id, permissions=)` and `channel(id, server, denied=)` make or change one. The bot
  has its invite link's permissions, which let it archive its own thread but not delete it.
  `server(id, bot=False)` has only the commands. `channel(id, kind="voice")` is of another kind, and
  `thread(channel, owner)` starts a thread or a forum's post.
- Roles: `role(id, permissions=, mentionable=)`, `set_roles(user, *roles)`, `delete_role`, and
  `overwrite(channel, role or user, allowed=, denied=)`. A message records its `role_pings`.
- Scheduled events: `calendar(server)` has those that are `open`, and a person's `add` and `remove`.
  The bot needs Create Events, which its invite link doesn't give.
- Records: `log` (recent requests), `calls`, `statuses`, `invalid`, `orphans`, `public_followups`.

For a bot in another process: `async with Loopback(Discord()) as remote`, and point discord.py at
`remote.address`, as tests/cli/driver.py does. `Discord.application` and `.commands` are plain data.
"""

from tests.standin.clock import run
from tests.standin.guests import Guest
from tests.standin.loopback import Loopback
from tests.standin.models import BOT, DM, TOKEN
from tests.standin.scene import CHANNEL, SERVER, Scene, scenario
from tests.standin.server import Discord

__all__ = [
    "BOT",
    "CHANNEL",
    "DM",
    "SERVER",
    "TOKEN",
    "Discord",
    "Guest",
    "Loopback",
    "Scene",
    "run",
    "scenario",
]
