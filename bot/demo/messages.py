"""One message of the offline Discord, as the data that the page draws."""

from datetime import datetime
from io import BytesIO
from typing import Any
from urllib.parse import quote

import discord
from PIL import Image
from simcord.backend.models import Message

from bot.demo.markup import to_html
from bot.demo.visitor import Visitor

Json = dict[str, Any]


def describe(message: Message, visitor: Visitor) -> Json:
    backend, flags = visitor.server.env.backend, discord.MessageFlags()
    flags.value = message.flags
    author = backend.users[message.author_id]
    files = {file["filename"]: _file(file, message, visitor) for file in message.attachments}
    embeds = [_embed(embed, files, visitor) for embed in message.embeds]
    embedded = [embed[place] for embed in embeds for place in ("image", "thumbnail")]
    asked = message.interaction_metadata or {}
    addressed = message.channel_id == visitor.dms.id or visitor.id in message.ping_user_ids
    return {
        "id": str(message.id),
        "channel": str(message.channel_id),
        "author": author.name,
        "bot": author.bot,
        "at": datetime.fromisoformat(message.timestamp).timestamp(),
        "edited": message.edited_timestamp is not None,
        "private": flags.ephemeral,
        "silent": flags.silent,
        "loading": flags.loading,
        "notifies": addressed and not flags.silent and not asked and author.id != visitor.id,
        "command": f"{asked['user']['username']}: /{asked['name']}" if "name" in asked else None,
        "content": to_html(message.content, visitor.name_of),
        "files": [file for file in files.values() if file not in embedded],
        "embeds": embeds,
        "rows": [
            [_control(control, visitor) for control in row["components"]]
            for row in message.components
        ],
    }


def _file(file: Json, message: Message, visitor: Visitor) -> Json:
    name = file["filename"]
    address = f"/files/{visitor.key}/{message.id}/{file['id']}/{quote(name)}"
    shown = {"url": address, "name": name, "size": file["size"], "alt": file["description"] or ""}
    if file["content_type"] == "image/png":
        with Image.open(BytesIO(visitor.server.env.backend.cdn.get(file["url"]) or b"")) as image:
            shown["width"], shown["height"] = image.size
    return shown


def _embed(embed: Json, files: dict[str, Json], visitor: Visitor) -> Json:
    def html(text: str | None) -> str:
        return to_html(text or "", visitor.name_of)

    def picture(place: str) -> Json | None:
        return files.get(embed.get(place, {}).get("url", "").rpartition("/")[2])

    return {
        "colour": f"#{embed['color']:06x}" if embed.get("color") else None,
        "author": embed.get("author", {}).get("name"),
        "title": html(embed.get("title")),
        "text": html(embed.get("description")),
        "fields": [
            {"name": html(one["name"]), "text": html(one["value"]), "inline": one.get("inline")}
            for one in embed.get("fields", ())
        ],
        "image": picture("image"),
        "thumbnail": picture("thumbnail"),
        "footer": embed.get("footer", {}).get("text"),
    }


def _control(control: Json, visitor: Visitor) -> Json:
    shared = {"id": control.get("custom_id"), "disabled": bool(control.get("disabled"))}
    if control["type"] == discord.ComponentType.button.value:
        style = discord.ButtonStyle(control["style"]).name
        return {**shared, "label": _label(control), "style": style, "url": control.get("url")}
    defaults = {str(default["id"]) for default in control.get("default_values") or ()}
    options = control.get("options") or [
        {"value": value, "label": handle.name, "default": value in defaults}
        for value, handle in visitor.pickable(control["type"]).items()
    ]
    return {
        **shared,
        "label": control.get("placeholder") or "",
        "least": control.get("min_values", 1),
        "most": control.get("max_values", 1),
        "options": [
            {
                "value": option["value"],
                "label": _label(option),
                "detail": option.get("description") or "",
                "chosen": bool(option.get("default")),
            }
            for option in options
        ],
    }


def _label(control: Json) -> str:
    return f"{(control.get('emoji') or {}).get('name', '')} {control.get('label') or ''}".strip()
