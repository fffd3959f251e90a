"""The demo: one person against computer players, in a browser, on the offline Discord."""

import asyncio
import signal
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bot.offline import OfflineServer
from bot.screens.actions import action
from bot.settings import SetupError
from bot.text import say


async def play_demo(
    game: str, players: int, port: int | None, ready: Callable[[str], None]
) -> None:
    """Serve until the browser's session is ended. `ready` is given the address to open."""
    with tempfile.TemporaryDirectory(prefix="tinstar-demo-") as folder:
        async with OfflineServer(Path(folder) / "demo.sqlite3") as server:
            # The browser shows a single channel and no DMs, so the game is played in one thread.
            you, thread = server.member(say("demo-player")), server.open_thread(say("demo-thread"))
            await you.slash(thread, "table new", game=game, pace="none")
            [lobby] = [message for message in thread.history() if message.components]
            for _ in range(players - 1):
                await you.click(lobby, custom_id=action("computer", 1))
            try:
                async with server._browser_view(thread, you, port) as page:
                    ready(page.url)
                    closed = asyncio.create_task(page.wait_closed())
                    with suppress(NotImplementedError):
                        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, closed.cancel)
                    await asyncio.wait([closed])
            except OSError as error:
                raise SetupError(
                    f"Cannot serve the demo ({error.strerror}). Pick another --port, or give none."
                ) from None
