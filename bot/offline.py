"""The real bot, cogs and database inside simcord, an offline Discord."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, Self

import simcord

from bot.client import Tinstar
from bot.clock import DAY, HOUR, MINUTE, Clock
from bot.referee.stored import load_match
from bot.settings import Settings
from games import Match
from storage import open_store

# Computer players can have a whole game to finish after one click.
_SETTLE_SECONDS = 300
_RETRIES = 50


class _OfflineClock(Clock):
    pulse = None
    click_priority = 0

    def __init__(self, env: Callable[[], simcord.Env]) -> None:
        self._env = env

    def now(self) -> float:
        return self._env().now().timestamp()

    def monotonic(self) -> float:
        return self.now()

    async def wait(self, woken: asyncio.Event, seconds: float | None) -> None:
        await self._env().external_wait(super().wait(woken, seconds), reason="idle")


class _Env(simcord.Env):
    """Errors that the caller has looked at are not raised again at the end."""

    errors_seen = 0

    @property
    def errors(self) -> list[BaseException]:
        self.errors_seen = self.error_cursor
        return super().errors

    def raise_errors(self) -> None:
        self.errors_seen = self.error_cursor
        super().raise_errors()


class OfflineServer:
    """One server with one channel. Time stands still unless `advance` moves it."""

    env: _Env
    channel: simcord.ChannelHandle
    bot: Tinstar
    """The running bot. A restart replaces it."""

    def __init__(self, database: Path | str, *, now: float = 0, **settings: Any) -> None:
        self.members: list[simcord.MemberActor] = []
        self.locales: dict[int, str] = {}
        """Each user's Discord language, by their id, where it is not English."""
        self._earliest = now
        # Clicks take no time here, so any limit on their rate would soon be reached.
        # An action returns only when the bot is idle, so by default nobody stops to think.
        given = {
            "clicks_per_second": 10**6,
            "calls_per_second": 10**6,
            "think_seconds": 0,
            **settings,
        }
        self._settings = Settings.model_construct(database=Path(database), **given)
        self._exits = AsyncExitStack()
        self._storage = AsyncExitStack()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as exits:
            exits.push_async_callback(self._storage.aclose)
            # Not simcord.run, which must be left from the very task that entered it.
            self.env = _Env(await self._new_bot(), settle_timeout=_SETTLE_SECONDS)
            self.env.backend.bot_user.name = "Tinstar"
            self.env.backend.subscribers.append(self._add_locale)  # Ahead of the bot.
            await self._resume_time()
            await self.env.start()
            exits.push_async_callback(self.env.shutdown)
            exits.push_async_callback(lambda: self.bot.stop_working())
            self.channel = self.env.create_guild("Tinstar Gulch").create_text_channel("saloon")
            await self.idle()
            self._exits = exits.pop_all()
        return self

    async def __aexit__(self, kind: object, *details: object) -> None:
        await self._exits.aclose()
        if kind is None and (unseen := self.env.errors_since(self.env.errors_seen)):
            raise BaseExceptionGroup(f"the bot raised {len(unseen)} error(s)", unseen)

    def member(self, name: str, roles: Sequence[simcord.RoleHandle] = ()) -> simcord.MemberActor:
        self.members.append(self.env.guild.add_member(self.env.create_user(name), roles=roles))
        return self.members[-1]

    async def idle(self) -> None:
        """Return once all that is owed has been delivered, retrying failures without delay."""
        await self.env.settle()
        for _ in range(_RETRIES):
            failing = [(pool, key) for pool in self.bot.workers for key in pool.failing]
            if not failing:
                return
            for pool, key in failing:
                pool.wake(key)
            await self.env.settle()

    async def advance(
        self, *, days: float = 0, hours: float = 0, minutes: float = 0, seconds: float = 0
    ) -> None:
        await self.env.advance_time(days * DAY + hours * HOUR + minutes * MINUTE + seconds)
        await self.idle()

    async def restart(self, *, down_for: float = 0) -> None:
        """Start a new bot on the same database, `down_for` seconds after the old one stopped."""
        async with self.stopped():
            await self.env.advance_time(down_for)

    @asynccontextmanager
    async def stopped(self) -> AsyncIterator[None]:
        """No bot runs inside the block, and the database is free."""
        await self.env.settle()
        await self.bot.stop_working()
        await self._storage.aclose()
        yield
        await self.env.restart_bot(await self._new_bot())
        await self.idle()

    async def matches(self) -> list[Match]:
        """Each started table's match, read from the database, oldest first."""
        store = self.bot.referee.store
        return [await load_match(store, table_id) for table_id in await store.tables.started()]

    def open_thread(self, name: str) -> simcord.ChannelHandle:
        backend = self.env.backend
        thread = backend.create_thread(self.channel.id, name, backend.bot_user.id)
        return next(handle for handle in self.channel.threads if handle.id == thread.id)

    def _add_locale(self, event: str, payload: Any) -> None:
        """simcord gives every interaction the same one."""
        if event == "INTERACTION_CREATE":
            user_id = int(payload.get("member", payload)["user"]["id"])
            payload["locale"] = self.locales.get(user_id, payload["locale"])

    async def _new_bot(self) -> Tinstar:
        store = await self._storage.enter_async_context(open_store(self._settings.database))
        self.bot = Tinstar(store, self._settings, _OfflineClock(lambda: self.env), shard_count=1)
        return self.bot

    async def _resume_time(self) -> None:
        """The offline clock always starts on one day, which a used database has left behind."""
        uptime = await self.bot.referee.store.uptime()
        now = max(self._earliest, uptime.seen_at if uptime else 0)
        self.env.backend.advance_clock(max(0, now - self.env.now().timestamp()))
