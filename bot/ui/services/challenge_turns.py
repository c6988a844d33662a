"""Playing a challenge's hands. Each click redraws its message from the stored moves."""

from collections.abc import Callable
from functools import partial

from bot.challenge.challenges import Challenges
from bot.challenge.views import Progress
from bot.dealer import Action, SeatView
from bot.errors import Refusal
from bot.store.people.profiles import PreferenceCache
from bot.tables.turns import TURN_HAS_PASSED, is_slip, typed_raise
from bot.ui.buttons import MoveKind
from bot.ui.buttons.challenge import AMOUNT_MODAL
from bot.ui.components import Screen
from bot.ui.exercises import Exercises
from bot.ui.screens.challenge.turn import Extras, Turn
from bot.ui.screens.table.betting_buttons import amount_box
from bot.ui.screens.teaching.position import action_of
from bot.ui.services.challenge_pages import ChallengePages, turn_of
from bot.ui.taps import Taps
from bot.ui.transport.reply import Reply

Meant = Callable[[SeatView], Action]  # The move that a click stands for.


class ChallengeTurns:
    def __init__(
        self,
        challenges: Challenges,
        pages: ChallengePages,
        preferences: PreferenceCache,
        taps: Taps,
        hand_ended: Callable[[Progress, int], None],
    ) -> None:
        """`hand_ended` is also given the player. It is called after they have been answered."""
        self._challenges, self._pages, self._hand_ended = challenges, pages, hand_ended
        self._preferences, self._taps, self._exercises = preferences, taps, Exercises()

    async def screen(
        self, reply: Reply, at: Progress, *, asked: bool = False, refusal: str = ""
    ) -> Screen:
        """Where they are in the hand or, if the challenge is over, what came of it."""
        if at.challenge.settled:
            return await self._pages.overview(reply, at.challenge, at)
        marks = self._exercises.marks(reply.user, turn_of(at))
        return await self._pages.hand(at, reply.user, Extras(marks, asked, refusal))

    async def deal(self, reply: Reply, challenge: int, hand: int) -> None:
        async with self._exercises.turn_of(reply.user):
            at = await self._challenges.begin(challenge, reply.user, reply.name, hand)
            await self._show_played(reply, at)

    async def move(
        self,
        sure: bool,
        reply: Reply,
        challenge: int,
        hand: int,
        step: int,
        kind: MoveKind,
        amount: int,
    ) -> None:
        turn = Turn(challenge, hand, step)

        def meant(own: SeatView) -> Action:
            if kind == "draw":
                self._exercises.check(reply.user, turn, amount)
                self._exercises.set(reply.user, turn, amount)  # A restart may have lost them.
            return action_of(own, kind, amount)

        await self._play(reply, turn, meant, sure=sure)

    async def ask_amount(self, reply: Reply, challenge: int, hand: int, step: int) -> None:
        at = await self._challenges.require_progress(challenge, reply.user)
        if _is_at(at, Turn(challenge, hand, step)):
            box_id = partial(AMOUNT_MODAL.id, challenge, hand, step)
            await reply.ask(amount_box(box_id, at.seat.hand, at.seat.own_turn()))
        else:
            await reply.update(await self.screen(reply, at, refusal=TURN_HAS_PASSED))

    async def raise_typed(self, reply: Reply, challenge: int, hand: int, step: int, _: int) -> None:
        turn = Turn(challenge, hand, step)
        await self._play(reply, turn, lambda own: typed_raise(own.hand, reply.typed))

    async def mark(
        self, reply: Reply, challenge: int, hand: int, step: int, slot: int, throw: bool
    ) -> None:
        turn = Turn(challenge, hand, step)
        mark = partial(self._exercises.mark, reply.user, turn, slot, throw)
        await self._change_marks(reply, turn, mark)

    async def keep_all(self, reply: Reply, challenge: int, hand: int, step: int) -> None:
        turn = Turn(challenge, hand, step)
        await self._change_marks(reply, turn, lambda: self._exercises.set(reply.user, turn, 0))

    async def _change_marks(self, reply: Reply, turn: Turn, change: Callable[[], object]) -> None:
        async with self._exercises.turn_of(reply.user):
            at = await self._challenges.require_progress(turn.challenge, reply.user)
            if _is_at(at, turn):
                change()
            await reply.update(await self.screen(reply, at))

    async def _play(self, reply: Reply, turn: Turn, meant: Meant, *, sure: bool = False) -> None:
        """A refusal is shown on the present turn, so a stale message catches up."""
        async with self._exercises.turn_of(reply.user):
            at = await self._challenges.require_progress(turn.challenge, reply.user)
            try:
                with self._taps.move(reply):
                    if not _is_at(at, turn):
                        raise Refusal(TURN_HAS_PASSED)
                    await self._take(reply, at, meant(at.seat), sure=sure)
                    return
            except Refusal as refusal:
                await reply.update(await self.screen(reply, at, refusal=str(refusal)))
            else:  # A repeat of a move that they have made, which is refused in silence.
                await reply.update(await self.screen(reply, at))

    async def _take(self, reply: Reply, at: Progress, move: Action, *, sure: bool) -> None:
        user = reply.user
        careful = self._preferences.of(user).confirmations and not sure
        if careful and is_slip(at.seat.own_turn(), at.cards, move):
            await reply.update(await self.screen(reply, at, asked=True))
            return
        played = await self._challenges.move(at.challenge.id, user, at.number, at.step, move)
        self._exercises.clear(user)
        await self._show_played(reply, played)

    async def _show_played(self, reply: Reply, at: Progress) -> None:
        """The hand's end is shown even if it has settled the challenge, as a pair's last does."""
        marks = self._exercises.marks(reply.user, turn_of(at))
        try:
            await reply.update(await self._pages.hand(at, reply.user, Extras(marks)))
        finally:  # The move stands, whether or not its answer arrived.
            if at.result:
                self._hand_ended(at, reply.user)


def _is_at(at: Progress, turn: Turn) -> bool:
    return turn_of(at) == turn and not (at.result or at.challenge.settled)
