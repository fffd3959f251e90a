"""Kills the real bot with SIGKILL at random moments during play, and checks what survives."""

import argparse
import asyncio

from rich.progress import track

from benchmarks.rig import tinstar
from harness.standin.killing import play_through_kills
from harness.standin.timing import DISCORD


async def run(kills, tables, seed, hurried):
    async with tinstar(module=None) as bot:
        if not hurried:
            bot.standin.keep_time(DISCORD)
            bot.variables["TINSTAR_CALLS_PER_SECOND"] = None
        toll = await play_through_kills(bot, track(range(kills), "Killing"), tables, seed)
    print(
        f"{toll.kills} kills over {toll.tables} tables, of which {toll.finished} finished.\n"
        f"{toll.acknowledged} moves acknowledged: none lost, none applied twice.\n"
        "After each kill every table resumed, and every player had their prompt.\n"
        f"{toll.cut_short} clicks were cut short and made again; "
        f"{toll.already_saved} of them had already been saved.\n"
        f"{len(bot.standin.api.nonces.repeats)} repeated posts were caught by their nonce; "
        f"{toll.events_told_twice} events were told twice."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=6, help="how many play at once")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--hurried", action="store_true", help="with no latency or waiting")
    asyncio.run(run(**vars(parser.parse_args())))


if __name__ == "__main__":
    main()
