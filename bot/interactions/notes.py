"""A player's private notes on a table."""

from bot.interactions.request import Request
from bot.screens.reading import notes_screen
from bot.screens.screen import MENU_LIMIT
from bot.text import Refusal

NOTE_LENGTH = 500
NOTES_PER_TABLE = MENU_LIMIT


async def add_note(request: Request, table_id: int, typed: str) -> None:
    """With nothing typed, only show the notes."""
    request.seat(await request.snapshot(table_id))
    people, owner = request.store.people, (table_id, request.person.id)
    if text := " ".join(typed.split()):
        if len(text) > NOTE_LENGTH:
            raise Refusal("note-length", most=NOTE_LENGTH, length=len(text))
        if len(await people.notes(*owner)) >= NOTES_PER_TABLE:
            raise Refusal("note-count", most=NOTES_PER_TABLE)
        await people.add_note(*owner, text)
    await show_notes(request, table_id)


async def delete_note(request: Request, table_id: int, note_id: int) -> None:
    await request.store.people.delete_note(request.person.id, note_id)
    await show_notes(request, table_id)


async def show_notes(request: Request, table_id: int, page: int = -1) -> None:
    record = (await request.snapshot(table_id)).record
    notes = await request.store.people.notes(table_id, request.person.id)
    await request.reply.in_place(notes_screen(record, notes, page))
