"""One user's interaction with the bot: who they are, and an answer whatever happens."""

import asyncio
import logging
from contextlib import ExitStack, suppress
from types import TracebackType
from typing import Any, ParamSpec, Self

import discord

from bot.clubs.clubs import Clubs
from bot.courier.club_courier import ClubCourier
from bot.courier.courier import Courier
from bot.discord_io.answers import Failure
from bot.discord_io.calls import DiscordCalls
from bot.discord_io.reply import Reply
from bot.interactions.hindsight import Hindsight
from bot.interactions.identity import person_behind
from bot.logs import log_fault
from bot.referee.referee import Operation, Referee
from bot.referee.snapshot import TableSnapshot
from bot.screens.screen import Screen
from bot.text import Refusal, say
from storage import StorageError, Store
from storage.errors import DamagedTable
from storage.records import TableRecord

log = logging.getLogger(__name__)

P = ParamSpec("P")


class Request:
    """`async with Request(...)` answers in time, and turns every failure into a private note."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.referee: Referee = interaction.client.referee
        self.courier: Courier = interaction.client.courier
        self.clubs: Clubs = interaction.client.clubs
        self.club_courier: ClubCourier = interaction.client.club_courier
        self.hindsight: Hindsight = interaction.client.hindsight
        self.calls: DiscordCalls = interaction.client.calls
        self.store: Store = self.referee.store
        self.interaction = interaction
        self.reply = Reply(interaction, self.calls)
        self.person = person_behind(interaction)
        self.exits = ExitStack()
        """Closed once the request has been answered."""

    async def __aenter__(self) -> Self:
        answering, task = self.interaction.client.answering, asyncio.current_task()
        answering.add(task)
        self.exits.callback(answering.discard, task)
        self.exits.enter_context(self.reply.in_time())
        with suppress(StorageError):  # The request itself will say so, if it needs the database.
            await self.clubs.note_visit(self.person)
        return self

    async def __aexit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> bool:
        with self.exits:
            if not isinstance(error, Exception):
                return False
            await self.note(_explain(error))
        return True

    async def note(self, text: str) -> None:
        await self.reply.private(Screen(text))

    async def act(
        self, table_id: int, operation: Operation[P], *arguments: P.args, **named: P.kwargs
    ) -> TableRecord:
        return await self.referee.act(table_id, self.person, operation, *arguments, **named)

    async def snapshot(self, table_id: int) -> TableSnapshot:
        return await self.referee.snapshot(table_id, self.person)

    def seat(self, snapshot: TableSnapshot) -> int:
        if snapshot.seat is None:
            raise Refusal("not-seated", table=snapshot.record.id)
        return snapshot.seat


def _explain(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, Failure):
        log.warning("An interaction could not use Discord. %s", error)
        return say("refuse-discord")
    if isinstance(error, StorageError):
        log.warning("An interaction could not use the database: %s", error)
        return say("refuse-damaged" if isinstance(error, DamagedTable) else "refuse-storage")
    log_fault(log, "An interaction failed", error)
    return say("refuse-bug")
