"""What a process and its children have used, as Linux reports it."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Usage:
    megabytes: float
    peak_megabytes: float
    seconds: float
    helpers_seconds: float


def usage(pid):
    status = dict(line.split(":", 1) for line in _read(pid, "status").splitlines())
    now, peak = (int(status[key].split()[0]) * 1024 / 10**6 for key in ("VmRSS", "VmHWM"))
    return Usage(now, peak, _seconds(pid), sum(map(_seconds, helpers(pid))))


def helpers(pid):
    """The living processes in the group that `pid` leads, or led, other than itself."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has just ended.
            state, _, group, *_ = _stat(folder.name)
            if int(group) == pid != int(folder.name) and state != "Z":
                found.append(int(folder.name))
    return found


def _seconds(pid):
    user, system = _stat(pid)[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _stat(pid):
    return _read(pid, "stat").rpartition(")")[2].split()


def _read(pid, name):
    return Path(f"/proc/{pid}/{name}").read_text()
