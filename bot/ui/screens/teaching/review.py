"""A review: one decision on a screen, with its grade, the better move and the reason."""

import re
from collections.abc import Sequence

from bot.cards import Cards, rank_labels
from bot.dealer import SeatView
from bot.history.positions import held_after
from bot.history.record import COMPUTER, UNKNOWN, PlayedHand
from bot.opponents.advice import is_hopeless
from bot.store.games.venue import Venue
from bot.tables.views import TableView
from bot.teaching.grades import Grade, Graded, Verdict
from bot.ui import buttons
from bot.ui.buttons.sharing import ASK_THE_ROOM, SHARE_HAND
from bot.ui.buttons.spots import FROM_REVIEW
from bot.ui.card_text import unbroken
from bot.ui.components import (
    BLUE,
    GREEN,
    GREY,
    SLATE,
    Component,
    Screen,
    box,
    button,
    rows,
    text,
)
from bot.ui.screens.phone import height_of
from bot.ui.screens.teaching.action_so_far import action_lines, newest_within
from bot.ui.screens.teaching.position import move_made, move_name, table_of
from bot.ui.user_text import safe_name

# Shapes differ as well as colours.
SIGNS: dict[Grade | None, str] = {
    "good": "✅",
    "inaccuracy": "⚠️",
    "mistake": "❌",
    "blunder": "💥",
    None: "❔",
}
_SIGNS_BESIDE = 8  # As many as fit on a phone beside the decision's number.
_ROOM = 198  # Pixels of a phone that the picture and the buttons leave for text.


def big_blinds(loss: float) -> str:
    figure = f"{loss:.1f}".removesuffix(".0") if loss < 10 else f"{loss:,.0f}"
    return f"{figure} big blind{'' if figure == '1' else 's'}"


def cost_of(verdict: Verdict) -> str:
    return f"{'very roughly' if verdict.is_rough else 'about'} {big_blinds(verdict.loss)}"


def in_units(reason: str, *, cents: bool) -> str:
    return re.sub(r"(?<=\d) chip", " cent", reason) if cents else reason


def review_screen(
    venue: Venue,
    hand: PlayedHand,
    graded: Sequence[Graded],
    place: int,
    reason: str,
    onward: list[Component],
) -> Screen:
    """`onward` is from `way_on`."""
    (_, view, _), verdict = graded[place]
    names = [player.name.removesuffix(COMPUTER) for player in hand.players]
    computers = [at for at, player in enumerate(hand.players) if player.is_computer]
    turned_over = _turned_over(hand, view)
    table = table_of(view, names, [(view.player, view.cards), *turned_over], computers)
    top, action = _heading(graded, place), action_lines(view.hand, names, view.player)
    judged = [*_verdict_lines(view, verdict, reason), _facts(hand, view, names, turned_over)]
    if height_of(top, *action, *judged) > _ROOM:
        top = _heading(graded, place, most=_SIGNS_BESIDE)
        judged[1:] = ["-# " + " ".join(line.removeprefix("-# ") for line in judged[1:])]
        room = _ROOM - height_of(top, *judged)
        action = newest_within(room, action_lines(view.hand, names, view.player, room))
    steps = [-1, *(each.decision.step for each in graded), -2]  # Ids must differ.
    paging = [
        button(label, buttons.REVIEW_STEP.id(venue.key, hand.number, to), style, disabled=to < 0)
        for label, to, style in (("Back", steps[place], GREY), ("Next", steps[place + 2], BLUE))
    ]
    decision = (venue.key, hand.number, steps[place + 1])
    elsewhere = [
        button("Solve", FROM_REVIEW.id(*decision)),
        button("Share", SHARE_HAND.id(venue.key, hand.number)),
        button("Ask the room", ASK_THE_ROOM.id(*decision)),
    ]
    controls = rows(paging + onward, elsewhere)
    return Screen([text(top), table.frame, text(*action, *judged), *controls], table.picture)


def _heading(graded: Sequence[Graded], place: int, most: int | None = None) -> str:
    """With the grades of all the decisions, or of the `most` that are nearest to this one."""
    signs = [SIGNS[each.verdict.grade] for each in graded]
    if most and len(signs) > most:
        first = max(0, min(place - most // 2, len(signs) - most))
        signs = signs[first : first + most]
    gap = " " if len(signs) <= _SIGNS_BESIDE else "\n-# "
    return f"-# **Decision {place + 1} of {len(graded)}**{gap}{''.join(signs)}"


def _facts(
    hand: PlayedHand, view: SeatView, names: Sequence[str], turned_over: list[tuple[int, Cards]]
) -> str:
    facts = []
    if view.thrown:
        when = " earlier" if view.own_turn().drawing else ""  # The verdict has this draw's.
        facts.append(f"You threw {rank_labels(view.thrown, ' ')}{when}")
    bluffers = [names[rival] for rival, cards in turned_over if _is_bluff(view, rival, cards)]
    if bluffers:
        who = f"{len(bluffers)} rivals were" if bluffers[1:] else f"{safe_name(bluffers[0])} was"
        facts.append(f"{who} bluffing")
    if hand.tournament:
        facts.append("This counts chips, not prizes")
    return f"-# {' · '.join([*facts, hand.title])}"


def no_decisions_screen(played: Sequence[PlayedHand], onward: list[Component]) -> Screen:
    which = f"your last {len(played)} hands" if played[1:] else played[0].title.lower()
    words = f"You made no decision in {which}, so there is nothing to review."
    unchosen = any(hand.record.unchosen for hand in played)
    clock = "-# Moves made by the clock don't count." if unchosen else ""
    return Screen([box(SLATE, text(words, clock)), *rows(onward)])


def way_on(view: TableView, user: int) -> list[Component]:
    """From a review that has pushed this table out of sight."""
    table, player = view.address.id, view.find(user)
    if view.awaits_next and player and player.seated:
        return [button("Next hand", buttons.NEXT_HAND.id(table, view.turn.hand), GREEN)]
    return [button("To the game", buttons.BACK_TO_GAME.id(table))] if view.address.in_dm else []


def _verdict_lines(view: SeatView, verdict: Verdict, reason: str) -> list[str]:
    grade = f"{SIGNS[verdict.grade]} **{(verdict.grade or 'no grade').capitalize()}**"
    did = f"{grade} · you {move_made(view, verdict.played.action)}"
    if not verdict.is_error:
        return [did, unbroken(reason)]
    best = move_name(view, verdict.best.action)
    return [did, f"-# It gave up {cost_of(verdict)}.", f"Better: **{best}**. {unbroken(reason)}"]


def _turned_over(hand: PlayedHand, view: SeatView) -> list[tuple[int, Cards]]:
    """What each computer held at that moment. It plays no part in the grade."""
    return [
        (rival, held_after(hand.record, rival, len(view.hand.draws(rival))))
        for rival in view.rivals
        if UNKNOWN not in hand.record.dealt[rival]
    ]


def _is_bluff(view: SeatView, rival: int, cards: Cards) -> bool:
    hand, draws = view.hand, view.hand.draws(rival)
    bets = [e for e in hand.log if e.kind in ("bet", "raise") and e.round == hand.round]
    bet_last = len(draws) == hand.rules.draws and bool(bets) and bets[-1].player == rival
    return is_hopeless(cards) and (bet_last or draws[-1:] == (0,))
