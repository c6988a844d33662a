"""Whoever a tournament's end concerns hears of it where they are looking."""

import pytest

from tests.standin import scenario


@scenario
async def test_one_of_the_last_two_is_told_of_their_removal(scene):
    ann, bob = scene.guest(), scene.guest()
    card = (await ann.slash("tournament create", game="triple-draw")).message
    for guest in (ann, bob):
        await guest.press("Register", card)
    await ann.press("Start", card)
    await scene.wait(35)
    await ann.slash("admin remove", player=bob, reason="Cheating")
    await scene.wait(5)
    said = "\n".join(each.text for each in scene.messages())
    assert f"<@{bob.id}> you have been removed" in said
    assert "of 2 players" in said
    assert "2 players" in (await ann.slash("tournament results")).text


@pytest.mark.slow
@scenario
async def test_a_practice_tournaments_places_reach_the_players_thread(scene):
    ann = scene.guest()
    await ann.slash("tournament create", game="single-draw", computers=11, speed="hyper")
    await ann.press("Start")
    [director] = scene.bot.tournaments.directors.values()
    thread = None
    while not director.state.over:  # She never acts, and is blinded off.
        room = director.state.room_of(director.state.find(ann.id))
        thread = room.channel if room else thread
        await scene.wait(2)
    await scene.wait(5)
    assert "Practice: no wallet was touched." in scene.messages(thread)[-1].text


@scenario
async def test_one_that_ends_while_the_list_is_open_is_shown_as_over(scene):
    host = scene.guest()
    await host.slash("tournament create", game="mixed", start="in 1m")
    shown = (await host.slash("tournament list")).message
    scene.discord.fail(503, path="^channels")  # So that it stays, to post its ending.
    await scene.wait(70)
    opened = (await host.press("tournament", shown, values=[1])).message
    assert "**Cancelled.**" in opened.text
    assert [button.label for button in opened.buttons] == ["Back"]
