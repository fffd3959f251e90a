"""Prints the speed table, each figure beside its baseline from the same run."""

import argparse
import asyncio
import inspect
import os
import sys
import time
from dataclasses import replace
from pkgutil import resolve_name

from benchmarks import memory
from benchmarks.report import hardware, markdown
from games import CATALOG

# Each is imported when it is run, since some need packages that the others do not.
MEASURES = {
    "decisions": "decisions:measure",
    "median": "clicks:measure_median",
    "rush": "clicks:measure_rush",
    "delivery": "delivery:measure",
    "stored": "clicks:measure_stored",
    "length": "length:measure",
    "memory": "memory:measure",
    "pictures": "pictures:measure",
    "screens": "screens:measure",
    "calls": "calls:measure",
    "days": "days:measure",
    "exploits": "exploits:measure",
    "ismcts": "ismcts:measure",
}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("row", nargs="*", help=f"any of: {', '.join(MEASURES)}; all by default")
    parser.add_argument("--game", action="append", choices=CATALOG, help="all by default")
    parser.add_argument(
        "--clicks",
        type=int,
        default=memory.SHORT_RUN,
        help=f"for the memory row, whose mark is for {memory.FULL_RUN} (default %(default)s)",
    )
    parser.add_argument(
        "--scale", type=float, default=1, help="below 1, a short trial whose figures are not judged"
    )
    arguments = parser.parse_args()
    if not 0 < arguments.scale <= 1:
        parser.error("--scale must be above 0, and at most 1")
    if unknown := set(arguments.row) - set(MEASURES):
        parser.error(f"there is no row {unknown.pop()!r}; choose from: {', '.join(MEASURES)}")
    if arguments.clicks < memory.SHORTEST_RUN:
        parser.error(f"--clicks must be at least {memory.SHORTEST_RUN}")
    games = [CATALOG[game_id] for game_id in arguments.game or CATALOG]
    load, rows = os.getloadavg()[0], []
    try:
        for name in arguments.row or MEASURES:
            start = time.monotonic()
            rows += _measure(name, games, {"clicks": arguments.clicks, "scale": arguments.scale})
            print(f"{name} took {time.monotonic() - start:.0f} s", file=sys.stderr)
    finally:  # A late failure does not cost the rows before it.
        print(f"\n{hardware()}. Load average at the start: {load:.1f}.\n\n{markdown(rows)}")


def _measure(name, games, sizes):
    """Each is given the sizes that it has a parameter for."""
    measure = resolve_name(f"benchmarks.{MEASURES[name]}")
    wanted = {key: sizes[key] for key in inspect.signature(measure).parameters if key in sizes}
    found = measure(games, **wanted)
    rows = asyncio.run(found) if inspect.iscoroutine(found) else found
    return [replace(row, met=None) for row in rows] if wanted.get("scale", 1) < 1 else rows


if __name__ == "__main__":
    main()
