"""A hand's result when many have played it, each in a way of their own."""

from datetime import date

import pytest

from bot.cards import DECK
from bot.challenge import views
from bot.challenge.views import Comparison, Outcome, Parting
from bot.dealer import FOLD, Action
from bot.store.challenge.results import Standing
from bot.store.challenge.sets import Challenge, Deal
from bot.tables.options import table_options
from bot.ui.screens.challenge.hand_result import hand_result_screen, others_screen
from bot.ui.screens.phone import height_of

DAY = Challenge(1, 1, date(2026, 1, 1), 0, 1, 1)
DEAL = Deal(table_options("single-draw").rules, 1_000, 1, tuple(DECK), 0)
FOLDED = views.progress(DAY, "Ann", 5, DEAL, (FOLD,))


def outcome(name, net, raised_to=0):
    standing = Standing(0, None, name, name == "Expert", True, 0, ())
    turn = views.progress(DAY, "Ann", 5, DEAL, ()).seat
    parting = Parting(0, turn, FOLD, Action("raise", raised_to)) if raised_to else None
    return Outcome(standing, net, 0, parting)


RAISERS = [outcome(f"Raiser{n:02}", 100 - n, 20 + n) for n in range(26)]
OTHERS = [*RAISERS, outcome("Expert", 0, 30), *(outcome(f"**{n}", -5) for n in "abcd")]
COMPARED = Comparison(outcome("Ann", -5), OTHERS)


def words(screen):
    return "\n".join(part["content"] for part in screen.components if part["type"] == 10)


def labels(screen):
    return [each["label"] for each in screen.components[-1]["components"]]


def test_the_result_has_the_expert_and_the_best_and_a_button_for_the_rest():
    screen = hand_result_screen("", FOLDED, FOLDED.result, COMPARED, is_over=False)
    assert "Expert in your seat **0**\n-# Before the draw: raised to 30. You folded." in words(
        screen
    )
    assert "Raiser00 **+100**" in words(screen)
    assert height_of(words(screen)) <= 190
    assert labels(screen) == ["Next hand", "All 31"]


def test_the_pages_of_the_rest_leave_nobody_out_and_group_those_who_played_alike():
    pages = [others_screen("", FOLDED, COMPARED, page) for page in range(7)]
    assert labels(pages[5]) == ["Back", "More (6 of 6)"]
    assert pages[6] == pages[0]
    everything = "\n".join(map(words, pages[:6]))
    assert all(everything.count(each.standing.name) == 1 for each in RAISERS)
    assert everything.endswith("\\*\\*a, \\*\\*b and 2 more **−5**\n-# Played it as you did.")


@pytest.mark.parametrize(
    ("friend", "told"),
    [
        ([], "Your friend hasn't played it yet."),
        ([outcome("Bob", None)], "You take this hand"),
        ([outcome("Bob", -20, 20)], "You take this hand"),
        ([outcome("Bob", -5)], "This hand is a tie"),
        ([outcome("Bob", 10, 20)], "Bob takes this hand"),
    ],
)
def test_a_pairs_hand_goes_to_one_of_the_two_whatever_the_expert_made(friend, told):
    at = FOLDED._replace(challenge=DAY._replace(day=None))
    compared = Comparison(COMPARED.own, [outcome("Expert", 500, 30), *friend])
    said = words(hand_result_screen("", at, at.result, compared, is_over=False))
    assert told in said
    assert "%" not in said


def test_a_pairs_hand_has_the_friend_before_the_expert_and_does_not_wait_once_it_has_ended():
    at = FOLDED._replace(challenge=DAY._replace(day=None, settled=True))

    def said(*friend):
        compared = Comparison(COMPARED.own, [outcome("Expert", 500, 30), *friend])
        return words(hand_result_screen("", at, at.result, compared, is_over=True))

    assert "Bob **+10**" in said(outcome("Bob", 10, 20)).partition("Expert in your seat")[0]
    assert "Your friend didn't play this hand." in said()


def test_nobody_seems_to_be_the_expert():
    def said(*names):
        compared = Comparison(COMPARED.own, [outcome(name, -10, 30) for name in names])
        return words(others_screen("", FOLDED, compared, 0)).splitlines()[-2]

    assert said("Sam", "Expert") == "Sam and the expert in your seat **−10**"
    assert said("Expert", *"ABCD") == "A, B, 2 more and the expert in your seat **−10**"
