"""Both games from the deal to the showdown, by each of the ways to play."""

import json
import logging
import re

import pytest

from bot.cards import DECK, spell
from bot.ui.card_text import card_label
from tests.cogs.server import HAND_PAUSE, buttons, labels, offers, words

pytestmark = pytest.mark.slow

ANY_CARD = re.compile(
    "|".join(rf"{card_label(card)}|\b{spell([card])}\b" for card in DECK), re.ASCII
)


async def take_turn(server, player, screen, raises):
    """Throw the two highest cards, raise while `raises` lasts, and otherwise stay in."""
    if server.view.hand.legal.drawing:
        for slot in range(2):
            cards = [button for button in buttons(screen()) if ANY_CARD.search(button.label)]
            await server.press(player, cards[slot].label, screen())
        assert "Draw 2" in labels(screen())
        await server.press(player, "Draw 2", screen())
        return
    moves = ["Raise", "Bet"] if next(raises, False) else []
    await server.press(
        player, next(m for m in [*moves, "Check", "Call"] if offers(screen(), m)), screen()
    )


async def in_the_channel(server, player, raises):
    if server.view.hand.legal.drawing:
        await server.press(player, "Draw")
        await take_turn(server, player, lambda: server.panel(player), raises)
    else:
        await take_turn(server, player, lambda: server.board, raises)


async def by_dm(server, player, raises):
    await take_turn(server, player, lambda: server.dm(player), raises)


async def in_the_panel(server, player, raises):
    await take_turn(server, player, lambda: server.panel(player), raises)


WAYS = [(in_the_channel, True), (by_dm, True), (in_the_channel, False), (in_the_panel, False)]
TABLES = [("triple-draw", 2), ("triple-draw", 6), *(("single-draw", n) for n in (2, 6, 7))]
USUAL = [
    (in_the_channel, True, "single-draw", 7),
    (by_dm, True, "triple-draw", 2),
    (in_the_channel, False, "single-draw", 2),
    (in_the_panel, False, "triple-draw", 6),
]
EVERY = [(*way, *table) for way in WAYS for table in TABLES]


@pytest.mark.parametrize(
    ("way", "dms_open", "game", "count"),
    [each if each in USUAL else pytest.param(*each, marks=pytest.mark.long) for each in EVERY],
)
async def test_a_hand_is_played_to_showdown(server, caplog, game, count, way, dms_open):
    caplog.set_level(logging.DEBUG)
    players = server.players[:count]
    for player in players * (not dms_open):
        server.close_dms(player)
    await server.deal(count, game, seats=count)
    assert [len(server.dms(player)) for player in players] == [dms_open] * count

    raises = iter([True, False, True])
    while server.view.actor:
        assert not ANY_CARD.search("\n".join(words(m) + str(labels(m)) for m in server.public))
        await way(server, server.actor, raises)

    result = server.view.result
    assert len(result.shown) == count
    assert server.view.hand.draws(0) == (2,) * server.view.options.rules.draws
    assert sum(player.stack for player in server.view.players) == 1000 * count
    shown = {card_label(card) for _, cards in result.shown for card in cards}
    assert set(ANY_CARD.findall(words(server.board))) == shown
    assert not ANY_CARD.search(caplog.text)
    assert "deck" not in caplog.text
    sent = json.dumps([request.json for request in server.env.http_requests], default=str)
    assert not ANY_CARD.search(" ".join(re.findall(r'"custom_id": "(.*?)"', sent)))


async def test_the_better_low_takes_the_pot_to_the_leaderboard(server):
    server.rng.stack("Kc 7d 4c 3c 2c", "8d 6h 4d 3d 2d", "5s")
    await server.deal(2, "single-draw")
    assert "8-6 low, number 6" in words(server.dm(server.ann))
    await server.press(server.ann, "Pot")
    await server.press(server.bob, "Call 20")
    await server.press(server.bob, "K", server.dm(server.bob))
    await server.press(server.bob, "Draw 1", server.dm(server.bob))
    assert "7-5 low, number 1" in words(server.dm(server.bob))
    assert "Bob: 970 chips; drew 1" in words(server.board)
    await server.check_down()
    assert "**Bob** wins **60**" in words(server.board)

    for player in (server.ann, server.bob):
        await server.press(player, "Leave")
    assert [await server.wallet(server.ann), await server.wallet(server.bob)] == [
        (9970, 0),
        (10030, 0),
    ]
    ranks = words((await server.slash(server.ann, "leaderboard")).response.message)
    assert re.search(r"Bob\*\* \+30.*\n.*Ann\*\* −30", ranks)
    assert "You are **#2**" in ranks


async def test_folded_hands_and_an_uncalled_winner_stay_hidden(server):
    await server.deal(3)
    await server.press(server.actor, "Fold")
    await server.press(server.actor, "Fold")
    assert "wins" in words(server.board)
    assert not ANY_CARD.search(words(server.board))


async def test_the_next_hand_is_posted_below_the_result(server):
    await server.deal(2)
    await server.check_down()
    await server.wait(HAND_PAUSE)
    past, present = server.public
    assert "wins" in words(past)
    assert labels(past) == []
    assert "hand 2" in words(present)
    assert len(server.dms(server.ann)) == 2
    assert server.panel(server.ann).id > present.id


async def test_practice_touches_no_wallet_and_no_ranking(server):
    await server.slash(server.ann, "play", clock=600)
    assert len(server.public) == 1
    while server.view.actor:
        if server.view.actor.computer:
            await server.wait(13)
        else:
            await take_turn(server, server.ann, lambda: server.panel(server.ann), iter([]))
    assert await server.wallet(server.ann) == (10_000, 0)
    assert "No hands yet" in words((await server.slash(server.ann, "leaderboard")).response.message)
