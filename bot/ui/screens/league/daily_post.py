"""A server's daily post: the challenge's standings, and the puzzle.

It has whole scores only, since one hand's would tell those yet to play how it goes. It has no
picture, which each edit would upload again.
"""

from datetime import date

from bot.history.positions import Puzzle
from bot.store.challenge.sets import HANDS, Challenge
from bot.store.league.challenge_standings import DayStandings
from bot.store.league.daily_posts import Post
from bot.ui.buttons import challenge, challenge_ranks
from bot.ui.components import GOLD, GREEN, SLATE, Screen, box, button, divider, rows, text
from bot.ui.formats import channel_url, counted, dotted, relative
from bot.ui.screens.league.challenge_ranks import day_line, percent
from bot.ui.screens.teaching.puzzle import puzzle_preview
from bot.ui.user_text import safe_name

SHOWN, SHOWN_AT_END = 5, 10


def _date(day: date) -> str:
    return f"{day.day} {day:%b}"


def _lines(standings: DayStandings, room: int) -> list[str]:
    more = len(standings.places) - room
    notes = [
        f"{more:,} more" if more > 0 else "",
        f"{standings.playing:,} playing" if standings.playing else "",
        f"Expert {percent(standings.expert)}" if standings.expert is not None else "",
    ]
    small = dotted(*notes)
    return [*map(day_line, standings.places[:room]), f"-# {small}" if small else ""]


def _yesterday(standings: DayStandings) -> str:
    winners = [place for place in standings.places if place.rank == 1]
    names = [f"**{safe_name(place.name)}**" for place in winners[:2]]
    if len(winners) > 2:
        names[1] = counted(len(winners) - 1, "other")
    when = "Yesterday, so far" if standings.playing else "Yesterday"
    return f"🏆 {when}: {' and '.join(names)}, {percent(winners[0].score)}"


def open_screen(
    day: Challenge, today: DayStandings, yesterday: DayStandings, puzzle: Puzzle
) -> Screen:
    assert day.day
    title = text(
        f"### Daily challenge, {_date(day.day)}",
        f"-# {HANDS} hands · ends {relative(day.ends)}",
    )
    nobody = "" if today.places else "Everyone gets the same cards. Nobody has finished yet."
    controls = [
        button("Play", challenge.PLAY_TODAY.id(day.guild), GREEN),
        button("Leaderboard", challenge_ranks.OPEN.id()),
    ]
    winner = [divider(), text(_yesterday(yesterday))] if yesterday.places else []
    standings = box(GOLD, title, text(nobody, *_lines(today, SHOWN)), *rows(controls), *winner)
    return Screen([standings, puzzle_preview(puzzle)])


def final_screen(day: date, standings: DayStandings) -> Screen:
    title = f"**Daily challenge, {_date(day)}**"
    if not (standings.places or standings.playing):
        return Screen([text(f"{title} · no scores")])
    state = "the last hands" if standings.playing else "final standings"
    words = text(f"{title} · {state}", *_lines(standings, SHOWN_AT_END))
    return Screen([box(SLATE, words, *rows([button("Leaderboard", challenge_ranks.OPEN.id())]))])


def moved_screen(to: Post) -> Screen:
    url = f"{channel_url(to.guild, to.channel)}/{to.message}"
    return Screen([text(f"-# The post for {_date(to.day)} has [moved]({url}).")])
