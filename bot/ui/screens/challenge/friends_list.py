"""All of a person's challenges with friends, and how to start another."""

from bot.store.challenge.duels import Duel
from bot.store.challenge.sets import HANDS
from bot.ui.buttons import challenge_friends as buttons
from bot.ui.components import (
    BLUE,
    FELT,
    GREEN,
    GREY,
    Component,
    Screen,
    beside,
    box,
    button,
    choice,
    divider,
    rows,
    select,
    text,
)
from bot.ui.formats import counted, relative
from bot.ui.screens.challenge.friends import RULES, challenge_a_friend, name_of
from bot.ui.user_text import plain_name

LISTED, IN_MENU = 3, 25  # As many as fit a phone, and as many as a select holds.


def needs(duel: Duel, user: int) -> bool:
    """Whether there is something for them to do or to learn, in one of their current duels."""
    return not duel.is_open or duel.sides(user)[0].finished < HANDS


def entry_parts(current: list[Duel], user: int) -> list[Component]:
    """The way in from /challenge."""
    if not current:
        return rows([challenge_a_friend()])
    waiting = [each for each in current if needs(each, user)]
    lines = [f"{_who(each, user)}: {_status(each, user)}" for each in waiting[:2]]
    label = f"With friends ({len(current)})"
    way = button(label, buttons.FRIENDS.id(), BLUE if waiting else GREY)
    return [*([text(*lines)] if lines else []), *rows([way])]


def friends_screen(current: list[Duel], past: list[Duel], user: int) -> Screen:
    ordered = sorted(current, key=lambda each: not needs(each, user))
    ordered += [each for each in past if each not in current]
    parts = [text("### Challenge a friend", "" if ordered else RULES)]
    for duel in ordered[:LISTED]:
        ends = f"-# Ends {relative(duel.ends)}" if duel.is_open else ""
        style = GREEN if duel in current and needs(duel, user) else GREY
        words = text(_who(duel, user), f"-# {_status(duel, user).capitalize()}", ends)
        parts.append(beside(words, button("Open", buttons.OPEN.id(duel.id), style)))
    if rest := ordered[LISTED : LISTED + IN_MENU]:
        choices = [
            choice(_plain_who(each, user), each.id, _status(each, user).capitalize())
            for each in rest
        ]
        parts += rows([select(f"{len(rest)} more…", buttons.OPEN_SELECT.id(), choices)])
    how = text(
        "On a server, type `/challenge player:` and pick them. For anyone else, get a code.",
        "-# Starting one asks me to DM you its result, unless DMs are off in `/settings`.",
    )
    get_code = button("Get a code", buttons.GET_CODE.id(False), BLUE)
    return Screen([box(FELT, *parts, *([divider()] if ordered else []), how, *rows([get_code]))])


def _who(duel: Duel, user: int) -> str:
    other = duel.sides(user)[1]
    return name_of(other) if other.user else f"**{_plain_who(duel, user)}**"


def _plain_who(duel: Duel, user: int) -> str:
    other = duel.sides(user)[1]
    return plain_name(other.name) if other.user else "Your code" if duel.code else "Your invitation"


def _status(duel: Duel, user: int) -> str:
    left = HANDS - duel.sides(user)[0].finished
    if duel.state == "decided":
        margin = sum(duel.margins(user))
        return "you won" if margin > 0 else "you lost" if margin else "you tied"
    if not duel.is_open:
        return "not played" if duel.state == "unplayed" else "not accepted"
    if duel.state == "invited" and user == duel.friend.user:
        return "challenges you"
    if left:
        return f"{counted(left, 'hand')} for you to play"
    return "not accepted yet" if duel.state == "invited" else "waiting for them"
