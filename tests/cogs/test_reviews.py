"""Review, a sitting's accuracy, and accuracy in `/stats`."""

import re

import pytest

from bot.audit import audit
from bot.cards import parse_cards
from bot.store.games import hands
from bot.ui.card_text import card_label
from tests.cogs.server import HAND_PAUSE, labels, offers, told, words

pytestmark = pytest.mark.slow

SEVEN, JUNK = "7c 5d 4c 3c 2h", "Kh Kd Qs Js 9h"


async def fold_a_seven(server, **options):
    """Ann has the button and number one, raises, stands pat, and folds to a bet."""
    server.rng.stack(JUNK, SEVEN)
    await server.deal(2, "single-draw", **options)
    assert server.actor is server.ann
    for move in ("Raise", "Call", "Stand pat", "Stand pat", "Bet", "Fold"):
        await server.press(server.actor, move)


def shows(text, cards):
    return [card for card in map(card_label, parse_cards(cards)) if card in text]


async def test_review_steps_through_the_decisions_and_grades_each(server):
    await fold_a_seven(server)
    await server.press(server.ann, "Review", server.panel(server.ann))
    seen = [words(server.panel(server.ann))]
    for _ in range(2):
        await server.press(server.ann, "Next", server.panel(server.ann))
        seen.append(words(server.panel(server.ann)))
    assert [re.search(r"Decision (\d) of 3", each)[1] for each in seen] == ["1", "2", "3"]
    assert "**Good** · you stood pat" in seen[1]
    assert re.search(r"\*\*Blunder\*\* · you folded\n-# It gave up .* big blinds", seen[2])
    assert "Better: **raise to" in seen[2]
    assert "**Draw** · Bob pat, you pat · Bob bets 10" in seen[2]
    assert all(len(shows(each, SEVEN)) == 5 and not shows(each, JUNK) for each in seen)
    await server.press(server.ann, "Back", server.panel(server.ann))
    assert words(server.panel(server.ann)) == seen[1]


async def test_the_command_the_hand_and_a_dm_panel_all_reach_it(server):
    await fold_a_seven(server)
    first = told(await server.slash(server.ann, "review"))
    assert "Decision 1 of 3" in first
    assert told(await server.slash(server.ann, "review", number=1)) == first
    await server.slash(server.ann, "hand")
    assert told(await server.press(server.ann, "Review", server.panel(server.ann))) == first
    await server.press(server.ann, "My cards", server.dm(server.ann))
    await server.wait(HAND_PAUSE)
    await server.restart()
    past = next(each for each in server.dms(server.ann) if offers(each, "Review"))
    assert told(await server.press(server.ann, "Review", past)) == first


async def test_just_after_leaving_it_opens_the_last_hand_with_a_decision(server):
    await fold_a_seven(server)
    await server.wait(HAND_PAUSE)
    await server.slash(server.ann, "table leave")
    await server.check_down()
    assert "no decision in hand 2" in told(await server.slash(server.ann, "review", number=2))
    assert "Decision 1 of 3" in told(await server.slash(server.ann, "review"))


async def test_it_looks_back_only_so_far(server, monkeypatch):
    monkeypatch.setattr(hands, "LOOK_BACK", 1)
    await fold_a_seven(server)
    await server.wait(HAND_PAUSE)
    await server.press(server.bob, "Fold")
    assert "no decision in hand 2" in told(await server.slash(server.ann, "review"))


async def test_there_is_none_in_play_or_for_someone_who_was_not_dealt_in(server):
    await server.deal(2)
    await server.press(server.actor, "Call")
    assert "no finished hand 1" in told(await server.slash(server.ann, "review", number=1))
    assert "no finished hands" in told(await server.slash(server.ann, "review"))
    assert not offers(server.panel(server.ann), "Review")
    await server.check_down()
    assert "only your own" in told(await server.slash(server.cy, "review", number=1))
    await server.slash(server.cy, "hand", number=1)
    assert "Review" not in labels(server.panel(server.cy))


async def test_a_computers_cards_are_turned_over_but_never_a_persons(server):
    server.rng.stack(JUNK, SEVEN)
    await server.slash(server.ann, "play")
    await server.press(server.bob, "Join")
    await server.press(server.ann, "Fold", server.panel(server.ann))
    dealt = [SEVEN, JUNK, "8d 6h 4d 3d 2d"]
    server.rng.stack(*dealt)
    await server.wait(HAND_PAUSE)
    held = {player.name: dealt[player.position] for player in server.view.players}
    while server.view.actor:
        if server.view.actor.computer:
            await server.wait(13)
        else:
            shown = server.board if offers(server.board, "Fold") else server.panel(server.actor)
            move = next(m for m in ("Check", "Call", "Stand pat") if offers(shown, m))
            await server.press(server.actor, move, shown)
    await server.slash(server.ann, "review", number=2)
    review = words(server.panel(server.ann))
    assert "Ada (computer)" in review
    assert len(shows(review, held["Ada"])) == 5
    assert not shows(review, held["Bob"])


async def test_in_channel_practice_it_stays_until_next_hand_is_pressed_on_it(server):
    await server.slash(server.ann, "play")
    await server.press(server.ann, "Fold", server.panel(server.ann))
    await server.press(server.ann, "Review", server.panel(server.ann))
    await server.wait(10 * HAND_PAUSE)
    assert "Decision 1 of 1" in words(server.panel(server.ann))
    await server.press(server.ann, "Next hand", server.panel(server.ann))
    assert server.view.turn.hand == 2


async def test_moves_made_by_the_clock_do_not_count(server):
    server.rng.stack(JUNK, SEVEN)
    await server.deal(2, clock=20)
    await server.wait(10)
    await server.restart()
    while not server.view.result:
        await server.wait(5)
    assert "no decision" in told(await server.slash(server.ann, "review", number=1))
    assert "Accuracy" not in told(await server.slash(server.ann, "stats"))


async def test_leaving_gives_the_sittings_accuracy_and_costliest_decisions(server):
    await fold_a_seven(server)
    farewell = told(await server.press(server.ann, "Leave"))
    assert "**Accuracy this sitting** 66% (2 of 3 decisions good)" in farewell
    assert "1. Hand 1, a fold:" in farewell
    assert "chips are in your wallet" in farewell
    review = told(await server.press(server.ann, "Review 1", server.panel(server.ann)))
    assert "Decision 3 of 3" in review

    await server.press(server.ann, "Join")
    assert "Accuracy" not in told(await server.slash(server.ann, "table leave"))
    assert "Accuracy this sitting" in told(await server.slash(server.bob, "table leave"))
    assert await audit(server.settings.database) == []


async def test_leaving_in_a_dm_puts_it_above_play_again(server):
    server.rng.stack(JUNK, SEVEN)
    await server.users[server.ann.id].slash("play")
    await server.press(server.ann, "Fold", server.dm(server.ann))
    result = await server.press(server.ann, "Review", server.dm(server.ann))
    assert "Blunder" in told(result)
    await server.press(server.ann, "Next hand", result.response.message)
    result = await server.users[server.ann.id].slash("review")
    await server.press(server.ann, "To the game", result.response.message)
    await server.press(server.ann, "More", server.dm(server.ann))
    await server.press(server.ann, "Leave", server.dm(server.ann))
    assert "0% (0 of 1 decision good)" in words(server.dm(server.ann))
    assert labels(server.dm(server.ann))[:2] == ["Review 1", "Play again"]


async def test_stats_give_accuracy_and_the_costliest_habit_to_the_player_alone(server):
    await fold_a_seven(server)
    own = told(await server.slash(server.ann, "stats"))
    assert "**Accuracy** 66%" in own
    leaks = told(await server.press(server.ann, "Your leaks", server.panel(server.ann)))
    assert "**Costliest habit** Folding too much" in leaks
    assert "Accuracy" not in told(await server.slash(server.bob, "stats", player=server.ann))
