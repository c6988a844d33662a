"""A player's past hands: the list, and one hand round by round."""

from collections.abc import Mapping
from itertools import islice

from bot.cards import describe, high_to_low
from bot.dealer import Event, Swap
from bot.history.narration import game_title, mucks_and_wins, told_move
from bot.history.record import COMPUTER, UNKNOWN, HandRecord, Participant, PlayedHand
from bot.store.games.hands import NEWEST, Page
from bot.store.games.venue import Venue
from bot.store.teaching.hand_marks import Mark
from bot.teaching.grades import grade_of_error
from bot.ui import buttons
from bot.ui.buttons.sharing import GRADE_PAGE, SHARE_HAND
from bot.ui.card_text import card_labels, cards_text, unbroken
from bot.ui.components import (
    BLUE,
    SLATE,
    Component,
    Screen,
    box,
    button,
    choice,
    rows,
    select,
    text,
)
from bot.ui.formats import relative, signed
from bot.ui.screens.teaching.action_so_far import round_title
from bot.ui.screens.teaching.position import small_print
from bot.ui.screens.teaching.review import SIGNS
from bot.ui.user_text import plain_name, safe_name

ROOM = 3300  # Of Discord's 4,000 characters, for the deal, the moves and the ending.
MOST_CHOICES = 25  # Discord's limit for a select.
CUT = "*… the export has the rest of this round*"


def _summary(hand: PlayedHand, user: int) -> tuple[str, str]:
    position = hand.position_of(user) or 0
    game = hand.record.rules.spec.name + _kind(hand)
    return f"Hand {hand.number:,}: {signed(hand.record.net(position))}", game


def _mark(mark: Mark | None) -> tuple[str, str]:
    """A sign, and what it means. A hand with errors goes by its worst."""
    if mark is None:
        return "⏳", "not graded yet"
    if not mark.errors:
        return (SIGNS["good"], "no errors") if mark.graded else ("", "nothing to grade")
    worst = grade_of_error(mark.worst)
    return SIGNS[worst], worst


def history_screen(
    page: Page, user: int, venue: Venue, places: Mapping[Venue, str], marks: Mapping[int, Mark]
) -> Screen:
    """`places` names those that can be chosen, in a DM."""
    if not page.hands:
        return Screen([box(SLATE, text("You have no hands here yet. `/play` deals you one."))])
    lines, choices, legend = [], [], {}
    for hand in page.hands:
        title, game = _summary(hand, user)
        cards = cards_text(high_to_low(hand.record.last_held(hand.position_of(user) or 0)))
        sign, meaning = _mark(marks.get(hand.number))
        lines.append(f"{cards} **{title}** {sign}\n-# {game} · {relative(hand.started)}")
        choices.append(choice(f"{title} {sign}".strip(), hand.number, f"{game} · {meaning}"))
        if sign:
            legend[sign] = f"{sign} {meaning}"
    newest, oldest, key = page.hands[0].number, page.hands[-1].number, venue.key
    paging = [
        button("Newer", buttons.NEWER_HANDS.id(newest, key), disabled=not page.has_newer),
        button("Older", buttons.OLDER_HANDS.id(oldest, key), disabled=not page.has_older),
    ]
    if not (page.has_newer or page.has_older):
        paging = []
    if any(hand.number not in marks for hand in page.hands):
        paging.append(button("Grade these", GRADE_PAGE.id(newest + 1, key), BLUE))
    exports = [
        button("Export PHH", buttons.EXPORT_ALL_PHH.id(newest, key)),
        button("Export PokerStars", buttons.EXPORT_ALL_STARS.id(newest, key)),
    ]
    return Screen(
        [
            _heading(venue, places),
            *map(text, lines),
            *small_print(list(legend.values())),
            *rows([select("Open a hand", buttons.HAND_SELECT.id(key), choices)]),
            *rows(paging, exports),
        ]
    )


def _heading(venue: Venue, places: Mapping[Venue, str]) -> Component:
    if places.keys() <= {venue}:
        where = f" on {safe_name(places[venue])}" if places and not venue.in_dm else ""
        return text(f"**Your hands{where}**")
    choices = [
        choice(
            "Your hands in this DM" if place.in_dm else f"Your hands on {plain_name(name)}",
            place.key,
            chosen=place == venue,
        )
        for place, name in islice(places.items(), MOST_CHOICES)
    ]
    return rows([select("Your hands", buttons.VENUE_SELECT.id(), choices)])[0]


def _name(player: Participant) -> str:
    return safe_name(player.name.removesuffix(COMPUTER) if player.is_computer else player.name)


def _deal(record: HandRecord, names: list[str]) -> list[str]:
    """Everyone's stack, in the order of the seats, and the cards that the reader may know."""
    seats = [f"{name} {chips:,}" for name, chips in zip(names, record.lineup.stacks, strict=True)]
    known = [
        f"{cards_text(high_to_low(cards))} dealt to **{name}**"
        for name, cards in zip(names, record.dealt, strict=True)
        if set(cards) != {UNKNOWN}
    ]
    return [f"-# **Stacks** · {', '.join(seats)} (button)", *known]


def _move(event: Event, swap: Swap | None, names: list[str]) -> str:
    if event.kind == "reshuffle":
        return "the discards are reshuffled"
    did = told_move(event, None, card_labels) if swap is None else _drew(swap)
    return f"{names[event.player]} {did}"


def _drew(swap: Swap) -> str:
    if set(swap.thrown) <= {UNKNOWN}:
        return f"drew {len(swap.thrown)}" if swap.thrown else "pat"
    cards = f"{card_labels(swap.thrown)} → {card_labels(swap.drawn)}"
    return cards.replace(" ", "\N{NO-BREAK SPACE}")


def _rounds(record: HandRecord, names: list[str], room: int) -> list[str]:
    """A line for each round's draws, and one for its bets."""
    runs: dict[tuple[int, bool], list[str]] = {}
    for event, swap in record.steps():
        is_draw = event.kind in ("draw", "reshuffle")
        runs.setdefault((event.round, is_draw), []).append(_move(event, swap, names))
    size = sum(len(move) + 2 for moves in runs.values() for move in moves)
    while size > room and len(moves := max(runs.values(), key=len)) > 1:
        size += len(CUT) + 2 - sum(len(move) + 2 for move in moves[-2:])
        moves[-2:] = [CUT]
    return [
        (f"{round_title(record.rules, round_)} · " if is_draw or not round_ else "-# ")
        + ", ".join(moves)
        for (round_, is_draw), moves in runs.items()
    ]


def _ending(record: HandRecord, names: list[str]) -> list[str]:
    """Cards come first, so that a line never wraps between them."""
    bold = [f"**{name}**" for name in names]
    shown = [
        f"{cards_text(high_to_low(cards))} {bold[player]} shows {unbroken(describe(cards))}"
        for player, cards in record.result.shown
    ]
    return shown + mucks_and_wins(record, bold)


def hand_screen(hand: PlayedHand, user: int, venue: Venue) -> Screen:
    record, names = hand.record, [_name(player) for player in hand.players]
    marked = [_name(each) + (" 🤖" if each.is_computer else "") for each in hand.players]
    told_apart = names if len(set(names)) == len(names) else marked
    title = f"**Hand {hand.number:,}** · {relative(hand.started)}"
    top = [title, f"-# {game_title(record.rules)}{_kind(hand)}", *_deal(record, marked)]
    ending = _ending(record, told_apart)
    rounds = _rounds(record, told_apart, ROOM - len("\n".join(top + ending)))
    story = [text(*lines) for lines in (top, rounds, ending) if lines]
    controls = [
        button("Export PHH", buttons.EXPORT_PHH.id(hand.number, venue.key)),
        button("Export PokerStars", buttons.EXPORT_STARS.id(hand.number, venue.key)),
    ]
    review = button("Review", buttons.OPEN_REVIEW.id(venue.key, hand.number, 0), BLUE)
    share = button("Share", SHARE_HAND.id(venue.key, hand.number))
    own = [] if hand.position_of(user) is None else [review, share]
    own.append(button("My hands", buttons.OLDER_HANDS.id(NEWEST, venue.key)))
    return Screen([*story, *rows(own, controls)])


def _kind(hand: PlayedHand) -> str:
    return (" · practice" if hand.practice else "") + (" · tournament" if hand.tournament else "")
