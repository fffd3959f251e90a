"""The `tinstar` command, pointed at a stand-in: `python -m harness.standin.launch run`.

STANDIN_URL     the stand-in, which must be on 127.0.0.1
STANDIN_CLOCK   a file that holds the time, for a clock that only the test moves
STANDIN_LEAPS   if set, a leap of that clock is time that has passed, and not a suspension
STANDIN_PARENT  the id of a process that this one must not outlive
STANDIN_USER    a user id to become, once started as root
"""

import asyncio
import math
import os
import socket
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path

STRAYED = 97
"""The exit status of a process that tried to reach anything but its stand-in."""
_INTERNET = socket.AF_INET, socket.AF_INET6
_GLANCE_SECONDS = 0.02


def point_at_stand_in():
    """From here on this process can reach the stand-in's port, and nothing else."""
    import discord
    import yarl

    url = yarl.URL(os.environ.get("STANDIN_URL", ""))
    if url.host != "127.0.0.1":
        sys.exit("STANDIN_URL must be on 127.0.0.1")
    _fence_in((url.host, url.port))
    parent = int(os.environ["STANDIN_PARENT"])
    threading.Thread(target=_end_with, args=[parent], daemon=True).start()
    discord.http.Route.BASE = str(url / "api/v10")
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws") / "gateway"


def _end_with(parent):
    """A test that is itself killed cannot stop its bot, which would try to reconnect for ever."""
    with suppress(ProcessLookupError):
        while True:
            time.sleep(1)
            with suppress(PermissionError):  # It lives, as another user.
                os.kill(parent, 0)
    os._exit(1)


def _fence_in(allowed):
    """Holds even if discord.py stops reading the two addresses that are replaced above."""

    def watch(event, arguments):
        if event == "socket.getaddrinfo":
            address = arguments[:2]
        elif event == "socket.connect" and arguments[0].family in _INTERNET:
            address = arguments[1][:2]
        else:
            return
        if address != allowed:
            print(f"Stopped before reaching {address}, which is not the stand-in", flush=True)
            os._exit(STRAYED)

    sys.addaudithook(watch)


def _tell_time_by(path):
    from bot.clock import Clock

    def now(self):
        return float(path.read_text())

    async def wait(self, woken, seconds):
        end = now(self) + (math.inf if seconds is None else seconds)
        while not woken.is_set() and now(self) < end:
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), _GLANCE_SECONDS)
            # The test may have moved the clock just before this wait, and now awaits a pulse.
            if seconds is not None and seconds <= (self.pulse or 0):
                return

    Clock.now, Clock.wait = now, wait
    if os.environ.get("STANDIN_LEAPS"):
        Clock.pulse = None
        Clock.monotonic = lambda self: time.monotonic() + now(self)  # So that tokens expire.


def _become(user_id):
    """Python may lie where only root can read, so all that the bot needs is loaded first."""
    from PIL import Image

    from bot.client import EXTENSIONS
    from games.art import drawable_name

    Image.init()
    drawable_name("Ann", "ann")
    for name in ("bot.service", "concurrent.futures.thread", "encodings.idna", *EXTENSIONS):
        import_module(name)
    os.setgroups([])
    os.setgid(user_id)
    os.setuid(user_id)


def main():
    point_at_stand_in()
    from bot.cli import app

    if clock := os.environ.get("STANDIN_CLOCK"):
        _tell_time_by(Path(clock))
    if user := os.environ.get("STANDIN_USER"):
        _become(int(user))
    app(prog_name="tinstar")


if __name__ == "__main__":
    main()
