"""Posting one's result in the day's challenge: once, and only where one may post."""

from bot.errors import Refusal
from bot.store.challenge import players
from bot.store.database.connection import Database
from bot.ui.permissions import may_post, require_channel
from bot.ui.screens.challenge.overview import Scores, posted_screen, result_to_copy
from bot.ui.transport.reply import Reply


async def post_result(db: Database, reply: Reply, scores: Scores) -> bool:
    """False if it was given to them to copy instead, as it is away from its server."""
    challenge, own = scores.challenge, scores.own
    if not (own and challenge.day and (own.is_finished or challenge.settled)):
        raise Refusal("You can post a result once you have played the day's hands.")
    if reply.guild != challenge.guild:
        await reply.say(result_to_copy(scores, own))  # Alone, to be copied.
        return False
    if not may_post(reply.interaction):
        raise Refusal("You can't post in this channel. Use `/challenge` in one where you can.")
    require_channel(reply.interaction)
    if not await players.set_posted(db, challenge.id, reply.user, True):
        raise Refusal("You have posted this result already.")
    try:
        await reply.show(posted_screen(reply.name, scores, own), private=False)
    except Exception:
        await players.set_posted(db, challenge.id, reply.user, False)
        raise
    return True
