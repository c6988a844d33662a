"""Discord's messages as the JSON that the page draws."""

from typing import Any

import discord

Json = dict[str, Any]


def message_json(message: discord.Message, viewer: int, command: str | None) -> Json:
    """`command` is the one that it answers, which simcord doesn't put in the message."""
    used = message.interaction_metadata
    return {
        "id": str(message.id),
        "author": message.author.display_name,
        "bot": message.author.bot,
        "time": message.created_at.timestamp(),
        "content": message.content,
        "components": [_component(part) for part in message.components],
        "files": [] if message.flags.components_v2 else [_file(a) for a in message.attachments],
        "private": message.flags.ephemeral,
        "thinking": message.flags.loading,
        "ping": bool(message.content) and any(user.id == viewer for user in message.mentions),
        "used": {"by": used.user.display_name, "command": command} if used and command else None,
        "starts_thread": message.type is discord.MessageType.thread_created,
    }


def file_path(url: str) -> str:
    """Where the page finds an attachment, whose URL ends in its id and its name."""
    return "/".join(["/files", *url.split("/")[-2:]])


def _file(file: discord.Attachment) -> Json:
    return {"name": file.filename, "size": file.size, "url": file_path(file.url)}


def _component(part: discord.Component) -> Json:
    match part:
        case discord.TextDisplay():
            return {"kind": "text", "content": part.content}
        case discord.Container():
            accent = str(part.accent_colour) if part.accent_colour else None
            return {"kind": "container", "accent": accent, "children": _children(part.children)}
        case discord.ActionRow():
            return {"kind": "row", "children": _children(part.children)}
        case discord.SectionComponent():
            children, accessory = _children(part.children), _component(part.accessory)
            return {"kind": "section", "children": children, "accessory": accessory}
        case discord.SeparatorComponent():
            return {"kind": "separator", "visible": part.visible}
        case discord.MediaGalleryComponent():
            items = [{"url": file_path(i.media.url), "alt": i.description} for i in part.items]
            return {"kind": "gallery", "items": items}
        case discord.Button():
            return {
                "kind": "button",
                "id": part.custom_id,
                "label": part.label or "",
                "emoji": str(part.emoji or ""),
                "style": part.style.name,
                "url": part.url,
                "disabled": part.disabled,
            }
        case discord.SelectMenu():
            options = [
                {"name": o.label, "value": o.value, "about": o.description, "chosen": o.default}
                for o in part.options
            ]
            return {
                "kind": "select",
                "id": part.custom_id,
                "placeholder": part.placeholder,
                "options": options,
                "disabled": part.disabled,
            }
    return {"kind": "text", "content": f"-# The demo cannot draw a {part.type.name}."}


def _children(parts: list[Any]) -> list[Json]:
    return [_component(part) for part in parts]
