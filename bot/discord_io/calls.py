"""The bot's own calls to Discord. Each is paced, and raises Failure if it is not taken."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any, Final, TypeVar

import discord
from cachetools import TTLCache

from bot.clock import HOUR, Clock
from bot.discord_io.answers import THREAD_EXISTS, Answer, Failure, reading_answers
from bot.discord_io.pacing import Pacer, UrgentFirst, paced
from bot.discord_io.render import files_at_once, render
from bot.discord_io.rewrites import Rewrites
from bot.discord_io.unanswered import Unanswered
from bot.screens.faults import drawn
from bot.screens.screen import Screen, digest

log = logging.getLogger(__name__)

T = TypeVar("T")

_WEEK_IN_MINUTES: Final = 10080
_PROBE_SECONDS = 3
_REMEMBERED = 10_000


class DiscordCalls:
    def __init__(
        self,
        client: discord.Client,
        pacer: Pacer,
        clock: Clock,
        tell_operator: Callable[[Answer], Awaitable[None]],
    ) -> None:
        self._client = client
        self._pacer = pacer
        self._tell_operator = tell_operator
        self._logged: TTLCache[tuple[int, Answer], bool] = TTLCache(
            _REMEMBERED, HOUR, clock.monotonic
        )
        self._no_uploads: TTLCache[int, bool] = TTLCache(_REMEMBERED, HOUR, clock.monotonic)
        self._next_upload = UrgentFirst()
        self.rewrites = Rewrites()
        self.unanswered = Unanswered(clock)

    @property
    def is_busy(self) -> bool:
        return self._pacer.is_busy

    @property
    def backlog(self) -> int:
        """How many calls are waiting for their turn, or for their picture."""
        return self._pacer.queue.waiting + self._next_upload.waiting

    async def send(
        self,
        channel_id: int,
        screen: Screen,
        step: object,
        *,
        ping: Sequence[int] = (),
        ping_roles: Sequence[int] = (),
        silent: bool = False,
    ) -> int:
        """Sending the same `step` to a channel twice within a few minutes posts it once."""
        mentions = discord.AllowedMentions(
            everyone=False,
            users=[discord.Object(user) for user in ping],
            roles=[discord.Object(role) for role in ping_roles],
        )

        async def post(shown: Screen) -> discord.Message:
            attached = await self._files(shown)
            async with self.calling(channel_id):
                return await self._client.get_partial_messageable(channel_id).send(
                    **render(shown),
                    files=attached,
                    nonce=digest((channel_id, step)),
                    allowed_mentions=mentions,
                    silent=silent,
                )

        return (await self.in_words_if_need_be(channel_id, screen, post)).id

    async def edit(
        self, channel_id: int, message_id: int, screen: Screen, *, keep_picture: bool = False
    ) -> None:
        async def change(shown: Screen) -> None:
            changes: dict[str, Any] = render(shown)
            if not (keep_picture and shown.picture):
                changes["attachments"] = await self._files(shown)
            async with self.calling(channel_id):
                await self._message(channel_id, message_id).edit(**changes)

        await self.in_words_if_need_be(channel_id, screen, change)

    async def leave_only_text(self, channel_id: int, message_id: int, text: str = "") -> None:
        """With no `text`, the message keeps its own."""
        changes: dict[str, Any] = {"content": text} if text else {}
        async with self.calling(channel_id):
            await self._message(channel_id, message_id).edit(
                embeds=[], attachments=[], view=None, **changes
            )

    async def delete(self, channel_id: int, message_id: int) -> None:
        async with self.calling(channel_id):
            await self._message(channel_id, message_id).delete()

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> int:
        """A thread made from a message has that message's id."""
        try:
            async with self.calling(channel_id):
                await self._client.http.start_thread_with_message(
                    channel_id, message_id, name=name, auto_archive_duration=_WEEK_IN_MINUTES
                )
        except Failure as failure:
            if failure.answer != THREAD_EXISTS:
                raise
        return message_id

    async def open_dm(self, user_id: int) -> int:
        await self._pacer.new_dms.wait()
        async with self.calling(user_id):
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def is_member(self, guild_id: int, user_id: int) -> bool:
        """A server that is closed to the bot itself says nothing about who is in it."""
        try:
            async with self.calling(guild_id):
                await self._client.http.get_member(guild_id, user_id)
        except Failure as failure:
            if not failure.lasts:
                raise
            return not failure.is_about("person")
        return True

    async def can_enter(self, channel_id: int) -> bool:
        """The permissions of a private thread do not say whether the bot has been added to it."""
        return await self._finds(channel_id, lambda: self._client.http.get_channel(channel_id))

    async def probe(self) -> bool:
        """Whether Discord answers at all."""
        route = discord.http.Route("GET", "/gateway")
        # It is left to finish by itself, as Pacer explains.
        asking = asyncio.create_task(self._answers(lambda: self._client.http.request(route)))
        done, _ = await asyncio.wait([asking], timeout=_PROBE_SECONDS)
        return bool(done) and asking.result()

    async def in_words_if_need_be(
        self, channel_id: int, screen: Screen, show: Callable[[Screen], Awaitable[T]]
    ) -> T:
        """Where uploads have lately been refused, show the screen without them."""
        if screen.picture is None:
            return await show(screen)
        if channel_id not in self._no_uploads:
            try:
                return await show(screen)
            except Failure as failure:
                if not failure.is_about("uploads"):
                    raise
                self._no_uploads[channel_id] = True
        return await show(drawn(screen.without_uploads))

    @asynccontextmanager
    async def calling(self, about: int, *, counts: bool = True) -> AsyncIterator[None]:
        """Wraps a call. A lasting refusal is logged here, and a passing fault by who retries."""
        try:
            with reading_answers():
                async with paced(counts=counts):
                    yield
        except Failure as failure:
            answer = failure.answer
            if failure.lasts and (about, answer) not in self._logged:
                self._logged[about, answer] = True
                log.log(_level(answer), "A call about %d failed. %s", about, failure)
                if answer.remedy:
                    await self._tell_operator(answer)
            raise

    async def _files(self, screen: Screen) -> list[discord.File]:
        """A picture is drawn when its call is next, so that none waits in memory and goes stale."""
        if screen.picture is None:
            return await files_at_once(screen)
        async with self._next_upload:
            async with self._pacer.queue:
                pass
            return await files_at_once(screen)

    async def _finds(self, about: int, ask: Callable[[], Awaitable[object]]) -> bool:
        try:
            async with self.calling(about):
                await ask()
        except Failure as failure:
            if not failure.lasts:
                raise
            return False
        return True

    async def _answers(self, ask: Callable[[], Awaitable[object]]) -> bool:
        try:
            await self._finds(0, ask)
        except Failure as failure:
            return failure.answer.status == 429
        return True

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)


def _level(answer: Answer) -> int:
    if answer.code == 50035:
        return logging.ERROR
    ordinary = answer.subject in ("message", "person") and not answer.remedy
    return logging.INFO if ordinary else logging.WARNING
