"""Writes this release's samples: `python -m tests.stored.make`. Never rewrite an earlier one's."""

import asyncio
import json
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from bot.offline import OfflineServer
from games import CATALOG
from storage.backups import copy_database
from tests.party import Party, attached, click, controls, labels, press

FOLDER = Path(__file__).parent


def in_mid_turn(match):
    """Late enough for secrets to have been seen, and with answers given since the checkpoint."""
    steps = json.loads(match.save())["steps"]
    sealed = match.game.id != "deadwood" or sum(d.blocking for d in match.decisions()) > 1
    return match.turn > 7 and len(steps) > 1 and sealed


async def make(folder):
    buttons = {}
    with tempfile.TemporaryDirectory() as scratch:
        async with OfflineServer(database := Path(scratch, "db")) as server:
            members = [server.member(name) for name in ("Ann", "Bob", "Cy", "Di", "Ed")]
            over = await Party.deal(server, members[:2])
            await over.hurry()
            (folder / "record.json").write_bytes(attached(server, await over.log())["json"])
            await Party.gather(server, members[:2])
            await members[0].slash(server.channel, "me", time_zone="Paris", quiet_hours="2-4")
            for game in CATALOG.values():
                party = await Party.deal(server, members[: game.seats[-1]], game=game.id)
                await party.slash(members[0], "note", text="Bob twitches")
                await party.hurry(until=in_mid_turn)
                for member in await party.others():
                    if "Use this plan" in labels(dm := party.dms(member)[-1]):
                        await press(member, dm, "Use this plan")
                (folder / f"{game.id}.save").write_text((await party.match()).save())
                mover = await party.up()
                while not controls(dm := party.dms(mover)[-1], "move"):
                    await click(mover, dm, "step")
                control = controls(dm, "move")[0]
                values = [one.value for one in getattr(control, "options", ())]
                picks = values[: control.min_values] if values else None
                buttons[party.id] = [mover.id, control.custom_id, picks]
            await members[0].slash(server.channel, "league new", name="Winter", game="goat")
            for member in members[:3]:
                await member.slash(server.channel, "league join")
            await members[4].slash(server.channel, "table find", game="deadwood")
        copy_database(database, folder / "tinstar.sqlite3")
    (folder / "buttons.json").write_text(json.dumps(buttons))


def export_packs(archive):
    with tempfile.TemporaryDirectory() as scratch:
        for game in CATALOG:
            command = sys.executable, "-m", "bot.cli", "pack", "export", game, Path(scratch, game)
            subprocess.run(command, check=True)
        shutil.make_archive(archive, "zip", scratch)


if __name__ == "__main__":
    target = FOLDER / (sys.argv[1] if sys.argv[1:] else version("tinstar"))
    target.mkdir()
    asyncio.run(make(target))
    export_packs(FOLDER / "packs" / target.name)
