"""One user's interaction with the bot: who they are, which table they mean, what they see."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from types import TracebackType
from typing import Self

import discord

from bot.client import Tinstar
from bot.courier.desk import LOBBY, Key, Shown
from bot.discord_io import permissions
from bot.discord_io.reply import Reply
from bot.logs import log_fault
from bot.referee.snapshot import TableSnapshot
from bot.referee.transaction import Person, TableTransaction
from bot.screens.faults import CannotShow, drawn
from bot.screens.hand import hand_screen, in_channel
from bot.screens.lobby import lobby_screen
from bot.screens.reading import history_pages, history_screen
from bot.screens.screen import Screen, digest
from bot.screens.status import table_name
from bot.screens.table import table_screen
from bot.text import Refusal, language, say, speaking
from storage import StorageError
from storage.errors import DamagedTable
from storage.records import TableRecord

log = logging.getLogger(__name__)

Operation = Callable[[TableTransaction, Person], None]


class Request:
    """`async with Request(...)` answers in time, and turns every failure into a private note."""

    def __init__(self, interaction: discord.Interaction[Tinstar]) -> None:
        self.bot = interaction.client
        self.referee = self.bot.referee
        self.interaction = interaction
        self.reply = Reply(interaction)
        user = interaction.user
        moderator = permissions.is_moderator(interaction.permissions)
        moderates = interaction.guild_id if moderator else None
        self.person = Person(
            user.id, user.display_name, user.name, moderates, language.get(), interaction.id
        )
        self._exits = ExitStack()

    async def __aenter__(self) -> Self:
        self._exits.enter_context(self.reply.in_time())
        return self

    async def __aexit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> bool:
        with self._exits:
            if not isinstance(error, Exception):
                return False
            await self.note(_explain(error))
        return True

    async def note(self, text: str) -> None:
        await self.reply.private(Screen(text))

    async def change(self, table_id: int, change: Operation) -> TableRecord:
        async with self.referee.transaction(table_id) as table:
            change(table, self.person)
            if (number := table.record.seat_of(self.person.id)) is not None:
                table.record.seats[number].language = self.person.language
        return table.record

    async def snapshot(self, table_id: int) -> TableSnapshot:
        return await self.referee.snapshot(table_id, self.person.id)

    def seat(self, snapshot: TableSnapshot) -> int:
        number = snapshot.record.seat_of(self.person.id)
        if number is None:
            raise Refusal("not-seated", table=snapshot.record.id)
        return number

    async def show_hand(
        self, table_id: int, change: Operation | None = None, page: int = 0
    ) -> None:
        """Make a change, if any, and show the user's private screen.

        If the change is refused, a seated player gets the reason above their current screen.
        """
        key = table_id, self.person.id
        with self._answering(key):
            with self.bot.courier.desk.preparing():
                snapshot, refusal = await self._snapshot_after(table_id, change)
                number = self.seat(snapshot)
                try:
                    screen = drawn(lambda: hand_screen(snapshot, number, page))
                except CannotShow as error:
                    await self.referee.report_fault(table_id, error)
                    raise Refusal("halted-rules") from None
            here = in_channel(snapshot, screen, self.interaction.channel_id)
            if refusal:
                message_id = await self.reply.private(replace(here, content=str(refusal)))
            else:
                message_id = await self.reply.in_place(here)
            if message_id is None:
                return
            clicked = self.interaction.message
            in_dm = clicked is not None and clicked.id == message_id and not clicked.flags.ephemeral
            desk, notices = self.bot.courier.desk, snapshot.record.seats[number].notices
            if in_dm:
                desk.close_panel(key, desk.panel(key))
                desk.note(key, Shown(snapshot.record.version, screen.digest(), message_id, notices))
                return
            desk.note(key, Shown(snapshot.record.version, "", None, notices))
            if self.interaction.guild_id is not None:
                shown = digest(hand_screen(snapshot, number) if page else screen)
                followup = self.reply.is_followup
                desk.open_panel(key, self.interaction, message_id, shown, followup=followup)

    async def show_lobby(self, table_id: int, change: Operation | None = None) -> None:
        """Make a change and redraw the clicked lobby or, with no change, post a new lobby."""
        key = table_id, LOBBY
        with self._answering(key):
            if change:
                await self.change(table_id, change)
            snapshot = await self.snapshot(table_id)
            with speaking(snapshot.record.rules.language):
                screen = lobby_screen(snapshot)
            done = Screen(say("done", table=table_name(snapshot.record)))
            if message_id := await self.reply.public(screen, replace=bool(change), fallback=done):
                shown = Shown(snapshot.record.version, screen.digest(), message_id)
                self.bot.courier.desk.note(key, shown)

    def hold_lobby(self, table_id: int) -> None:
        """Keep the courier from posting a new lobby until this request has had its chance to."""
        self._exits.enter_context(self._answering((table_id, LOBBY)))

    async def show_table(self, table_id: int) -> None:
        snapshot = await self.snapshot(table_id)
        if not snapshot.record.is_dealt:
            await self.reply.private(replace(lobby_screen(snapshot), rows=[]))
            return
        screen = replace(table_screen(snapshot), content=table_name(snapshot.record))
        await self.reply.private(screen)

    async def show_history(self, table_id: int, page: int | None = None) -> None:
        snapshot = await self.snapshot(table_id)
        seat = snapshot.record.seat_of(self.person.id)
        rows = await self.referee.store.tables.events_seen(table_id, seat)
        pages = await asyncio.to_thread(history_pages, snapshot, rows)
        if page is None:
            await self.reply.private(history_screen(snapshot.record, pages, -1))
        else:
            await self.reply.in_place(history_screen(snapshot.record, pages, page))

    async def _snapshot_after(
        self, table_id: int, change: Operation | None
    ) -> tuple[TableSnapshot, Refusal | None]:
        """With the reason if the change was refused. Raises if the user has no hand to see."""
        refusal = None
        try:
            if change:
                await self.change(table_id, change)
        except Refusal as refused:
            refusal = refused
        snapshot = await self.snapshot(table_id)
        record = snapshot.record
        if refusal and (record.seat_of(self.person.id) is None or not record.is_dealt):
            raise refusal
        seat = record.seats[self.seat(snapshot)]
        if not record.is_dealt:
            raise Refusal("not-started" if record.is_open else "over", table=table_id)
        if seat.language != self.person.language:
            await self.change(table_id, lambda *_: None)  # So that their DMs follow suit.
            snapshot = await self.snapshot(table_id)
        return snapshot, refusal

    @contextmanager
    def _answering(self, key: Key) -> Iterator[None]:
        try:
            with self.bot.courier.desk.answering(key):
                yield
        finally:
            self.bot.courier.wake(key[0])


def _explain(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, StorageError):
        log.warning("An interaction could not use the database: %s", error)
        return say("refuse-damaged" if isinstance(error, DamagedTable) else "refuse-storage")
    log_fault(log, "An interaction failed", error)
    return say("refuse-bug")
