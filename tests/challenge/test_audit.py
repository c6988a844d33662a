import shutil
import sqlite3
from contextlib import closing

from bot.audit import audit
from tests.challenge.conftest import ANN, BOB, CY, DAY
from tests.challenge.playing import folder

OF_ANN = "attempt_id = (SELECT min(id) FROM challenge_attempts WHERE name = 'Ann') AND number = 1"
OF_BOB = OF_ANN.replace("Ann", "Bob")
DAMAGE = {
    f"UPDATE challenge_hands SET net = net + 1 WHERE {OF_ANN}": "another result",
    f"UPDATE challenge_hands SET record = NULL WHERE {OF_ANN}": "another result",
    f"UPDATE challenge_hands SET moves = '[]' WHERE {OF_ANN}": "another result",
    f"UPDATE challenge_hands SET moves = 'x' WHERE {OF_ANN}": "cannot be dealt again",
    f"UPDATE challenge_hands SET moves = json_insert(moves, '$[#]', moves -> 0) WHERE {OF_BOB}": (
        "cannot be dealt again"
    ),
    f"""UPDATE challenge_hands SET moves = json_set(moves, '$[1]', json('["fold"]'))
        WHERE {OF_BOB}""": "met another answer",
    f"DELETE FROM challenge_hands WHERE {OF_ANN}": "skipped a hand",
    "UPDATE challenge_deals SET deck = zeroblob(52)": "52 different cards",
    "UPDATE challenge_deals SET rules = '{}'": "cannot be read",
    "DELETE FROM challenge_deals WHERE number = 8": "doesn't have 8 deals",
    "DELETE FROM challenge_secret": "secret",
    "UPDATE challenge_attempts SET score = score + 1 WHERE name = 'Bob'": "differs from its hands",
    "UPDATE challenge_totals SET points = points + 1 WHERE span = 'week'": "challenge totals",
    "UPDATE challenge_totals SET period = period + 1 WHERE span = 'month'": "challenge totals",
}


async def test_the_audit_passes_sound_challenges_and_names_each_kind_of_damage(club, tmp_path):
    for _ in range(2):  # One is settled, and one is open.
        club.now += DAY
        await club.play(ANN, hands=2)
        await club.play(BOB, hands=1)
        await club.begin(BOB, 2)
        await club.play(CY, folder, hands=1)
    assert await audit(club.path) == []
    await club.stop()
    for sql, words in DAMAGE.items():
        copy = shutil.copy(club.path, tmp_path / "damaged.db")
        with closing(sqlite3.connect(copy, isolation_level=None)) as db:
            db.execute(sql)
        assert words in " ".join(await audit(copy)), sql
