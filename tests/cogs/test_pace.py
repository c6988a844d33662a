"""Choices made ahead, second thoughts, pings and the time bank."""

from tests.cogs.club import HAND_PAUSE, MOVED, labels, offers, told, words

EIGHT, SEVEN, JUNK = "8d 6h 4d 3d 2d", "7c 5d 4c 3c 2c", "Kh Kd 9s 9h 2s"


async def choose(club, player, label):
    return await club.press(player, label, club.panel(player))


def moves(club):
    return [event.kind for event in club.view.hand.log if event.kind not in ("blind", "return")]


async def test_choices_made_ahead_are_played_at_once(club):
    await club.deal(3)
    await choose(club, club.bob, "☐ Call 5")
    await choose(club, club.cy, "☐ Check/Fold")
    assert "☑ Call 5" in labels(club.panel(club.bob))
    assert moves(club) == []
    await choose(club, club.ann, "Call")
    assert moves(club) == ["call", "call", "check"]


async def test_a_raise_ends_a_call_and_turns_check_fold_into_a_fold(club):
    await club.deal(3)
    stale = club.panel(club.bob)
    await choose(club, club.bob, "☐ Call 5")
    await choose(club, club.cy, "☐ Check/Fold")
    await choose(club, club.ann, "Raise")
    assert "moved on" in told(await club.press_late(club.bob, "☐ Call 5", stale))
    assert club.actor is club.bob
    await choose(club, club.bob, "Call 15")
    assert moves(club) == ["raise", "call", "fold"]


async def test_a_check_lapses_on_a_raise_and_a_choice_can_be_taken_back(club):
    await club.deal(3)
    await choose(club, club.bob, "☐ Fold")
    await choose(club, club.bob, "☑ Fold")
    await club.press(club.cy, "☐ Check", club.panel(club.cy), exactly=True)
    await choose(club, club.ann, "Raise")
    await choose(club, club.bob, "Call")
    assert club.actor is club.cy


async def test_a_draw_is_confirmed_ahead_for_one_draw_only(club):
    club.rng.stack(SEVEN, JUNK)
    await club.deal(2)
    await choose(club, club.ann, "Call")
    await choose(club, club.ann, "K♥")
    await choose(club, club.ann, "☐ Draw 1")
    await choose(club, club.bob, "Check")
    await choose(club, club.bob, "Stand pat")
    assert club.view.hand.draws(1) == (1,)
    assert "Thrown: K♥" in words(club.panel(club.ann))
    for player, move in [(club.bob, "Check"), (club.ann, "Check"), (club.bob, "Stand pat")]:
        await choose(club, player, move)
    assert club.view.hand.legal.drawing


async def test_a_needless_fold_asks_once_and_privately(club):
    await club.deal(2)
    await club.press(club.ann, "Call")
    assert "Checking is free" in told(await club.press(club.bob, "Fold"))
    assert "Checking is free" not in words(club.board)
    await choose(club, club.bob, "Fold anyway")
    assert moves(club) == ["call", "fold"]


async def test_breaking_a_made_eight_asks_once(club):
    club.rng.stack(EIGHT, JUNK)
    await club.deal(2)
    await club.press(club.ann, "Call")
    await club.press(club.bob, "Check")
    for answer in ("Keep them all", "Draw 1 anyway"):
        await choose(club, club.bob, "8♦")
        await choose(club, club.bob, "Draw 1")
        assert "Break up your 8-6 low" in words(club.panel(club.bob))
        await choose(club, club.bob, answer)
    assert club.view.hand.draws(0) == (1,)


async def test_a_slow_player_gets_one_ping_which_is_then_removed(club):
    await club.deal(2)
    await club.wait(30)
    _, ping = club.public
    assert [user.id for user in ping.mentions] == [club.ann.id]
    await club.press(club.ann, "Call")
    assert club.public == [club.board]


async def test_a_player_in_dms_is_pinged_there(club):
    await club.deal(2)
    await club.press(club.bob, "My cards", club.dm(club.bob))
    await club.press(club.ann, "Call")
    await club.wait(9)
    assert "your turn" in club.dm(club.bob).content
    assert len(club.public) == 1


async def test_a_restart_removes_a_ping_left_behind(club):
    await club.deal(2)
    await club.wait(9)
    await club.restart()
    assert club.public == [club.board]


async def test_chat_pushes_the_table_down(club):
    await club.deal(2)
    for _ in range(5):
        await club.cy.send(club.channel, "blah")
    await club.press(club.ann, "Call")
    assert [words(message) for message in club.public[:-1]] == [MOVED] + ["blah"] * 5
    assert club.panel(club.bob).id > club.board.id
    assert offers(club.board, "Check")


async def test_the_time_bank_by_button_keeps_what_is_not_used(club):
    await club.deal(2)
    await choose(club, club.ann, "Time bank +30 seconds")
    await club.wait(55)
    assert "Time bank" in words(club.board)
    for move in ("Call", "Check", "Stand pat"):
        await club.press(club.actor, move)
    assert offers(club.panel(club.ann), "Time bank +20 seconds")


async def test_the_time_bank_starts_by_itself_for_someone_in_the_hand(club):
    await club.deal(2)
    await club.press(club.ann, "Call")
    await club.press(club.bob, "Raise")
    await club.wait(74)
    assert club.actor is club.ann
    await club.wait(2)
    assert moves(club)[-1] == "fold"


async def test_clock_presets_run_from_fast_to_a_day(club):
    presets = await club.ann.autocomplete(club.channel, "table open", "clock", "")
    assert (presets[0]["value"], presets[-1]["name"]) == (20, "Daily: 1 day")
    await club.deal(2, clock=presets[-1]["value"])
    await club.wait(86_000)
    await club.press(club.ann, "Fold")
    await club.wait(HAND_PAUSE)
    assert "1 day, ending" in words(club.board)


async def test_the_tables_stand_pat_does_not_drop_marked_cards(club):
    club.rng.stack(JUNK, EIGHT)
    await club.deal(2)
    await club.press(club.ann, "Call")
    await club.press(club.bob, "Check")
    await choose(club, club.bob, "K♥")
    assert "cards marked" in told(await club.press(club.bob, "Stand pat"))
    assert club.actor is club.bob


async def test_a_turn_is_pinged_again_after_a_pause(club):
    await club.deal(2)
    await club.slash(club.ann, "table pause")
    await club.wait(600)
    await club.slash(club.ann, "table resume")
    await club.wait(9)
    assert "your turn" in club.public[-1].content
