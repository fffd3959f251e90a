"""The demo as a process of its own, and a person who plays it in Chromium."""

import os
import random
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Locator

ROOT = Path(__file__).parents[1]
PHONE, LAPTOP = (400, 800), (1366, 768)
# The browser is to talk to the demo and to nothing else.
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_MOVES = "move", "step", "pick"
_MOVE = ", ".join(f'.control[data-id*="|{verb}|"]:enabled' for verb in _MOVES)
_REMATCH = '.control[data-id*="|rematch|"]'
_ROUND_TRIP = """async () => {
  const { ask } = await import("/connection.js");
  await ask("nothing").catch(() => {});
}"""
_IN_VIEW = """(control) => {
  const box = control.getBoundingClientRect();
  const hit = (y) => control.contains(document.elementFromPoint(box.left + 10, y));
  return hit(box.top + 2) && hit(box.bottom - 2);
}"""


@dataclass
class Demo:
    process: subprocess.Popen[str]
    printed: str
    url: str

    def stop(self) -> None:
        self.process.send_signal(signal.SIGTERM)
        assert self.process.wait() == 0


@contextmanager
def running_demo(folder: Path, *arguments: str) -> Iterator[Demo]:
    """Runs `tinstar` with these arguments, until it has printed the demo's address."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD", "TINSTAR"))}
    environment |= {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1"}
    command = [sys.executable, "-m", "bot.cli", *arguments]
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=-1, text=True) as process:
        demo = Demo(process, "", "")
        try:
            while not (address := re.search(r"http\S+", demo.printed)):
                line = process.stdout.readline() if process.stdout else ""
                assert line, "the demo did not start"
                demo.printed += line
            demo.url = address[0]
            yield demo
        finally:
            demo.stop()


@contextmanager
def chromium() -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("BROWSER_PATH") or next(filter(None, map(shutil.which, names)), None)
    assert path, "Install Chromium, or name a browser in BROWSER_PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_OFFLINE)


class Player:
    """One tab. It knows buttons by what they do, and none by a game's label."""

    def __init__(self, browser: "Browser", url: str, size: tuple[int, int]) -> None:
        self.page = browser.new_page(viewport={"width": size[0], "height": size[1]})
        self.page.set_default_timeout(60_000)
        self.faults: list[str] = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.sent: list[str] = []
        """The page's requests."""
        self.page.on("websocket", lambda socket: socket.on("framesent", self._note))
        self.page.goto(url)
        self.page.locator("#welcome").wait_for()
        self._random = random.Random(0)

    def deal(self, game: str, name: str = "", **settings: object) -> None:
        """`settings` are the welcome's: variant, players, people, level, pace and language."""
        page = self.page
        if language := settings.pop("language", None):
            page.select_option("[name=language]", str(language))
            page.locator(f"html[lang={language}]").wait_for()
        page.locator(f".poster:has([value={game}])").click()
        for setting, value in settings.items():
            page.select_option(f"[name={setting}]", str(value))
        if name:
            page.fill("[name=nickname]", name)
        page.click("#deal")
        page.locator("#chat").wait_for()
        self.wait()

    def wait(self) -> None:
        """Until the bot has done all that the last press set off."""
        self.page.locator("body[aria-busy=false]").wait_for()

    def catch_up(self) -> None:
        """Until the page shows what another tab has just done: any answer comes after that."""
        self.page.evaluate(_ROUND_TRIP)

    def show(self, pane: str) -> None:
        """Bring "server" or "dms" forward, on a screen that has room for only one."""
        self.page.locator("#chat").wait_for()
        if not self.page.locator(f"#{pane}").is_visible():
            self.page.click(f"#{pane}-tab")

    def type(self, pane: str, line: str) -> None:
        self.show(pane)
        self.page.fill(f"#{pane} .composer input", line)
        self.page.keyboard.press("Enter")
        self.wait()

    def text(self, pane: str) -> str:
        return self.page.locator(f"#{pane} .log").text_content() or ""

    def ids(self, selector: str) -> set[str]:
        """Of the messages that the selector finds."""
        return set(self.page.locator(selector).evaluate_all("all => all.map((m) => m.dataset.id)"))

    def newest(self, pane: str) -> "Locator":
        """The last message there that has controls."""
        return self.page.locator(f"#{pane} .message:has(.control)").last

    def moves(self) -> list["Locator"]:
        """The controls of the newest DM that lead to a move."""
        return self.newest("dms").locator(_MOVE).all()

    def is_over(self) -> bool:
        return self.page.locator(_REMATCH).count() > 0

    def in_view(self, control: "Locator") -> bool:
        """Whole, and under nothing, without scrolling."""
        return bool(control.evaluate(_IN_VIEW))

    def move(self) -> bool:
        """Use one of `moves` at random. False if there is none."""
        if not (controls := self.moves()):
            return False
        self._random.choice(controls).click()
        if self.page.locator("dialog.menu").count():
            options = self.page.locator("dialog .option").all()
            confirm = self.page.locator("dialog .confirm")
            for option in self._random.sample(options, len(options)):
                option.click()
                if not confirm.count():
                    break
                if confirm.is_enabled():
                    confirm.click()
                    break
        self.wait()
        return True

    def _note(self, request: str | bytes) -> None:
        self.sent.append(str(request))
