"""The public table in its three forms: a picture, its alt text, and words to stand in for it."""

from collections.abc import Collection, Sequence
from functools import partial
from hashlib import blake2b
from typing import NamedTuple

from bot.cards import Cards
from bot.dealer import HandView, Result
from bot.history.narration import ante_of, game_title
from bot.tables.views import PlayerView, TableView
from bot.ui import pictures
from bot.ui.components import Component, Picture, frame, text
from bot.ui.screens.table import hand_text, table_words
from bot.ui.screens.table.table_facts import TableFacts, table_facts
from bot.ui.screens.table.table_scene import scene_of


class TablePicture(NamedTuple):
    picture: Picture
    alt: str
    words: list[str]

    @property
    def frame(self) -> Component:
        return frame(self.picture, self.alt, text(*self.words))


def table_picture(view: TableView, reader: int = 0) -> TablePicture:
    """The `reader` sits at the bottom, or else the first person does."""
    hand = view.hand if view.actor or view.result else None
    facts = table_facts(view.players, hand, view.result, view.result.shown if view.result else ())
    if view.actor and not view.actor.computer and view.due and not view.on_bank:
        facts = facts._replace(clock=view.options.clock)
    players = [seat.player for seat in facts.seats]
    nearest = min(players, key=lambda each: (each.id != reader, each.computer), default=None)
    chairs = 0 if hand or view.direction else view.options.seats
    title = hand_text.title(view)
    drawn = _in_three_forms(facts, title, players.index(nearest) if nearest else 0, chairs)
    return drawn._replace(words=[f"-# {title}", *drawn.words])


def hand_picture(
    hand: HandView,
    names: Sequence[str],
    *,
    bottom: int = 0,
    shown: Sequence[tuple[int, Cards]] = (),
    result: Result | None = None,
    computers: Collection[int] = (),
) -> TablePicture:
    """A hand that is at no table. Players are given by position, and `bottom` is the reader's.

    The cards in `shown` are turned up, as are those that the `result` shows.
    """
    stacks = result.stacks if result else hand.stacks
    players = [
        PlayerView(-1 if at in computers else 1, name, at, stacks[at], at, seated=True)
        for at, name in enumerate(names)
    ]
    facts = table_facts(players, hand, result, [*(result.shown if result else ()), *shown])
    ante = ante_of(hand.rules)
    drawn = _in_three_forms(facts, game_title(hand.rules) + ante, bottom)
    pot, *seats = drawn.words
    return drawn._replace(words=[pot + ante, *seats])


def _in_three_forms(facts: TableFacts, title: str, bottom: int, chairs: int = 0) -> TablePicture:
    scene = scene_of(facts, title, bottom, chairs)
    name = f"table-{blake2b(repr(scene).encode(), digest_size=6).hexdigest()}.png"
    picture = Picture(name, partial(pictures.table_picture, scene))
    return TablePicture(picture, table_words.alt_text(facts, title), table_words.lines(facts))
