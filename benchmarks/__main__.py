"""Prints the speed table, each figure beside its baseline from the same run."""

import argparse
import asyncio
import inspect
import os
import sys
import time
from pkgutil import resolve_name

from benchmarks import memory
from benchmarks.report import hardware, markdown
from games import CATALOG

# Each is imported when it is run, since some need packages that the others do not.
MEASURES = {
    "decisions": "decisions:measure",
    "median": "clicks:measure_median",
    "rush": "clicks:measure_rush",
    "stored": "clicks:measure_stored",
    "length": "length:measure",
    "memory": "memory:measure",
    "pictures": "pictures:measure",
    "screens": "screens:measure",
    "calls": "calls:measure",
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
    arguments = parser.parse_args()
    if unknown := set(arguments.row) - set(MEASURES):
        parser.error(f"there is no row {unknown.pop()!r}; choose from: {', '.join(MEASURES)}")
    if arguments.clicks < memory.SHORTEST_RUN:
        parser.error(f"--clicks must be at least {memory.SHORTEST_RUN}")
    games = [CATALOG[game_id] for game_id in arguments.game or CATALOG]
    load, rows = os.getloadavg()[0], []
    try:
        for name in arguments.row or MEASURES:
            start = time.monotonic()
            found = resolve_name(f"benchmarks.{MEASURES[name]}")(
                games, *([arguments.clicks] if name == "memory" else [])
            )
            rows += asyncio.run(found) if inspect.iscoroutine(found) else found
            print(f"{name} took {time.monotonic() - start:.0f} s", file=sys.stderr)
    finally:  # A late failure does not cost the rows before it.
        print(f"\n{hardware()}. Load average at the start: {load:.1f}.\n\n{markdown(rows)}")


if __name__ == "__main__":
    main()
