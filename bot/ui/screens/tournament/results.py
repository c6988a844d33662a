"""`/tournament results`: the list of past tournaments, and each one's places."""

from collections.abc import Sequence

from bot.dealer import GAME_SPECS
from bot.history.narration import ordinal
from bot.store.games.past_tournaments import Finish, PastTournament
from bot.ui import buttons
from bot.ui.components import GOLD, Screen, box, button, choice, divider, rows, select, text
from bot.ui.formats import counted, dotted
from bot.ui.screens.questions import outcome_screen
from bot.ui.user_text import safe_name, safe_text

PAGE = 15


def _game(past: PastTournament) -> str:
    return GAME_SPECS[past.game].name if past.game in GAME_SPECS else past.game.capitalize()


def _name(past: PastTournament) -> str:
    return past.name or (f"{_game(past)} tournament" if past.game else "Tournament")


def past_list_screen(listed: Sequence[PastTournament], page: int, pages: int) -> Screen:
    if not listed:
        return outcome_screen("No tournament has been played out on this server yet.")
    lines, choices = [], []
    for past in listed:
        best, players = past.finishes[0], counted(len(past.finishes), "player")
        winner = f" · won by {safe_name(best.name)}" if best.place == 1 else ""
        lines.append(f"**{safe_text(_name(past))}**{winner}")
        lines.append(f"-# <t:{round(past.ended)}:D> · {players} · number {past.number:,}")
        choices.append(choice(_name(past), past.number, f"Number {past.number:,} · {players}"))
    turns = [
        button("Newer", buttons.PAST_TOURNAMENTS_PAGE.id(page - 1), disabled=page == 1),
        button("Older", buttons.PAST_TOURNAMENTS_PAGE.id(page + 1), disabled=page == pages),
    ]
    menu = select("See its places", buttons.PAST_TOURNAMENT_SELECT.id(), choices)
    heading = "### Past tournaments"
    return Screen([box(GOLD, text(heading, *lines)), *rows([menu], turns * (pages > 1))])


def _line(finish: Finish) -> str:
    place = f"{ordinal(finish.place)} " if finish.place else ""
    entries = f" ×{finish.entries}" if finish.entries > 1 else ""
    parts = [
        f"{place}**{safe_name(finish.name)}**{entries}",
        f"won {finish.prize:,}" if finish.prize else "",
        f"{finish.points} pts" if finish.points and not finish.struck else "",
        "removed" if finish.place == 0 else "struck" if finish.struck else "",
    ]
    return dotted(*parts)


def results_screen(past: PastTournament, page: int) -> Screen:
    pages = -(-len(past.finishes) // PAGE)
    page, entries = max(1, min(page, pages)), sum(each.entries for each in past.finishes)
    about = [
        f"<t:{round(past.ended)}:f>",
        _game(past) if past.name else "",
        f"Buy-in {past.buy_in:,}" if past.buy_in else "Free",
        counted(len(past.finishes), "player"),
        f"{entries:,} entries" if entries > len(past.finishes) else "",
    ]
    top = text(f"### 🏆 {safe_text(_name(past))}", "-# " + dotted(*about))
    lines = [_line(each) for each in past.finishes[(page - 1) * PAGE : page * PAGE]]
    older = "" if past.game else "-# An older version of the bot kept only its prizes."
    turns = [
        button("Previous", buttons.RESULTS_PAGE.id(past.number, page - 1), disabled=page == 1),
        button("Next", buttons.RESULTS_PAGE.id(past.number, page + 1), disabled=page == pages),
    ]
    back = button("All results", buttons.PAST_TOURNAMENTS_PAGE.id(1))
    return Screen(
        [box(GOLD, top, divider(), text(*lines, older)), *rows([*turns * (pages > 1), back])]
    )
