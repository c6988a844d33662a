"""What a channel sees of a shared hand depends on no card that was hidden from it."""

from collections import Counter
from dataclasses import replace
from random import Random

from bot.cards import DECK
from bot.dealer import CALL, FOLD, Action, Swap, settle
from bot.history.positions import decisions_in, held_after
from bot.history.record import HandRecord, Participant, PlayedHand
from bot.opponents.expert import Move
from bot.teaching.grades import Verdict
from bot.teaching.shared_hands import SharedHand
from bot.ui.card_text import cards_aloud
from bot.ui.screens.teaching.action_so_far import MOVES
from bot.ui.screens.teaching.replay import replay_frame, replay_post
from bot.ui.screens.teaching.vote import Votes, question_screen, tally_screen
from tests.dealer.script import NO_LIMIT, play, start
from tests.history.played import random_hand

SHARER = 101  # Who sits second.


def with_other_cards(hand, rng, *, shown_too=False):
    def other(player, cards):
        return cards if player == 1 else tuple(rng.sample(DECK, len(cards)))

    record, result = hand.record, hand.record.result
    shown = [(at, other(at, cards) if shown_too else cards[::-1]) for at, cards in result.shown]
    changed = replace(
        record,
        dealt=tuple(other(at, cards) for at, cards in enumerate(record.dealt)),
        swaps=tuple(Swap(at, other(at, out), other(at, new)) for at, out, new in record.swaps),
        result=result._replace(shown=tuple(shown)),
    )
    return replace(hand, record=changed)


def shared_of(hand, at_home=True):
    return SharedHand.of(hand, SHARER, "Sharer", among_its_players=at_home)


def frames(hand, at_home=True):
    shared, moves = shared_of(hand, at_home), sum(e.kind in MOVES for e in hand.record.log)
    return [replay_post(1, shared), *(replay_frame(1, shared, n) for n in range(moves + 1))]


def as_sent(screens):
    """The components hold the alt text and the words. A picture is drawn from its scene alone."""
    return [(each.components, each.picture and each.picture.draw.args) for each in screens]


def questions(hand):
    shared = shared_of(hand)
    return [question_screen(1, shared, each.view) for each in decisions_in(shared.record, 1)]


def answer(hand, counts=(), own=None):
    shared = shared_of(hand)
    decision = decisions_in(shared.record, 1)[0]
    move = Move(decision.action, 1, 0, 0)
    votes, verdict = Votes(Counter(counts), own), Verdict(move, move, [move])
    return tally_screen(1, shared, decision, votes, verdict, "A reason.")


def test_swapping_hidden_cards_changes_no_frame_question_or_answer(repeats):
    for seed in range(repeats(8, long=200)):
        hand, rng = random_hand(seed), Random(seed)
        swapped = with_other_cards(hand, rng)
        assert as_sent(frames(swapped)) == as_sent(frames(hand)), seed
        assert not questions(hand) or answer(swapped) == answer(hand), seed
        swapped = with_other_cards(hand, rng, shown_too=True)
        assert as_sent(frames(swapped)[:-1]) == as_sent(frames(hand)[:-1]), seed
        assert as_sent(questions(swapped)) == as_sent(questions(hand)), seed


def showdown():
    moves = "B call, A check, A draw 1, B draw 2, A check, B bet 20, A call"
    hand = play(start(NO_LIMIT, 1000, 1000), moves)
    players = Participant(100, "Rita"), Participant(SHARER, "Old name")
    return PlayedHand(4321, 1, 6, False, 0, players, HandRecord.of(hand, settle(hand)))


def test_the_pictures_are_the_same_to_the_byte():
    hand = showdown()
    for one, other in zip(frames(hand), frames(with_other_cards(hand, Random(1))), strict=True):
        assert one.picture.draw() == other.picture.draw()


def test_the_sharers_cards_change_at_their_draw_and_shown_ones_come_last():
    hand = showdown()
    before, after = (cards_aloud(held_after(hand.record, 1, draws)) for draws in (0, 1))
    seen = [str(each.components) for each in frames(hand)[1:]]
    assert [before in each for each in seen] == [True] * 4 + [False] * 4
    assert [after in each for each in seen] == [False] * 4 + [True] * 4
    rivals = cards_aloud(held_after(hand.record, 0, 1))
    assert [rivals in each for each in seen] == [False] * 7 + [True]


def test_a_rival_is_named_only_in_a_replay_on_the_hands_own_server():
    hand = showdown()
    assert all("Rita" in str(each.components) for each in frames(hand))
    unnamed = str(as_sent([*frames(hand, at_home=False), *questions(hand), answer(hand)]))
    assert not any(clue in unnamed for clue in ("Rita", "4321", "4,321"))


def test_a_long_tally_keeps_the_readers_own_move():
    counts = {CALL: 9, **{Action("raise", size): 2 for size in range(20, 30)}, FOLD: 1}
    tally = answer(showdown(), counts, FOLD).components[0]["content"].splitlines()
    assert tally[0].endswith("30 votes")
    assert tally[-2:] == ["▰▱▱▱▱▱ **1** fold ← you", "-# And 12 for other moves."]
