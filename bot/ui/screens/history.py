"""A player's past hands: the list, and one hand street by street."""

from collections.abc import Mapping
from itertools import islice

from bot.cards import high_to_low
from bot.history.narration import game_title, tell
from bot.history.record import COMPUTER, Participant, PlayedHand
from bot.store.games.hands import NEWEST, Page
from bot.store.games.venue import Venue
from bot.store.teaching.hand_marks import Mark
from bot.teaching.grades import grade_of_error
from bot.ui import buttons
from bot.ui.buttons.sharing import GRADE_PAGE, SHARE_HAND
from bot.ui.card_text import cards_text
from bot.ui.components import (
    BLUE,
    SLATE,
    Component,
    Screen,
    box,
    button,
    choice,
    divider,
    rows,
    select,
    text,
)
from bot.ui.formats import relative, signed
from bot.ui.screens.teaching.position import small_print
from bot.ui.screens.teaching.review import SIGNS
from bot.ui.user_text import plain_name, safe_name

ROOM = 3300  # Of Discord's 4,000 characters, for the streets.
MOST_CHOICES = 25  # Discord's limit for a select.
CUT = "*… the export has the rest of this street*"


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


def _names(player: Participant) -> tuple[str, str]:
    """As on each line, and as at the deal."""
    if not player.is_computer:
        return (f"**{safe_name(player.name)}**",) * 2
    name = safe_name(player.name.removesuffix(COMPUTER))
    return f"**{name}** 🤖", f"**{name}{COMPUTER}**"


def hand_screen(hand: PlayedHand, user: int, venue: Venue) -> Screen:
    names, full_names = zip(*map(_names, hand.players), strict=True)
    streets = tell(hand.record, names, cards_text, full_names=full_names, narrow=True)
    size = sum(len(line) + 1 for street in streets for line in (street.title, *street.lines))
    while size > ROOM:
        lines = max(streets[1:-1], key=lambda street: len(street.lines)).lines
        size += len(CUT) + 1 - sum(len(line) + 1 for line in lines[-2:])
        lines[-2:] = [CUT]
    about = f"-# {game_title(hand.record.rules)}{_kind(hand)} · {relative(hand.started)}"
    parts = [part for title, lines in streets for part in (divider(), text(f"### {title}", *lines))]
    controls = [
        button("Export PHH", buttons.EXPORT_PHH.id(hand.number, venue.key)),
        button("Export PokerStars", buttons.EXPORT_STARS.id(hand.number, venue.key)),
    ]
    review = button("Review", buttons.OPEN_REVIEW.id(venue.key, hand.number, 0), BLUE)
    share = button("Share", SHARE_HAND.id(venue.key, hand.number))
    own = [] if hand.position_of(user) is None else [review, share]
    own.append(button("My hands", buttons.OLDER_HANDS.id(NEWEST, venue.key)))
    story = box(SLATE, text(f"## Hand {hand.number:,}", about), *parts)
    return Screen([story, *rows(own, controls)])


def _kind(hand: PlayedHand) -> str:
    return (" · practice" if hand.practice else "") + (" · tournament" if hand.tournament else "")
