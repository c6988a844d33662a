"""A member in the simulated month, who presses the buttons for the moves that the books expect."""

import re

from bot.ui.buttons import challenge as ids
from tests.evenings import month_books as books
from tests.standin import CHANNEL, SERVER, Guest

HANDS = 8


class Member:
    def __init__(self, scene, user, style, luck):
        self.scene, self.id, self.style = scene, user, (style, luck)
        self.guest = Guest(scene.discord, SERVER, CHANNEL, user, admin=False)
        self.screen = None

    def take_up(self, deals):
        self.deals, self.nets = deals, []  # The last net is None during a hand.

    async def play(self, message=None, stop_in=0):
        """From a message's Play or else `/challenge`, to the end or until that hand is dealt."""
        opened = self.guest.press("Play", message) if message else self.guest.slash("challenge")
        self.screen = await self._answer(opened)
        if not self.nets and "Hand 1 of 8" in self.screen.text:  # A pair has no opening screen.
            self.nets.append(None)
        while self.nets[-1:] == [None] or len(self.nets) < HANDS:
            if self.nets[-1:] != [None]:
                await self._press(ids.DEAL.verb)
                self.nets.append(None)
                if len(self.nets) == stop_in:
                    return
            turns, net = books.played(self.deals[len(self.nets) - 1], *self.style)
            for view, move in turns:
                await self.make(view, move)
            assert f"Hand {len(self.nets)} of 8" in self.screen.text
            assert _net_in(self.screen.text) == net, self.screen
            self.nets[-1] = net
            self.scene.happened.update(hands=1, decisions=len(turns))

    async def make(self, view, move):
        if move.kind == "draw":
            for slot, card in enumerate(view.cards):
                if card in move.cards:
                    await self._press(ids.CARD.verb, f":{slot}:1")
            await self._click(self._button("Draw" if move.cards else "Stand pat"))
        elif move.kind != "raise":
            await self._click(self._button(move.kind.title()))
        elif not await self._press(ids.MOVE.verb, f":{move.amount}", if_there=True):
            box = await self.guest.press(ids.ASK_AMOUNT.verb, self.screen)
            await self.scene.wait(1)
            await self.guest.submit(box, str(move.amount), self.screen)
        await self._press(ids.MOVE_ANYWAY.verb, if_there=True)

    def _button(self, label):
        found = [each for each in self.screen.buttons if each.label.startswith(label)]
        assert found, f"No {label} on {self.screen}"
        return found[0]

    async def _press(self, verb, ending="", *, if_there=False):
        found = [b for b in self.screen.buttons if b.verb == verb and b.id.endswith(ending)]
        assert found or if_there, f"No {verb} on {self.screen}"
        if found:
            await self._click(found[0])
        return bool(found)

    async def _click(self, button):
        assert not button.disabled
        self.scene.happened["taps"] += 1
        await self._answer(self.guest.click(self.screen, button.id))

    async def _answer(self, sent):
        answer = await sent
        assert answer.message, f"{answer} after {self.screen}"
        return answer.message


def _net_in(text):
    if lost := re.search(r"You (?:fold and )?lose \*\*([\d,]+)", text):
        return -int(lost[1].replace(",", ""))
    won = re.search(r"You (?:win|split).*\(\+?([\d,]+)\)", text)
    return won and int(won[1].replace(",", ""))
