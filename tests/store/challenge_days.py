"""Days of a challenge with chosen results, stored without asking the expert. The audit passes."""

from datetime import UTC, timedelta
from functools import cache

from bot.cards import DECK
from bot.challenge import dealing
from bot.challenge.days import GRACE
from bot.dealer import FOLD, Action
from bot.store.challenge import attempts, sets
from bot.store.challenge.sets import HANDS, Challenge, Deal
from bot.store.league.periods import end_of
from bot.tables.options import table_options

DEAL = Deal(table_options("single-draw").rules, 10_000, 1, tuple(DECK), 0)
EXPERTS_LOSS = 100


@cache
def _losing(chips):
    moves = (Action("raise", chips), Action("raise", DEAL.stack), FOLD)
    return moves, dealing.record_of(dealing.replay(DEAL, moves))


def beating(hands):
    """The losses of someone who does better than the expert in that many hands, and else worse."""
    return [50] * hands + [200] * (HANDS - hands)


async def _save(transaction, attempt, losses):
    for number, chips in enumerate(losses, 1):
        await attempts.save(transaction, attempt, number, *_losing(chips), DEAL.position)


async def add_day(db, guild, day, losses, name="Player {}"):
    """`losses` has, by person, the chips lost in each hand that they play. They may join a day."""
    challenge = await sets.of_day(db, guild, day)
    async with db.transaction() as transaction:
        if not challenge:
            opens, ends = end_of(day - timedelta(days=1), UTC), end_of(day, UTC)
            new = Challenge(0, guild, day, opens, ends, ends + GRACE)
            challenge = await sets.add(transaction, new, [DEAL] * HANDS)
            expert = await attempts.enter_expert(transaction, challenge.id)
            await _save(transaction, expert, [EXPERTS_LOSS] * HANDS)
        for user, own in losses.items():
            who = name.format(user)
            attempt = await attempts.enter(transaction, challenge, user, who, challenge.opens)
            await _save(transaction, attempt, own)
    return challenge
