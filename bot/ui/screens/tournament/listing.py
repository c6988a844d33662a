"""What a tournament's event on the server's calendar says. Everyone sees it, so it names nobody."""

import re
from typing import NamedTuple

from bot.store.games.venue import Address
from bot.tournaments.rules.terms import MINUTES
from bot.tournaments.tournament_state import Tournament
from bot.ui.formats import channel_url
from bot.ui.screens.tournament.card import kind_name, repeats, terms_in_brief

USUAL_LEVELS = 12  # Discord needs an end time. It is put back if play goes on.
SHORTEST = 3600  # Seconds.
_NUMBER = re.compile(r"^Lowball tournament (\d+)\Z", re.MULTILINE)


class Listing(NamedTuple):
    name: str
    description: str
    location: str
    start: int | None  # None once registration has given way to play.
    length: int  # Seconds.
    playing: bool


def listing(address: Address, state: Tournament) -> Listing | None:
    """None if it is over, or has no start time."""
    if state.over or not state.scheduled:
        return None
    terms, waiting = state.terms, state.phase == "registering"
    place = f"<#{address.channel}>"
    how = f"To play, press Register in {place}. Interested only gets you a reminder."
    lines = [
        how if waiting or state.takes_late_entries else f"Watch it in {place}.",
        terms_in_brief(terms),
        repeats(state),
        f"Lowball tournament {address.id}",
    ]
    return Listing(
        name=terms.name or kind_name(terms),
        description="\n".join(filter(None, lines)),
        location=channel_url(address.guild, address.channel),
        start=round(state.deadline) if waiting else None,
        length=max(SHORTEST, USUAL_LEVELS * MINUTES[terms.speed] * 60),
        playing=state.phase == "playing",
    )


def tournament_of(description: str | None) -> int | None:
    """This is how an event is recognised when the response to making it was lost."""
    found = _NUMBER.search(description or "")
    return int(found[1]) if found else None
