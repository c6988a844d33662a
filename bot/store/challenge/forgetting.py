"""A forgotten person's attempts stay without a name, since the others were scored against them."""

from bot.store.challenge.results import RANKED
from bot.store.chips.wallets import digest_of
from bot.store.database.connection import Transaction


async def forget(db: Transaction, user: int) -> None:
    """Call it after `returning_players.set_aside`, and before their strikes are erased."""
    for (challenge,) in await db.execute_fetchall(
        "SELECT c.id FROM challenge_attempts JOIN challenges c ON c.id = challenge_id"
        " WHERE user_id = ? AND NOT settled",
        (user,),
    ):
        digest = await digest_of(db, challenge, user)
        await db.execute("INSERT INTO challenge_tombstones VALUES (?, ?)", (challenge, digest))
    await db.execute(
        "UPDATE challenge_attempts AS a SET user_id = NULL, name = 'Anonymous',"
        f" unranked = (SELECT NOT {RANKED} FROM challenges c WHERE c.id = a.challenge_id)"
        " WHERE user_id = ?",
        (user,),
    )
    await db.execute("DELETE FROM challenge_totals WHERE user_id = ?", (user,))
