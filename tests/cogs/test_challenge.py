"""`/challenge`, as a player meets it."""

import re

import discord
import pytest

from bot.challenge.days import GRACE
from bot.store.challenge.reviews import NOT_YET, NOT_YOURS, STILL_OPEN, review_number
from bot.store.games.venue import CHALLENGES
from bot.store.league.admin_log import Act
from bot.tables.turns import TURN_HAS_PASSED
from bot.teaching.outside_help import IN_A_CHALLENGE
from bot.ui import buttons as ids
from bot.ui.buttons import challenge as challenge_ids
from bot.ui.buttons import sharing, spots
from bot.ui.screens.challenge.overview import NO_SERVER
from tests.challenge.playing import folder, play, same_deals  # noqa: F401
from tests.cogs.challenge_player import TIMID, Challenger
from tests.cogs.server import buttons, labels, pictures, told, words

pytestmark = pytest.mark.usefixtures("same_deals")
CARD = re.compile("[♣♦♥♠]")


@pytest.fixture
def ann(server):
    return Challenger(server, server.ann)


@pytest.fixture
def bob(server):
    return Challenger(server, server.bob)


async def today(server):
    return await server.bot.challenges.today(server.guild.id)


async def played(server, member, *how, **options):
    """Without the screens."""
    challenge = await today(server)
    name = server.users[member.id].name
    await play(server.bot.challenges, challenge.id, member.id, name, *how, **options)
    return challenge


async def wait_until(server, moment):
    await server.wait(moment - server.bot.scheduler.now())


async def test_a_whole_challenge_is_played_in_private_and_its_result_posted_once(server, ann):
    await played(server, server.bob)
    await ann.slash()
    assert "1 has played" in ann.words
    assert not CARD.search(ann.words)
    await ann.press("Deal")
    assert "Hand 1 of 8" in ann.words
    assert pictures(ann.screen)
    await ann.press("Fold")
    assert "You fold and lose" in ann.words
    assert re.search(r"Bob.*\n-# Before the draws: called\. You folded\.", ann.words)
    assert "Expert in your seat" in ann.words
    await ann.finish()
    standings = await server.bot.challenges.standings((await today(server)).id)
    scores = {each.user: each.score for each in standings}
    own, other = scores[server.ann.id], scores[server.bob.id]
    assert f"{own / 100:.1f}% · {'2nd' if other > own else '1st'} of 2" in ann.words
    assert re.search(r"Accuracy \*\*\d+%", ann.words)
    assert not server.public

    result = ann.screen
    await ann.press("Post result")
    assert "**Ann**" in words(server.board)
    assert not CARD.search(words(server.board))
    await server.restart()
    assert "already" in told(await server.press(server.ann, "Post result", result))
    assert len(server.public) == 1
    await server.press(server.cy, "Play")
    assert "Deal the first hand" in labels(server.panel(server.cy))


async def test_a_result_is_posted_only_where_the_member_may_post(server, ann):
    await played(server, server.ann, folder)
    quiet = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    server.channel, usual = server.guild.create_text_channel("x", overwrites=quiet), server.channel
    await ann.slash()
    assert "You can't post in this channel" in told(await ann.press("Post result"))
    server.channel = usual
    await ann.slash()
    await ann.press("Post result")
    assert len(server.public) == 1


async def test_it_is_taken_up_by_dm_after_a_restart_and_a_stale_button_plays_nothing(server, ann):
    await ann.begin()
    first = ann.screen
    await ann.play_until("Stand pat")
    before = ann.words
    await server.restart()
    by_dm = Challenger(server, server.ann, by_dm=True)
    await by_dm.slash()
    assert by_dm.words == before
    await server.press_late(server.ann, "Fold", first)
    assert ann.words.replace(f"⚠️ {TURN_HAS_PASSED}\n", "") == before != ann.words


async def test_a_repeated_tap_plays_once_and_is_not_scolded(server, ann):
    await ann.begin()
    first = ann.screen
    await ann.press("Call")
    after = ann.words
    await server.press_late(server.ann, "Call", first)
    assert ann.words == after


async def test_cards_are_marked_and_drawn_and_the_experts_draw_is_told(server, ann):
    await ann.begin()
    await ann.play_until("Stand pat")
    assert re.search(r"> \*\*Expert\*\*.*(drew \*\*\d|stood \*\*pat)", ann.words)
    cards = labels(ann.screen)[:5]
    await ann.press(cards[0])
    one_marked = ann.screen
    await ann.press(cards[1])
    await server.press_late(server.ann, "Draw 1", one_marked)
    assert "nothing was drawn" in ann.words
    await ann.press("Draw 2")
    assert re.search(r"> \*\*Expert\*\*.*(drew \*\*\d|stood \*\*pat)", ann.words)
    assert [card in ann.words for card in cards] == [False, False, True, True, True]


async def test_a_free_fold_is_asked_about_unless_the_player_has_turned_that_off(server, ann, bob):
    await server.bot.lobby.choose_preferences(server.bob.id, {"confirmations": False})
    for each in ann, bob:
        await each.begin()
        await each.play_until("Check")
        await each.press("Fold")
    assert "You fold" in bob.words
    assert labels(ann.screen) == ["Fold anyway", "Check"]
    await ann.press("Fold anyway")
    assert "You fold" in ann.words


async def test_breaking_a_made_hand_is_asked_about(server, ann, monkeypatch):
    monkeypatch.setattr("bot.tables.turns.WORST_EIGHT", 10_000)  # Any hand is made.
    await ann.begin()
    await ann.play_until("Stand pat")
    card = labels(ann.screen)[0]
    for answer in "Keep all", "Draw 1 anyway":
        await ann.press(card)
        await server.restart()
        await ann.press("Draw 1")
        assert "Break up your" in ann.words
        await ann.press(answer)
        assert (card in ann.words) == (answer == "Keep all")


async def test_any_raise_can_be_typed(server, ann):
    await played(server, server.ann, folder, hands=4)
    await ann.slash()
    await ann.press("Next hand")
    for typed, answer in ("3", "3 is too little"), ("lots", "The range is"), (" 3.5BB ", ""):
        box = await ann.press("Raise…")
        await server.ann.submit_modal(box, {"amount": typed})
        assert answer in ann.words
    at = await server.bot.challenges.progress((await today(server)).id, server.ann.id)
    raised = next(each for each in at.seat.hand.log if each.kind == "raise")
    assert (raised.player, raised.amount) == (at.seat.player, 3.5 * at.seat.hand.rules.big_blind)


async def test_the_experts_help_waits_during_a_hand_and_not_between_hands(server, ann):
    await ann.slash()
    chart = await ann.slash("solve")
    assert told(chart) != IN_A_CHALLENGE
    await ann.begin()
    turn = ann.screen
    file = ("hand.txt", b"")
    for command, options in ("solve", {}), ("ranges", {}), ("review", {"file": file}):
        assert told(await ann.slash(command, **options)) == IN_A_CHALLENGE
    await server.press(server.ann, "Fold", turn)
    assert told(await ann.slash("solve")) != IN_A_CHALLENGE


async def test_the_experts_help_does_not_wait_for_a_hand_that_a_ban_has_stopped(server, ann):
    await ann.begin()
    bans, now = server.bot.lobby.bans, server.bot.scheduler.now()
    for request, (kind, waits) in enumerate([("ban", False), ("unban", True)], 1):
        act = Act(server.ann.id, 1, 0, "Rude", now, kind)
        await bans.change(server.bot.db, server.guild.id, request, act)
        assert (told(await ann.slash("solve")) == IN_A_CHALLENGE) == waits


async def test_nothing_shows_the_cards_to_others_until_it_ends(server, ann, bob):
    challenge = await played(server, server.ann, folder)
    await played(server, server.bob, folder, hands=1)
    await ann.slash()
    await ann.press("Review")
    review, key = ann.screen, (CHALLENGES.key, review_number(challenge.id, 1))
    assert "of the challenge" in words(review)
    for label in "Share", "Ask the room":
        assert told(await server.press(server.ann, label, review)) == STILL_OPEN
    assert "First press" in told(await ann.slash("share"))

    showing = [
        ids.OPEN_REVIEW.id(*key, 0),
        spots.FROM_REVIEW.id(*key, 0),
        sharing.SHARE_HAND.id(*key),
        ids.EXPORT_PHH.id(*key[::-1]),
        ids.EXPORT_ALL_STARS.id(*key[::-1]),
        ids.OLDER_HANDS.id(key[1] + 1, key[0]),
        challenge_ids.HAND_RESULT.id(challenge.id, 2),
        challenge_ids.OTHERS.id(challenge.id, 2, 0),
    ]
    await server.slash(server.cy, "challenge")
    opening = server.panel(server.cy)
    for custom_id in showing:
        answer = await server.send_id(server.cy, custom_id, opening)
        assert not CARD.search(told(answer)), custom_id
        assert not answer.response.message.attachments, custom_id
    assert told(await server.send_id(server.cy, showing[0], opening)) == NOT_YOURS
    await bob.slash()
    assert told(await server.send_id(server.bob, showing[0], bob.screen)) == NOT_YET
    for command, options in ("hand", {}), ("hand", {"number": key[1]}), ("history", {}):
        assert not CARD.search(told(await ann.slash(command, **options)))
    # Exports and puzzles from one's own blunders are made from these.
    for table in "hands", "review_errors":
        assert not await server.bot.db.read(f"SELECT * FROM {table}")
    assert not server.public

    await wait_until(server, challenge.closes)
    await ann.slash()
    await ann.press("See it")
    await ann.choose(1)
    await ann.press("Review")
    await ann.press("Share")
    assert CARD.search(words(server.board))


async def test_past_midnight_a_hand_can_be_finished_and_then_it_says_what_happened(
    server, ann, bob
):
    challenge = await today(server)
    await wait_until(server, challenge.ends - 60)
    await bob.slash()
    await ann.begin()
    await wait_until(server, challenge.ends + 60)
    await bob.press("Deal")
    assert "ended before you began" in bob.words
    await ann.slash()
    await ann.press("Fold")
    await ann.press("Next hand")
    await server.wait(GRACE)
    await ann.step(TIMID)
    assert "It ended when you had finished 1 of its 8 hands" in ann.words
    assert "final" in ann.words
    await ann.press("Today's challenge")
    assert "You finished 1 of 8" in ann.words
    assert ann.offers("Deal the first hand")


async def test_in_a_dm_it_finds_the_server_or_asks_or_says_what_to_do(server):
    other = server.env.create_guild("Other")
    other.add_member(server.users[server.ann.id])
    ann, bob = (Challenger(server, each, by_dm=True) for each in (server.ann, server.bob))
    await bob.slash()
    assert bob.offers("Deal the first hand")
    await ann.slash()
    assert "Which server" in ann.words
    await ann.choose(other.id)
    theirs = await server.bot.challenges.today(other.id)
    assert buttons(ann.screen)[0].custom_id == challenge_ids.DEAL.id(theirs.id, 1)
    refused = await server.send_id(server.bob, challenge_ids.DEAL.id(theirs.id, 1), bob.screen)
    assert "no longer share" in told(refused)
    stranger = server.env.create_user("Zed")
    assert NO_SERVER in words((await stranger.slash("challenge")).response.message)


async def test_review_opens_at_the_first_error_and_not_at_the_start_of_its_hand(server, ann):
    await played(server, server.ann)
    await ann.slash()
    await ann.press("Review")
    assert "Better: " in ann.words
    for hand in range(1, 9):
        await ann.slash()
        await ann.choose(hand)
        await ann.press("Review")
        place, signs = re.search(r"Decision (\d+) of \d+\*\*\s(?:-# )?(.*)", ann.words).groups()
        has_error = bool(re.search("[⚠❌💥]", signs))
        assert "Better: " in ann.words if has_error else place == "1"
