"""Buttons that the release posted are still in channels, so their ids go through the real bot."""

from pathlib import Path

import pytest
from simcord.actors import _component_interaction, _dispatch_actor_interaction

from bot.store import profiles
from bot.ui import buttons
from bot.ui.ids import Button
from tests.cogs.server import labels, words
from tests.released import snapshot

TURN = "{table}:{hand}:{step}"
NEWEST = 2**62
# Each id as the release wrote it. After a space comes what is picked or typed.
IDS = [
    *(f"{verb}:{{table}}" for verb in ("join", "cards", "watch", "computer")),
    *(f"{verb}:{TURN}" for verb in ("hint", "bank", "amount", "pick", "pat", "draw", "break")),
    *(f"{verb}:{TURN}" for verb in ("call", "check", "fold", "give-up")),
    f"raise:{TURN}:200",
    f"typed:{TURN}:123456789 200",
    *(f"{verb}:{{table}}:{{hand}}:0:4" for verb in ("throw", "keep")),
    *(f"{verb}:{{table}}:{{hand}}" for verb in ("unmark", "unplan", "show")),
    *(f"{verb}:{{table}}:{{hand}}:3:1:100" for verb in ("plan", "plan-break")),
    "exit:{table}:0",
    "level:{table}:{computer}:0",
    "dismiss:{table}:{computer}",
    *(f"{verb}:{{tournament}}" for verb in ("register", "withdraw", "start", "begin")),
    *(f"{verb}:{{tournament}}:1" for verb in ("standings", "levels")),
    f"older:{NEWEST}",
    *(f"{verb}:1" for verb in ("newer", "phh", "stars", "phhs", "stars-all", "season", "rules")),
    "hand 1",
    "rules-page 1",
    "ranks:-5:2:3:1",
    *(f"ranks-{field}:0:0:0:1 1" for field in ("period", "game", "measure")),
    *(f"stats-{field}:{{user}}:0:0 1" for field in ("kind", "game")),
    "prefer:1:0",
    "channels {channel}",
    "any-channel",
    f"grants:0:{NEWEST}",
    "keep-season",
    "end-season:1",
    "remember",
    "forget",
    "leave:{table}",
]


async def click(server, player, written):
    """Send the id from a private message, and give all that the player was answered."""
    custom_id, _, value = f"lb:{written}".partition(" ")
    shown = (await server.slash(player, "help")).response.message
    stored = server.env.backend.get_message(shown.channel.id, shown.id)
    if custom_id.startswith("lb:typed"):
        field = {"type": 18, "component": {"type": 4, "custom_id": "amount", "value": value}}
        data = {"custom_id": custom_id, "components": [field]}
        result = await _dispatch_actor_interaction(player, 5, server.channel, data)
    else:
        picked = {"component_type": 3, "values": [value]} if value else {"component_type": 2}
        result = await _component_interaction(player, stored, {"custom_id": custom_id} | picked)
    answers = [*filter(None, [result.response]), *result.followups]
    return "\n".join(words(answer.message) for answer in answers)


async def practise(server, player):
    await server.slash(player, "play", level="easy", opponents=2)
    await server.wait(8)
    computer = next(each.id for each in server.view.players if each.id != player.id)
    return server.view.address.id, computer


def test_every_released_verb_is_tried():
    released = snapshot.read(Path(__file__).with_name("258ccf5.txt"))["components"]
    assert {each.split()[0].split(":")[0] for each in IDS} == set(released)


async def test_every_released_id_is_understood(server, admin):
    await admin.slash(server.guild.create_text_channel("hall"), "tournament create", game="mixed")
    [tournament] = server.bot.tournaments.directors
    table, computer = await practise(server, admin)
    known = {"table": table, "computer": computer, "tournament": tournament, "user": admin.id}
    assert "no longer works" in await click(server, admin, "never-released:1")
    broken = []
    for written in IDS:
        hand, step = server.view.turn
        filled = written.format(hand=hand, step=step, channel=server.channel.id, **known)
        answer = await click(server, admin, filled)
        if "no longer works" in answer or "went wrong" in answer:
            broken.append(f"lb:{written} is answered: {answer}")
    if broken:
        pytest.fail("\n".join(["Broken since the release:", *broken]), pytrace=False)


async def test_a_leaderboard_id_means_what_it_did(server):
    for numbers, expected in {
        "0:0:0": ("Season 1", "Both games", "Net chips"),
        "-1:1:1": ("Week of 29 Dec 2025", "Triple Draw", "per 100 hands"),
        "-2:2:2": ("Week of 22 Dec 2025", "Single Draw", "Tournament points"),
        "-3:0:3": ("January 2026", "Against the computer"),
        "-4:0:0": ("December 2025",),
        "-5:0:0": ("All time",),
    }.items():
        answer = await click(server, server.ann, f"ranks:{numbers}:1")
        assert all(each in answer for each in expected), answer


async def test_a_preference_id_means_what_it_did(server):
    for number, name in enumerate(("dms", "pings", "confirmations", "auto_top_up")):
        for on in (0, 1):
            await click(server, server.ann, f"prefer:{number}:{on}")
            assert getattr(await profiles.preferences(server.bot.db, server.ann.id), name) == on


async def test_a_level_id_means_what_it_did(server):
    table, computer = await practise(server, server.ann)
    for number, level in ((1, "solid"), (2, "expert"), (0, "easy")):
        await click(server, server.ann, f"level:{table}:{computer}:{number}")
        assert server.view.find(computer).level == level


async def test_exit_and_plan_ids_mean_what_they_did(server):
    await server.deal(3)
    small_blind = (server.players.index(server.actor) + 1) % 3
    waiting = server.players[small_blind]
    table, hand = server.view.address.id, server.view.turn.hand
    for number, ticked in ((0, "Fold"), (2, "Call")):
        await click(server, waiting, f"plan:{table}:{hand}:{number}:0:{server.view.hand.price}")
        await server.press(waiting, "My cards")
        shown = labels(server.panel(waiting))
        assert any(each.startswith("☑") and ticked in each for each in shown), shown
    for number, when in ((1, "next-hand"), (2, "big-blind"), (0, "")):
        await click(server, waiting, f"exit:{table}:{number}")
        assert server.bot.lobby.get(table).panel(server.view.find(waiting.id)).exit == when


async def test_an_unknown_code_or_a_wrong_count_of_numbers_is_refused(server):
    table, computer = await practise(server, server.ann)
    for written in (
        *("join", f"join:{table}:1", f"fold:{table}:1", "forget:1", "ranks:0:0"),
        *(f"level:{table}:{computer}:{code}" for code in (3, -1)),
        *(f"exit:{table}:3", f"plan:{table}:1:4:0:10", "prefer:4:1", "prefer:0:2"),
        *("ranks:-6:0:0:1", "ranks:0:3:0:1", "ranks:0:0:4:1", "ranks-game:0:0:0:1 3"),
        *("stats-kind:1:0:3 0", "stats-game:1:0:0 3"),
    ):
        assert await click(server, server.ann, written) == "That button no longer works.", written


async def test_every_declared_button_has_a_handler(server):
    declared = {each.verb for each in vars(buttons).values() if isinstance(each, Button)}
    assert declared == set(server.bot.routes)


async def test_released_handlers_still_take_numbers(server):
    bot, ann = server.bot, server.ann
    table, computer = await practise(server, ann)
    bot.routes["old-switch"] = bot.get_cog("PlayerSettings").switch
    bot.routes["old-level"] = bot.get_cog("Practice").set_level
    bot.routes["old-ranks"] = bot.get_cog("Leaderboards").turn_page
    await click(server, ann, "old-switch:3:1")
    assert bot.lobby.preferences.of(ann.id).auto_top_up
    await click(server, ann, f"old-level:{table}:{computer}:1")
    assert server.view.find(computer).level == "solid"
    assert "Week of 29 Dec 2025" in await click(server, ann, "old-ranks:-1:1")
