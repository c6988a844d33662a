"""One page of `/rules`, with the way to the others."""

import re

from bot.cards import parse_cards
from bot.ui.components import BLUE, FELT, Screen, box, button, choice, divider, rows, select, text
from bot.ui.ids import make_id
from bot.ui.screens.rank import compared
from bot.ui.screens.rule_pages import PAGES

_IN_A_HAND = re.compile(r"(?<=[0-9A])-(?=[0-9])")  # Where a line must not break.


def rules_screen(number: int = 0) -> Screen:
    """A button from an older version may name a page that has gone, and gets the nearest."""
    last = len(PAGES) - 1
    number = max(0, min(number, last))
    page = PAGES[number]
    body = _IN_A_HAND.sub("\u2011", "\n".join(f"- {point}" for point in page.points))
    heading = text(f"-# Page {number + 1} of {len(PAGES)}", f"### {page.title}")
    parts, picture = [heading, text(body)], None
    if page.example:
        example, picture = compared(*map(parse_cards, page.example))
        parts += [divider(), *example]
    contents = [choice(f"{index + 1}. {each.title}", index) for index, each in enumerate(PAGES)]
    paging = [
        button("Back", make_id("rules", number - 1), disabled=number == 0),
        button("Next", make_id("rules", number + 1), BLUE, disabled=number == last),
    ]
    chooser = select("Go to a page", make_id("rules-page"), contents)
    return Screen([box(FELT, *parts), *rows([chooser], paging)], picture)
