"""A turn in a challenge: the ordinary table and hand panel, on one message."""

from functools import partial
from typing import NamedTuple

from bot.dealer import Action, Event, Legal, SeatView
from bot.history.positions import MOVES
from bot.ui.buttons import challenge as ids
from bot.ui.components import FELT, Component, Screen, box, text
from bot.ui.screens.table import own_cards, prompts
from bot.ui.screens.table.betting_buttons import move_rows, other_amount
from bot.ui.screens.teaching.position import marked_cards, table_of

NAMES = ("Expert", "Expert")  # `table_of` calls the player's own seat "You".
_DID = {"fold": "folded", "check": "checked", "call": "called", "bet": "bet", "raise": "raised to"}


class Turn(NamedTuple):
    """What a button is for, so that a late tap can't play another turn."""

    challenge: int
    hand: int
    step: int


class Extras(NamedTuple):
    """What a turn shows that is no part of the hand."""

    marks: int = 0  # A bit for the place of each card that is to be thrown.
    asked: bool = False  # Whether they meant what looks like a slip.
    refusal: str = ""
    newcomer: bool = False


def turn_screen(heading: str, turn: Turn, own: SeatView, extras: Extras) -> Screen:
    """A draw has the table in words: each mark is an edit, which would upload a picture again."""
    legal, table = own.own_turn(), table_of(own, NAMES, computers=own.rivals)
    explain = extras.newcomer and legal.most == legal.least  # Or the sizes need the room.
    left, drew = prompts.draws_left(own), bool(own.drawn) and not legal.drawing
    holding = text(*own_cards.holding_lines(own.cards, left, explain=explain, drew=drew))
    news = [text(f"> {words}")] if (words := expert_news(own)) else []
    prompt = text(
        f"⚠️ {extras.refusal}" if extras.refusal else "",
        _question(own, legal, extras),
        "-# Tap cards to throw." if legal.drawing else "",
    )
    if not legal.drawing:
        faces = own_cards.card_faces(own.cards, new=own.drawn)
        moves = _bets(turn, own, legal, extras)
        return Screen(
            [text(heading), table.frame, faces, holding, *news, prompt, *moves], table.picture
        )
    marked = marked_cards(own, extras.marks)
    cards = [
        own_cards.card_faces(own.cards, marked),
        *own_cards.card_buttons(own.cards, marked, partial(ids.CARD.id, *turn)),
    ]
    in_words = box(FELT, text(*table.words))
    return Screen(
        [text(heading), in_words, *cards, holding, *news, prompt, *_draws(turn, own, extras)]
    )


def expert_news(own: SeatView) -> str:
    """All that the expert has done since the player's last move, since it answers at once."""
    since: list[Event] = []
    for event in own.hand.log:
        if event.kind in MOVES:
            since = [] if event.player == own.player else [*since, event]
    # Whoever draws last would otherwise lose sight of the other's draw before betting.
    draws = [e for e in own.hand.log if e.kind == "draw" and e.player != own.player]
    if own.hand.legal and draws and draws[-1].round == own.hand.round and draws[-1] not in since:
        since.insert(0, draws[-1])
    return f"**Expert** {', then '.join(map(_did, since))}" if since else ""


def _did(event: Event) -> str:
    if event.kind == "draw":
        return f"drew **{event.amount}**" if event.amount else "stood **pat**"
    chips = f" **{event.amount:,}**" if event.amount else ""
    return f"{_DID[event.kind]}{chips}{' (all in)' if event.all_in else ''}"


def _question(own: SeatView, legal: Legal, extras: Extras) -> str:
    if not extras.asked:
        return prompts.untimed_turn(own, legal)
    return prompts.break_up(own.cards) if legal.drawing else prompts.FOLD_FOR_NOTHING


def _bets(turn: Turn, own: SeatView, legal: Legal, extras: Extras) -> list[Component]:
    def id_of(move: Action) -> str:
        return ids.MOVE.id(*turn, move.kind, move.amount)

    if extras.asked:
        return prompts.folding_row(ids.MOVE_ANYWAY.id(*turn, "fold", 0), id_of(Action("check")))
    other = other_amount(own.hand, legal, ids.ASK_AMOUNT.id(*turn))
    return move_rows(own.hand, legal, id_of, other)


def _draws(turn: Turn, own: SeatView, extras: Extras) -> list[Component]:
    count = extras.marks.bit_count()
    if extras.asked:
        anyway = ids.MOVE_ANYWAY.id(*turn, "draw", extras.marks)
        return prompts.breaking_row(count, anyway, ids.KEEP_ALL.id(*turn))
    draw, pat = ids.MOVE.id(*turn, "draw", extras.marks or 1), ids.MOVE.id(*turn, "draw", 0)
    return own_cards.draw_row(count, draw, pat, sound=own_cards.worth_keeping(own))
