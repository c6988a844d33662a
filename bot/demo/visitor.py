"""One open page: what its person sees, and what they do."""

from dataclasses import dataclass, field
from math import inf
from typing import Annotated, Literal

import discord
import simcord
from pydantic import Base64Bytes, BaseModel, Field, TypeAdapter

from bot.demo.commands import Commands
from bot.demo.messages import Json, file_path, menu_of, message_json
from bot.demo.simcord_internals import click_as_drawn, picture_size
from bot.demo.simulation import Simulation
from bot.errors import Refusal

SHOWN = 100  # The newest messages of each channel.
FAILED = "This interaction failed."


class Request(BaseModel):
    place: int
    at: float = inf  # When the person acted, by the page's clock.


class Say(Request):
    do: Literal["say"]
    text: str = Field(min_length=1, max_length=2000)


class Run(Request):
    do: Literal["run"]
    command: str
    options: dict[str, str]
    files: dict[str, Base64Bytes] = {}  # By option.


class Complete(Request):
    do: Literal["complete"]
    command: str
    option: str
    text: str


class Press(Request):
    """A button, or with a `value`, a select."""

    do: Literal["press"]
    message: int
    id: str = Field(min_length=1, max_length=100)
    value: str | None = None


class Submit(Request):
    do: Literal["submit"]
    values: dict[str, str]


Action = Say | Run | Complete | Press | Submit
ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="do")])


@dataclass
class Shared:
    """What all the pages have in common."""

    simulation: Simulation
    commands: Commands
    files: dict[str, discord.Attachment] = field(default_factory=dict)  # By path.
    _sizes: dict[str, tuple[int, int]] = field(default_factory=dict)

    def size_of(self, path: str) -> tuple[int, int]:
        if path not in self._sizes:
            self._sizes[path] = picture_size(self.simulation.env, self.files[path].url)
        return self._sizes[path]


class Visitor:
    def __init__(self, shared: Shared, person: simcord.MemberActor) -> None:
        self._shared, self._simulation, self._person = shared, shared.simulation, person
        self._modal: simcord.InteractionResult | None = None

    def places(self) -> list[Json]:
        return [self._place_json(place) for place in self._simulation.places(self._person)]

    def _place_json(self, place: simcord.ChannelHandle) -> Json:
        person, shared, answers = self._person, self._shared, self._simulation.answers
        messages = place.history(viewer=self._actor(place))[-SHOWN:]
        shared.files |= {file_path(a.url): a for each in messages for a in each.attachments}
        pictures = {
            path: shared.size_of(path)
            for message in messages
            for each in message.attachments
            if (path := file_path(each.url)).endswith(".png")
        }
        return {
            "id": str(place.id),
            "pictures": pictures,
            "kind": "thread" if place.is_thread else "channel" if place.guild else "dm",
            "name": place.name if place.guild else "Lowball",
            "commands": person.available_commands(place)
            if place.guild
            else person.user.available_commands(),
            "messages": [message_json(m, person.id, answers.get(m.id)) for m in messages],
        }

    def _actor(self, place: simcord.ChannelHandle) -> simcord.MemberActor | simcord.UserHandle:
        return self._person if place.guild else self._person.user

    async def act(self, action: Action) -> Json:
        """Gives what the page must show besides messages: a modal, or an option's choices."""
        async with self._simulation.step(action.at):
            places = {place.id: place for place in self._simulation.places(self._person)}
            if action.place not in places:
                raise Refusal("That channel has gone.")
            place = places[action.place]
            match action:
                case Say():
                    await self._say(place, action.text)
                    return {}
                case Complete():
                    return {"choices": await self._complete(place, action)}
                case Run():
                    result = await self._run(place, action)
                case Press():
                    result = await self._press(place, action)
                case Submit():
                    if self._modal is None:
                        raise Refusal(FAILED)
                    result = await self._actor(place).submit_modal(self._modal, action.values)
        if not result.acknowledged:
            raise Refusal(FAILED)
        if result.modal:
            self._modal = result
        return {"modal": result.modal}

    async def _say(self, place: simcord.ChannelHandle, text: str) -> None:
        await (self._person.send(place, text) if place.guild else self._person.send_dm(text))

    async def _complete(self, place: simcord.ChannelHandle, action: Complete) -> list[Json]:
        typed = action.command, action.option, action.text
        if (channels := self._shared.commands.channel_choices(*typed)) is not None:
            return channels
        if place.guild:
            return await self._person.autocomplete(place, *typed)
        return await self._person.user.autocomplete(*typed)

    async def _run(self, place: simcord.ChannelHandle, action: Run) -> simcord.InteractionResult:
        options = self._shared.commands.read(action.command, action.options, action.files)
        if place.guild:
            result = await self._person.slash(place, action.command, **options)
        else:
            result = await self._person.user.slash(action.command, **options)
        self._simulation.note_answer(result, action.command)
        return result

    async def _press(self, place: simcord.ChannelHandle, tap: Press) -> simcord.InteractionResult:
        actor = self._actor(place)
        message = discord.utils.get(place.history(viewer=actor), id=tap.message)
        if message is None:
            raise Refusal(FAILED)
        if tap.value is None:
            return await click_as_drawn(self._simulation.env, actor, message, tap.id)
        menu = menu_of(message, tap.id)
        if menu is None or menu.type is not discord.ComponentType.channel_select:
            return await actor.select(message, [tap.value], custom_id=tap.id)
        # It takes several, so a tap adds that channel to those chosen, or takes it out.
        chosen = {str(each.id) for each in menu.default_values} ^ {tap.value}
        channels = [each for each in self._simulation.channels().values() if str(each.id) in chosen]
        return await actor.select(message, channels, custom_id=tap.id)
