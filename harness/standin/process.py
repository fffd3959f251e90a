"""The bot as a process of its own, with its own folder, pointed at a stand-in."""

import asyncio
import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from harness.standin.forking import Forked
from harness.standin.ledger import Ledger
from harness.standin.server import TOKEN
from harness.standin.usage import usage
from harness.standin.waiting import PATIENCE, until

ROOT = Path(__file__).parents[2]
LAUNCH = "harness.standin.launch"
UNLIMITED = {
    "TINSTAR_CALLS_PER_SECOND": 10**6,
    "TINSTAR_CLICKS_PER_SECOND": 10**6,
    "TINSTAR_TABLES_PER_USER": 10**6,
    "TINSTAR_TABLES_PER_SERVER": 10**6,
}
# More than one pulse of the bot's clock, and fewer than it would take for a suspension.
_STEP_SECONDS = 10


class Bot:
    """`variables` are added to a bare environment. One that is None is left out.

    It is forked, unless a `module` is named to run in a new interpreter.
    """

    def __init__(self, standin, folder, *, module=None, **variables):
        self.standin = standin
        self.folder = Path(folder)
        self.folder.mkdir(exist_ok=True)
        self.variables = {
            "PATH": os.environ.get("PATH"),
            "HOME": self.folder,
            "PYTHONPATH": ROOT,
            "STANDIN_URL": standin.url,
            "STANDIN_PARENT": os.getpid(),
            "DISCORD_TOKEN": TOKEN,
            "TINSTAR_DATABASE": self.folder / "tinstar.sqlite3",
            **variables,
        }
        self.database = Path(self.variables["TINSTAR_DATABASE"])
        self.ledger = Ledger(self.database)
        self.process = None
        self.module = module
        self._log = self.folder / "output.log"
        self._clock = self.folder / "clock"

    async def __aenter__(self):
        return self

    async def __aexit__(self, kind, error, trace):
        await self.kill()
        # pytest throws no error into a fixture, but shows what it printed if its test failed.
        if self._log.exists() and (error is not None or "PYTEST_CURRENT_TEST" in os.environ):
            print(f"The bot's output ended:\n{self.output[-3000:]}", file=sys.stderr)

    @property
    def output(self):
        """All that this bot's processes have written to stdout and stderr."""
        return self._log.read_text()

    async def start(self):
        """`tinstar run`, as far as its connection to the gateway."""
        gateway = self.standin.gateway
        sessions = gateway.sessions
        await self.spawn("run")
        await until(
            lambda: gateway.sessions > sessions or self.process.returncode is not None, "the login"
        )
        assert self.process.returncode is None, self.output
        return self

    async def run(self, *arguments):
        """Run a command to its end, and return its exit status."""
        await self.spawn(*arguments)
        return await self.exit_status()

    async def spawn(self, *arguments):
        assert self.process is None or self.process.returncode is not None
        variables = {name: str(v) for name, v in self.variables.items() if v is not None}
        self._log.touch()
        if self.module is None:
            self.process = Forked([*map(str, arguments)], self.folder, variables, self._log)
            return
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", self.module, *arguments),
                cwd=self.folder,
                env=variables,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,  # So that `kill` reaches the processes that it starts.
            )

    async def exit_status(self):
        return await asyncio.wait_for(self.process.wait(), PATIENCE)

    async def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return await self.exit_status()

    async def kill(self):
        if self.process is not None and self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            with suppress(ProcessLookupError):  # One that was just forked leads no group yet.
                self.process.send_signal(signal.SIGKILL)
            await self.exit_status()

    async def settle(self):
        """Wait until the computer has made its moves and all that is owed has been delivered."""
        await until(lambda: self.ledger.is_settled(self.now()), "the courier to finish")

    def skip_time(self, seconds):
        """At a stroke. Without STANDIN_LEAPS, a running bot takes that for a suspension."""
        self._set_clock(self.now() + seconds)

    def usage(self):
        return usage(self.process.pid)

    def now(self):
        return float(self._clock.read_text()) if self._clock.exists() else time.time()

    def stop_the_clock(self):
        """From the next start, the bot's time moves only by `pass_time`."""
        self._set_clock(time.time())
        self.variables["STANDIN_CLOCK"] = self._clock

    async def pass_time(self, seconds):
        """In steps that a running bot sees one by one, as it would see real time pass."""
        for _ in range(seconds // _STEP_SECONDS):
            self.skip_time(_STEP_SECONDS)
            if self.process.returncode is None:
                await until(lambda: self.ledger.last_seen() >= self.now(), "the bot's pulse")

    def _set_clock(self, now):
        draft = self._clock.with_suffix(".new")
        draft.write_text(str(int(now)))
        draft.replace(self._clock)
