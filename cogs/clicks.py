"""Routes every button and menu by its custom id. The seat comes from who clicked."""

from typing import Any, cast, get_args

import discord
from discord.ext import commands

from bot.client import Tinstar
from bot.interactions import gathering, looking_back, managing, notes, playing, reading
from bot.interactions.request import Request
from bot.referee import hosting, lobby, moves, seats, time_limits
from bot.referee.referee import Operation
from bot.screens import actions, pace
from bot.screens.actions import Action
from bot.screens.controls import STEP, Opened
from bot.text import Refusal
from cogs import archive, invitations, league, personal, plans, privacy, queue, reference, server
from cogs.guard import admit
from cogs.options import Interaction
from storage.records import Motion

_SETTERS: dict[str, Operation[[str]]] = {
    "set-pace": lobby.set_pace,
    "set-policy": lobby.set_policy,
    "remove": lobby.remove,
}


class Clicks(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        if not await admit(interaction):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        async with Request(interaction) as request:
            click = actions.parse(data.get("custom_id", ""))
            values = [str(value) for value in data.get("values", ())]
            for route in _ROUTES:
                if click and await route(request, click, values):
                    return
            raise Refusal("outdated")


async def _play(request: Request, click: Action, values: list[str]) -> bool:
    """Clicks that end with the player's private screen."""
    table_id = click.table_id
    match [click.verb, *click.arguments]:
        case ["move", decision, *choice]:
            await playing.play(request, table_id, moves.answer, decision, choice or values)
        case ["pub", group, kind, picked] if actions.is_number(group):
            await playing.play(request, table_id, moves.answer_in_public, int(group), kind, picked)
        case ["undo", count] if actions.is_number(count):
            await playing.play(request, table_id, moves.undo, int(count))
        case ["more-time", made] if actions.is_number(made):
            await playing.play(request, table_id, time_limits.ask_for_more, int(made))
        case ["next"]:
            await playing.show_next_table(request)
        case ["sit"]:
            await playing.play(request, table_id, seats.join)
        case ["step", decision, step]:
            await playing.show_hand(request, table_id, Opened(decision, step))
        case ["pick", decision] if values and values[0].startswith(STEP):
            step = values[0].removeprefix(STEP)
            await playing.show_hand(request, table_id, Opened(decision, step))
        case ["pick", decision]:
            await playing.play(request, table_id, moves.answer, decision, values)
        case ["page", decision, page, *within]:
            opened = Opened(decision, "".join(within), _number(page))
            await playing.show_hand(request, table_id, opened)
        case ["no-tips"]:
            await playing.stop_tips(request, table_id)
        case ["hand"]:
            await playing.show_hand(request, table_id)
        case _:
            return False
    return True


async def _gather(request: Request, click: Action, values: list[str]) -> bool:
    """Clicks before the deal."""
    table_id = click.table_id
    match [click.verb, *values]:
        case ["join"]:
            await gathering.change_lobby(request, table_id, lobby.join)
        case ["leave"]:
            await gathering.change_lobby(request, table_id, lobby.leave)
        case ["computer"]:
            await gathering.change_lobby(request, table_id, lobby.add_computer)
        case ["hard"]:
            await gathering.change_lobby(request, table_id, lobby.add_computer, "hard")
        case ["start"]:
            await gathering.start(request, table_id)
        case ["settings"]:
            await gathering.change_settings(request, table_id, lobby.open_settings)
        case ["set-pace", pace.LIMITS]:
            await gathering.open_limits(request, table_id)
        case ["set-limit", seconds]:
            await gathering.set_limit(request, table_id, "".join(click.arguments), seconds)
        case ["set-option", setting]:
            await gathering.set_option(request, table_id, setting)
        case [verb, value] if verb in _SETTERS:
            await gathering.change_settings(request, table_id, _SETTERS[verb], value)
        case ["invite", *users]:
            await gathering.change_settings(
                request, table_id, lobby.invite, [int(user) for user in users]
            )
        case ["characters" | "set-character", *picked]:
            await gathering.choose_character(request, table_id, picked[0] if picked else None)
        case ["rematch"]:
            await gathering.rematch(request, table_id)
        case _:
            return False
    return True


async def _manage(request: Request, click: Action, values: list[str]) -> bool:
    """Votes and resuming."""
    table_id = click.table_id
    match [click.verb, *click.arguments, *values]:
        case ["votes"]:
            await managing.show_ballot(request, table_id)
        case ["vote", seat, motion] if actions.is_number(seat) and motion in get_args(Motion):
            await managing.vote(request, table_id, int(seat), cast(Motion, motion))
        case ["resume"]:
            await managing.confirm(request, "resumed", table_id, hosting.resume)
        case _:
            return False
    return True


async def _read(request: Request, click: Action, values: list[str]) -> bool:
    """Clicks that leave the table as it is."""
    table_id = click.table_id
    match [click.verb, *click.arguments, *values]:
        case ["table"]:
            await reading.show_table(request, table_id)
        case ["table-text"]:
            await reading.show_table(request, table_id, in_words=True)
        case ["more"]:
            await reading.show_more(request, table_id)
        case ["recap"]:
            await looking_back.show_recap(request, table_id)
        case ["log"]:
            await looking_back.send_log(request, table_id)
        case ["history"]:
            await reading.show_history(request, table_id)
        case ["history", page]:
            await reading.show_history(request, table_id, _number(page))
        case ["games", page]:
            await reading.list_own_tables(request, _number(page))
        case ["list", page]:
            await reading.list_server_tables(request, _number(page))
        case ["notes", page]:
            await notes.show_notes(request, table_id, _number(page))
        case ["forget", note_id]:
            await notes.delete_note(request, table_id, _number(note_id))
        case _:
            return False
    return True


_ROUTES = (
    _play,
    _gather,
    _manage,
    _read,
    invitations.route,
    queue.route,
    league.route,
    archive.route,
    plans.route,
    reference.route,
    server.route,
    personal.route,
    privacy.route,
)


def _number(text: str) -> int:
    return int(text) if actions.is_number(text) else 0


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(Clicks())
