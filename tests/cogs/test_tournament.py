"""`/tournament`, as its players see it."""

from bot.director.audit import audit
from tests.cogs.club import labels, offers, told, words

GATHER = 30


def card(club):
    return next(message for message in club.public if "### 🏆" in words(message))


async def announce(club, players, game="single-draw", **options):
    await club.slash(club.ann, "tournament create", game=game, **options)
    for player in players:
        await club.press(player, "Register", card(club))


async def begin(club, players, game="single-draw", **options):
    await announce(club, players, game, **options)
    await club.press(club.ann, "Start", card(club))
    await club.wait(GATHER + 0.1)


async def all_in(club):
    while club.bot.lobby.tables and club.view.actor:
        move = next(m for m in ("All in", "Call", "Stand pat") if offers(club.board, m))
        await club.press(club.actor, move)


def threads(club):
    return sorted(club.bot.get_guild(club.guild.id).threads, key=lambda thread: thread.name)


def said_in(club, channel):
    return "\n".join(message.content for message in club.env.backend.messages[channel].values())


async def test_a_tournament_from_its_card_to_the_leaderboard(club):
    await announce(club, [club.ann, club.bob], buy_in="1,000", stack="5k")
    assert "**Prizes** 1st 2,000" in words(card(club))
    assert "**Ann**, **Bob**" in words(card(club))
    assert await club.wallet(club.bob) == (9000, 1000)

    assert "Only the tournament's host" in told(await club.press(club.bob, "Start", card(club)))
    club.rng.stack("Kc Qd 9h 8s 2d", "7c 5d 4h 3s 2c")
    await club.press(club.ann, "Start", card(club))
    [reminder] = [message for message in club.public if "is starting" in message.content]
    assert {user.id for user in reminder.mentions} == {club.ann.id, club.bob.id}
    assert "Single Draw 20/40, ante 60" in words(club.board)
    assert labels(club.board) == ["My cards", "Standings"]

    await club.wait(GATHER + 0.1)
    winner = club.view.at(1)
    assert "You have" in words(club.panel(club.bob))
    assert "You have" in words(club.dm(club.bob))
    await all_in(club)

    assert f"1st **{winner.name}** · wins 2,000 · 14 pts" in words(club.public[-1])
    assert "finishes **2nd**" in words(club.public[1])
    champion = club.ann if winner.id == club.ann.id else club.bob
    assert "You finish **1st**, for 2,000." in words(club.panel(champion))
    assert sorted([await club.wallet(club.ann), await club.wallet(club.bob)]) == [
        (9000, 0),
        (11_000, 0),
    ]
    ranking = told(await club.slash(club.ann, "leaderboard"))
    assert "+1,000" in ranking
    assert "5,000" not in ranking
    assert "tournament" in told(await club.slash(club.ann, "history"))
    assert "**Tournaments** 1 · 14 points · +1,000" in told(await club.slash(champion, "stats"))
    assert await club.bot.db.read("SELECT * FROM tournaments") == []
    assert await audit(club.settings.database) == []


async def test_a_timed_start_outlives_a_restart(club):
    await announce(club, [club.ann, club.bob, club.cy], start="in 2h")
    assert "back in your wallet" in told(await club.press(club.cy, "Withdraw", card(club)))
    await club.restart()
    await club.wait(7200 - 60)
    assert len(club.public) == 1
    await club.wait(60 + GATHER + 1)
    assert {player.name for player in club.view.players} == {"Ann", "Bob"}
    assert club.view.actor


async def test_too_few_entrants_are_told_of_their_refund(club):
    await announce(club, [club.bob], start="10m")
    await club.wait(601)
    assert "Too few players registered. Every buy-in is refunded." in words(club.public[-1])
    assert not labels(card(club))
    assert await club.wallet(club.bob) == (10_000, 0)


async def test_bad_input_creates_nothing(club):
    for options, why in [({"start": "8pm"}, "time zone"), ({"buy_in": "lots"}, "buy-in")]:
        assert why in told(await club.slash(club.ann, "tournament create", game="mixed", **options))
    assert "no tournament here" in told(await club.slash(club.ann, "tournament status"))
    await announce(club, [])
    assert "already" in told(await club.slash(club.bob, "tournament create", game="mixed"))


async def test_status_pause_and_cancel(club):
    await begin(club, [club.ann, club.bob, club.cy], "mixed")
    status = told(await club.slash(club.bob, "tournament status"))
    for fact in ("**Level 1** Triple Draw 200/400", "👉 **Bob** 10,000", "1st 1,500"):
        assert fact in status
    await club.press(club.bob, "Schedule", club.panel(club.bob))
    assert "**2** Single Draw 75/150, ante 225" in words(club.panel(club.bob))

    for command in ("pause", "cancel"):
        assert "Only the" in told(await club.slash(club.bob, f"tournament {command}"))
    assert "/tournament pause" in told(await club.slash(club.ann, "table close"))
    assert "in a tournament" in told(await club.slash(club.bob, "forget-me"))
    await club.slash(club.ann, "tournament pause")
    turn = club.view.turn
    await club.wait(3600)
    assert club.view.turn == turn
    assert "/tournament resume" in words(club.board)

    await club.slash(club.member("Root", manage_guild=True), "tournament resume")
    assert len(club.public[-1].mentions) == 3

    await club.slash(club.ann, "tournament cancel")
    assert "Every buy-in is refunded" in words(club.public[-1])
    assert await club.wallet(club.cy) == (10_000, 0)


async def test_an_absent_player_gets_no_more_dms_and_can_come_back(club):
    await begin(club, [club.ann, club.bob])
    await club.wait(250)
    assert all(player.away for player in club.view.players)
    dms, messages = len(club.dms(club.bob)), len(club.public)
    await club.wait(60)
    assert (len(club.dms(club.bob)), len(club.public)) == (dms, messages)
    await club.press(club.bob, "I'm back")
    assert not club.view.find(club.bob.id).away


async def test_a_large_field_plays_in_threads_and_a_lost_one_is_replaced(club):
    await begin(club, club.players, "triple-draw")
    first, second = threads(club)
    assert f"<#{first.id}> <#{second.id}>" in words(card(club))
    assert club.bot.lobby.find(club.channel.id) is None
    movers = [player.id for player in club.bot.lobby.find(second.id).view.players]
    assert all(f"<@{player}>" in said_in(club, second.id) for player in movers)

    await second.delete()
    await club.wait(1)
    _, new = threads(club)
    for mover in [player for player in club.players if player.id in movers]:
        assert f"<@{mover.id}>" in said_in(club, new.id)
        assert f"/channels/{club.guild.id}/{new.id}" in club.dm(mover).content
    assert await audit(club.settings.database) == []


async def test_without_threads_the_start_is_postponed_and_can_be_tried_again(club):
    await announce(club, club.players, "triple-draw")
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    await club.press(club.ann, "Start", card(club))
    assert "Create Public Threads" in club.public[-1].content
    await club.press(club.ann, "Start", card(club))
    assert len(threads(club)) == 2


async def test_a_game_in_the_channel_is_left_alone(club):
    await club.slash(club.ann, "tournament create", game="mixed")
    for player in club.players[2:4]:
        await club.press(player, "Register", card(club))
    await club.deal(2)
    await club.press(club.ann, "Start", card(club))
    assert club.view.direction is None
    assert len(threads(club)) == 1


async def test_one_person_practises_in_place_of_their_practice_table(club):
    await club.slash(club.ann, "play")
    await club.slash(club.ann, "tournament create", game="triple-draw", computers=5)
    await club.press(club.ann, "Start", card(club))
    await club.wait(1.1)
    assert "practice tournament" in words(club.board)
    assert "You have" in words(club.panel(club.ann))
    assert await club.wallet(club.ann) == (10_000, 0)


async def test_deleting_the_channel_refunds(club):
    await begin(club, club.players, "triple-draw")
    await club.bot.get_channel(club.channel.id).delete()
    await club.wait(1)
    assert not club.bot.circuit.directors
    assert not club.bot.lobby.tables
    assert await club.wallet(club.bob) == (10_000, 0)


async def test_a_deleted_card_comes_back(club):
    await announce(club, [club.bob])
    await club.bot.get_channel(club.channel.id).get_partial_message(card(club).id).delete()
    await club.wait(1)
    assert "**Bob**" in words(card(club))


async def test_names_stay_text_and_a_full_page_fits(club):
    crowd = [club.member(f"@everyone *_{number}_*" + "|" * 12) for number in range(40)]
    await announce(club, crowd)
    status = await club.slash(crowd[-1], "tournament status")
    assert "@everyone" not in told(status)
    await club.press(crowd[-1], "Next", club.panel(crowd[-1]))
    assert len(words(club.panel(crowd[-1])).splitlines()) > 16


async def test_an_admin_closing_its_table_gives_the_players_a_new_one(club):
    await begin(club, [club.ann, club.bob])
    closed = club.view.address.id
    admin = club.member("Root", manage_guild=True)
    assert "get a new one" in told(await club.slash(admin, "admin close-table"))
    assert club.view.address.id != closed
    assert [player.stack for player in club.view.players] == [10_000, 10_000]


async def test_losing_the_right_to_post_in_threads_refunds_and_opens_no_more(club):
    await begin(club, club.players, "triple-draw")
    channel = club.bot.get_channel(club.channel.id)
    await channel.set_permissions(channel.guild.me, send_messages_in_threads=False)
    await club.wait(1)
    assert "Send Messages in Threads" in words(club.public[-1])
    assert len(threads(club)) == 2
    assert await club.wallet(club.bob) == (10_000, 0)


async def test_a_start_that_is_tried_again_uses_the_same_threads(club):
    club.bot.lobby._max_tables = 1
    await announce(club, club.players, "triple-draw")
    for _ in range(3):
        await club.press(club.ann, "Start", card(club))
        assert "limit of 1 open tables" in club.public[-1].content
    assert len(threads(club)) == 2


async def test_starting_ahead_of_time_asks_first(club):
    await announce(club, [club.ann, club.bob], start="6d")
    assert "set to start" in told(await club.press(club.ann, "Start", card(club)))
    assert not club.bot.lobby.tables
    await club.press(club.ann, "Start now", club.panel(club.ann))
    assert len(club.view.players) == 2


async def test_a_host_who_is_out_cannot_cancel_their_loss(club):
    await announce(club, [club.ann, club.bob, club.cy])
    await club.press(club.ann, "Start", card(club))

    def bust(change):
        change.table.seat(club.ann.id).stack, change.table.seat(club.bob.id).stack = 0, 20_000

    await club.bot.lobby.in_channel(club.channel.id).apply(bust)
    await club.bot.circuit.find(club.channel.id).catch_up()
    assert "Ask an admin" in told(await club.slash(club.ann, "tournament cancel"))
    await club.slash(club.member("Root", manage_guild=True), "tournament cancel")
    assert await club.wallet(club.ann) == (10_000, 0)


async def test_an_old_dm_brings_back_someone_who_has_been_moved(club):
    await begin(club, [club.ann, club.bob])
    await club.wait(250)
    old = [message for message in club.dms(club.bob) if offers(message, "I'm back")][-1]
    await club.slash(club.member("Root", manage_guild=True), "admin close-table")
    assert "You're sitting out" in club.dm(club.bob).content
    assert club.view.find(club.bob.id).away
    await club.press(club.bob, "I'm back", old)
    assert not club.view.find(club.bob.id).away
