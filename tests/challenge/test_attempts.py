import asyncio

import pytest

from bot.challenge import dealing
from bot.dealer import CALL, FOLD, Action, IllegalAction
from bot.errors import Refusal
from bot.opponents.baselines import caller
from bot.store.challenge import attempts, sets
from bot.store.challenge.reviews import check_shareable, review_number
from bot.store.challenge.sets import Challenge
from bot.store.database.connection import StoreError
from bot.store.games import hands
from bot.store.games.venue import CHALLENGES
from bot.teaching.grades import review
from tests.challenge.conftest import ANN, BOB, CY, DAY, SERVER
from tests.challenge.playing import folder, play, shared_deals


async def test_the_same_play_meets_the_same_answer_even_from_a_new_expert(club, monkeypatch):
    ann = await club.play(ANN, hands=2)
    await club.stop()
    await club.start()
    monkeypatch.setattr(dealing, "choose", lambda deal, hand: hand.legal.passive)
    bob = await club.play(BOB, hands=2)
    assert (bob.seat, bob.result) == (ann.seat, ann.result)


async def test_a_restart_leaves_a_hand_where_it_was(club):
    day, at = await club.today(), await club.begin(ANN)
    at = await club.challenges.move(day, ANN, 1, at.step, CALL)
    await club.stop()
    await club.start()
    assert await club.challenges.progress(day, ANN) == at


async def test_double_and_late_taps_change_nothing(club):
    days = await asyncio.gather(club.today(), club.today())
    first, second = await asyncio.gather(club.begin(ANN), club.begin(ANN))
    assert days[0] == days[1]
    assert first == second
    taps = [club.challenges.move(days[0], ANN, 1, 0, move) for move in (CALL, FOLD)]
    called, late = await asyncio.gather(*taps)
    assert called == late
    assert not late.result
    assert await club.begin(ANN, 2) == called, "The hand in play can't be skipped"
    end = await club.play(ANN, hands=1)
    assert await club.begin(ANN, 1) == await club.begin(ANN, 3) == end
    assert await club.challenges.move(days[0], ANN, 1, end.step, FOLD) == end


async def test_there_is_one_attempt_of_eight_hands(club):
    end = await club.play(ANN, folder)
    assert end.is_finished
    assert await club.begin(ANN, 1) == await club.begin(ANN, 9) == end


async def test_a_move_that_is_illegal_or_cannot_be_stored_shows_nothing(club):
    day, at = await club.today(), await club.begin(ANN)
    with pytest.raises(IllegalAction):
        await club.challenges.move(day, ANN, 1, 0, Action("raise", 5_000))
    await club.db.write("PRAGMA query_only = ON")
    with pytest.raises(StoreError):
        await club.challenges.move(day, ANN, 1, 0, CALL)
    assert await club.challenges.progress(day, ANN) == at


async def test_someone_with_a_job_of_their_own_can_still_play(club):
    async with club.jobs.admit(ANN, quick=True):
        assert (await club.play(ANN, hands=1)).result


async def test_the_only_player_is_scored_against_the_expert(club):
    await club.play(ANN, folder)
    expert, ann = await club.challenges.standings(await club.today())
    assert expert.is_expert
    assert expert.is_finished
    assert ann.score + expert.score == 10_000


async def test_a_comparison_says_where_the_play_parted_and_waits_for_the_hands_end(club):
    day = await club.today()
    await club.play(ANN, caller, hands=1)
    await club.play(BOB, folder, hands=1)
    await club.begin(CY)
    for user, number in (CY, 1), (BOB, 2), (BOB, 0), (999, 1):
        with pytest.raises(Refusal):
            await club.challenges.comparison(day, user, number)
    own, others = await club.challenges.comparison(day, BOB, 1)
    [ann] = [each for each in others if not each.standing.is_expert]
    step, view, yours, theirs = ann.parting
    assert (own.net, step, yours, theirs) == (-5, 0, FOLD, CALL)
    assert set(view.cards) == set(shared_deals()[0].deck[5:10])
    club.now += DAY
    _, (*_, last) = await club.challenges.comparison(day, BOB, 1)
    assert (last.standing.name, last.net, last.score) == ("Cy", None, 0)


async def test_a_hand_is_reviewed_after_the_last_and_shared_after_the_day(club):
    key = review_number(await club.today(), 2)
    await club.play(ANN, folder)
    await club.play(BOB, folder, hands=2)
    hand = await hands.for_review(club.db, CHALLENGES, ANN, key)
    assert hand.position_of(ANN) == 0
    assert hand.record.dealt[1] == shared_deals()[1].deck[5:10]
    for user, words in (BOB, "played them all"), (CY, "only your own"):
        with pytest.raises(Refusal, match=words):
            await hands.for_review(club.db, CHALLENGES, user, key)
    with pytest.raises(Refusal, match="Others can still play"):
        await check_shareable(club.db, key)
    club.now += DAY
    await club.challenges.settle_due()
    await check_shareable(club.db, key)
    assert (await hands.for_review(club.db, CHALLENGES, BOB, key)).record == hand.record
    with pytest.raises(Refusal, match="only your own"):
        await hands.for_review(club.db, CHALLENGES, BOB, key + 1)


async def test_accuracy_is_what_the_review_finds(club):
    day = await club.today()
    await club.play(ANN, folder, hands=2)
    accuracy = await club.challenges.accuracy(day, ANN)
    club.now += DAY
    assert await club.challenges.accuracy(day, ANN) == accuracy
    await club.challenges.settle_due()
    played = [await hands.for_review(club.db, CHALLENGES, ANN, 8 * day + n) for n in (0, 1)]
    grades = [g.verdict.grade for h in played for g in review(h.record, h.position_of(ANN))]
    assert accuracy[:2] == (len(grades) - grades.count(None), grades.count("good"))
    assert accuracy.good < accuracy.graded
    assert accuracy.with_errors


async def test_someone_is_in_a_hand_until_it_or_the_challenge_ends(club):
    async def in_a_hand(user):
        return await attempts.in_a_hand_on(club.db, user, club.now) == [SERVER]

    await club.begin(ANN)
    assert (await in_a_hand(ANN), await in_a_hand(BOB)) == (True, False)
    await club.play(ANN, folder, hands=1)
    assert not await in_a_hand(ANN)
    await club.begin(ANN, 2)
    club.now += DAY
    assert not await in_a_hand(ANN)


async def test_a_pairs_challenge_is_for_two_and_ends_when_both_have_finished(club):
    ends = club.now + 3 * DAY
    async with club.db.transaction() as db:
        pair = await sets.add(db, Challenge(0, SERVER, None, club.now, ends, ends), shared_deals())
        for user in ANN, BOB:
            await attempts.enter(db, pair, user, str(user), club.now)
        with pytest.raises(Refusal, match="two other people"):
            await attempts.enter(db, pair, CY, "Cy", club.now)
    with pytest.raises(Refusal, match="two other people"):
        await club.challenges.begin(pair.id, CY, "Cy", 1)
    for user in ANN, BOB:
        assert not (await club.challenges.get(pair.id)).settled
        await play(club.challenges, pair.id, user, str(user), folder)
    assert (await club.challenges.get(pair.id)).settled
    assert [place for _, place, _ in await club.table(pair.id)] == [1, 1]
    assert not await club.db.read("SELECT 1 FROM challenge_totals")
