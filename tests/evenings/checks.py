"""What must hold after every step of an evening."""

import orjson
from bot.ui.delivery.parcel import written

from bot.ui.screens.table import digest_screen, table_screen


def books(evening, db):
    accounts = db.execute("SELECT kind, table_id, owner_id, balance FROM accounts WHERE balance")
    total, booked = 0, {}
    for kind, table, owner, chips in accounts:
        assert chips > 0 or kind == "house", "an account is overdrawn"
        total += chips
        if kind == "seat":
            booked[table, owner] = chips
    assert total == 0, "the ledger does not sum to zero"

    stacks = {}
    for table in evening.bot.lobby.tables.values():
        view = table.view
        for player in view.players:
            playing = view.actor and player.position is not None
            chips = view.hand.lineup.stacks[player.position] if playing else player.stack
            if chips + player.added and not view.direction:
                stacks[view.address.id, player.id] = chips + player.added
        if view.actor:
            piles = table._state.dealer.piles
            assert sorted(sum(piles.held, piles.deck + piles.muck)) == list(range(52))
    assert stacks == booked, "the stacks are not the ledger's"


def nothing_is_stuck(evening):
    for table in evening.bot.lobby.tables.values():
        view = table.view
        ready = [player for player in view.players if player.seated and not player.away]
        dealing = view.direction.cue == "deal" if view.direction else len(ready) > 1
        playing = (view.actor or dealing) and not view.paused
        assert view.due is not None or not playing, "nothing is due"
        if evening.trouble:
            continue
        assert view.due is None or view.due > evening.clock.time - 0.01, "a clock has stopped"
        shown = [orjson.loads(each) for each in evening.wire.newest(view.address.channel)]
        screens = (draw(view) for draw in (table_screen, digest_screen))
        emojis = evening.bot.stage.emojis
        assert any(written(screen, emojis, attach=True) in shown for screen in screens)
