"""The rows of the speed table, and the table itself as Markdown."""

import os
import platform
import sqlite3
from dataclasses import astuple, dataclass
from importlib.metadata import version
from pathlib import Path

_HEADINGS = "what", "figure", "baseline, same run", "mark", "met"


@dataclass
class Row:
    what: str
    figure: str
    baseline: str
    mark: str
    met: bool | None
    """None if the run was too short to say."""


def markdown(rows):
    verdicts = {True: "yes", False: "**no**", None: "not judged"}
    lines = [_HEADINGS, ["---"] * len(_HEADINGS)]
    lines += [(*astuple(row)[:-1], verdicts[row.met]) for row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def milliseconds(seconds):
    return f"{seconds * 1000:.{1 if seconds < 0.1 else 0}f} ms"


def hardware():
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    return (
        f"{os.cpu_count()} cores of {next(names, platform.machine())}, {platform.system()}, "
        f"Python {platform.python_version()}, discord.py {version('discord.py')}, "
        f"SQLite {sqlite3.sqlite_version}"
    )
