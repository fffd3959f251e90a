"""Requests before the deal: opening a table, its lobby, its settings and a rematch."""

from typing import ParamSpec

from bot.courier.destinations import Destination
from bot.courier.replies import Shown
from bot.interactions import access
from bot.interactions.profile import ask_for_zone_once
from bot.interactions.request import Request
from bot.referee import lobby
from bot.referee.referee import Operation
from bot.referee.snapshot import TableSnapshot
from bot.screens.lobby import (
    LANGUAGE,
    PACK,
    RANDOM_CHARACTER,
    character_screen,
    lobby_screen,
    settings_screen,
)
from bot.screens.screen import Screen
from bot.screens.status import table_link, table_name
from bot.text import say, speaking
from storage.records import Pace, TableSettings

P = ParamSpec("P")


async def open_table(request: Request, game: str, pace: Pace, language: str | None) -> None:
    place = access.here(request)
    setup = await access.require_welcome(request, place, opening=True)
    language = language or setup.language or request.person.language
    settings = TableSettings(game=game, pace=pace, language=language)
    record = await request.referee.open_table(request.person, settings, place)
    await _post_lobby(request, record.id)


async def change_lobby(
    request: Request, table_id: int, operation: Operation[P], *arguments: P.args, **named: P.kwargs
) -> None:
    """Act, and redraw the lobby that was clicked."""
    with request.courier.answering(Destination(table_id, "lobby")) as answer:
        await request.act(table_id, operation, *arguments, **named)
        snapshot = await request.snapshot(table_id)
        answer.shown = await _show_lobby(request, snapshot, replace=True)
    await ask_for_zone_once(request, snapshot)


async def start(request: Request, table_id: int) -> None:
    await access.require_permissions_at(request, table_id)
    await change_lobby(request, table_id, lobby.start)


async def change_settings(
    request: Request, table_id: int, operation: Operation[P], *arguments: P.args, **named: P.kwargs
) -> None:
    """Act, and show the host's settings."""
    record = await request.act(table_id, operation, *arguments, **named)
    packs = await request.store.packs.of_game(record.rules.game)
    await request.reply.in_place(settings_screen(await request.snapshot(table_id), packs))


async def set_option(request: Request, table_id: int, setting: str) -> None:
    name, _, value = setting.partition("=")
    if name == LANGUAGE:
        await change_settings(request, table_id, lobby.set_language, value)
    elif name == PACK:
        packs = await request.store.packs.of_game((await request.snapshot(table_id)).game.id)
        await change_settings(request, table_id, lobby.set_pack, value, packs)
    else:
        await change_settings(request, table_id, lobby.set_option, setting)


async def choose_character(request: Request, table_id: int, picked: str | None) -> None:
    """With nothing picked, only show the choice."""
    if picked:
        await request.act(
            table_id, lobby.pick_character, None if picked == RANDOM_CHARACTER else picked
        )
    snapshot = await request.snapshot(table_id)
    mine = snapshot.record.seats[request.seat(snapshot)]
    await request.reply.in_place(character_screen(snapshot, mine))


async def rematch(request: Request, table_id: int) -> None:
    def keep_courier_off(lobby_id: int) -> None:
        request.exits.enter_context(request.courier.answering(Destination(lobby_id, "lobby")))

    old = (await request.snapshot(table_id)).record
    if old.rematch_id is None:
        await access.require_welcome(request, old.place, opening=True)
    lobby_id, opened = await request.referee.rematch(table_id, request.person, keep_courier_off)
    record = (await request.snapshot(lobby_id)).record
    if opened and request.interaction.channel_id == record.place.channel_id:
        await _post_lobby(request, lobby_id)
        return
    if record.status == "lobby" and record.seat_of(request.person.id) is None:
        await request.act(lobby_id, lobby.join)
    await request.note(say("done-rematch", table=table_name(record), link=table_link(record)))


async def _post_lobby(request: Request, table_id: int) -> None:
    with request.courier.answering(Destination(table_id, "lobby")) as answer:
        snapshot = await request.snapshot(table_id)
        answer.shown = await _show_lobby(request, snapshot, replace=False)
    await ask_for_zone_once(request, snapshot)


async def _show_lobby(request: Request, snapshot: TableSnapshot, *, replace: bool) -> Shown | None:
    with speaking(snapshot.record.rules.language):
        screen = lobby_screen(snapshot)
    done = Screen(say("done", table=table_name(snapshot.record)))
    message_id = await request.reply.public(screen, replace=replace, fallback=done)
    return Shown(snapshot.record.version, screen, message_id=message_id) if message_id else None
