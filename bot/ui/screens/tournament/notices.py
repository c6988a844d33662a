"""What a tournament tells people: the start, a move, the final table and the results."""

from bot.director.tournament_state import Notice, Tournament
from bot.ui.components import GOLD, Screen, box, text
from bot.ui.formats import channel_url, counted
from bot.ui.screens.tournament.card import ending, entry_line, name_of, title

RESULTS_SHOWN = 20  # At least as many as are paid.


def notice_screen(guild: int, state: Tournament, notice: Notice) -> Screen:
    if notice.kind == "over":
        return _results(state)
    who, url = " ".join(f"<@{p}>" for p in notice.players), channel_url(guild, notice.channel)
    if notice.kind == "final":
        where = " ".join(f"<#{room.channel}>" for room in state.rooms)
        names = ", ".join(map(name_of, state.alive[: state.terms.seats]))
        return Screen([box(GOLD, text("### 🏆 The final table", names, where))])
    away = any(entry.away for entry in state.alive if entry.player in notice.players)
    back = "\nYou're sitting out. Press **I'm back** there." if away else ""
    words = {
        "start": "the tournament is starting, and your seat is here. **My cards** shows your hand.",
        "moved": "your seat is now at this table. **My cards** shows your hand.",
        "moved-dm": f"your seat is now at another table: {url}{back}",
        "resumed": "the tournament is playing again.",
        "postponed": f"the tournament could not start. {state.remark} **Start** tries again.",
    }
    return Screen([text(f"{who} {words[notice.kind]}")], ping=notice.players)


def _results(state: Tournament) -> Screen:
    parts = [text(title(state.terms), ending(state))]
    if state.phase == "finished":
        ranked, won = sorted(state.entries, key=lambda entry: entry.place), state.winnings
        shown = ranked[:RESULTS_SHOWN]
        if state.terms.practice:
            shown += [entry for entry in ranked[RESULTS_SHOWN:] if entry.player > 0][:10]
        lines = [entry_line(state, entry, won[entry.player]) for entry in shown]
        others = len(ranked) - len(shown)
        rest = f"-# And {counted(others, 'other')}." if others else ""
        paid = "The prizes are in the winners' wallets. " if state.terms.buy_in else ""
        note = f"{paid}`/leaderboard` has the points."
        note = "Practice: no wallet was touched." if state.terms.practice else note
        parts.append(text(*lines, rest, f"-# {note}"))
    return Screen([box(GOLD, *parts)])
