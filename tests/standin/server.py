"""One request in, one response out: who may ask, how often, and what went wrong."""

import asyncio
import time
from collections import Counter, deque
from dataclasses import dataclass, field
from random import Random

import orjson

from tests.standin import payloads
from tests.standin.api import ROUTES, Api
from tests.standin.limits import (
    DROP,
    DROP_AFTER,
    HANG,
    Bucket,
    Delay,
    Fault,
    Penalty,
    Refused,
    Window,
    too_fast,
)
from tests.standin.models import TOKEN

TOKEN_LIFE = 900
_NAMES = {
    **{"channels": "{channel_id}", "messages": "{message_id}", "guilds": "{guild_id}"},
    **{"members": "{user_id}", "applications": "{application_id}", "emojis": "{emoji_id}"},
    **{"webhooks": "{webhook_id}", "{webhook_id}": "{webhook_token}"},
    **{"interactions": "{interaction_id}", "{interaction_id}": "{interaction_token}"},
    "scheduled-events": "{guild_scheduled_event_id}",
}


@dataclass(slots=True, repr=False)
class Request:
    method: str
    path: str  # Such as channels/11/messages.
    text: str | bytes | None = None
    files: dict = field(default_factory=dict)  # Sizes, by name.
    authorization: str | None = None
    query: dict | None = None
    slow: bool = False  # If so, it is not to blame for what has changed by the time it arrives.
    # The rest is filled in on arrival.
    route: str = ""  # The path as Discord's description has it.
    ids: tuple = ()
    at: float = 0
    status: int | str = 0
    code: int = 0
    why: str = ""

    @property
    def body(self):
        return orjson.loads(self.text or "{}")

    @property
    def limited(self):
        """Whether it counts against the global 50 a second."""
        return not self.path.startswith(("webhooks", "interactions"))

    @property
    def bucket(self):
        return (self.method, self.route, *self.ids[:1]) if self.limited else self.ids[1]

    def __repr__(self):
        outcome = f"{self.status} {self.code or ''} {self.why}".strip()
        return f"{self.at:.3f} {self.method} {self.path} -> {outcome}"


class Headers(dict):
    """Keys are kept in lower case."""

    def __getitem__(self, key):
        return super().__getitem__(key.lower())

    def __contains__(self, key):
        return super().__contains__(key.lower())

    def get(self, key, default=None):
        return super().get(key.lower(), default)


class Discord(Api):
    def __init__(self, *, latency=0.0, seed=0, described=True, epoch=1_800_000_000, **options):
        """`latency` is the mean time each way. `described` checks bodies against OpenAPI."""
        self._loop = asyncio.get_running_loop()
        virtual = hasattr(self._loop, "thread_time")
        epoch = epoch if virtual else time.time() - self._loop.time()
        super().__init__(self._loop.time, epoch, latency, **options)
        self._rng = Random(seed)
        self.described = described and payloads.DESCRIPTION.exists()
        self.faults, self.delays = [], []
        self.attachments = {}  # By address, until the bot fetches them.
        self.log = deque(maxlen=1000)
        self.calls = Counter()  # "limited" by the global 50 a second, or "free".
        self.statuses = Counter()
        self.invalid = Counter()  # By route and reason: those that nobody injected.
        self.examples = {}  # The first request of each of those kinds.
        self._global, self._buckets = Window(50, 1), {}
        self._hung_up_at = -1

    def delay(self):
        return self.latency and self.latency * (0.5 + self._rng.random())

    def inject(self, rule):
        """`rule(request)` gives None, a status and an error code, HANG, DROP or DROP_AFTER."""
        self.faults.append(rule)
        return rule

    def fail(self, status, code=0, **which):
        """A 429 made this way names no wait, as Cloudflare's doesn't. See `rate_limit`."""
        return self.inject(Fault((status, code), **which))

    def hang(self, **which):
        return self.inject(Fault(HANG, **which))

    def disconnect(self, *, after=False, **which):
        """With `after`, the request takes effect and only its response is lost."""
        return self.inject(Fault(DROP_AFTER if after else DROP, **which))

    def rate_limit(self, seconds, **which):
        """Global, unless a method or path is given. It starts with the next such request."""
        in_flight = 0.05 + 3 * self.latency
        return self.inject(Penalty(seconds, everywhere=not which, in_flight=in_flight, **which))

    def slow_uploads(self, seconds, *, after=False, **which):
        """They land that late, even if the bot has hung up. With `after`, the response is late."""
        delay = Delay(after=seconds) if after else Delay(before=seconds)
        self.delays.append(Fault(delay, uploads=True, **which))
        return self.delays[-1]

    async def deliver(self, request):
        """`handle`, after any delay."""
        delay = next(filter(None, (rule(request) for rule in self.delays)), None)
        if delay is None:
            return self.handle(request)
        request.slow, landed = True, self._loop.create_future()
        self._loop.call_later(delay.before, lambda: landed.set_result(self.handle(request)))
        response = await asyncio.shield(landed)
        await asyncio.sleep(delay.after)
        return response

    def heal(self):
        self.faults.clear()
        self.delays.clear()

    def hung_up(self):
        """The bot has stopped, and the next one can't know what this one was told."""
        self._hung_up_at = self.now()
        for interaction in self.interactions.values():
            interaction.disturbed |= not interaction.answer
        for fault in self.faults:
            if isinstance(fault, Penalty):
                fault.told.clear()

    def problems(self):
        found = [f"{count} like {self.examples[kind]}" for kind, count in self.invalid.items()]
        if self.unanswered:
            found.append(f"{self.unanswered} interactions had no answer within 3 seconds")
        if self.orphans:
            example = next(iter(self.orphans.values()))
            found.append(f"{len(self.orphans)} replies to a deleted message, like {example}")
        if self.public_followups:
            found.append(f"{self.public_followups} public follow-ups in a server")
        return found

    def check(self):
        assert not self.problems(), "\n".join(self.problems())

    def handle(self, request):
        """Gives a status, headers and JSON. The status is HANG or DROP if there is no response."""
        self._arrive(request)
        headers = Headers({"content-type": "application/json", "via": "1.1 google"})
        fault = next(filter(None, (rule(request) for rule in self.faults)), None)
        interaction = None if request.limited else self.interactions.get(request.ids[1])
        status = fault[0] if isinstance(fault, tuple) else getattr(fault, "status", None)
        words_would_do = status not in (401, 404, 429)  # Those are about the token, not the file.
        if interaction and request.files and (fault or request.slow) and words_would_do:
            interaction.raced = True  # That is no excuse for leaving it unanswered.
        elif interaction and fault:
            interaction.disturbed = True
        status, body = fault, None
        try:
            if isinstance(fault, Refused):
                raise fault
            if isinstance(fault, tuple):
                if fault[0] == 429:
                    del headers["via"]
                raise Refused(*fault, "injected", injected=True)
            if fault in (None, DROP_AFTER):
                body = self._serve(request, interaction, headers)
                status = 204 if body is None else 200
        except Refused as refusal:
            status, body = refusal.status, refusal.body
            headers.update(refusal.headers)
            request.code, request.why = refusal.code, refusal.why
            follows = (
                interaction and interaction.disturbed and refusal.code in (10015, 10062, 40060)
            )
            raced = request.slow or (interaction and interaction.raced and refusal.code == 40060)
            if not (refusal.injected or follows or raced):
                kind = request.method, request.route, status, refusal.code, refusal.why
                self.invalid[kind] += 1
                self.examples.setdefault(kind, request)
        if fault and request.method == "DELETE":
            # The bot can't know whether it went.
            original = interaction and request.path.endswith("@original")
            self.excuse(interaction.original if original else request.ids[-1])
        request.status = status = DROP if fault == DROP_AFTER else status
        self.statuses[status] += 1
        if body is None:
            del headers["content-type"]
        return status, headers, b"" if body is None else orjson.dumps(body)

    def _arrive(self, request):
        self.arrived = time.perf_counter()  # So that checking an answer isn't part of its time.
        route, ids = [""], []
        for word in request.path.split("/"):
            if word[:1] != "@" and (name := _NAMES.get(route[-1])):
                ids.append(int(word) if word.isdecimal() else word)
                word = name
            route.append(word)
        request.route, request.ids, request.at = "/".join(route[1:]), ids, self.now()
        self.calls["limited" if request.limited else "free"] += 1
        self.log.append(request)

    def _serve(self, request, interaction, headers):
        method, route, now = request.method, request.route, request.at
        if (method, route) not in ROUTES:
            raise Refused(404, 0, "the stand-in has no such route")
        if request.limited:
            if request.authorization != f"Bot {TOKEN}":
                raise Refused(401, 0, "401: Unauthorized")
            if wait := self._global.wait(now):
                raise too_fast(wait, "over 50 a second", everywhere=True)
            if route.startswith("channels"):
                subject = self.reach(request.ids[0])
                buckets, key, allowance = subject.buckets, f"{method} {route}", (5, 5)
            else:
                subject, buckets, key, allowance = None, self._buckets, request.bucket, (50, 1)
            if key not in buckets:
                buckets[key] = Bucket(f"{method} {route}", *allowance)
            buckets[key].take(now, self.epoch, headers, self._hung_up_at)
        elif route.startswith("webhooks"):
            if (subject := interaction) is None or now > interaction.created + TOKEN_LIFE:
                raise Refused(401, 50027, "Invalid Webhook Token")
            if not interaction.answer:
                raise Refused(404, 10015, "Unknown Webhook")
            interaction.bucket = interaction.bucket or Bucket("webhook", 5, 2)
            interaction.bucket.take(now, self.epoch, headers)
            self.reach(interaction.channel.id, by_token=True)
        else:
            subject = interaction
        body = request.body
        checked = self.described and request.text
        if checked and (problem := payloads.description_problem(method, route, body)):
            raise Refused(400, 50035, problem)
        return ROUTES[method, route](self, request, subject, body)
