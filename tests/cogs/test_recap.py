"""The recap, and the record that lets players check the deal."""

import dataclasses
import hashlib
import json
import re

import pytest

from bot.screens.actions import action
from games import CATALOG
from tests.party import Party, attached, click, press, send_click, text


@pytest.fixture
async def finished(server):
    party = await Party.deal(server, 3)
    await party.move()
    dealer = await party.up()
    await click(dealer, party.dms(dealer)[-1], "undo")
    await party.hurry()
    return party


async def verify(tinstar, tmp_path, record, status=0):
    path = tmp_path / "record.json"
    path.write_text(json.dumps(record))
    return await tinstar("verify", path, status=status)


async def record_of(party):
    return json.loads(attached(party.server, await party.log())["json"])


async def test_the_recap_tells_every_bluff_and_the_page_holds_the_whole_game(server, finished):
    told = [one for move in (await record_of(finished))["moves"] for one in move["told"]]
    answers = [one["data"] for one in told if one["kind"] == "Answered"]
    lies = [answer for answer in answers if answer["card"] != answer["claim"]]
    recap, files = text(await finished.recap()), attached(server, await finished.log())
    assert len(re.findall(r"^- Round \d", recap, re.M)) == len(lies) > 0
    assert recap.count("took it") == sum(lie["accepted"] for lie in lies)
    assert "Turning points" in recap and "This game was rated" in recap
    assert attached(server, await finished.recap())["png"].startswith(b"\x89PNG")
    page = files["html"].decode()
    assert page.count("Seen only by") >= len(answers) and "Final scores" in page
    assert not re.search("https?:|<script|<link", page)
    await server.restart()
    await server.advance(days=2)
    await press(finished.host, finished.table, "Rematch")
    assert not any("json" in attached(server, message) for message in finished.thread.history())


async def test_the_seed_is_the_lobbys_secret_mixed_with_the_join_clicks(server, tinstar, tmp_path):
    party = await Party.gather(server, 1)
    [promised] = re.findall("`([0-9a-f]{64})`", text(party.lobby))
    bob = server.member("Bob")
    await press(bob, party.lobby, "Join")
    joined = max(server.env.backend.interactions)
    await party.start()
    await party.hurry()
    record = await record_of(party)
    assert hashlib.sha256(record["secret"].encode()).hexdigest() == promised
    assert record["secret"] in text(await party.log())
    assert record["join_ids"][1] == str(joined)
    mixed = ":".join([record["secret"], *record["join_ids"]])
    assert (await party.record()).seed == hashlib.sha256(mixed.encode()).hexdigest()
    assert promised in await verify(tinstar, tmp_path, record)


async def test_verify_names_what_was_tampered_with(finished, tinstar, tmp_path):
    true = await record_of(finished)
    assert "Confirmed" in await verify(tinstar, tmp_path, true)
    moves = true["moves"]
    answer = next(n for n, move in enumerate(moves) if move["picks"] in (["accept"], ["refuse"]))
    hand = next(one for one in true["deal"]["told"] if one["kind"] == "HandHeld")["data"]["cards"]
    another = next(card for card in hand if [card] != moves[answer - 2]["picks"])
    flipped = "accept" if moves[answer]["picks"] == ["refuse"] else "refuse"
    forgeries = {
        f"Move {answer + 1} ": lambda r: r["moves"][answer].update(picks=[flipped]),
        f"Move {answer - 1} ": lambda r: r["moves"][answer - 2].update(picks=[another]),
        "Move 1 ": lambda r: r["moves"][0].update(picks=["nonsense"]),
        "The secret": lambda r: r.update(secret="0" * 64),
        "The deal differs": lambda r: r["join_ids"].reverse(),
        "The deal cannot": lambda r: r.update(players=["Ann"]),
        "The content": lambda r: r.update(content=r["content"].replace("2", "9")),
        "The winners": lambda r: r["moves"].pop(),
    }
    for named, forge in forgeries.items():
        forge(forged := await record_of(finished))
        assert named in await verify(tinstar, tmp_path, forged, status=1)


@pytest.mark.parametrize("content", ["", "<html>", "[]", '{"format": 2}'])
async def test_verify_says_what_it_needs(tinstar, tmp_path, content):
    (tmp_path / "file").write_text(content)
    assert "is not a record" in await tinstar("verify", "file", status=2)
    assert "no such file" in await tinstar("verify", "absent", status=2)


async def test_a_table_ended_early_shows_its_secret(server, tinstar, tmp_path):
    party = await Party.deal(server, 2)
    await party.move_until("accept")
    for verb in ("recap", "log"):
        early = (await send_click(server, party.host, party.table, action(verb, party.id))).response
        assert not attached(server, early) and "rated" not in text(early)
    await party.slash(party.host, "table end")
    assert "ended early" in await verify(tinstar, tmp_path, await record_of(party))


async def test_a_game_begun_under_one_revision_ends_and_verifies_under_the_next(
    server, toy, tinstar, tmp_path
):
    party = await Party.deal(server, 2, game="toy")
    await party.move_until("bid")
    toy(revision=2)
    await server.restart()
    await party.hurry()
    turns = CATALOG["toy"].edition.content.figures.turns
    # The easy player always bids 1, which the second revision counts ten times over.
    assert (await party.match()).view(None)["scores"] == [1 + 10 * (turns - 1)] * 2
    record = await record_of(party)
    assert "revised since" in await verify(tinstar, tmp_path, record)
    toy(revision=1)
    assert "Upgrade" in await verify(tinstar, tmp_path, record, status=2)


@pytest.mark.faulty
async def test_the_record_is_given_even_if_the_game_cannot_be_reviewed(server, monkeypatch):
    broken = dataclasses.replace(CATALOG["goat"].guide, scores=lambda table: 1 / 0)
    monkeypatch.setitem(CATALOG, "goat", dataclasses.replace(CATALOG["goat"], guide=broken))
    party = await Party.deal(server, 2)
    await party.hurry()
    assert (await record_of(party))["winners"]
