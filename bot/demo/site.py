"""The demo's web server: its routes, and who may use them."""

import asyncio
import signal
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

import fontpkg
from aiohttp import web
from aiohttp.typedefs import Handler

from bot.demo.session import Session
from bot.demo.tab import Tab
from bot.demo.visitor import Declined
from bot.demo.welcome import cover, welcome
from bot.offline import OfflineServer
from bot.screens.drawing_thread import in_drawing_thread
from bot.settings import Settings, SetupError
from bot.text import language_of, speaking
from games import CATALOG

_LOOPBACK = "127.0.0.1"
_PAGE = Path(__file__).parent / "page"
# Stated, since Windows may call a script plain text, and a browser then refuses to run it.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_FONTS = {"slab.ttf": "Alfa Slab One", "sans.ttf": "Noto Sans"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_LONGEST_REQUEST = 2**16


async def play_demo(
    game: str, players: int, port: int | None, ready: Callable[[str], None]
) -> None:
    """Serve until stopped. `ready` is given the address to open."""
    stopped = asyncio.Event()
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    thinking = Settings.model_fields["think_seconds"].default
    with tempfile.TemporaryDirectory(prefix="tinstar-demo-") as folder:
        database = Path(folder) / "demo.sqlite3"
        async with (
            OfflineServer(database, now=time.time(), think_seconds=thinking) as server,
            serving(server, game, players, port) as address,
        ):
            ready(address)
            await stopped.wait()


@asynccontextmanager
async def serving(
    server: OfflineServer, game: str, players: int, port: int | None = None
) -> AsyncIterator[str]:
    """Serve the page on loopback, with the clock running. Yields its address."""
    session = Session(server)
    runner = web.AppRunner(_Site(session, game, players).app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    ticking = asyncio.create_task(session.driver.keep_time())
    try:
        try:
            await web.TCPSite(runner, _LOOPBACK, port or 0).start()
        except OSError as error:
            raise SetupError(
                f"Cannot serve the demo ({error.strerror}). Pick another --port, or give none."
            ) from None
        yield f"http://{_LOOPBACK}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
        async with session.driver.alone():
            ticking.cancel()


@web.middleware
async def _only_our_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site's page can reach loopback too, directly or by pointing its own name here."""
    host = request.headers.get("Host", "").lower()
    origin = request.headers.get("Origin", f"http://{host}").lower()
    if host.partition(":")[0] not in (_LOOPBACK, "localhost") or origin != f"http://{host}":
        raise web.HTTPForbidden(text=f"The demo answers only its own page, at {_LOOPBACK}.")
    return await handler(request)


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-cache")


class _Site:
    def __init__(self, session: Session, game: str, players: int) -> None:
        self._session = session
        self._welcome = partial(welcome, game, players)
        self._sockets: set[web.WebSocketResponse] = set()
        self.app = web.Application(middlewares=[_only_our_page])
        self.app.on_response_prepare.append(_add_headers)
        self.app.on_shutdown.append(self._close_sockets)
        self.app.add_routes(
            [
                web.get("/welcome", self._words_and_games),
                web.get("/socket", self._socket),
                web.get("/covers/{game}.png", self._cover),
                web.get("/fonts/{name}", self._font),
                web.get(r"/files/{key}/{message:\d{1,20}}/{id}/{name}", self._file),
                web.get(r"/{name:([a-z]+\.[a-z]+)?}", self._page),
            ]
        )

    async def _page(self, request: web.Request) -> web.FileResponse:
        path = _PAGE / (request.match_info["name"] or "index.html")
        kind = _TYPES.get(path.suffix)
        return web.FileResponse(path, headers={"Content-Type": kind} if kind else None)

    async def _font(self, request: web.Request) -> web.FileResponse:
        if (family := _FONTS.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return web.FileResponse(fontpkg.path(family))

    async def _words_and_games(self, request: web.Request) -> web.Response:
        with speaking(language_of(request.query.get("language"))):
            return web.json_response(self._welcome())

    async def _cover(self, request: web.Request) -> web.Response:
        if (game := request.match_info["game"]) not in CATALOG:
            raise web.HTTPNotFound
        draw = partial(cover, game, language_of(request.query.get("language")))
        return web.Response(body=await in_drawing_thread(draw), content_type="image/png")

    async def _file(self, request: web.Request) -> web.Response:
        wanted = request.match_info
        with suppress(Declined):
            for file in (
                self._session.visitor(wanted["key"]).message(int(wanted["message"])).attachments
            ):
                if file["id"] == wanted["id"]:
                    body = self._session.server.env.backend.cdn.get(file["url"])
                    headers = {"Content-Disposition": "attachment", "Cache-Control": "max-age=3600"}
                    return web.Response(
                        body=body, content_type=file["content_type"], headers=headers
                    )
        raise web.HTTPNotFound

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=_LONGEST_REQUEST, compress=False)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Tab(self._session, socket).serve()
        finally:
            self._sockets.discard(socket)
        return socket

    async def _close_sockets(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))
