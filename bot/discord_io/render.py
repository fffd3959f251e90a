"""Turns a Screen into what discord.py sends."""

import io
from typing import Any

import discord
from discord import ui

from bot.discord_io.pacing import Urgency, UrgentFirst, urgency
from bot.screens.drawing_thread import in_drawing_thread
from bot.screens.faults import drawn
from bot.screens.screen import Attachment, Button, Menu, Picker, Picture, Row, Screen

_LEATHER, _GOLD = 0x8B5A2B, 0xE8B339
_ACTION_ROW = discord.ComponentType.action_row.value

DRAWING = UrgentFirst()
"""The queue in which answers wait for the drawing thread. The courier has its own."""


class Overtaken(Exception):
    """The picture was out of date before it was drawn, so nothing was sent."""


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a cycle, where hundreds would wait for a collection."""
        super().close()
        vars(self.fp).pop("close", None)


class _Layout(ui.View):
    """Its controls are never added to it, which would leave cycles for the garbage collector."""

    def __init__(self, rows: list[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # discord.py would keep a live view in memory for ever.

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {"type": _ACTION_ROW, "components": [item.to_component_dict() for item in items]}
            for items in map(_items, self._rows)
            if items
        ]


def render(screen: Screen) -> dict[str, Any]:
    """Keyword arguments for a send or an edit. Call it on the event loop."""
    embeds = [
        discord.Embed(description=block.text, colour=_GOLD if block.urgent else _LEATHER)
        for block in screen.blocks
    ]
    return {"content": screen.content or None, "embeds": embeds, "view": _Layout(screen.rows)}


async def files(screen: Screen) -> list[discord.File]:
    """For an answer or a panel. These and the courier's pictures take turns, so neither starves."""
    if screen.picture is None:
        return await files_at_once(screen)
    token = urgency.set(Urgency.AWAITED)  # Someone is looking at it, whatever the table's pace.
    try:
        async with DRAWING:
            return await files_at_once(screen)
    finally:
        urgency.reset(token)


async def files_at_once(screen: Screen) -> list[discord.File]:
    attached = list(screen.attachments)
    if picture := screen.picture:
        if picture.is_overtaken():
            raise Overtaken
        drawing = await in_drawing_thread(lambda: drawn(picture.draw))
        attached.insert(0, Attachment(file_name(picture), drawing, picture.description or None))
    return [_Upload(io.BytesIO(a.data), a.name, description=a.description) for a in attached]


def file_name(picture: Picture) -> str:
    """It tells a click whether the message already shows this picture."""
    return f"picture-{picture.digest[:12]}.png"


def _items(row: Row) -> list[ui.Item[ui.View]]:
    if isinstance(row, Menu):
        options = [
            discord.SelectOption(
                label=item.label,
                value=item.value,
                description=item.detail or None,
                default=item.chosen,
            )
            for item in row.items
        ]
        menu: ui.Select[ui.View] = ui.Select(
            custom_id=row.action,
            placeholder=row.placeholder,
            options=options,
            min_values=row.picks[0],
            max_values=row.picks[-1],
            required=row.picks[0] > 0,
        )
        return [menu]
    if isinstance(row, Picker):
        return [_picker(row)]
    return [_button(button) for button in row]


def _picker(row: Picker) -> ui.Item[ui.View]:
    kind = discord.SelectDefaultValueType[row.kind]
    given: dict[str, Any] = {
        "custom_id": row.action,
        "placeholder": row.placeholder,
        "min_values": 0,
        "required": False,
        "max_values": row.most,
        "default_values": [discord.SelectDefaultValue(id=one, type=kind) for one in row.chosen],
    }
    if row.kind == "channel":
        types = discord.ChannelType
        return ui.ChannelSelect(**given, channel_types=[types.text, types.news, types.forum])
    return ui.UserSelect(**given) if row.kind == "user" else ui.RoleSelect(**given)


def _button(button: Button) -> ui.Button[ui.View]:
    if button.action.startswith("https://"):
        return ui.Button(label=button.label, url=button.action)
    return ui.Button(
        label=button.label,
        custom_id=button.action,
        style=discord.ButtonStyle[button.style],
        disabled=not button.enabled,
    )
