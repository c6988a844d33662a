"""Both games from the deal to the showdown, by each of the ways to play."""

import json
import logging
import re

import pytest

from bot.cards import DECK, spell
from bot.ui.words import card_label
from tests.cogs.club import HAND_PAUSE, buttons, labels, offers, words

TABLES = [("triple-draw", 2), ("triple-draw", 6), *(("single-draw", n) for n in (2, 6, 7))]
ANY_CARD = re.compile(
    "|".join(rf"{card_label(card)}|\b{spell([card])}\b" for card in DECK), re.ASCII
)


async def take_turn(club, player, screen, raises):
    """Throw the two highest cards, raise while `raises` lasts, and otherwise stay in."""
    if club.view.hand.legal.drawing:
        for slot in range(2):
            cards = [button for button in buttons(screen()) if ANY_CARD.search(button.label)]
            await club.press(player, cards[slot].label, screen())
        assert "Draw 2" in labels(screen())
        await club.press(player, "Draw 2", screen())
        return
    moves = ["Raise", "Bet"] if next(raises, False) else []
    await club.press(
        player, next(m for m in [*moves, "Check", "Call"] if offers(screen(), m)), screen()
    )


async def in_the_channel(club, player, raises):
    if club.view.hand.legal.drawing:
        await club.press(player, "Draw")
        await take_turn(club, player, lambda: club.panel(player), raises)
    else:
        await take_turn(club, player, lambda: club.board, raises)


async def by_dm(club, player, raises):
    await take_turn(club, player, lambda: club.dm(player), raises)


async def in_the_panel(club, player, raises):
    await take_turn(club, player, lambda: club.panel(player), raises)


@pytest.mark.parametrize(("game", "count"), TABLES)
@pytest.mark.parametrize(
    ("way", "dms_open"),
    [(in_the_channel, True), (by_dm, True), (in_the_channel, False), (in_the_panel, False)],
)
async def test_a_hand_is_played_to_showdown(club, caplog, game, count, way, dms_open):
    caplog.set_level(logging.DEBUG)
    players = club.players[:count]
    for player in players * (not dms_open):
        club.close_dms(player)
    await club.deal(count, game, seats=count)
    assert [len(club.dms(player)) for player in players] == [dms_open] * count

    raises = iter([True, False, True])
    while club.view.actor:
        assert not ANY_CARD.search("\n".join(words(m) + str(labels(m)) for m in club.public))
        await way(club, club.actor, raises)

    result = club.view.result
    assert len(result.shown) == count
    assert club.view.hand.draws(0) == (2,) * club.view.options.rules.draws
    assert sum(player.stack for player in club.view.players) == 1000 * count
    shown = {card_label(card) for _, cards in result.shown for card in cards}
    assert set(ANY_CARD.findall(words(club.board))) == shown
    assert not ANY_CARD.search(caplog.text)
    assert "deck" not in caplog.text
    sent = json.dumps([request.json for request in club.env.http_requests], default=str)
    assert not ANY_CARD.search(" ".join(re.findall(r'"custom_id": "(.*?)"', sent)))


async def test_the_better_low_takes_the_pot_to_the_leaderboard(club):
    club.rng.stack("Kc 7d 4c 3c 2c", "8d 6h 4d 3d 2d", "5s")
    await club.deal(2, "single-draw")
    assert "8-6 low, number 6" in words(club.dm(club.ann))
    await club.press(club.ann, "Raise to 30")
    await club.press(club.bob, "Call 20")
    await club.press(club.bob, "K", club.dm(club.bob))
    await club.press(club.bob, "Draw 1", club.dm(club.bob))
    assert "7-5 low, number 1" in words(club.dm(club.bob))
    assert "drew **1**" in words(club.board)
    await club.check_down()
    assert "**Bob** wins **60**" in words(club.board)

    for player in (club.ann, club.bob):
        await club.press(player, "Leave")
    assert [await club.wallet(club.ann), await club.wallet(club.bob)] == [(9970, 0), (10030, 0)]
    ranks = words((await club.slash(club.ann, "leaderboard")).response.message)
    assert re.search(r"Bob\*\* \+30.*\n.*Ann\*\* −30", ranks)
    assert "You are **#2**" in ranks


async def test_folded_hands_and_an_uncalled_winner_stay_hidden(club):
    await club.deal(3)
    await club.press(club.actor, "Fold")
    await club.press(club.actor, "Fold")
    assert "wins" in words(club.board)
    assert not ANY_CARD.search(words(club.board))


async def test_the_next_hand_is_posted_below_the_result(club):
    await club.deal(2)
    await club.check_down()
    await club.wait(HAND_PAUSE)
    past, present = club.public
    assert "wins" in words(past)
    assert labels(past) == []
    assert "hand 2" in words(present)
    assert len(club.dms(club.ann)) == 2
    assert club.panel(club.ann).id > present.id


async def test_practice_touches_no_wallet_and_no_ranking(club):
    await club.slash(club.ann, "play", clock=600)
    assert len(club.public) == 1
    while club.view.actor:
        if club.view.actor.computer:
            await club.wait(13)
        else:
            await take_turn(club, club.ann, lambda: club.panel(club.ann), iter([]))
    assert await club.wallet(club.ann) == (10_000, 0)
    assert "No hands yet" in words((await club.slash(club.ann, "leaderboard")).response.message)
