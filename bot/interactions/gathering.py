"""Requests before the deal: opening a table, its lobby, its settings and a rematch."""

import re
from functools import partial
from typing import ParamSpec
from zoneinfo import ZoneInfo

from bot.courier.destinations import Destination
from bot.courier.replies import Shown
from bot.interactions import access, membership
from bot.interactions.profile import ask_for_zone_once
from bot.interactions.request import Request
from bot.referee import lobby, time_limits
from bot.referee.referee import Operation
from bot.referee.snapshot import TableSnapshot
from bot.referee.start_time import in_any_language, read_start_time
from bot.screens.lobby import (
    LANGUAGE,
    PACK,
    RANDOM_CHARACTER,
    WHEN_FULL,
    character_screen,
    invitation_screen,
    lobby_screen,
    settings_screen,
)
from bot.screens.pace import limits_screen
from bot.screens.screen import Screen
from bot.screens.status import table_link, table_name
from bot.text import Refusal, say, speaking, timestamp
from bot.text.names import read_title
from storage.records import Pace, Profile, TableSettings, WhenFull

P = ParamSpec("P")

_MENTION = re.compile(r"<@!?(\d{17,19})>|\b(\d{17,19})\b(?!>)", re.ASCII)
_ID_LIMIT = 2**63


async def open_table(
    request: Request,
    game: str,
    pace: Pace,
    language: str | None,
    *,
    name: str | None,
    invite: str | None,
    start_time: str | None,
    size: int | None,
    when_full: WhenFull,
    host_plays: bool,
) -> None:
    place = access.here(request)
    setup = await access.require_welcome(request, place, opening=True)
    language = language or setup.language or request.person.language
    settings = TableSettings(
        game=game, pace=pace, language=language, size=size, when_full=when_full
    )
    settings.name = read_title(name) if name else ""
    starts_at, in_utc = await _start_time(request, start_time) if start_time else (None, False)
    arrange = partial(
        lobby.set_out,
        host_plays=host_plays,
        guests=_guests(invite) if invite else [],
        starts_at=starts_at,
        call_role=setup.call_role,
    )
    record = await request.referee.open_table(request.person, settings, place, arrange)
    await _post_lobby(request, record.id)
    if starts_at and in_utc:
        await request.note(say("start-in-utc", date=timestamp(starts_at, "F")))


async def offer_invitations(request: Request, table_id: int) -> None:
    await request.reply.private(invitation_screen(await request.act(table_id, lobby.open_settings)))


async def ask_in(request: Request, table_id: int, user_ids: list[int]) -> None:
    record = await request.act(table_id, lobby.ask_in, user_ids)
    await request.reply.in_place(
        Screen(say("done-invited")) if user_ids else invitation_screen(record)
    )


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


async def open_limits(request: Request, table_id: int) -> None:
    await request.reply.in_place(limits_screen(await request.act(table_id, lobby.open_settings)))


async def set_limit(request: Request, table_id: int, kind: str, seconds: str) -> None:
    record = await request.act(table_id, time_limits.set_limit, kind, seconds)
    await request.reply.in_place(limits_screen(record))


async def set_option(request: Request, table_id: int, setting: str) -> None:
    name, _, value = setting.partition("=")
    if name == LANGUAGE:
        await change_settings(request, table_id, lobby.set_language, value)
    elif name == WHEN_FULL:
        await change_settings(request, table_id, lobby.set_when_full, value)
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

    await membership.require_member(request, table_id)
    old = (await request.snapshot(table_id)).record
    if old.rematch_id is None:
        await access.require_welcome(request, old.place, opening=True)
    lobby_id, opened = await request.referee.rematch(table_id, request.person, keep_courier_off)
    record = (await request.snapshot(lobby_id)).record
    if opened and request.interaction.channel_id == record.place.channel_id:
        await _post_lobby(request, lobby_id)
        return
    played = old.seat_of(request.person.id) is not None
    if played and record.status == "lobby" and record.seat_of(request.person.id) is None:
        await request.act(lobby_id, lobby.join)
    await request.note(say("done-rematch", table=table_name(record), link=table_link(record)))


async def _start_time(request: Request, typed: str) -> tuple[float, bool]:
    """Also whether it rests on a time zone that the user may never have set."""
    profile, now = (
        await request.store.people.profile(request.person.id),
        request.referee.clock.now(),
    )
    when, in_own_zone = read_start_time(typed, now, ZoneInfo(profile.time_zone))
    return when, in_own_zone and profile.time_zone == Profile().time_zone


def _guests(typed: str) -> list[int]:
    """Mentions or ids. "And" may join them, but a name that Discord left as typed is refused."""
    found = [int(mention or bare) for mention, bare in _MENTION.findall(typed)]
    rest = re.findall(r"[^\s,;+&]+", _MENTION.sub(" ", typed).casefold())
    if not found or max(found) >= _ID_LIMIT or set(rest) - in_any_language("fillers"):
        raise Refusal("invite-unread")
    return found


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
