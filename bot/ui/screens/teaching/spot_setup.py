"""Setting up a spot: its table, and the boxes in which cards and amounts are typed."""

from secrets import randbelow
from typing import NamedTuple

import discord

from bot.cards import Cards, spell
from bot.dealer import HandView, Legal
from bot.dealer.games import GAME_SPECS
from bot.history.positions import Position
from bot.teaching.seats import seat_titles
from bot.ui.buttons import VARIANTS
from bot.ui.buttons import spots as ids
from bot.ui.card_text import cards_text
from bot.ui.components import BLUE, GREEN, Screen, beside, button, choice, rows, select, text
from bot.ui.ids import Button


class Field(NamedTuple):
    label: str
    placeholder: str
    value: str = ""
    description: str | None = None
    required: bool = True


def setup_screen(number: int, spot: Position) -> Screen:
    rules, titles = spot.rules, seat_titles(spot.lineup)
    games = [
        choice(
            f"{GAME_SPECS[game].name}, {betting}",
            code,
            chosen=(game, betting) == (rules.game, rules.betting),
        )
        for (game, betting), code in VARIANTS.code_of.items()
    ]
    players = [
        choice(f"{count} players", count, chosen=count == len(titles))
        for count in range(2, rules.max_players + 1)
    ]
    first = spot.lineup.big_blind + 1
    seats = [
        choice(f"Your seat: {titles[at]}", at, chosen=at == spot.player)
        for at in (*range(first, len(titles)), *range(first))
    ]
    cards = ids.ASK_CARDS.id(number)
    onward = [button("Type your cards…", cards, BLUE)]
    if spot.cards:
        onward = [button("Go on", ids.OPEN.id(number), GREEN), button("Cards…", cards)]
    return Screen(
        [
            text("**Ask the expert**", "-# Set the table, then tap what each player did."),
            *rows(
                [select("Game", ids.GAME_SELECT.id(number), games)],
                [select("Players", ids.PLAYERS_SELECT.id(number), players)],
                [select("Your seat", ids.SEAT_SELECT.id(number), seats)],
            ),
            beside(text(*_stakes(spot)), button("Change…", ids.ASK_STAKES.id(number))),
            *([text(cards_text(spot.cards))] if spot.cards else []),
            *rows(onward),
        ]
    )


def _stakes(spot: Position) -> list[str]:
    rules, stacks = spot.rules, spot.lineup.stacks
    whose = "Stacks" if len(set(stacks)) == 1 else "Your stack"
    ante = f"{'big-blind ' if rules.big_blind_ante else ''}ante {rules.ante:,}"
    return [
        f"{whose}: **{round(stacks[spot.player] / rules.big_blind, 1):,g} big blinds**",
        f"-# Blinds {rules.small_blind:,}/{rules.big_blind:,}, {ante if rules.ante else 'no ante'}",
    ]


def stakes_box(number: int, spot: Position) -> discord.ui.Modal:
    rules = spot.rules

    def blinds(chips: int) -> str:
        if 100 * chips % rules.big_blind:
            return f"{chips} chips"
        return f"{chips / rules.big_blind:.10g}" if chips else ""

    each, for_all = (0, rules.ante) if rules.big_blind_ante else (rules.ante, 0)
    return _box(
        "Stacks and ante",
        ids.STAKES_MODAL,
        number,
        stack=Field("Each stack, in big blinds", "100", blinds(spot.lineup.stacks[spot.player])),
        ante=Field("Big-blind ante, in big blinds", "None", blinds(for_all), required=False),
        ante_each=Field("Or each player's, in big blinds", "None", blinds(each), required=False),
        big_blind=Field("Chips in a big blind", "10", str(rules.big_blind)),
    )


def cards_box(number: int) -> discord.ui.Modal:
    field = Field("Your five cards", "K7432 or Kh 7d 4c 3c 2s", description="Ranks alone will do")
    return _box("What do you hold?", ids.CARDS_MODAL, number, cards=field)


def draw_box(number: int, held: Cards, thrown: Cards) -> discord.ui.Modal:
    return _box(
        "Your draw",
        ids.DRAW_MODAL,
        number,
        thrown=Field("You threw", "K 9", spell(thrown, " "), f"From {spell(held, ' ')}"),
        drawn=Field("You drew", "8 5", description="Ranks alone will do"),
    )


def amount_box(number: int, hand: HandView, legal: Legal) -> discord.ui.Modal:
    label = f"From {legal.least:,} to {legal.most:,}"
    field = Field(label, "150, 3bb, 75%, pot or all in", description=f"Pot {hand.pot:,}")
    title = f"{'Raise to' if hand.price else 'Bet'} how much?"
    return _box(title, ids.AMOUNT_MODAL, number, amount=field)


def _box(title: str, kind: Button[[int, int]], number: int, **fields: Field) -> discord.ui.Modal:
    # Phones show the old contents of a box whose id they have seen, hence the random part.
    modal = discord.ui.Modal(title=title, custom_id=kind.id(number, randbelow(10**9)))
    for name, field in fields.items():
        entry: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=name,
            placeholder=field.placeholder,
            default=field.value or None,
            required=field.required,
            max_length=100,
        )
        modal.add_item(
            discord.ui.Label(text=field.label, description=field.description, component=entry)
        )
    modal.stop()
    return modal
