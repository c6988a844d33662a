"""How a challenge, its scores and its players are written."""

from bot.challenge.views import Progress
from bot.dealer import GAME_SPECS
from bot.store.challenge.matchpoints import FULL_SCORE
from bot.store.challenge.results import Standing
from bot.store.challenge.sets import HANDS, Challenge
from bot.ui.user_text import safe_name

WON, TIED, LOST = "🟩", "🟨", "🟥"


def hand_score(score: int) -> str:
    return f"{score / FULL_SCORE:.0%}"


def day_name(challenge: Challenge) -> str:
    day = challenge.day
    return f"{day:%a} {day.day} {day:%b}" if day else ""


def title(challenge: Challenge, rival: str = "") -> str:
    if challenge.day:
        return f"Challenge · {day_name(challenge)}"
    return f"Challenge with {safe_name(rival)}" if rival else "Challenge with a friend"


def hand_heading(at: Progress, rival: str) -> str:
    """It names the game, since that changes halfway."""
    game = GAME_SPECS[at.seat.hand.rules.game].name
    which = day_name(at.challenge) or f"with {safe_name(rival or 'a friend')}"
    return f"-# **Hand {at.number} of {HANDS} · {game}** · {which}"


def name_of(standing: Standing) -> str:
    """The expert is also the opponent, so it needs telling apart."""
    return "Expert in your seat" if standing.is_expert else safe_name(standing.name)


def squares(own: Standing) -> str:
    """A square for each hand. It tells how they did against the others, and nothing of a card."""
    return "".join(map(square, own.hands)) + "⬛" * (HANDS - len(own.hands))


def square(score: int) -> str:
    return WON if 2 * score > FULL_SCORE else TIED if 2 * score == FULL_SCORE else LOST
