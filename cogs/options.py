"""What the slash commands share."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands

from bot.client import Tinstar
from bot.discord_io.commands import described, translated
from bot.interactions.finding import suggest_tables
from bot.interactions.request import Request
from bot.text import Refusal, words_of
from games import CATALOG
from games.core.game import AnyGame

Interaction = discord.Interaction[Tinstar]
_Command = app_commands.Command[Any, ..., None]


class Number(app_commands.Transformer[Tinstar]):
    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.integer

    @property
    def min_value(self) -> int:
        return 1

    async def transform(self, interaction: Interaction, value: int, /) -> int:
        return value


class _TableNumber(Number):
    async def autocomplete(
        self, interaction: Interaction, value: Any, /
    ) -> list[app_commands.Choice[Any]]:
        return await suggest_tables(Request(interaction), str(value))


if TYPE_CHECKING:
    TableNumber = int | None
else:
    TableNumber = app_commands.Transform[int | None, _TableNumber]


def command(name: str, *options: str, in_dms: bool = True) -> Callable[[Any], _Command]:
    """Declare a slash command. Its description is `command-<name>`, with an attribute an option.

    Discord ignores `in_dms` on a subcommand, which is offered wherever its group is.
    """
    key = f"command-{name.replace(' ', '-')}"

    def declare(function: Any) -> _Command:
        shared = ("table", "game", "league")
        keys = {one: f"option-{one}" if one in shared else f"{key}.{one}" for one in options}
        describe = app_commands.describe(**{one: described(text) for one, text in keys.items()})
        declared = app_commands.command(name=name.split()[-1], description=described(key))
        offered = app_commands.allowed_contexts(guilds=True, dms=in_dms, private_channels=False)
        return declared(offered(describe(function)))

    return declare


def choices(prefix: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    """Each is named by the message `<prefix>-<value>`."""
    return [app_commands.Choice(name=described(f"{prefix}-{v}"), value=v) for v in values]


def game_choices() -> list[app_commands.Choice[str]]:
    def title(game: AnyGame) -> str:
        return words_of(game)("title")

    return [
        app_commands.Choice(name=translated(partial(title, game)), value=game.id)
        for game in CATALOG.values()
    ]


def one_of(value: str, allowed: Iterable[str]) -> Any:
    """Discord checks choices too, but its copy of a command can be out of date."""
    if value not in allowed:
        raise Refusal("bad-setting")
    return value
