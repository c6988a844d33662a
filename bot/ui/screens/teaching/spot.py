"""A spot in `/solve`: a rival's turn to fill in, the expert's answer at yours, or its end."""

from collections.abc import Callable
from functools import partial

from bot.cards import rank_labels, rank_of
from bot.dealer import HandView, Legal, SeatView
from bot.history.positions import Position
from bot.opponents.expert import Move
from bot.teaching import spots
from bot.teaching.range_words import in_full, in_short
from bot.teaching.seats import seat_titles
from bot.teaching.solving import ORDINARY_SIZE, Answer
from bot.ui.buttons import spots as ids
from bot.ui.card_text import card_labels, unbroken
from bot.ui.components import BLUE, GREEN, GREY, Component, Screen, beside, button, rows, text
from bot.ui.screens.phone import SMALL_LINE
from bot.ui.screens.table.betting_buttons import move_rows, other_amount
from bot.ui.screens.teaching.action_so_far import action_lines, action_so_far
from bot.ui.screens.teaching.position import faces_of, is_all_in, move_name, small_print, table_of
from bot.ui.screens.teaching.review import in_units

# What fits on a phone: a second rival's range only under a short list of moves.
_MOST_RIVALS, _MANY_MOVES = 2, 4


def spot_screen(number: int, spot: Position, answer: Answer | None) -> Screen:
    """There is an `answer` when it is the player's turn."""
    view, titles = spot.view(), seat_titles(spot.lineup)
    legal, is_in = view.hand.legal, spot.player in view.hand.live
    table = table_of(view, titles, [(spot.player, spot.cards)] if is_in else [])
    if answer:
        body = _answer(number, view, titles, answer, "cents" if spot.in_cents else "chips")
    elif legal and is_in:
        body = _rivals_turn(number, spot, titles[legal.player], legal)
    else:
        end = "The hand is over." if is_in else "You folded."
        body = [text(f"**{end}** Press **Back** to try another move, or **Restart** for the deal.")]
    at_start = not spots.moves_of(spot)
    steering = [
        button("Back", ids.BACK.id(number), disabled=at_start),
        button("Restart", ids.RESTART.id(number), disabled=at_start),
        button("Cards…", ids.ASK_CARDS.id(number)),
        button("Table", ids.SET_UP.id(number)),
    ]
    if not answer and (story := action_lines(view.hand, titles, spot.player, 4 * SMALL_LINE)):
        body.insert(0, text(*story))
    return Screen([table.frame, *body, *rows(steering)], table.picture)


def _rivals_turn(number: int, spot: Position, title: str, legal: Legal) -> list[Component]:
    who = title if title.startswith("UTG") else f"the {title.lower()}"
    if not legal.drawing:
        moves = _betting(number, spot.view().hand, legal)
        return [text(f"👉 **What did {who} do?**"), *moves, *rows(_short_cuts(number, spot, legal))]
    draws = [
        button(f"Draw {count}" if count else "Stand pat", ids.MOVE.id(number, "draw", count))
        for count in range(6)
    ]
    return [text(f"👉 **How many did {who} draw?**"), *rows(draws[:3], draws[3:])]


def _short_cuts(number: int, spot: Position, legal: Legal) -> list[Component]:
    """For two or more folds in a row, in the first round."""
    hand, last = spot.view().hand, len(spot.lineup.stacks) - 1
    ahead = hand.queue[: hand.queue.index(spot.player) + 1] if spot.player in hand.queue else ()
    if hand.round or not legal.to_call:
        return []
    return [
        button(f"Folds to {name}", ids.FOLD_TO.id(number, player), BLUE)
        for player, name in {last: "button", spot.player: "me"}.items()
        if player in ahead[2:] and spots.passed_to(spot, player)
    ]


def _betting(number: int, hand: HandView, legal: Legal) -> list[Component]:
    more = other_amount(hand, legal, ids.ASK_AMOUNT.id(number))
    return move_rows(hand, legal, lambda move: ids.MOVE.id(number, move.kind, move.amount), more)


def _answer(
    number: int, view: SeatView, titles: list[str], answer: Answer, unit: str
) -> list[Component]:
    """The rest is behind Why?, or it would not fit a phone."""
    lines = [_move_line(view, move, move is answer.moves[0]) for move in answer.moves]
    note = [ORDINARY_SIZE] if answer.caution == ORDINARY_SIZE else []
    spare = _MANY_MOVES - len(lines) - len(note)
    rivals = [] if note and spare < -1 else list(answer.rivals.items())[: 1 + (spare > 0)]
    bands = 4 if len(rivals) == 1 and spare >= 0 else 3
    moves = _own_draws if view.own_turn().drawing else _own_bets
    return [
        text(f"-# How often the expert does it · {unit} it wins"),
        beside(text(*lines), button("Why?", ids.WHY.id(number))),
        *small_print(note),
        *_holdings(titles, rivals, partial(in_short, bands=bands)),
        *rows(moves(number, view, answer)),
    ]


def why_screen(number: int, spot: Position, answer: Answer) -> Screen:
    view, titles = spot.view(), seat_titles(spot.lineup)
    rivals = list(answer.rivals.items())[:_MOST_RIVALS]
    thrown = [f"You threw {card_labels(view.thrown)}"] if view.thrown else []
    reason = in_units(answer.reason, cents=spot.in_cents)
    advice = f"**{_label(view, answer.moves[0])}.** {unbroken(reason)}"
    return Screen(
        [
            faces_of(view),
            *action_so_far(view.hand, titles, spot.player),
            *small_print(thrown),
            text(advice, answer.caution and f"-# {answer.caution}"),
            *_holdings(titles, rivals, partial(in_short, bands=3) if len(rivals) > 1 else in_full),
            *rows([button("Back", ids.OPEN.id(number))]),
        ]
    )


def _holdings(
    titles: list[str],
    rivals: list[tuple[int, dict[str, float]]],
    words: Callable[[dict[str, float]], str],
) -> list[Component]:
    lines = [f"-# **{titles[rival]}, probably:** {words(hands)}" for rival, hands in rivals]
    return [text(*lines)] if lines else []


def _move_line(view: SeatView, move: Move, is_advice: bool) -> str:
    chips = round(move.value * view.hand.rules.big_blind, 1)
    figure = f"{chips:+.1f}" if abs(chips) < 100 else f"{chips:+,.0f}"
    result = figure.replace("-", "−") if chips else "0"
    line = f"{_label(view, move)} · {move.frequency:.0%} · {result}"
    return f"**{line}**" if is_advice else line


def _label(view: SeatView, move: Move) -> str:
    """A suit is given only for one card of a pair, where the wrong one may leave a flush draw."""
    action, ranks = move.action, [rank_of(card) for card in view.cards]
    if len(action.cards) > 1 or (action.cards and ranks.count(rank_of(action.cards[0])) == 1):
        return f"Throw {rank_labels(action.cards, ' ')}"
    name = "all in" if is_all_in(view, action) else move_name(view, action)
    return name[0].upper() + name[1:]


def _own_bets(number: int, view: SeatView, answer: Answer) -> list[Component]:
    """The first raise listed and the most frequent stand for the rest. A fold leads nowhere."""
    legal, row = view.own_turn(), []
    if legal.may_call:
        row.append(button(f"Call {legal.to_call:,}", ids.MOVE.id(number, "call", 0), GREEN))
    elif not legal.to_call:
        row.append(button("Check", ids.MOVE.id(number, "check", 0), GREEN))
    raises = [each for each in answer.moves if each.action.kind == "raise"]
    raises = [*dict.fromkeys(raises[:1] + sorted(raises, key=lambda each: -each.frequency)[:1])]
    for move in raises:
        label = _label(view, move)
        if raises[1:]:  # Or the row would wrap.
            label = label.replace("Raise to", "To")
        row.append(button(label, ids.MOVE.id(number, "raise", move.action.amount), BLUE))
    return row + other_amount(view.hand, legal, ids.ASK_AMOUNT.id(number))


def _own_draws(number: int, view: SeatView, answer: Answer) -> list[Component]:
    """Each opens a box for the new cards, with the expert's discard filled in or left to type."""
    best = answer.moves[0]
    marks = sum(1 << view.cards.index(card) for card in best.action.cards)
    pat = button("Stand pat", ids.MOVE.id(number, "draw", 0), GREY if marks else GREEN)
    other = button("Other…" if marks else "Draw…", ids.ASK_DRAW.id(number, 0))
    advised = button(f"Draw {marks.bit_count()}…", ids.ASK_DRAW.id(number, marks), GREEN)
    return [advised, other, pat] if marks else [other, pat]
