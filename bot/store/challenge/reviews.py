"""A person's own finished hands, for review. They are numbered across all challenges."""

from bot.errors import Refusal
from bot.history.record import Participant, PlayedHand
from bot.store.challenge import attempts, sets
from bot.store.challenge.attempts import EXPERT, RECORD
from bot.store.challenge.sets import HANDS
from bot.store.database.connection import Database

NOT_YET = "You can review these hands once you have played them all, or the challenge has ended."
NOT_YOURS = "You didn't finish that hand of the challenge, and can review only your own."
STILL_OPEN = "Others can still play these cards. You can share them once the challenge has ended."


def review_number(challenge: int, number: int) -> int:
    """What a hand is called in the venue `CHALLENGES`."""
    return challenge * HANDS + number - 1


def hand_meant(key: int) -> tuple[int, int]:
    """The challenge and the hand of a `review_number`."""
    challenge, index = divmod(key, HANDS)
    return challenge, index + 1


async def hand(db: Database, viewer: int, key: int) -> PlayedHand:
    """With the expert's cards turned over."""
    challenge_id, number = hand_meant(key)
    challenge = await sets.one(db, challenge_id)
    attempt = await attempts.of(db, challenge_id, viewer)
    if not attempt or attempt.finished < number:
        raise Refusal(NOT_YOURS)
    if attempt.finished < HANDS and not challenge.settled:
        raise Refusal(NOT_YET)
    sql = "SELECT record FROM challenge_hands WHERE attempt_id = ? AND number = ?"
    [(stored,)] = await db.read(sql, attempt.id, number)
    players = [Participant(None, EXPERT)]
    deal = await sets.deal(db, challenge_id, number)
    players.insert(deal.position, Participant(viewer, attempt.name))
    played = PlayedHand(
        number=key,
        table=0,
        seats=len(players),
        practice=True,
        started=challenge.opens,
        players=tuple(players),
        record=RECORD.load(stored),
        label=f"{number} of the challenge",
    )
    return played.reviewed_by(viewer)


async def check_shareable(db: Database, key: int) -> None:
    if not (await sets.one(db, hand_meant(key)[0])).settled:
        raise Refusal(STILL_OPEN)
