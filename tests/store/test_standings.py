from bot.dealer import settle
from bot.history.record import HandRecord, Participant, PlayedHand
from bot.store import hands
from bot.store.standings import leaderboard
from bot.store.wallets import Wallets
from tests.dealer.script import TRIPLE_DRAW, play, start

GUILD = 1


async def walk(db, number, winner, loser, practice=False):
    """The small blind folds, and so loses 5."""
    hand = play(start(TRIPLE_DRAW, 100, 100), "B fold")
    players = tuple(Participant(user, f"Player {user}") for user in (winner, loser))
    played = PlayedHand(number, 1, 6, practice, 0, players, HandRecord.of(hand, settle(hand)))
    async with db.transaction() as transaction:
        await hands.add(transaction, GUILD, played)


async def test_winnings_add_up_and_ties_share_a_rank(db):
    await walk(db, 1, winner=1, loser=3)
    await walk(db, 2, winner=2, loser=3)
    rows = (await leaderboard(db, GUILD, 1, 1)).rows
    assert [(row.rank, row.user, row.hands, row.net) for row in rows] == [
        (1, 1, 1, 5),
        (1, 2, 1, 5),
        (3, 3, 2, -10),
    ]
    assert (await leaderboard(db, 2, 1, 1)).rows == []


async def test_a_hand_stored_twice_counts_once(db):
    for _ in range(2):
        await walk(db, 4, winner=1, loser=2)
    assert (await leaderboard(db, GUILD, 1, 1)).own.net == 5
    assert await hands.last_number(db, GUILD) == 4


async def test_practice_and_free_chips_do_not_count(db):
    await walk(db, 1, winner=1, loser=2, practice=True)
    await Wallets(db, 1000, 100).claim_daily(GUILD, 1, 0)
    assert await leaderboard(db, GUILD, 1, 1) == ([], 1, 1, None)


async def test_the_caller_is_ranked_on_every_page(db):
    for number in range(1, 12):
        await walk(db, number, winner=number, loser=99)
    first, last = [await leaderboard(db, GUILD, 99, page) for page in (0, 50)]
    assert (len(first.rows), first.page, first.pages, first.own.rank) == (10, 1, 2, 12)
    assert ([row.user for row in last.rows], last.page) == ([11, 99], 2)
