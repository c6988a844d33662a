"""Emojis, pictures and awkward names."""

import re

import discord
import pytest

from tests.cogs.club import parts, pictures, words

AWKWARD = [
    "@everyone <@1> <#1>",
    "**_~~||`x`||~~_** # [a](http://b.c)",
    "🎰" * 20,
    "ポーカーの達人" * 4,
    "مرحبا بالعالم \u202eabc",
    "Z" + "\u0301" * 30,
    "\ue000Kh\ue001",
]


def uploads(club):
    return [r for r in club.env.http_requests if r.method == "POST" and r.path.endswith("emojis")]


async def test_the_emojis_are_uploaded_once(club):
    await club.restart()
    assert len(uploads(club)) == 52
    await club.deal(2)
    await club.press(club.ann, "Fold")
    assert str(club.panel(club.ann).components[0].children[0].content).count("<:card_") == 5


async def test_cards_are_text_until_the_emojis_are_there(club):
    club.env.inject_error("GET", "*/emojis", status=403)
    await club.restart()
    club.rng.stack("7c 5d 4c 3c 2c", "Kh Kd 9d 9h 2h")
    await club.deal(2, clock=3600)
    await club.press(club.ann, "Fold")
    assert "`K♥ K♦\ufe0e 9♥ 9♦\ufe0e 2♥`" in words(club.panel(club.ann))


async def test_the_panel_marks_new_cards_and_explains_a_bad_hand(club):
    club.rng.stack("Kh 6d 5h 4d 3h", "8d 6h 4h 3d 2d", "7h")
    await club.deal(2)
    await club.press(club.ann, "Call")
    await club.press(club.bob, "Check")
    await club.press(club.bob, "K♥", club.panel(club.bob))
    await club.press(club.bob, "Draw 1", club.panel(club.bob))
    panel = club.panel(club.bob)
    assert len(pictures(panel)) == 1
    assert "New: 7♥. Thrown: K♥." in words(panel)
    assert "straight, which counts against you" in words(panel)


@pytest.mark.parametrize("told_so", [True, False])
async def test_play_goes_on_where_files_may_not_be_attached(club, told_so):
    if told_so:
        bare = {club.guild.me: discord.PermissionOverwrite(attach_files=False)}
        club.channel = club.guild.create_text_channel("bare", overwrites=bare)
    await club.deal(2, "single-draw")
    for move in ("Call", "Check", "Stand pat", "Stand pat", "Check"):
        await club.press(club.actor, move)
    if not told_so:
        club.env.inject_error("POST", "/interactions/*", status=403, code=50013)
    await club.press(club.actor, "Check")
    assert not pictures(club.board)
    assert words(club.board).count(" low") + words(club.board).count("pair") == 2


async def test_seven_awkward_names_with_side_pots_fit_and_ping_nobody(club):
    club.players = [club.member(name) for name in AWKWARD]
    await club.slash(club.ann, "table open", game="single-draw", seats=7)
    for place, player in enumerate(club.players):
        await club.slash(player, "table join", buy_in=str(300 + 100 * place))
    await club.wait(8)
    while not club.view.hand.legal.drawing:
        moves = [p.label for p in parts(club.board) if isinstance(p, discord.Button)]
        await club.press(club.actor, next(m for m in moves[::-1] if m.startswith(("All", "Call"))))
    assert words(club.board).count("all in") >= 6
    await club.check_down()

    assert len(club.view.result.pots) == 6
    [picture] = pictures(club.board)
    assert len(re.findall(r"of (club|diamond|heart|spade)", picture.description)) == 35
    for message in club.public:
        assert (message.mentions, message.mention_everyone) == ([], False)
        text = "".join(p.content for p in parts(message) if isinstance(p, discord.TextDisplay))
        assert not any(raw in text for raw in ("@everyone", "<@1>", "||`", "\u202e", "<:card_Kh"))
