"""Writes this release's samples: `python -m tests.stored.make`. Never rewrite an earlier one's."""

import asyncio
import json
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from bot.offline import OfflineServer
from games import CATALOG
from storage.backups import copy_database
from tests.party import Party, attached, controls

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
                (folder / f"{game.id}.save").write_text((await party.match()).save())
                mover = await party.up()
                control = controls(party.dms(mover)[-1], "move")[0]
                values = [one.value for one in getattr(control, "options", ())]
                picks = values[: control.min_values] if values else None
                buttons[party.id] = [mover.id, control.custom_id, picks]
        copy_database(database, folder / "tinstar.sqlite3")
    (folder / "buttons.json").write_text(json.dumps(buttons))


if __name__ == "__main__":
    target = FOLDER / (sys.argv[1] if sys.argv[1:] else version("tinstar"))
    target.mkdir()
    asyncio.run(make(target))
