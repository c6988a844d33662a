"""One challenge between friends: as each of them sees it, as a post, and as news of its result."""

from bot.challenge.codes import written
from bot.challenge.duels import DAYS
from bot.store.challenge.duels import Duel, Score, Side
from bot.store.challenge.sets import HANDS
from bot.ui.buttons import challenge_friends as buttons
from bot.ui.buttons.challenge import DEAL, PLAY
from bot.ui.components import (
    BLUE,
    FELT,
    GOLD,
    GREEN,
    SLATE,
    Component,
    Screen,
    box,
    button,
    link,
    rows,
    text,
)
from bot.ui.formats import channel_url, relative
from bot.ui.screens.challenge.wording import LOST, TIED, WON
from bot.ui.user_text import safe_name

RULES = (
    f"You each play the same {HANDS} hands against the expert, in your own time."
    " Whoever does better on more of them wins. No chips are at stake."
)
_HOW = "You each play the same cards against the expert, in your own time, and for no chips."
_MARKS = {1: WON, 0: TIED, -1: LOST}


def name_of(side: Side) -> str:
    return f"**{safe_name(side.name)}**" if side.user else "your friend"


def duel_screen(duel: Duel, user: int, score: Score, *, dms: bool) -> Screen:
    """Private. `dms` is their choice in /settings."""
    own, other = duel.sides(user)
    if not duel.is_open:
        hands = [button("Your hands", PLAY.id(duel.id))] if own.finished else []
        ending = text(*_ending(duel, user, score))
        accent = GOLD if duel.state == "decided" else SLATE
        return Screen([box(accent, ending, *rows([*_rematch(duel), *hands], [_all()]))])
    if duel.state == "invited" and user == duel.friend.user:
        promise = "Accepting asks me to DM you the result." if dms else _without_dms(duel)
        words = text(
            f"### {name_of(other)} challenges you",
            RULES,
            _score_line(score, "you", name_of(other)),
            f"-# You'll have {DAYS} days, and a hand that you don't finish is lost."
            f" Declining isn't a loss. {promise}",
        )
        return Screen([box(GOLD, words, *rows(_answers(duel), [_all()]))])
    ways = [_play(duel, own, other)]
    if duel.state == "invited" and not own.begun:
        ways.append(button("Withdraw", buttons.WITHDRAW.id(duel.id)))
    more = [] if other.user else [button("Another code", buttons.GET_CODE.id(True))]
    promise = "I'll DM you the result." if dms else _without_dms(duel)
    lines = [*_standing(duel, user), _score_line(score, "you", name_of(other))]
    if other.user:
        how = "One attempt, with no hints and no clock. `/challenge` leads back here."
        parts = [text(f"### You and {name_of(other)}", *lines, f"-# {how} {promise}")]
    else:
        parts = [
            text("### Your code"),
            text(f"```\n/challenge code:{written(duel.code or '')}\n```"),  # Alone, to be copied.
            text(*lines, f"-# {RULES} {promise}"),
        ]
    return Screen([box(FELT, *parts, *rows(ways, [*more, _all()]))])


def outcome_parts(duel: Duel, user: int, score: Score) -> tuple[Component, list[Component]]:
    """For the screen that follows someone's last hand: how the two stand, and the ways on."""
    lines = _standing(duel, user) if duel.is_open else _ending(duel, user, score)
    return text(*lines), [*_rematch(duel), _all()]


def _standing(duel: Duel, user: int) -> list[str]:
    own, other = duel.sides(user)
    ends, name = relative(duel.ends), name_of(other)
    if duel.state == "accepted":
        return [
            f"You: {own.finished} of {HANDS} hands played",
            f"{name}: {other.finished} of {HANDS}",
            f"-# The result comes when you have both finished, or {ends}."
            " A hand that isn't finished by then is lost.",
        ]
    meanwhile = "" if own.begun else "You can play your hands now."
    if own.finished == HANDS:
        meanwhile = "You have played your hands. The result comes once they have too."
    if not other.user:
        how = f"Send it to one friend, to type in a DM with me. It expires {ends}."
        unused = f"Your code, `{written(duel.code or '')}`, is still unused. "
        return [how if own.finished < HANDS else unused + how, meanwhile]
    waiting = f"{name} has yet to accept. The invitation expires {ends}."
    if not (duel.channel or duel.code):
        waiting += " I don't DM invitations, so tell them that it's waiting in `/challenge`."
    return [waiting, meanwhile]


def _without_dms(duel: Duel) -> str:
    where = "on the invitation and in" if duel.channel else "in"
    return f"Your DMs are off in `/settings`, so the result will be {where} `/challenge`."


def _ending(duel: Duel, user: int, score: Score) -> list[str]:
    own, other = duel.sides(user)
    name = name_of(other)
    if duel.state != "decided":
        return ["### No result", _why_no_result(duel), "-# It doesn't count for either of you."]
    margins = duel.margins(user)
    return [
        f"### {_verdict(Score.of(margins), 'you', name)}",
        "".join(_MARKS[each] for each in margins),
        f"-# {WON} won · {LOST} lost · {TIED} tied",
        _unfinished(own, "You"),
        _unfinished(other, name),
        _score_line(score, "you", name),
    ]


def _why_no_result(duel: Duel) -> str:
    friend = name_of(duel.friend) if duel.friend.user else "The friend"
    return {
        "declined": f"{friend} has passed on {name_of(duel.sender)}'s challenge.",
        "withdrawn": f"{name_of(duel.sender)} has withdrawn the challenge.",
        "lapsed": f"{name_of(duel.sender)}'s challenge wasn't accepted in time.",
        "unplayed": f"Neither {name_of(duel.sender)} nor {friend} finished a hand in time.",
    }[duel.state]


def _verdict(hands: Score, one: str, other: str) -> str:
    if hands.won == hands.lost:
        return _sentence(f"{one} and {other} tied {hands.won}–{hands.lost}")
    winner, loser = (one, other) if hands.won > hands.lost else (other, one)
    return _sentence(f"{winner} beat {loser} {max(hands[:2])}–{min(hands[:2])}")


def _unfinished(side: Side, who: str) -> str:
    left = HANDS - side.finished
    return f"{who} ran out of time with {left} of the {HANDS} hands to go." if left else ""


def _score_line(score: Score, one: str, other: str) -> str:
    tied = f", tied {score.drawn}" if score.drawn else ""
    return f"Challenges won: {one} {score.won}, {other} {score.lost}{tied}." if any(score) else ""


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def _play(duel: Duel, own: Side, other: Side) -> Component:
    """The hands take this screen's place, unless it has a code that they may yet want to copy."""
    if own.finished == HANDS:
        return button("Your hands", PLAY.id(duel.id))
    goes_to = DEAL.id(duel.id, own.finished + 1) if other.user else PLAY.id(duel.id)
    return button("Carry on" if own.begun else "Play", goes_to, GREEN)


def _answers(duel: Duel) -> list[Component]:
    return [
        button("Accept", buttons.ACCEPT.id(duel.id), GREEN),
        button("Decline", buttons.DECLINE.id(duel.id)),
    ]


def _rematch(duel: Duel) -> list[Component]:
    was_accepted = duel.state in ("decided", "unplayed")
    return [button("Rematch", buttons.REMATCH.id(duel.id), BLUE)] if was_accepted else []


def challenge_a_friend() -> Component:
    return button("Challenge a friend", buttons.FRIENDS.id())


def _all() -> Component:
    return button("All challenges", buttons.FRIENDS.id())


def duel_post(duel: Duel, score: Score, *, ping: bool = False) -> Screen:
    """The invitation, and what it becomes. The score is the sender's."""
    sender, friend = name_of(duel.sender), name_of(duel.friend)
    so_far = _score_line(score, sender, friend)
    if duel.state == "invited":
        lines = [
            f"<@{duel.friend.user}>, {sender} challenges you to {HANDS} hands of lowball.",
            _HOW,
            so_far,
            f"-# It expires {relative(duel.ends)}, and saying no isn't a loss."
            " Accepting asks me to DM you the result.",
        ]
        ways = _answers(duel)
    elif duel.state == "accepted":
        lines = [f"{friend} has accepted {sender}'s challenge. It ends {relative(duel.ends)}."]
        ways = [button("Open", buttons.OPEN.id(duel.id), GREEN)]
    elif duel.state == "decided":
        lines, ways = _public_result(duel, score), _rematch(duel)
    else:
        lines, ways = [_why_no_result(duel)], _rematch(duel) or [challenge_a_friend()]
    # A message keeps the plain form of a ping for good. The sender is never mentioned in it.
    return Screen(
        [text(*lines), *rows(ways)], ping=(duel.friend.user if ping else duel.sender.user,)
    )


def _public_result(duel: Duel, score: Score) -> list[str]:
    if duel.state != "decided":
        return [_why_no_result(duel)]
    sender, friend = name_of(duel.sender), name_of(duel.friend)
    return [
        f"{_verdict(Score.of(duel.margins(duel.sender.user)), sender, friend)} in their challenge.",
        _unfinished(duel.sender, sender),
        _unfinished(duel.friend, friend),
        _score_line(score, sender, friend),
    ]


def result_dm(duel: Duel, user: int, score: Score, *, ping: bool) -> Screen:
    """A rematch is asked for in the channel if there is one, where the friend will hear of it."""
    ways = _rematch(duel)
    if duel.message:
        ways = [link("Rematch", f"{channel_url(duel.guild, duel.channel)}/{duel.message}")]
    own, other = duel.sides(user)
    if own.finished:
        ways.append(button("Your hands", PLAY.id(duel.id)))
    words = text(f"Your challenge with {name_of(other)} is over.", *_ending(duel, user, score))
    return Screen([words, *rows(ways)], ping=(user,) if ping else ())


def result_ping(duel: Duel, user: int, score: Score) -> Screen:
    """In the invitation's channel, for someone whom a DM can't reach. The score is the sender's."""
    first, *rest = _public_result(duel, score)
    ways = [button("Open", buttons.OPEN.id(duel.id))]
    return Screen([text(f"<@{user}>: {first}", *rest), *rows(ways)], ping=(user,))
