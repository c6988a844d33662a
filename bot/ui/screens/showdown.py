"""The showdown as one picture."""

from functools import partial

from bot.cards import describe, high_to_low
from bot.dealer import Result
from bot.tables.views import TableView
from bot.ui.components import Component, Picture, frame, text
from bot.ui.pictures import Shown, can_draw, showdown_picture
from bot.ui.screens import play
from bot.ui.words import cards_aloud, plain_name


def showdown(view: TableView, result: Result) -> tuple[Picture, list[Component]]:
    rows, aloud, aliases = [], [], []
    for position, held in result.shown:
        player, cards = view.at(position), high_to_low(held)
        name, winnings = plain_name(player.name), _winnings(result, position)
        aloud.append(f"{name}: {cards_aloud(cards)}; {'; '.join([describe(cards), *winnings])}.")
        if not can_draw(name):
            name = f"Seat {player.chair + 1}"
            aliases.append(f"{name} is {play.name_of(player)}")
        rows.append(Shown(name, cards, describe(cards), winnings))
    picture = Picture(f"showdown-{view.turn.hand}.png", partial(showdown_picture, rows))
    parts = [frame(picture, " ".join(aloud), text(*play.shown_lines(view, result)))]
    return picture, parts + [text("-# " + " · ".join(aliases))] * bool(aliases)


def _winnings(result: Result, position: int) -> tuple[str, ...]:
    count = len(result.pots)
    sides = ["Side pot"] if count == 2 else [f"Side pot {n}:" for n in range(1, count)]
    names = ["Wins"] * count if count < 2 else ["Main pot", *sides]
    return tuple(
        f"{name} {chips:,}"
        for name, pot in zip(names, result.pots, strict=True)
        for winner, chips in pot.shares
        if winner == position
    )
