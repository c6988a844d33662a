"""The end of a challenge's hand: the showdown, its score, and what others made of the cards."""

from collections import defaultdict
from math import ceil

from bot.cards import short_name
from bot.challenge.views import Comparison, Outcome, Progress
from bot.dealer import Result
from bot.store.challenge.reviews import review_number
from bot.store.games.venue import CHALLENGES
from bot.ui import buttons
from bot.ui.buttons import challenge as ids
from bot.ui.components import GREEN, Component, Screen, button, rows, text
from bot.ui.formats import counted, signed
from bot.ui.screens.challenge import wording
from bot.ui.screens.challenge.turn import NAMES, expert_news
from bot.ui.screens.phone import height_of
from bot.ui.screens.table.hand_text import stage
from bot.ui.screens.table.panel_seat import net
from bot.ui.screens.teaching.position import move_made, table_of

_ROOM = 190  # Pixels of a phone that the picture and the buttons leave for text.
_ON_A_PAGE = 5  # Ways of playing the hand.
_NAMED = 2  # Of those who played it in the same way.

Group = list[Outcome]


def hand_result_screen(
    heading: str, at: Progress, result: Result, compared: Comparison, *, is_over: bool
) -> Screen:
    """`is_over` once they have no more hands to play."""
    own, key = at.seat, (at.challenge.id, at.number)
    table = table_of(own, NAMES, [(own.player, at.cards)], own.rivals, result)
    told = [expert_news(own), _winnings(at, result)]
    groups, score = _groups(at, compared), _score_line(at, compared)
    shown = len(groups)
    while shown > 1 and height_of(*told, score, *_lines(groups[:shown])) > _ROOM:
        shown -= 1
    if is_over:
        review = buttons.OPEN_REVIEW.id(CHALLENGES.key, review_number(*key), buttons.FIRST_ERROR)
        onward = [button("Your result", ids.RESULT.id(key[0]), GREEN), button("Review", review)]
    else:
        onward = [button("Next hand", ids.DEAL.id(key[0], at.number + 1), GREEN)]
    if groups[shown:]:
        onward.append(button(f"All {len(compared.others):,}", ids.OTHERS.id(*key, 0)))
    words = [text(*told), text(score, *_lines(groups[:shown]))]
    return Screen([text(heading), table.frame, *words, *rows(onward)], table.picture)


def others_screen(heading: str, at: Progress, compared: Comparison, page: int) -> Screen:
    groups, key = _groups(at, compared), (at.challenge.id, at.number)
    groups.sort(key=lambda group: compared.others.index(group[0]))
    pages = max(1, ceil(len(groups) / _ON_A_PAGE))
    page %= pages
    onward = [button("Back", ids.HAND_RESULT.id(*key), GREEN)]
    if pages > 1:
        onward.append(button(f"More ({page + 1} of {pages})", ids.OTHERS.id(*key, page + 1)))
    lines = _lines(groups[page * _ON_A_PAGE :][:_ON_A_PAGE])
    words = text(_score_line(at, compared), f"You **{signed(compared.own.net or 0)}**", *lines)
    return Screen([text(heading), words, *rows(onward)])


def next_to_review(challenge: int, number: int, finished: int) -> list[Component]:
    """From the review of one hand. The last leads back to the first."""
    if finished < 2:
        return []
    after = number % finished + 1
    review = buttons.REVIEW_STEP.id(CHALLENGES.key, review_number(challenge, after), 0)
    return [button(f"Hand {after}", review)]


def _winnings(at: Progress, result: Result) -> str:
    chips, (rival,) = net(at.seat, result), {0, 1} - {at.seat.player}
    if result.won(at.seat.player) and result.won(rival):
        return f"You split the pot ({signed(chips)})"
    if result.won(at.seat.player):
        return f"🏆 **You win {result.won(at.seat.player):,}** ({signed(chips)})"
    theirs = dict(result.shown).get(rival)
    why = f" to {short_name(theirs)}" if theirs else ""
    return f"You {'' if at.seat.cards else 'fold and '}lose **{-chips:,}**{why}"


def _score_line(at: Progress, compared: Comparison) -> str:
    own, others = compared
    if not at.challenge.day:
        friends = [each for each in others if not each.standing.is_expert]
        return _against_friend(own, friends, has_ended=at.challenge.settled)
    score = f"{wording.square(own.score)} **You score {wording.hand_score(own.score)}**"
    return f"{score} against {counted(len(others), 'other')}"


def _against_friend(own: Outcome, friends: list[Outcome], *, has_ended: bool) -> str:
    """A pair is decided hand against hand, and the expert has no part in it."""
    if not friends and has_ended:
        return "Your friend didn't play this hand."
    if not friends:
        return "Your friend hasn't played it yet."
    chips, theirs = own.net or 0, friends[0].net
    if theirs is None or chips > theirs:
        return f"{wording.WON} **You take this hand**"
    if chips == theirs:
        return f"{wording.TIED} **This hand is a tie**"
    return f"{wording.LOST} **{wording.name_of(friends[0].standing)} takes this hand**"


def _groups(at: Progress, compared: Comparison) -> list[Group]:
    """Those who left the viewer's play in the same way and ended alike.

    The first always has room. It is the expert's in a server's day, and the friend's in a pair.
    """
    groups: defaultdict[object, Group] = defaultdict(list)
    is_pair = not at.challenge.day
    for each in sorted(compared.others, key=lambda each: each.standing.is_expert == is_pair):
        groups[each.net, each.parting and (each.parting.step, each.parting.theirs)].append(each)
    return list(groups.values())


def _lines(groups: list[Group]) -> list[str]:
    return [line for group in groups for line in (_who(group), _how(group[0]))]


def _who(group: Group) -> str:
    """The expert comes last, after an "and". After a comma it would seem to describe someone."""
    people = [wording.name_of(each.standing) for each in group if not each.standing.is_expert]
    names = [*people[:_NAMED], f"{len(people) - _NAMED:,} more"] if people[_NAMED:] else [*people]
    if len(people) < len(group):
        names.append("the expert in your seat" if people else wording.name_of(group[0].standing))
    who = " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
    chips = group[0].net
    return f"{who} **{'unfinished' if chips is None else signed(chips)}**"


def _how(outcome: Outcome) -> str:
    if not outcome.parting:
        return "" if outcome.net is None else "-# Played it as you did."
    _, view, yours, theirs = outcome.parting
    when = stage(view.hand).partition(" of ")[0]
    return f"-# {when}: {move_made(view, theirs)}. You {move_made(view, yours)}."
