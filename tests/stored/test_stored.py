import json
import zipfile
from pathlib import Path

import pytest

from games import CATALOG, Match
from games.core import Chance
from games.core.players import easy_player
from games.core.record import Record, replay
from games.core.simulation import play_out
from tests.party import Party, attached, said, send_click
from tests.stored.reopening import reopened

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/tinstar.sqlite3"))
RECORDS = sorted(Path(__file__).parent.glob("records/*.zip"))
SAVES = [save for release in RELEASES for save in sorted(release.glob("*.save"))]


def test_every_game_has_a_stored_save():
    assert {save.stem for save in SAVES} == set(CATALOG)


@pytest.mark.parametrize("save", SAVES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_save_made_in_mid_decision_plays_to_the_end(save):
    assert json.loads(save.read_text())["steps"]
    match = Match.load(save.read_text())
    assert list(play_out(match, [easy_player] * match.seats, Chance.seeded(1))) and match.result


@pytest.mark.parametrize("archive", RECORDS, ids=lambda path: path.stem)
def test_a_record_is_replayed_by_its_own_rules_from_the_first_turn(archive):
    for file in zipfile.Path(archive).iterdir():
        record = Record.model_validate_json(file.read_bytes())
        *_, match = replay(record)
        assert list(match.result.winners) == record.winners


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
async def test_a_database_opens_whole_and_its_buttons_and_games_carry_on(
    release, tmp_path, tinstar
):
    assert "Confirmed" in await tinstar("verify", release / "record.json")
    async with reopened(release, tmp_path) as server:
        members = [server.member(name) for name in ("Ann", "Bob", "Cy", "Di", "Ed")]
        await server.advance(seconds=1)  # So that no new channel gets a stored one's id.
        assert "Europe/Paris" in said(await members[0].slash(server.channel, "me"))
        assert "1 played" in said(await members[0].slash(server.channel, "stats"))
        anchor = await Party.gather(server, members[:1])
        for table, (user, custom_id, picks) in json.loads(
            (release / "buttons.json").read_text()
        ).items():
            party = Party(server, members, server.open_thread(f"Table {table}"), anchor.lobby)
            party.id = int(table)
            assert "Bob twitches" in said(await party.slash(party.host, "note", table=party.id))
            await party.slash(party.host, "table move", table=party.id)
            before = (await party.record()).moves
            [mover] = [member for member in members if member.id == user]
            await send_click(server, mover, anchor.lobby, custom_id, picks)
            assert (await party.record()).moves == before + 1
            await party.hurry()
            (tmp_path / "record.json").write_bytes(attached(server, await party.log())["json"])
            assert "Confirmed" in await tinstar("verify", "record.json")
