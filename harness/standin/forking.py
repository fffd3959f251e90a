"""Bot processes forked from one that has already imported everything, which saves seconds each."""

import multiprocessing
import os
import sys

from harness.standin import launch
from harness.standin.waiting import until

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["harness.standin.preloaded"])


class Forked:
    """As much of `asyncio.subprocess.Process` as `Bot` needs."""

    def __init__(self, arguments, folder, variables, log):
        self._process = _CONTEXT.Process(target=_run, args=(arguments, folder, variables, log))
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        await until(lambda: self.returncode is not None, "the process to end")
        return self.returncode


def _run(arguments, folder, variables, log):
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    with log.open("ab") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
    sys.argv[1:] = arguments
    launch.main()
