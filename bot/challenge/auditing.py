"""For `lowball audit`: dealing every attempt again, and scoring it again. No card is quoted."""

from collections.abc import Iterator

from bot.cards import DECK
from bot.challenge import dealing
from bot.dealer import Action
from bot.errors import Refusal
from bot.store.challenge import matchpoints
from bot.store.challenge.attempts import MOVES, RECORD
from bot.store.challenge.audit_queries import StoredChallenge, StoredHand
from bot.store.challenge.sets import RULES, Deal
from bot.store.database.connection import text_of


def check_challenge(stored: StoredChallenge) -> list[str]:
    found = [*_check_hands(stored), *_check_scores(stored)]
    return [f"Challenge {stored.id}: {problem}." for problem in found]


def _check_hands(stored: StoredChallenge) -> Iterator[str]:
    for attempt in stored.attempts:
        numbers = [hand.number for hand in attempt.hands]
        left = any(hand.net is None for hand in attempt.hands[:-1])
        if left or numbers != list(range(1, len(numbers) + 1)):
            yield f"attempt {attempt.id} has skipped a hand"
    for number, (rules, stack, position, deck, seed) in stored.deals.items():
        try:
            deal = Deal(RULES.load(text_of(rules)), stack, position, tuple(deck), seed)
        except (ValueError, Refusal):
            yield f"the rules of hand {number} cannot be read"
            continue
        if sorted(deck) != sorted(DECK):
            yield f"hand {number} is not dealt from 52 different cards"
            continue
        answers: dict[str, Action] = {}
        for attempt in stored.attempts:
            for hand in attempt.hands:
                if hand.number == number and (problem := _check_hand(deal, hand, answers)):
                    yield f"hand {number} of attempt {attempt.id} {problem}"


def _check_hand(deal: Deal, stored: StoredHand, answers: dict[str, Action]) -> str | None:
    """`answers` gathers what the expert did in each line of play."""
    try:
        hand = dealing.start(deal)
        for move in MOVES.load(text_of(stored.moves)):
            is_answer = hand.legal and hand.legal.player != deal.position
            if is_answer and answers.setdefault(dealing.line_of(hand), move) != move:
                return "met another answer than the same play did in an earlier attempt"
            hand = dealing.act(deal, hand, move)
        record = RECORD.load(text_of(stored.record)) if stored.record else None
    except (ValueError, Refusal):
        return "cannot be dealt again"
    if hand.legal and hand.legal.player != deal.position:
        return "has stopped at the expert's turn"
    dealt = dealing.record_of(hand)
    if record != dealt or stored.net != (dealt.net(deal.position) if dealt else None):
        return "has another result than its moves give"
    return None


def _check_scores(stored: StoredChallenge) -> Iterator[str]:
    entries = [
        matchpoints.Entry({hand.number: hand.net for hand in each.hands}, bool(each.compared))
        for each in stored.attempts
    ]
    for each, own in zip(stored.attempts, matchpoints.shares(entries, ended=True), strict=True):
        if each.score != (matchpoints.score(own) if stored.settled else None):
            yield f"the score of attempt {each.id} differs from its hands"
