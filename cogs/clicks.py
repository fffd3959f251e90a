"""Routes every button and menu by its custom id. The seat comes from who clicked."""

from collections.abc import Callable
from typing import Any, cast, get_args

import discord
from discord.ext import commands

from bot.client import Tinstar
from bot.interactions import access
from bot.interactions.finding import visible_tables
from bot.interactions.request import Operation, Request
from bot.referee import hosting, lobby, moves, seats
from bot.referee.transaction import Person, TableTransaction
from bot.screens import actions, reading
from bot.screens.actions import Action
from bot.screens.hand import orders_screen
from bot.screens.lobby import LANGUAGE, PACK, RANDOM_CHARACTER, character_screen, settings_screen
from bot.screens.personal import ballot_screen
from bot.screens.screen import Screen
from bot.screens.status import table_link, table_name
from bot.text import Refusal, say
from cogs import privacy, reference, server
from cogs.guard import admit
from cogs.options import Interaction
from storage.records import Motion

_SETTERS: dict[str, Callable[[TableTransaction, Person, str], None]] = {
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
    table_id, show = click.table_id, request.show_hand
    match [click.verb, *click.arguments]:
        case ["move", decision, *choice]:
            await show(table_id, lambda t, who: moves.answer(t, who, decision, choice or values))
        case ["pub", group, kind, picked] if actions.is_number(group):
            asked = int(group)
            await show(table_id, lambda t, who: moves.answer_in_public(t, who, asked, kind, picked))
        case ["undo", count] if actions.is_number(count):
            await show(table_id, lambda table, who: moves.undo(table, who, int(count)))
        case ["sit"]:
            await request.referee.require_room(request.person, joining=table_id)
            await show(table_id, seats.join)
        case ["page", _, wanted]:
            await show(table_id, page=_number(wanted))
        case ["no-tips"]:
            profile = await request.referee.store.people.profile(request.person.id)
            profile.tips = False
            await request.referee.store.people.set_profile(request.person.id, profile)
            await show(table_id)
        case ["hand"]:
            await show(table_id)
        case _:
            return False
    return True


async def _gather(request: Request, click: Action, values: list[str]) -> bool:
    """Clicks before the deal."""
    table_id, reply = click.table_id, request.reply
    match [click.verb, *values]:
        case ["join"]:
            await request.referee.require_room(request.person, joining=table_id)
            await request.show_lobby(table_id, lobby.join)
        case ["leave"]:
            await request.show_lobby(table_id, lobby.leave)
        case ["computer"]:
            await request.show_lobby(table_id, lobby.add_computer)
        case ["hard"]:
            await request.show_lobby(table_id, lambda t, who: lobby.add_computer(t, who, "hard"))
        case ["start"]:
            await access.require_permissions_at(request, table_id)
            await request.show_lobby(table_id, lobby.start)
        case ["settings"]:
            await _settle(request, table_id, lobby.require_host)
        case ["set-option", setting]:
            await _settle(request, table_id, await _option_setter(request, table_id, setting))
        case [verb, value] if verb in _SETTERS:
            await _settle(request, table_id, lambda table, who: _SETTERS[verb](table, who, value))
        case ["invite", *users]:
            invited = [int(user) for user in users]
            await _settle(request, table_id, lambda table, who: lobby.invite(table, who, invited))
        case ["characters" | "set-character", *picked]:
            if picked:
                wanted = None if picked[0] == RANDOM_CHARACTER else picked[0]
                await request.change(table_id, lambda t, who: lobby.pick_character(t, who, wanted))
            snapshot = await request.snapshot(table_id)
            await reply.in_place(
                character_screen(snapshot, snapshot.record.seats[request.seat(snapshot)])
            )
        case ["rematch"]:
            await _rematch(request, table_id)
        case _:
            return False
    return True


async def _manage(request: Request, click: Action, values: list[str]) -> bool:
    """Standing orders, votes and resuming."""
    table_id, reply = click.table_id, request.reply
    match [click.verb, *click.arguments]:
        case ["orders"]:
            snapshot = await request.snapshot(table_id)
            await reply.private(orders_screen(snapshot, request.seat(snapshot)))
        case ["set-orders"]:
            await request.change(table_id, lambda table, who: moves.set_orders(table, who, values))
            snapshot = await request.snapshot(table_id)
            await reply.in_place(orders_screen(snapshot, request.seat(snapshot)))
        case ["votes"]:
            snapshot = await request.snapshot(table_id)
            await reply.private(ballot_screen(snapshot, request.seat(snapshot)))
        case ["vote", seat] if actions.is_number(seat) and values[0] in get_args(Motion):
            motion = cast(Motion, values[0])
            await request.change(table_id, lambda t, who: seats.vote(t, who, int(seat), motion))
            await reply.in_place(Screen(say("done-voted")))
        case ["resume"]:
            record = await request.change(table_id, hosting.resume)
            await request.note(say("done-resumed", table=table_name(record)))
        case _:
            return False
    return True


async def _read(request: Request, click: Action, values: list[str]) -> bool:
    """Clicks that leave the table as it is."""
    table_id, reply, user_id = click.table_id, request.reply, request.person.id
    store = request.referee.store
    match [click.verb, *click.arguments, *values]:
        case ["table"]:
            await request.show_table(table_id)
        case ["history"]:
            await request.show_history(table_id)
        case ["history", wanted]:
            await request.show_history(table_id, _number(wanted))
        case ["list" | "games" as verb, wanted]:
            mine = verb == "games"
            records = await (store.tables.of_user(user_id) if mine else visible_tables(request))
            await reply.in_place(reading.tables_screen(records, user_id, verb, _number(wanted)))
        case ["notes" | "forget" as verb, wanted]:
            if verb == "forget":
                await store.people.delete_note(user_id, _number(wanted))
            record = (await request.snapshot(table_id)).record
            notes = await store.people.notes(table_id, user_id)
            shown = _number(wanted) if verb == "notes" else -1
            await reply.in_place(reading.notes_screen(record, notes, shown))
        case _:
            return False
    return True


_ROUTES = (_play, _gather, _manage, _read, reference.route, server.route, privacy.route)


def _number(text: str) -> int:
    return int(text) if actions.is_number(text) else 0


async def _option_setter(request: Request, table_id: int, setting: str) -> Operation:
    name, _, value = setting.partition("=")
    if name == LANGUAGE:
        return lambda table, who: lobby.set_language(table, who, value)
    if name == PACK:
        packs = await request.referee.store.packs.of_game(
            (await request.snapshot(table_id)).game.id
        )
        return lambda table, who: lobby.set_pack(table, who, value, packs)
    return lambda table, who: lobby.set_option(table, who, setting)


async def _settle(request: Request, table_id: int, change: Operation) -> None:
    record = await request.change(table_id, change)
    packs = await request.referee.store.packs.of_game(record.rules.game)
    await request.reply.in_place(settings_screen(await request.snapshot(table_id), packs))


async def _rematch(request: Request, table_id: int) -> None:
    old = (await request.snapshot(table_id)).record
    if old.rematch_id is None:
        await access.require_welcome(request, old.place, opening=True)
    lobby_id, opened = await request.referee.rematch(table_id, request.person, request.hold_lobby)
    record = (await request.snapshot(lobby_id)).record
    if opened and request.interaction.channel_id == record.place.channel_id:
        await request.show_lobby(lobby_id)
        return
    if record.status == "lobby" and record.seat_of(request.person.id) is None:
        await request.referee.require_room(request.person)
        await request.change(lobby_id, lobby.join)
    await request.note(say("done-rematch", table=table_name(record), link=table_link(record)))


async def setup(bot: Tinstar) -> None:
    await bot.add_cog(Clicks())
