"""Share, Ask the room and `/share`: showing a hand, or one decision, to a channel."""

from collections import Counter
from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import LowballBot
from bot.dealer import Action, SeatView
from bot.errors import Refusal
from bot.store.challenge.reviews import check_shareable
from bot.store.database.connection import StoreError
from bot.store.games import hands
from bot.store.games.venue import CHALLENGES, Venue
from bot.store.teaching import shares
from bot.store.teaching.shares import Share, Subject, Vote
from bot.teaching.asking import asking_expert
from bot.teaching.grades import Verdict, judge
from bot.teaching.reasons import explain
from bot.teaching.shared_hands import SharedHand
from bot.ui.buttons import MoveKind, sharing
from bot.ui.exercises import Exercises
from bot.ui.ids import NO_LONGER_WORKS
from bot.ui.permissions import may_post, require_channel
from bot.ui.screens.teaching.position import action_of
from bot.ui.screens.teaching.replay import replay_frame, replay_post
from bot.ui.screens.teaching.vote import Votes, question_screen, tally_screen
from bot.ui.transport.reply import Reply

NOTHING_PICKED = (
    "First press **Share** or **Ask the room** in your DM with me, under `/hand` or `/review`."
    " Then `/share` posts it in a server's channel, for the next hour."
)


class Sharing(commands.Cog):
    def __init__(self, bot: LowballBot) -> None:
        self.bot = bot
        self._exercises = Exercises()
        bot.route(sharing.SHARE_HAND)(self.share_hand)
        bot.route(sharing.ASK_THE_ROOM)(self.ask_the_room)
        bot.route(sharing.REPLAY_FRAME)(self.go_to)
        bot.route(sharing.VOTE_CARD)(self.mark)
        bot.route(sharing.VOTE)(self.vote)
        bot.route(sharing.TALLY)(self.count_again)

    @app_commands.command(description="Post the hand or the question that you picked in your DM")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def share(self, interaction: discord.Interaction) -> None:
        async with self.bot.replying(interaction) as reply:
            if not (
                subject := await shares.held(self.bot.db, reply.user, self.bot.scheduler.now())
            ):
                raise Refusal(NOTHING_PICKED)
            await self.post(reply, subject)

    async def share_hand(self, reply: Reply, venue_key: int, number: int) -> None:
        await self.post(reply, Subject(Venue.from_key(venue_key), number))

    async def ask_the_room(self, reply: Reply, venue_key: int, number: int, step: int) -> None:
        await self.post(reply, Subject(Venue.from_key(venue_key), number, step))

    async def post(self, reply: Reply, subject: Subject) -> None:
        """Whatever is shared passes through here, so this is the place to refuse a hand."""
        db, now = self.bot.db, self.bot.scheduler.now()
        if subject.venue == CHALLENGES:
            await check_shareable(db, subject.number)
        shared = await self._hand(reply, reply.user, reply.name, subject)
        view = shared.decision(subject.step).view if subject.is_question else None
        if not reply.guild or not may_post(reply.interaction):
            await shares.hold(db, reply.user, subject, now)
            await reply.say(_where_to_post(subject, in_dm=not reply.guild))
            return
        require_channel(reply.interaction)
        gap = _slow_mode(reply.interaction)
        share = await shares.claim(db, reply.user, reply.name, subject, reply.channel, now, gap)
        try:
            if view:
                await reply.show(question_screen(share.id, shared, view), private=False)
            else:
                await reply.show(replay_post(share.id, shared), private=False)
        except Exception:
            await shares.release(db, share)
            raise
        self.bot.presenters.heard_chat(reply.channel)

    async def go_to(self, reply: Reply, share: int, step: int, _: int) -> None:
        _share, shared = await self._open(reply, share, question=False)
        await reply.show_privately(replay_frame(share, shared, step))

    async def mark(self, reply: Reply, share: int, slot: int, throw: bool) -> None:
        async with self._exercises.turn_of(reply.user):
            asked, shared = await self._open(reply, share, question=True)
            if await self._has_seen_answer(reply, asked):
                await self._show_tally(reply, asked, shared, is_repeat=True)
                return
            marks = self._exercises.mark(reply.user, share, slot, throw)
            view = shared.decision(asked.subject.step).view
            await reply.show_privately(question_screen(share, shared, view, marks))

    async def vote(self, reply: Reply, share: int, kind: MoveKind, amount: int) -> None:
        async with self._exercises.turn_of(reply.user):
            asked, shared = await self._open(reply, share, question=True)
            if not (is_repeat := await self._has_seen_answer(reply, asked)):
                view = shared.decision(asked.subject.step).view
                view.own_turn().verify(action_of(view, kind, amount))
                if kind == "draw" and not reply.on_public_message:  # That one shows no marks.
                    self._exercises.check(reply.user, share, amount)
                move = (kind, amount if kind == "raise" else amount % 32 if kind == "draw" else 0)
                await shares.vote(self.bot.db, asked, reply.user, move)
                self._exercises.clear(reply.user)
            await self._show_tally(reply, asked, shared, is_repeat=is_repeat)

    async def count_again(self, reply: Reply, share: int) -> None:
        async with self._exercises.turn_of(reply.user):
            asked, shared = await self._open(reply, share, question=True)
            await self._show_tally(reply, asked, shared)

    async def _has_seen_answer(self, reply: Reply, asked: Share) -> bool:
        voted = await shares.vote_of(self.bot.db, asked, reply.user)
        return bool(voted) or asked.user == reply.user

    async def _show_tally(
        self, reply: Reply, asked: Share, shared: SharedHand, *, is_repeat: bool = False
    ) -> None:
        decision = shared.decision(asked.subject.step)
        view, voted = decision.view, await shares.vote_of(self.bot.db, asked, reply.user)
        if not voted and asked.user != reply.user:
            raise Refusal("You have no vote here. Vote on the question to see the answer.")
        own = _action(view, voted) if voted else None
        async with asking_expert(self.bot.heavy_jobs, reply.user) as in_thread:
            verdict, reason = await in_thread(lambda: _judged(view, own or decision.action))
        tally = await shares.tally(self.bot.db, asked)
        counts = Counter({_action(view, move): count for move, count in tally.items()})
        votes = Votes(counts, own, is_repeat)
        await reply.show_privately(tally_screen(asked.id, shared, decision, votes, verdict, reason))

    async def _open(self, reply: Reply, share: int, *, question: bool) -> tuple[Share, SharedHand]:
        found = await shares.posted_in(self.bot.db, reply.channel, share)
        if found.subject.is_question != question:  # A question's replay would give it away.
            raise Refusal(NO_LONGER_WORKS)
        try:
            return found, await self._hand(reply, found.user, found.name, found.subject)
        except StoreError:
            raise
        except Refusal:  # It speaks to the hand's owner, and may give its number.
            raise Refusal(shares.GONE) from None

    async def _hand(self, reply: Reply, user: int, name: str, subject: Subject) -> SharedHand:
        hand = await hands.for_review(self.bot.db, subject.venue, user, subject.number)
        return SharedHand.of(hand, user, name, among_its_players=subject.venue.key == reply.guild)


def _where_to_post(subject: Subject, *, in_dm: bool) -> str:
    what = "ask the room" if subject.is_question else "post this hand"
    if in_dm:
        return f"To {what}, go to a channel on any server that has Lowball, and type `/share`."
    return f"You can't post in this channel. To {what}, type `/share` in one where you can."


def _slow_mode(interaction: discord.Interaction) -> int:
    """Discord doesn't apply it to what a bot posts for someone."""
    powers = interaction.permissions
    is_exempt = powers.administrator or powers.bypass_slowmode
    return 0 if is_exempt else getattr(interaction.channel, "slowmode_delay", 0)


def _action(view: SeatView, move: Vote) -> Action:
    return action_of(view, cast(MoveKind, move[0]), move[1])


def _judged(view: SeatView, action: Action) -> tuple[Verdict, str]:
    """With the reason for the expert's own move, whatever was played."""
    verdict = judge(view, action)
    explained = verdict if verdict.is_error else verdict._replace(played=verdict.best)
    return verdict, explain(view, explained)


async def setup(bot: LowballBot) -> None:
    await bot.add_cog(Sharing(bot))
