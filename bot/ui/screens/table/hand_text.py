"""The public facts of a hand in words: the stage, each player's line, and the result."""

from bot.dealer import HandView, Legal, Result
from bot.history.narration import ORDINALS, ante_of, game_title
from bot.tables.views import PlayerView, TableView
from bot.ui.formats import relative
from bot.ui.screens.table.wording import wording_of
from bot.ui.user_text import player_name

_DID = {"check": "checked", "call": "called", "bet": "bet", "raise": "raised to", "blind": "blind"}


def name_of(player: PlayerView) -> str:
    return player_name(player.name, player.id)


def title(view: TableView) -> str:
    number = f" · hand {view.turn.hand:,}" if view.hand else ""
    rules = view.options.rules
    return f"{game_title(rules)}{ante_of(rules)}{wording_of(view).label()}{number}"


def stage(hand: HandView) -> str:
    draws = hand.rules.draws
    if hand.legal and hand.legal.drawing:
        return f"Draw {hand.round} of {draws}" if draws > 1 else "The draw"
    if hand.round == 0:
        return "Before the draw" if draws == 1 else "Before the draws"
    return "Last bets" if hand.round == draws else f"After {ORDINALS[hand.round].lower()} draw"


def draw_counts(counts: list[int] | tuple[int, ...]) -> str:
    if not any(counts):
        return f"stood **{' · '.join(['pat'] * len(counts))}**" if counts else ""
    return f"drew **{' · '.join([str(count or 'pat') for count in counts])}**"


def latest_moves(hand: HandView) -> dict[int, str]:
    """The kind of each player's latest move in this round of betting."""
    return {e.player: e.kind for e in hand.log if e.round == hand.round and e.kind in _DID}


def move_words(kind: str, bet: int) -> str:
    """Such as `called 20`. `bet` is all that they have put in during this round."""
    did = _DID.get(kind, "")
    return f"{did} {bet:,}" if did and bet else did


def absence(player: PlayerView, *, in_hand: bool = False) -> str:
    if player.leaving:
        return "leaving"
    if player.added:
        return f"adds {player.added:,}"
    if player.away:
        return "sitting out" if player.stack or in_hand else "out of chips"
    return ""


def price_to_stay(legal: Legal) -> str:
    return f"{legal.to_call:,} to call" if legal.may_call else "the first player in must raise"


def task(legal: Legal) -> str:
    price = f": {price_to_stay(legal)}" if legal.to_call else ""
    return f"to {'draw' if legal.drawing else 'act'}{price}"


def turn_line(view: TableView, legal: Legal) -> str:
    """Whose turn it is and their clock, short enough for one line of a phone."""
    actor = view.at(legal.player)
    if actor.computer:
        return f"{name_of(actor)} is thinking…"
    turn = f"{name_of(actor)} to {'draw' if legal.drawing else 'act'}"
    if view.due is None:
        return f"{turn}\n{wording_of(view).paused}" if view.paused else turn
    return f"{turn} · {'⏳ Time bank ends' if view.on_bank else '⏱'} {relative(view.due)}"


def winner_lines(view: TableView, result: Result) -> list[str]:
    lines = []
    for index, pot in enumerate(result.pots):
        winners = " and ".join(name_of(view.at(position)) for position, _ in pot.shares)
        verb = "wins" if len(pot.shares) == 1 else "split"
        which = "" if len(result.pots) == 1 else " (side pot)" if index else " (main pot)"
        lines.append(f"🏆 {winners} {verb} **{pot.amount:,}**{which}")
    if not result.pots and view.hand:  # There was no small blind.
        lines.append(f"{name_of(view.at(view.hand.live[0]))} takes back the big blind")
    return lines
