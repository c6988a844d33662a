"""A spot in `/solve`: a rival's turn to fill in, the expert's answer at yours, or its end."""

from bot.dealer import HandView, Legal, SeatView
from bot.history.positions import Position
from bot.opponents.expert import Move
from bot.teaching import spots
from bot.teaching.solving import Answer, likeliest
from bot.ui.buttons import spots as ids
from bot.ui.card_text import unbroken
from bot.ui.components import BLUE, GREEN, GREY, Component, Screen, button, rows, text
from bot.ui.screens.table.betting_buttons import move_rows
from bot.ui.screens.teaching.position import move_name, small_print, story_of, table_of

_MOST_RIVALS = 2  # As many as fit on a phone.


def spot_screen(number: int, spot: Position, answer: Answer | None) -> Screen:
    """There is an `answer` when it is the player's turn."""
    view, titles = spot.view(), spots.seat_titles(spot.lineup)
    legal, is_in = view.hand.legal, spot.player in view.hand.live
    table = table_of(view, titles, [(spot.player, spot.cards)] if is_in else [])
    if answer:
        body = _answer(number, view, titles, answer)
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
    other = button("Raise…" if hand.price else "Bet…", ids.ASK_AMOUNT.id(number))
    more = [other] if legal.most > legal.least else []
    return move_rows(hand, legal, lambda move: ids.MOVE.id(number, move.kind, move.amount), more)


def _answer(number: int, view: SeatView, titles: list[str], answer: Answer) -> list[Component]:
    legal = view.own_turn()
    rivals = list(answer.rivals.items())[:_MOST_RIVALS]
    words = text(
        *(_move_line(view, move, move is answer.moves[0]) for move in answer.moves),
        f"-# {unbroken(answer.reason)} {answer.caution}" if answer.reason or answer.caution else "",
        *(f"-# **{titles[rival]}, probably:** {likeliest(hands)}" for rival, hands in rivals),
    )
    moves = _draws(number, view, answer) if legal.drawing else _betting(number, view.hand, legal)
    return [*small_print(story_of(view, titles) if view.thrown else []), words, *moves]


def _move_line(view: SeatView, move: Move, is_advice: bool) -> str:
    chips = abs(move.value) * view.hand.rules.big_blind
    figure = f"{chips:.1f}" if chips < 100 else f"{chips:,.0f}"
    result = f"{'loses' if move.value < 0 else 'wins'} {figure}" if figure != "0.0" else "wins 0"
    line = f"{_label(view, move)} · {move.frequency:.0%} of the time · {result}"
    return f"**{line}**" if is_advice else line


def _label(view: SeatView, move: Move) -> str:
    name = move_name(view, move.action)
    return name[0].upper() + name[1:]


def _draws(number: int, view: SeatView, answer: Answer) -> list[Component]:
    """The advice is one tap. Any other discard is typed along with the new cards."""
    best = answer.moves[0]
    marks = sum(1 << view.cards.index(card) for card in best.action.cards)
    pat = button("Stand pat", ids.MOVE.id(number, "draw", 0), GREY if marks else GREEN)
    other = button("Other…" if marks else "Draw…", ids.ASK_DRAW.id(number, 0))
    advised = button(f"{_label(view, best)}…", ids.ASK_DRAW.id(number, marks), GREEN)
    return rows([advised, other, pat] if marks else [other, pat])
