"""A shared hand: its post in the channel, and the frames that each reader steps through."""

from itertools import islice

from bot.cards import Cards, high_to_low
from bot.dealer import HandView
from bot.history.narration import told_move
from bot.history.positions import MOVES, held_after, public_turns
from bot.history.record import UNKNOWN, HandRecord
from bot.teaching.seats import seat_titles
from bot.teaching.shared_hands import SharedHand
from bot.ui.buttons.sharing import REPLAY_FRAME
from bot.ui.card_text import card_labels, hand_name
from bot.ui.components import BLUE, GREEN, Screen, button, rows, text
from bot.ui.screens.table.table_picture import TablePicture, hand_picture
from bot.ui.screens.teaching.action_so_far import action_so_far
from bot.ui.user_text import safe_name


def replay_post(share: int, shared: SharedHand) -> Screen:
    """The deal. Nobody's click changes this message."""
    hand = _after(shared.record, 0)
    table = _table(shared, hand)
    return Screen(
        [
            text(f"**{safe_name(shared.sharer)}** shared a hand", shared.unit_note),
            table.frame,
            *rows([button("Step through", REPLAY_FRAME.id(share, 0, 0), GREEN)]),
            text("-# It opens a copy that only you can see."),
        ],
        table.picture,
    )


def replay_frame(share: int, shared: SharedHand, step: int) -> Screen:
    """The hand after so many of its moves."""
    record = shared.record
    moves = [(event, swap) for event, swap in record.steps() if event.kind in MOVES]
    step = max(0, min(step, len(moves)))
    hand = _after(record, step)
    table, names = _table(shared, hand), _names(shared, hand)
    bold = [f"**{safe_name(name)}**" for name in names]
    lines = ["The cards are dealt."]
    if step:
        event, swap = moves[step - 1]
        lines = [f"{bold[event.player]} {told_move(event, swap, _spelling)}"]
    if at_end := step == len(moves):
        lines += _outcome(record, bold)
    rounds = [event.round for event, _ in moves]
    later = next((at for at in range(step, len(moves)) if rounds[at] > hand.round), len(moves))
    skip = "Start again" if at_end else "Result" if later == len(moves) else "Next round"
    paging = [
        button("Back", REPLAY_FRAME.id(share, step - 1, 0), disabled=not step),
        button("Next", REPLAY_FRAME.id(share, step + 1, 0), BLUE, disabled=at_end),
        button(skip, REPLAY_FRAME.id(share, 0 if at_end else later, 1)),
    ]
    # No count of the moves to come, which would give away how far the hand goes.
    top = text(f"-# {safe_name(shared.sharer)}'s hand", shared.unit_note)
    return Screen(
        [top, table.frame, *action_so_far(hand, names, None), text(*lines), *rows(paging)],
        table.picture,
    )


def _outcome(record: HandRecord, names: list[str]) -> list[str]:
    """`names` are ready to show."""
    result, lines = record.result, []
    for player, name in enumerate(names):
        if won := result.won(player):
            shown = dict(result.shown).get(player)
            lines.append(f"🏆 {name} wins {won:,}" + (f" with {hand_name(shown)}" if shown else ""))
    return lines or ["-# No pot was paid."]


def _spelling(cards: Cards) -> str:
    return str(len(cards)) if UNKNOWN in cards else card_labels(high_to_low(cards))


def _after(record: HandRecord, step: int) -> HandView:
    return next(islice(public_turns(record.rules, record.lineup, record.log), step, None))[0]


def _names(shared: SharedHand, hand: HandView) -> list[str]:
    known = shared.rivals | {shared.player: shared.sharer}
    return [known.get(at, seat) for at, seat in enumerate(seat_titles(hand.lineup))]


def _table(shared: SharedHand, hand: HandView) -> TablePicture:
    record, player = shared.record, shared.player
    cards = held_after(record, player, len(hand.draws(player)))
    return hand_picture(
        hand,
        _names(shared, hand),
        bottom=player,
        shown=[] if UNKNOWN in cards else [(player, cards)],
        result=record.result if hand.legal is None and record.result.pots else None,
        computers=shared.computers,
    )
