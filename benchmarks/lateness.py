"""How long things take to appear. A pacer meets any limit on calls by making them wait."""

from collections import defaultdict
from typing import Any

from benchmarks.harness import Game, LoadHarness, turn_on
from tests.standin import DM

Place = tuple[int, int]  # A channel, and the viewer of an ephemeral message or 0.


def percentile(values: list[float], rank: int) -> float:
    return sorted(values)[len(values) * rank // 100] if values else 0


class Lateness:
    def __init__(self, harness: LoadHarness) -> None:
        self._discord = harness.discord
        self._seconds: dict[str, list[float]] = {"turn": [], "deal": [], "move": []}
        self._awaited: dict[Place, list[tuple[str, Any, float]]] = defaultdict(list)
        harness.discord.watchers.append(self._shown)

    def follow(self, game: Game) -> None:
        table, before = game.table, game.table.view.turn

        def changed() -> None:
            nonlocal before
            view, now = table.view, self._discord.now()
            if view.turn == before:
                return
            dealt, before = view.turn.hand != before.hand, view.turn
            for player in view.players if dealt else ():
                if player.position is not None:
                    self._awaited[DM + player.id, 0].append(("deal", view.turn, now))
            if view.actor:
                guest = game.guests[view.actor.id]
                places = {"board": (game.channel, 0), "panel": (game.channel, guest.id)}
                place = places.get(guest.habit, (DM + guest.id, 0))
                self._awaited[place].append(("turn", view.turn, now))
                # Where everyone plays by DM, the table message rightly stands still.
                if any(each.habit != "dm" for each in game.guests.values()):
                    self._awaited[game.channel, 0].append(("move", view.turn, now))

        table.watchers.append(changed)

    def _shown(self, message: Any) -> None:
        place, turn = (message.channel, message.viewer), turn_on(message)
        if not self._awaited.get(place):
            return
        waiting, self._awaited[place] = self._awaited[place], []
        for kind, wanted, since in waiting:
            if kind == "deal":
                done = message.posted >= since and not message.content
            else:
                done = turn is not None and turn >= wanted
            # A move that was overtaken by the end of its hand is shown by the result.
            if done or (kind == "move" and turn is None and b'"lb:cards:' in message.raw):
                self._seconds[kind].append(self._discord.now() - since)
            else:
                self._awaited[place].append((kind, wanted, since))

    def reset(self) -> None:
        for seconds in self._seconds.values():
            seconds.clear()

    def figures(self) -> dict[str, float]:
        """What has still not appeared counts as late by its age."""
        seconds = {kind: [*values] for kind, values in self._seconds.items()}
        for waiting in self._awaited.values():
            for kind, _, since in waiting:
                seconds[kind].append(self._discord.now() - since)
        return {
            "turn_shown_p99_s": round(percentile(seconds["turn"], 99), 2),
            "deal_to_dm_p99_s": round(percentile(seconds["deal"], 99), 2),
            "move_to_table_p99_s": round(percentile(seconds["move"], 99), 2),
        }
