"""A challenge before its first hand and after its last, and the result that can be posted."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.challenge.views import Accuracy
from bot.history.narration import ordinal
from bot.store.challenge.results import Standing
from bot.store.challenge.reviews import review_number
from bot.store.challenge.sets import HANDS, Challenge
from bot.store.games.venue import CHALLENGES
from bot.store.league.challenge_standings import DayStandings, Place
from bot.store.league.challenge_standings import score as day_score
from bot.ui import buttons
from bot.ui.buttons import challenge as ids
from bot.ui.buttons import challenge_ranks
from bot.ui.components import (
    BLUE,
    FELT,
    GOLD,
    GREEN,
    SLATE,
    Component,
    Screen,
    beside,
    box,
    button,
    choice,
    rows,
    select,
    text,
)
from bot.ui.formats import counted, dotted, relative
from bot.ui.screens.challenge import wording
from bot.ui.screens.league import challenge_ranks as ranks
from bot.ui.screens.table.panel import NEW_HERE
from bot.ui.screens.teaching.accuracy import good_share
from bot.ui.user_text import plain_text, safe_name

_LEADERS = 3
NO_SERVER = (
    "Each server has its own daily challenge, and I don't know yours yet. Play `/challenge` once"
    " on a server that has Lowball. After that, it works here too."
)


class Scores(NamedTuple):
    """A challenge as it stands, for one of its players."""

    challenge: Challenge
    own: Standing | None
    day: DayStandings  # Empty for a pair.

    @property
    def place(self) -> Place | None:
        return next(
            (each for each in self.day.places if self.own and each.user == self.own.user), None
        )

    @property
    def score(self) -> str:
        return ranks.percent(day_score(1, self.own.score if self.own else 0))

    @property
    def among(self) -> str:
        """Their place, if there is anyone to be ahead of."""
        placed = len(self.day.places)
        return f"{ordinal(self.place.rank)} of {placed:,}" if self.place and placed > 1 else ""

    @property
    def summary(self) -> str:
        return dotted(self.score, self.among)


def opening_screen(
    title: str, scores: Scores, more: Sequence[Component], *, begun: int, needs_lesson: bool
) -> Screen:
    """Nothing is dealt until they ask, so a look at this doesn't use up their attempt."""
    challenge = scores.challenge
    finished = len(scores.day.places)
    so_far = f"{finished:,} {'has' if finished == 1 else 'have'} played" if finished else ""
    words = text(
        f"### {title}",
        f"**{HANDS} hands against the expert**",
        "- Triple Draw, then Single Draw",
        f"- The same cards for {'everyone' if challenge.day else 'you both'}",
        "- Play them best to win",
        "- One attempt, and no hints",
    )
    terms = text(
        "-# There is no clock: stop when you like, and carry on with `/challenge`."
        " None of your chips are at stake.",
        NEW_HERE if needs_lesson else "",
    )
    ends = text(dotted(f"Ends {relative(challenge.ends)}", so_far))
    label = f"Carry on: hand {begun} of {HANDS}" if begun else "Deal the first hand"
    deal = button(label, ids.DEAL.id(challenge.id, begun or 1), GREEN)
    return Screen([box(FELT, words, terms, ends, *rows([deal])), *more])


def last_time(scores: Scores) -> Component:
    """For the opening screen of a later day."""
    own, day = scores.own, wording.day_name(scores.challenge)
    played = "" if not own or own.is_finished else f"-# You finished {len(own.hands)} of {HANDS}."
    see = button("See it", ids.RESULT.id(scores.challenge.id))
    return beside(text(f"{day}: **{scores.summary}**", played), see)


def servers_screen(names: Mapping[int, str], more: Sequence[Component]) -> Screen:
    """In a DM, for someone who has no server, or several."""
    if not names:
        return Screen([box(SLATE, text(NO_SERVER)), *more])
    choices = [choice(plain_text(name) or "A server", guild) for guild, name in names.items()]
    menu = select("Choose a server", ids.SERVER_SELECT.id(), choices)
    ask = text("**Which server's challenge?** Each has its own cards.")
    return Screen([box(FELT, ask, *rows([menu])), *more])


def missed_screen(title: str, challenge: Challenge) -> Screen:
    """For a server's day."""
    words = text(f"### {title}", "This challenge ended before you began it.")
    return Screen([box(SLATE, words), *rows(_today(challenge))])


def result_screen(
    scores: Scores,
    own: Standing,
    accuracy: Accuracy | None,
    more: Sequence[Component],
    *,
    is_past: bool,
    on_its_server: bool,
) -> Screen:
    """For a server's day. `is_past` if it has a later one."""
    challenge = scores.challenge
    headline = f"-# {wording.title(challenge)}", f"## {scores.summary}", wording.squares(own)
    words = text(*headline, _unfinished(own), _accuracy(accuracy))
    others = text(*_standings(scores), _standing_note(challenge, own))
    menu, row = _looking_back(challenge, own, accuracy)
    if own.hands:
        post = "Post result" if on_its_server else "Copy result"
        row.append(button(post, ids.POST_RESULT.id(challenge.id)))
    if on_its_server:
        row.append(button("Ranks", challenge_ranks.OPEN.id()))
    today = _today(challenge) if is_past else []
    return Screen([box(GOLD, words, others), *rows(menu, row, today), *more])


def pair_result_screen(
    title: str,
    challenge: Challenge,
    own: Standing,
    accuracy: Accuracy | None,
    outcome: Component,
    onward: Sequence[Component],
) -> Screen:
    graded = [text(words)] if (words := _accuracy(accuracy)) else []
    result = box(GOLD, text(f"-# {title}"), outcome, *graded)
    menu, review = _looking_back(challenge, own, accuracy)
    return Screen([result, *rows(menu, [*review, *onward])])


def posted_screen(name: str, scores: Scores, own: Standing) -> Screen:
    play = button("Play", ids.PLAY_TODAY.id(scores.challenge.guild), GREEN)
    so_far = "" if scores.challenge.settled else " so far"
    words = text(
        f"-# {wording.title(scores.challenge)}",
        f"**{safe_name(name)}** {scores.score}{so_far}",
        wording.squares(own),
        f"-# {scores.among}" if scores.among else "",
    )
    return Screen([box(GOLD, beside(words, play))])


def result_to_copy(scores: Scores, own: Standing) -> str:
    return f"Lowball · {wording.title(scores.challenge)}\n{wording.squares(own)} {scores.summary}"


def _today(challenge: Challenge) -> list[Component]:
    return [button("Today's challenge", ids.PLAY_TODAY.id(challenge.guild), GREEN)]


def _unfinished(own: Standing) -> str:
    if own.is_finished:
        return ""
    done = f"{len(own.hands)} of its {HANDS} hands"
    return f"⏰ It ended when you had finished {done}. The rest score nothing."


def _accuracy(accuracy: Accuracy | None) -> str:
    if not accuracy or not accuracy.graded:
        return ""
    good, graded = accuracy.good, accuracy.graded
    return (
        f"Accuracy **{good_share(good, graded)}**\n-# {good} of {counted(graded, 'decision')} good"
    )


def _standings(scores: Scores) -> list[str]:
    """The leaders and the viewer, and the expert's score to measure them by."""
    places, own, expert = scores.day.places, scores.place, scores.day.expert
    shown = [each for at, each in enumerate(places) if at < _LEADERS or each == own]
    lines = [ranks.day_line(each._replace(name="You") if each == own else each) for each in shown]
    if own and len(places) == 1:
        lines = [
            "Nobody else played." if scores.challenge.settled else "You're the first to finish."
        ]
    return [*lines, "" if expert is None else f"🤖 The expert made {ranks.percent(expert)}"]


def _standing_note(challenge: Challenge, own: Standing) -> str:
    unranked = "" if own.ranked else " You aren't ranked on this server at present."
    if challenge.settled:
        return f"-# These scores are final.{unranked}"
    return f"-# Scores change as others play.\n-# It ends {relative(challenge.ends)}.{unranked}"


def _looking_back(
    challenge: Challenge, own: Standing, accuracy: Accuracy | None
) -> tuple[list[Component], list[Component]]:
    """The menu of the hands that they finished, and Review."""
    if not own.hands:
        return [], []
    errors, choices = accuracy.with_errors if accuracy else (), []
    for number, score in enumerate(own.hands, 1):
        scored = f"{wording.square(score)} Hand {number} · {wording.hand_score(score)}"
        better = "Review has a better move" if number in errors else ""
        choices.append(choice(scored if challenge.day else f"Hand {number}", number, better))
    first = review_number(challenge.id, min(errors, default=1))
    return (
        [select("Look at a hand again", ids.HAND_SELECT.id(challenge.id), choices)],
        [
            button(
                "Review", buttons.OPEN_REVIEW.id(CHALLENGES.key, first, buttons.FIRST_ERROR), BLUE
            )
        ],
    )
