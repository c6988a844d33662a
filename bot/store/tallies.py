"""Adding a finished hand to its players' statistics. Tournament chips never count."""

from bot.cards import high_to_low, rank_hand, spell
from bot.history.record import PlayedHand
from bot.history.tally import Tally, tally
from bot.store.database import Transaction

ALL_GAMES = "all"
MOST_POINTS = 256  # A graph that has this many drops every other one. The schema's triggers plot.

_COLUMNS = ("user_id", "guild_id", "practice", "game", "pot", "pot_hand", *Tally._fields)
_COUNT = f"""
    INSERT INTO statistics ({", ".join(_COLUMNS)}) VALUES ({", ".join("?" * len(_COLUMNS))})
    ON CONFLICT DO UPDATE SET
        {", ".join(f"{name} = {name} + excluded.{name}" for name in Tally._fields)},
        pot = max(pot, excluded.pot),
        pot_hand = iif(excluded.pot > pot, excluded.pot_hand, pot_hand),
        stride = iif(hands = {MOST_POINTS} * stride, 2 * stride, stride)"""


async def count(db: Transaction, guild: int, hand: PlayedHand) -> None:
    if hand.tournament:
        return
    record = hand.record
    rows = [
        (player.id, guild, hand.practice, game, record.result.won(position), hand.number, *counts)
        for position, (player, counts) in enumerate(zip(hand.players, tally(record), strict=True))
        if player.id is not None
        for game in (ALL_GAMES, record.rules.game)
    ]
    await db.executemany(_COUNT, rows)
    await note_shown(db, guild, hand)


async def note_shown(db: Transaction, guild: int, hand: PlayedHand) -> None:
    """Keep any shown hand that is its player's best yet. Doing so twice changes nothing."""
    if hand.tournament or not hand.record.result.shown:
        return
    scope = (guild, hand.practice, ALL_GAMES, hand.record.rules.game)
    rows = []
    for position, cards in hand.record.result.shown:
        # In the order held, the cards would tell which of them were drawn.
        rank, spelt = rank_hand(cards), spell(high_to_low(cards))
        rows.append((rank, spelt, hand.number, rank, hand.players[position].id, *scope))
    await db.executemany(
        "UPDATE statistics SET best_rank = ?, best_cards = ?, best_hand = ?"
        " WHERE (best_rank IS NULL OR best_rank > ?)"
        " AND user_id = ? AND guild_id = ? AND practice = ? AND game IN (?, ?)",
        rows,
    )
