"""`/help`, and the pages of `/rules`."""

from typing import NamedTuple

from bot.cards import parse_cards
from bot.ui import buttons
from bot.ui.card_text import cards_text, unbroken
from bot.ui.components import BLUE, FELT, Screen, box, button, choice, divider, rows, select, text
from bot.ui.screens.reference.rank import compared


class Page(NamedTuple):
    title: str
    points: tuple[str, ...]
    example: tuple[str, str] | None = None  # A hand, and one that it beats.


PAGES = (
    Page(
        "The lowest hand wins",
        (
            "All five cards count, and aces are always high. The best hand is **7-5-4-3-2**, "
            "not all of one suit.",
            "Read a hand from its highest card down. If those tie, compare the next.",
        ),
        ("7s 6h 4d 3c 2s", "9h 8c 5d 4s 2h"),
    ),
    Page(
        "Straights and flushes are bad",
        (
            "Five ranks in a row are a straight, and five cards of one suit are a flush. "
            "Both lose even to a pair.",
        ),
        ("Ks Qh Jd 9c 8s", "7h 6c 5d 4s 3h"),
    ),
    Page(
        "The order of hands",
        (
            "From best to worst: **no pair**, one pair, two pair, three of a kind, straight, "
            "flush, full house, four of a kind, straight flush.",
        ),
        ("As Kh Qd Jc 9s", "5h 4c 3d 2s 2h"),
    ),
    Page(
        "The two games",
        (
            "Two players post forced bets, the **blinds**. Everyone gets five cards, and bets.",
            "In a **draw** you throw 0 to 5 cards and get new ones. Keeping all five is "
            "**standing pat**. The others see only how many you took. Betting follows each draw.",
            "**Triple Draw** has three draws and limit betting. You usually need a seven or an "
            "eight as your highest card.",
            "**Single Draw** has one draw, and is usually no-limit. A nine or a ten often wins.",
            "The lowest hand at the end takes the pot, unless all but one fold first.",
        ),
    ),
    Page(
        "Betting and bet sizes",
        (
            "**Check** to pass, **bet** to put chips in, **call** to match a bet, **raise** to "
            "increase it, or **fold** to give up the hand.",
            "**Limit:** with blinds of 5/10, bets and raises are 10, then 20 after the second "
            "draw (or Single Draw's only one). A round allows a bet and three raises.",
            "**No-limit:** bet from the big blind up to all your chips. Raise by at least the "
            "last bet or raise.",
            "**Pot-limit:** the most is a call plus the pot after that call.",
            "Short of chips? Go **all-in**. You can win from each player as much as you put in.",
        ),
    ),
    Page(
        "Beginners' mistakes",
        (
            "**Keeping an ace.** It is the highest card. A-5-4-3-2 is no straight, but it loses "
            "to any king-high.",
            "**Drawing to a straight.** Keep 6-5-4-3, and both a 7 and a 2 ruin it. The four "
            "best hands all hold 7-2.",
            "**Missing a flush.** Check the suits before you stand pat.",
            "**Keeping a pair.** Throw one of the two, even of deuces.",
            "**Reading from the bottom.** 8-7-6-5-3 beats 9-5-4-3-2.",
            "**Ignoring the draws.** Someone who stands pat has a good hand, or is bluffing.",
        ),
    ),
    Page(
        "Where card rooms disagree",
        (
            "**Raises in limit.** Some rooms allow more. Here it is a bet and three raises, "
            "even between two players.",
            "**The small bet.** Some guides make it the small blind, or tie it to the pot. "
            "Here, as in the rulebooks, it is the big blind.",
            "**Checking a seven.** Some lowball rooms forbid it. Here any hand may check.",
            "**Just calling the blind.** Some Single Draw games make the first player in raise. "
            "Here that is a table option.",
            "**An empty deck.** Here folded hands and discards are reshuffled, but you never get "
            "back a card that you just threw.",
        ),
    ),
    Page(
        "About the game",
        (
            "Deuce-to-Seven, or 2-7, is named for its best hand, which players call "
            "**number one**. It is also known as Kansas City lowball, and has been played at "
            "the World Series of Poker since 1973.",
            "No card is dealt face up, so bets and draws are all you have to go on. Standing pat "
            "on a bad hand as a bluff is called **snowing**.",
            "Ready? `/learn` walks you through three hands, and `/play` deals you in.",
        ),
    ),
)


def rules_screen(number: int = 0) -> Screen:
    """A button from an older version may name a page that has gone, and gets the nearest."""
    last = len(PAGES) - 1
    number = max(0, min(number, last))
    page = PAGES[number]
    body = unbroken("\n".join(f"- {point}" for point in page.points))
    heading = text(f"-# Page {number + 1} of {len(PAGES)}", f"### {page.title}")
    parts, picture = [heading, text(body)], None
    if page.example:
        example, picture = compared(*map(parse_cards, page.example))
        parts += [divider(), *example]
    contents = [choice(f"{index + 1}. {each.title}", index) for index, each in enumerate(PAGES)]
    paging = [
        button("Back", buttons.RULES_PAGE.id(number - 1), disabled=number == 0),
        button("Next", buttons.RULES_PAGE.id(number + 1), BLUE, disabled=number == last),
    ]
    chooser = select("Go to a page", buttons.RULES_SELECT.id(), contents)
    return Screen([box(FELT, *parts), *rows([chooser], paging)], picture)


_LESSON = "`/learn` first, then a `/challenge` a day."
_START_IN_DM = (
    "`/play` deals you in against computers, who wait for you to press **Next hand**.",
    "-# Games with friends, chips and tournaments are on a server.",
)
_START_ON_SERVER = (
    "`/play` in a DM to face computers, who wait for **Next hand**.",
    "`/table open` to play friends, with `look:text` for no pictures.",
)
_LEARN = "**Look up** `/rules` `/rank` `/odds`", "**Study** `/review` `/puzzle` `/solve` `/ranges`"
_RESULTS = "**Results** `/history` `/hand` `/share` `/stats`"
_SERVER_ONLY = (
    "**Chips** `/balance` `/daily`",
    "**League** `/tournament` `/leaderboard`",
)
_SETTINGS = "**Set up** `/settings` `/forget-me`"


def help_screen(*, in_dm: bool = False) -> Screen:
    game = text(
        "### Deuce-to-Seven lowball",
        "The **lowest** five cards win. Aces are high, and pairs, straights and flushes count "
        "against you.",
        f"The best: {cards_text(parse_cards('7s 5h 4d 3c 2s'))}",
    )
    start = text(_LESSON, *(_START_IN_DM if in_dm else _START_ON_SERVER))
    last = [_SETTINGS] if in_dm else [*_SERVER_ONLY, f"{_SETTINGS} `/admin`"]
    commands = text(*_LEARN, _RESULTS, *last)
    learn = [
        button("First lesson", buttons.START_LESSON.id(), BLUE),
        button("Learn the rules", buttons.RULES_PAGE.id(0)),
    ]
    return Screen([box(FELT, game, divider(), start), commands, *rows(learn)])
