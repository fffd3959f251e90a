"""Requests that leave every table as it is."""

import asyncio
from dataclasses import replace

from bot.interactions.finding import visible_tables
from bot.interactions.request import Request
from bot.screens.full_text import more_screen, table_text_screen
from bot.screens.lobby import lobby_screen
from bot.screens.reading import history_pages, history_screen, tables_screen
from bot.screens.table import table_screen


async def show_table(request: Request, table_id: int, *, in_words: bool = False) -> None:
    snapshot = await request.snapshot(table_id)
    if not snapshot.record.is_dealt:
        screen = replace(lobby_screen(snapshot), rows=[])
    elif in_words or (await request.store.people.profile(request.person.id)).text_only:
        screen = table_text_screen(snapshot)
    else:
        screen = table_screen(snapshot)
    await request.reply.private(screen)


async def show_more(request: Request, table_id: int) -> None:
    snapshot = await request.snapshot(table_id)
    await request.reply.private(more_screen(snapshot, request.seat(snapshot)))


async def show_history(request: Request, table_id: int, page: int | None = None) -> None:
    snapshot = await request.snapshot(table_id)
    rows = await request.store.tables.events_seen(table_id, snapshot.seat)
    pages = await asyncio.to_thread(history_pages, snapshot, rows)
    if page is None:
        await request.reply.private(history_screen(snapshot.record, pages, -1))
    else:
        await request.reply.in_place(history_screen(snapshot.record, pages, page))


async def list_own_tables(request: Request, page: int = 0) -> None:
    records = await request.store.tables.of_user(request.person.id)
    await request.reply.in_place(tables_screen(records, request.person.id, "games", page))


async def list_server_tables(request: Request, page: int = 0) -> None:
    records = await visible_tables(request)
    await request.reply.in_place(tables_screen(records, request.person.id, "list", page))
