"""The slash commands that the bot registered, as one visitor's page lists and fills them."""

from typing import Any

from discord import AppCommandOptionType, ComponentType
from simcord import OptionError
from simcord.interactions import command_leaves, parse_option_input

from bot.demo.messages import Json
from bot.demo.visitor import Declined, Visitor
from bot.text import language, say

_PICKED = {
    AppCommandOptionType.user.value: ComponentType.user_select.value,
    AppCommandOptionType.role.value: ComponentType.role_select.value,
    AppCommandOptionType.channel.value: ComponentType.channel_select.value,
}
"""For an option that is picked from a list, the type of the picker that offers the same list."""
_BOOLEAN = AppCommandOptionType.boolean.value


def listed(visitor: Visitor, channel_id: int) -> list[Json]:
    return [
        {
            "name": name,
            "detail": _translated(command, "description"),
            "options": [_option(option, visitor) for option in command.get("options") or ()],
        }
        for name, command in _commands(visitor, channel_id).items()
    ]


def read_options(
    visitor: Visitor, channel_id: int, name: str, typed: dict[str, str]
) -> dict[str, Any]:
    """A form's texts as the values that Discord would send."""
    if (command := _commands(visitor, channel_id).get(name)) is None:
        raise Declined("command")
    declared = {option["name"]: option for option in command.get("options") or ()}
    values = {}
    for key, text in typed.items():
        try:
            values[key] = _value(visitor, name, declared[key], text)
        except (KeyError, OptionError):
            raise Declined("option", option=key) from None
    return values


def _commands(visitor: Visitor, channel_id: int) -> dict[str, Json]:
    backend, channel = visitor.server.env.backend, visitor.channel(channel_id)
    roots = backend.visible_commands(user_id=visitor.id, channel_id=channel.id)
    return {" ".join(path): leaf for root in roots for path, leaf in command_leaves(root)}


def _value(visitor: Visitor, name: str, option: Json, text: str) -> Any:
    if option["type"] in _PICKED:
        return visitor.pickable(_PICKED[option["type"]])[text]
    if option["type"] == _BOOLEAN:
        return {"true": True, "false": False}[text]
    return parse_option_input(name, option, text)


def _option(option: Json, visitor: Visitor) -> Json:
    choices = {str(one["value"]): _translated(one, "name") for one in option.get("choices") or ()}
    if option["type"] in _PICKED:
        choices = {id_: one.name for id_, one in visitor.pickable(_PICKED[option["type"]]).items()}
    elif option["type"] == _BOOLEAN:
        choices = {"true": say("demo-yes"), "false": say("demo-no")}
    return {
        "name": option["name"],
        "detail": _translated(option, "description"),
        "required": bool(option.get("required")),
        "suggests": bool(option.get("autocomplete")),
        "choices": [{"value": value, "label": label} for value, label in choices.items()],
    }


def _translated(registered: Json, field: str) -> str:
    translations = registered.get(f"{field}_localizations") or {}
    return str(translations.get(language.get(), registered[field]))
