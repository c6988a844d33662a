"""What each route does to servers, channels and messages, and what the gateway then says."""

import math
import re
from collections import OrderedDict
from itertools import count

import orjson
from discord import ChannelType

from bot.ui.permissions import INVITE
from tests.standin.events import Calendar
from tests.standin.limits import Refused, Window, too_fast
from tests.standin.models import (
    BOT,
    DM,
    EPHEMERAL,
    FLAGS,
    FORUMS,
    V2,
    VOICE,
    Channel,
    Message,
    Role,
    Server,
    user_json,
)
from tests.standin.payloads import message_problem, modal_problem

ANSWER_WITHIN, NONCE_LIFE, FORGET_TOKENS = 3, 180, 901
DISCORD_EPOCH = 1_420_070_400
ROUTES = {}
_tokens = count()  # discord.py keeps a lock for each token, which can outlive a scenario.
_THREADS = {  # The kind that each kind of channel holds.
    ChannelType.text: ChannelType.public_thread,
    ChannelType.news: ChannelType.news_thread,
    **dict.fromkeys(FORUMS, ChannelType.public_thread),
}
_CHANNEL, _HOOK = "channels/{channel_id}", "webhooks/{webhook_id}/{webhook_token}"
_SERVER, _APPLICATION = "guilds/{guild_id}", "applications/{application_id}"
_EVENTS = f"{_SERVER}/scheduled-events"


def route(method, *paths):
    def register(handler):
        ROUTES.update({(method, path): handler for path in paths})
        return handler

    return register


def _drop_oldest(entries, too_old):
    while entries and too_old(entries[first := next(iter(entries))]):
        del entries[first]


def _roles_pinged(channel, message, allowed):
    """One that isn't mentionable takes Mention Everyone. Without that, Discord says nothing."""
    roles, any_role = channel.server.roles, channel.permissions & FLAGS["mention_everyone"]
    named = [roles.get(int(number)) for number in re.findall(r"<@&(\d+)>", message.text)]
    listed = roles if "roles" in allowed.get("parse", ()) else [*map(int, allowed["roles"])]
    return tuple(r.id for r in named if r and r.id in listed and (r.mentionable or any_role))


class Api:
    def __init__(self, now, epoch, latency, *, keep=200, echo_edits=True):
        """It keeps the last `keep` messages of a channel, and as many for each viewer."""
        self.now, self.epoch, self.latency = now, epoch, latency
        self.keep, self.echo_edits = keep, echo_edits
        self.application = {
            **{"id": str(BOT), "name": "Lowball", "description": "", "icon": None, "flags": 0},
            **{"bot_public": False, "bot_require_code_grant": False, "verify_key": ""},
            **{"owner": user_json(1), "interactions_endpoint_url": None},
        }
        self.commands, self.emojis = [], []
        self.servers, self.channels, self.interactions = {}, {}, OrderedDict()
        self.gateway = None  # While the bot is connected: takes an event's name and data.
        self.gateway_url = ""
        self.watchers = []  # Each is called with every message that the bot posts or edits.
        self.closed_dms = set()
        self.orphans = {}  # Messages headed "Original message was deleted" by the bot's doing.
        self.public_followups = self.unanswered = 0
        self._messages, self._calendars = {}, {}
        self._nonces, self._gone, self._excused = OrderedDict(), OrderedDict(), OrderedDict()
        self._openings, self._last_id = Window(20, 10), 0

    def wall_time(self):
        return self.epoch + self.now()

    def new_id(self):
        stamp = int((self.wall_time() - DISCORD_EPOCH) * 1000) << 22
        self._last_id = max(self._last_id + 1, stamp)
        return self._last_id

    def emit(self, event, data):
        if self.gateway:
            self.gateway(event, data)

    def _announce(self, server, event, data):
        """The gateway says nothing of a server that the bot is not on."""
        if server.has_bot:
            self.emit(event, data)

    @property
    def _joined(self):
        return {number: server for number, server in self.servers.items() if server.has_bot}

    def greeting(self):
        """The events that start a session."""
        away = [{"id": str(server), "unavailable": True} for server in self._joined]
        ready = {"user": user_json(BOT), "application": self.application, "guilds": away}
        yield "READY", ready | {"shard": [0, 1], "session_id": "1"}
        for server in self._joined.values():
            yield "GUILD_CREATE", server.gateway_json() | {"unavailable": False}

    # What people do.

    def server(self, number, *, permissions=None, bot=None):
        """`bot` invites or removes it. Its commands are installed either way."""
        if number not in self.servers:
            self.servers[number] = Server(number, INVITE.value, has_bot=False)
            bot = bot is not False
        server = self.servers[number]
        if bot not in (None, server.has_bot):
            server.has_bot = bot
            if bot:
                self.emit("GUILD_CREATE", server.gateway_json())
            else:
                self.emit("GUILD_DELETE", {"id": str(number)})
        if permissions is not None:
            server.permissions = permissions
            role = server.json()["roles"][0]
            self._announce(server, "GUILD_ROLE_UPDATE", {"guild_id": str(number), "role": role})
        return server

    def channel(self, number, server=1, *, denied=None, kind="text"):
        """`kind` is the name of a `ChannelType`. `denied` is the overwrite for @everyone."""
        if number not in self.channels:
            home = self.server(server)
            made = Channel(number, home, kind=ChannelType[kind])
            self.channels[number] = home.channels[number] = made
            self._announce(home, "CHANNEL_CREATE", made.json())
        channel = self.channels[number]
        if denied is not None:
            self.overwrite(number, channel.server.id, denied=denied)
        return channel

    def thread(self, parent, owner, name="Poker night"):
        """In a forum, this is a post."""
        parent = self.channels[parent]
        thread = Channel(self.new_id(), parent.server, parent, name, _THREADS[parent.kind], owner)
        self.channels[thread.id] = parent.server.channels[thread.id] = thread
        self._announce(parent.server, "THREAD_CREATE", thread.json() | {"newly_created": True})
        return thread

    def overwrite(self, channel, target, *, allowed=0, denied=0):
        """For the id of a role or a user."""
        changed = self.channels[channel]
        changed.overwrites[target] = allowed, denied
        self._announce(changed.server, "CHANNEL_UPDATE", changed.json())

    def role(self, number, server=1, *, permissions=0, mentionable=False):
        home = self.server(server)
        event = "GUILD_ROLE_UPDATE" if number in home.roles else "GUILD_ROLE_CREATE"
        role = home.roles[number] = Role(number, permissions, mentionable)
        self._announce(home, event, {"guild_id": str(server), "role": role.json()})
        return role

    def delete_role(self, number, server=1):
        home = self.servers[server]
        del home.roles[number]
        for channel in home.channels.values():
            channel.overwrites.pop(number, None)
        self._announce(home, "GUILD_ROLE_DELETE", {"guild_id": str(server), "role_id": str(number)})

    def set_roles(self, user, *roles, server=1):
        """Without a privileged intent, the gateway tells the bot only of its own."""
        home = self.servers[server]
        home.held[user] = [role.id for role in roles]
        if user == BOT:
            member = home.member_json(BOT) | {"guild_id": str(server)}
            self._announce(home, "GUILD_MEMBER_UPDATE", member)

    def calendar(self, server=1):
        """Its scheduled events. The bot lacks the intent, so the gateway says nothing of them."""
        if server not in self._calendars:
            self._calendars[server] = Calendar(self.server(server), self.wall_time, self.new_id)
        return self._calendars[server]

    def dm(self, user):
        if DM + user not in self.channels:
            self.channels[DM + user] = Channel(DM + user)
        return self.channels[DM + user]

    def messages(self, channel, viewer=0):
        """Oldest first. With a `viewer`, those that only they can see."""
        found = self.channels.get(channel)
        return found.shown.get(viewer, []) if found else []

    def kick(self, user, server=1):
        """Without a privileged intent, the gateway says nothing."""
        self.servers[server].kicked.add(user)

    def close_dms(self, user):
        self.closed_dms.add(user)

    def archive(self, thread, archived=True):
        self.channels[thread].archived = archived
        self._announce(self.channels[thread].server, "THREAD_UPDATE", self.channels[thread].json())

    def delete_message(self, message):
        self.excuse(message.id)
        self._remove(message)

    def delete_channel(self, number):
        self.excuse(number)
        self._remove_channel(self.channels[number])

    def chat(self, channel, user, words):
        message = Message(self.new_id(), channel.id, 0, self.now(), author=user, content=words)
        self._add(channel, message)
        return message

    def excuse(self, number):
        """The bot can't be blamed for not knowing that this message or channel is gone."""
        self._excused[number] = True
        _drop_oldest(self._excused, lambda _: len(self._excused) > 2000)

    def begin(self, interaction):
        """Gives its id and token."""
        number = self.new_id()
        _drop_oldest(self.interactions, lambda old: old.created + FORGET_TOKENS < self.now())
        token = f"token{next(_tokens)}"
        self.interactions[token] = interaction
        return number, token

    # Messages.

    def reach(self, number, *, by_token=False):
        channel = self.channels.get(number)
        if channel is None:
            raise Refused(404, 10003, "Unknown Channel", injected=number in self._excused)
        member = channel.server is None or channel.server.has_bot
        if not (by_token or (member and channel.permissions & FLAGS["view_channel"])):
            raise Refused(403, 50001, "Missing Access", injected=True)
        return channel

    def _require(self, channel, permission):
        if not channel.permissions & FLAGS[permission]:
            taken = bool(INVITE.value & FLAGS[permission])
            raise Refused(403, 50013, f"Missing Permissions: {permission}", injected=taken)

    def _require_chat(self, channel):
        """The docs ask Connect for reading a voice channel's chat. Assume it for writing too."""
        if channel.kind in FORUMS:
            raise Refused(400, 50008, "Cannot send messages in a non-text channel")
        if channel.kind in VOICE and not channel.permissions & FLAGS["connect"]:
            raise Refused(403, 50001, "Missing Access", injected=True)

    def _write(self, message, body, files):
        flags = message.flags | (body.get("flags") or 0) & V2
        if problem := message_problem({"content": message.content} | body, files, flags & V2):
            raise Refused(400, 50035, problem)
        content, raw = body.get("content", message.content) or "", message.raw
        if "components" in body:
            # Copied, since orjson's own buffer is several times the size.
            raw = memoryview(orjson.dumps(body["components"] or [])).tobytes()
        names = tuple(files) if files or "attachments" in body else message.files
        if not (content or names or raw != b"[]" or body.get("embeds")):
            raise Refused(400, 50006, "Cannot send an empty message")
        message.flags, message.content, message.raw, message.files = flags, content, raw, names
        message.changed = self.now()

    def _post(self, channel, body, files, viewer=0, reply_to=0, *, thinking=False):
        flags = (body.get("flags") or 0) & (V2 | EPHEMERAL if viewer else V2)
        viewer = viewer if flags & EPHEMERAL else 0
        message = Message(self.new_id(), channel.id, flags, self.now(), viewer, reply_to=reply_to)
        if not thinking:
            self._write(message, body, files)
        allowed = body.get("allowed_mentions") or {"parse": ["users"]}
        anyone, listed = "users" in allowed.get("parse", ()), [*map(int, allowed.get("users", ()))]
        if anyone or listed:
            named = map(int, re.findall(r"<@(\d+)>", message.text))
            message.pings = tuple(user for user in named if anyone or user in listed)
        if channel.server and (allowed.get("roles") or "roles" in allowed.get("parse", ())):
            message.role_pings = _roles_pinged(channel, message, allowed)
        if parent := self._messages.get(reply_to):
            parent.replies = (*parent.replies[-self.keep :], message.id)
        elif reply_to in self._gone and reply_to not in self._excused:
            self.orphans[message.id] = message
        if channel.archived:
            self.archive(channel.id, False)
        self._add(channel, message)
        for watcher in self.watchers:
            watcher(message)
        return message

    def _add(self, channel, message):
        shown = channel.shown.setdefault(message.viewer, [])
        shown.append(message)
        self._messages[message.id] = message
        if len(shown) > self.keep:
            # One that is still being edited is kept, however far up it is.
            old = min(shown[:3], key=lambda each: each.changed)
            shown.remove(old)
            del self._messages[old.id]
            channel.forgotten = max(channel.forgotten, old.id)
        self._echo("MESSAGE_CREATE", channel, message)

    def _echo(self, event, channel, message):
        if channel.server and channel.server.has_bot and not message.viewer:
            data = message.json() | {"guild_id": str(channel.server.id)}
            # Others' words need a privileged intent.
            self.emit(event, data if message.author == BOT else data | {"content": ""})

    def _find(self, channel, number):
        message = self._messages.get(number)
        if message is None and 0 < number <= channel.forgotten and number not in self._gone:
            return Message(number, channel.id, 0, self.now(), deleted=True)
        if message is None or message.channel != channel.id:
            raise Refused(404, 10008, "Unknown Message", injected=number in self._excused)
        return message

    def _edit(self, channel, message, body, files):
        if channel.archived:
            raise Refused(400, 50083, "Thread is archived", injected=True)
        self._write(message, body, files)
        if not message.deleted:
            if self.echo_edits:
                self._echo("MESSAGE_UPDATE", channel, message)
            for watcher in self.watchers:
                watcher(message)
        return message

    def _remove(self, message):
        self._gone[message.id] = self.now()
        _drop_oldest(self._gone, lambda _: len(self._gone) > 2000)
        self.orphans.pop(message.id, None)
        if self._messages.pop(message.id, None):
            channel, message.deleted = self.channels[message.channel], True
            channel.shown[message.viewer].remove(message)
            self._echo("MESSAGE_DELETE", channel, message)

    def _remove_as_bot(self, message):
        self._remove(message)
        self.orphans |= {n: self._messages[n] for n in message.replies if n in self._messages}

    def _remove_channel(self, channel):
        for thread in [each for each in channel.server.channels.values() if each.parent is channel]:
            self.delete_channel(thread.id)
        del self.channels[channel.id], channel.server.channels[channel.id]
        for shown in channel.shown.values():
            for message in shown:
                del self._messages[message.id]
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self._announce(channel.server, event, channel.json())

    # With the bot's token.

    @route("POST", f"{_CHANNEL}/messages")
    def _send(self, request, channel, body):
        if channel.server is None:
            user = channel.id - DM
            if user in self.closed_dms:
                raise Refused(403, 50007, "Cannot send messages to this user", injected=True)
            servers = self.servers.values()
            if servers and all(user in each.kicked or not each.has_bot for each in servers):
                raise Refused(403, 50278, "No mutual guilds", injected=True)
        self._require_chat(channel)
        self._require(channel, "send_messages_in_threads" if channel.parent else "send_messages")
        if request.files:
            self._require(channel, "attach_files")
        if reply_to := int((body.get("message_reference") or {}).get("message_id", 0)):
            self._require(channel, "read_message_history")
        _drop_oldest(self._nonces, lambda old: old.posted + NONCE_LIFE < request.at)
        nonce = str(body.get("nonce", ""))
        if body.get("enforce_nonce") and nonce in self._nonces:
            return self._nonces[nonce].json()
        message = self._post(channel, body, request.files, reply_to=reply_to)
        if nonce:
            self._nonces[nonce] = message
        return message.json()

    def _own(self, request, channel):
        self._require_chat(channel)
        message = self._find(channel, request.ids[1])
        if message.viewer:
            raise Refused(404, 10008, "an ephemeral message needs its token")
        if message.author != BOT:
            raise Refused(403, 50005, "someone else's message")
        return message

    @route("PATCH", f"{_CHANNEL}/messages/{{message_id}}")
    def _edit_own(self, request, channel, body):
        message = self._own(request, channel)
        if request.files:
            self._require(channel, "attach_files")
        old = request.at > message.posted + 3600
        if wait := old and channel.buckets.setdefault("old", Window(3, 6)).wait(request.at):
            # Neither documented nor announced in headers, so a bot need only survive it.
            channel.buckets[f"PATCH {request.route}"].used -= 1
            raise too_fast(wait, "over 3 edits of old messages in 6 s", code=30046, injected=True)
        return self._edit(channel, message, body, request.files).json()

    @route("DELETE", f"{_CHANNEL}/messages/{{message_id}}")
    def _delete_own(self, request, channel, body):
        self._remove_as_bot(self._own(request, channel))

    @route("GET", _CHANNEL)
    def _channel(self, request, channel, body):
        return channel.json()

    @route("POST", f"{_CHANNEL}/threads", f"{_CHANNEL}/messages/{{message_id}}/threads")
    def _open_thread(self, request, parent, body):
        if not parent.server or parent.kind not in _THREADS:
            raise Refused(400, 50024, "Cannot execute action on this channel type")
        if parent.kind in FORUMS:
            raise Refused(400, 50035, "a post in a forum starts with a message")
        if len(request.ids) == 1 and body.get("type") != _THREADS[parent.kind].value:
            raise Refused(400, 50035, "not this channel's type of public thread")
        if not 1 <= len(body["name"]) <= 100:
            raise Refused(400, 50035, "a thread's name has 1 to 100 characters")
        self._require(parent, "create_public_threads")
        return self.thread(parent.id, BOT, body["name"]).json()

    @route("PATCH", _CHANNEL)
    def _change_channel(self, request, channel, body):
        if not channel.parent or body.get("locked") or channel.owner != BOT:
            self._require(channel, "manage_threads" if channel.parent else "manage_channels")
        channel.name = body.get("name", channel.name)
        self.archive(channel.id, body.get("archived", channel.archived))
        return channel.json()

    @route("DELETE", _CHANNEL)
    def _delete_channel(self, request, channel, body):
        self._require(channel, "manage_threads" if channel.parent else "manage_channels")
        self._remove_channel(channel)
        return channel.json()

    @route("POST", "users/@me/channels")
    def _open_dm(self, request, _, body):
        if self._openings.wait(request.at):
            raise Refused(400, 40003, "You are opening direct messages too fast")
        return self.dm(int(body["recipient_id"])).json()

    @route("GET", "users/@me")
    def _me(self, *_):
        return user_json(BOT)

    @route("GET", "users/@me/guilds")
    def _my_servers(self, request, *_):
        query = request.query or {}
        after, most = int(query.get("after", 0)), int(query.get("limit", 200))
        return [
            {"id": str(number), "name": server.name, "permissions": str(server.permissions)}
            | {"icon": None, "owner": False, "features": []}
            for number, server in sorted(self._joined.items())
            if number > after
        ][:most]

    def _server(self, request):
        server = self.servers.get(request.ids[0])
        if not (server and server.has_bot):
            raise Refused(404, 10004, "Unknown Guild", injected=bool(server))
        return server

    @route("GET", _SERVER)
    def _one_server(self, request, *_):
        return self._server(request).json()

    @route("GET", f"{_SERVER}/channels", f"{_SERVER}/roles")
    def _server_list(self, request, *_):
        return self._server(request).gateway_json()[request.route.rpartition("/")[2]]

    @route("GET", f"{_SERVER}/members/{{user_id}}")
    def _member(self, request, *_):
        if request.ids[1] in self._server(request).kicked:
            raise Refused(404, 10007, "Unknown Member", injected=True)
        return self._server(request).member_json(request.ids[1])

    @route("GET", _EVENTS)
    def _events(self, request, *_):
        return [event.json() for event in self.calendar(self._server(request).id).open]

    @route("POST", _EVENTS)
    def _create_event(self, request, _, body):
        return self.calendar(self._server(request).id).create(body).json()

    @route("PATCH", f"{_EVENTS}/{{guild_scheduled_event_id}}")
    def _edit_event(self, request, _, body):
        return self.calendar(self._server(request).id).edit(request.ids[1], body).json()

    @route("DELETE", f"{_EVENTS}/{{guild_scheduled_event_id}}")
    def _delete_event(self, request, *_):
        self.calendar(self._server(request).id).delete(request.ids[1])

    @route("GET", "oauth2/applications/@me", "applications/@me")
    def _application(self, *_):
        return self.application

    @route("GET", "gateway/bot")
    def _gateway(self, *_):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self.gateway_url, "shards": 1, "session_start_limit": starts}

    @route("GET", f"{_APPLICATION}/emojis")
    def _emojis(self, *_):
        return {"items": self.emojis}

    @route("POST", f"{_APPLICATION}/emojis")
    def _add_emoji(self, request, _, body):
        if any(emoji["name"] == body["name"] for emoji in self.emojis):
            raise Refused(400, 50035, "an emoji has that name already")
        self.emojis.append({"id": str(self.new_id()), "name": body["name"]})
        return self.emojis[-1]

    @route("PATCH", f"{_APPLICATION}/emojis/{{emoji_id}}")
    def _rename_emoji(self, request, _, body):
        [emoji] = [each for each in self.emojis if int(each["id"]) == request.ids[1]]
        emoji["name"] = body["name"]
        return emoji

    @route("GET", f"{_APPLICATION}/commands")
    def _commands(self, *_):
        return self.commands

    @route("PUT", f"{_APPLICATION}/commands")
    def _sync(self, request, _, body):
        ours = {"application_id": str(BOT), "version": "1"}
        ids = {command["name"]: command["id"] for command in self.commands}  # They last.
        self.commands = [
            command | ours | {"id": ids.get(command["name"]) or str(self.new_id())}
            for command in body
        ]
        return self.commands

    # With an interaction's token.

    @route("POST", "interactions/{interaction_id}/{interaction_token}/callback")
    def _answer(self, request, interaction, body):
        if interaction and interaction.answer:
            raise Refused(400, 40060, "Interaction has already been acknowledged")
        if interaction is None or request.at > interaction.created + ANSWER_WITHIN:
            raise Refused(404, 10062, "Unknown interaction")
        kind, data, message = body["type"], body.get("data") or {}, None
        allowed = {2: (4, 5, 9), 3: (4, 5, 6, 7, 9), 4: (8,), 5: (4, 5, 6, 7)}[interaction.kind]
        if kind not in allowed or (kind in (6, 7) and not interaction.clicked):
            raise Refused(400, 50035, f"an answer of type {kind} is not allowed here")
        channel, clicked = self.reach(interaction.channel.id, by_token=True), interaction.clicked
        if self._gone.get(clicked, math.inf) <= interaction.created + 1.5 * self.latency:
            interaction.disturbed = True  # Its deletion was on the way before the click was.
            self.excuse(clicked)
        if kind in (4, 5):
            user, thinking = interaction.user, kind == 5
            message = self._post(channel, data, request.files, user, clicked, thinking=thinking)
        elif kind == 7:
            message = self._edit(channel, self._find(channel, clicked), data, request.files)
        elif kind == 9 and (problem := modal_problem(data)):
            raise Refused(400, 50035, problem)
        interaction.answer = kind
        interaction.original = message.id if message else clicked * (kind == 6)
        interaction.tell(body, message)
        answer = {"interaction": {"id": str(request.ids[0]), "type": interaction.kind}}
        if message:
            answer["interaction"] |= {
                "response_message_id": str(message.id),
                "response_message_loading": kind == 5,
                "response_message_ephemeral": bool(message.viewer),
            }
            answer["resource"] = {"type": kind, "message": message.json()}
        return answer

    @route("POST", _HOOK)
    def _follow_up(self, request, interaction, body):
        channel = interaction.channel
        channel.followups = channel.followups or Window(30, 60)
        if wait := channel.followups.wait(request.at):
            raise too_fast(wait, "over 30 follow-ups a minute in a channel")
        message = self._post(channel, body, request.files, interaction.user, interaction.original)
        interaction.followups += (message.id,)
        self.public_followups += bool(channel.server and not message.viewer)
        return message.json()

    def _through(self, request, interaction):
        number = request.ids[2] if len(request.ids) > 2 else interaction.original
        if number != interaction.original and number not in interaction.followups:
            raise Refused(404, 10008, "a token reaches only its own messages")
        return self._find(interaction.channel, number)

    @route("GET", f"{_HOOK}/messages/{{message_id}}", f"{_HOOK}/messages/@original")
    def _read_through(self, request, interaction, body):
        return self._through(request, interaction).json()

    @route("PATCH", f"{_HOOK}/messages/{{message_id}}", f"{_HOOK}/messages/@original")
    def _edit_through(self, request, interaction, body):
        message = self._through(request, interaction)
        return self._edit(interaction.channel, message, body, request.files).json()

    @route("DELETE", f"{_HOOK}/messages/{{message_id}}", f"{_HOOK}/messages/@original")
    def _delete_through(self, request, interaction, body):
        self._remove_as_bot(self._through(request, interaction))
