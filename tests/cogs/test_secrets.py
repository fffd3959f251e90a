"""Nothing sent to the thread, or to another player, changes when the secrets do."""

import logging
import re

import pytest

from bot.offline import OfflineServer
from games import CATALOG
from harness.rig import state_of
from storage.records import Delivery
from storage.tables import TableWrite
from tests.party import Party, attached, click, controls, press, said, text


def face(server, message):
    """All that a reader's Discord receives."""
    message = getattr(message, "message", message)
    return text(message), [row.to_dict() for row in message.components], attached(server, message)


async def all_that_reaches(party, member, match):
    """Put `match` on the table, have it all sent afresh, and use every side command."""
    server, store = party.server, party.server.bot.referee.store
    record = await party.record()
    await store.tables.commit(TableWrite(record, match.save(with_content=False)))
    await store.set_delivery(party.id, Delivery(events=record.events))
    await server.restart()
    seen = [face(server, party.table), face(server, party.dms(member)[-1])]
    for who in (member, party.onlooker):
        for command in ("hand", "history", "orders", "table status", "table list", "rules"):
            seen.append(face(server, (await party.slash(who, command)).response))
        for command, option in (("play", "move"), ("card", "name"), ("rules", "topic")):
            seen.append(await who.autocomplete(party.thread, command, option, ""))
    return seen, [seat.wait for seat in (await party.record()).seats]


@pytest.mark.parametrize("game", CATALOG)
async def test_no_screen_or_side_command_changes_when_a_rivals_secrets_do(server, game):
    party = await Party.deal(server, 3, game=game, pace="none")
    party.onlooker = server.member("Zed")
    await party.hurry(until=lambda match: match.turn > 3 and len(match.decisions()) > 0)
    for _ in range(2):
        await party.move()
    true = await party.match()
    seat = (true.decisions()[0].seat + 1) % 3
    other = next(m for n in range(99) if state_of(m := true.imagine(seat, n)) != state_of(true))
    member = party.members[seat]
    assert await all_that_reaches(party, member, other) == await all_that_reaches(
        party, member, true
    )


async def test_offering_one_card_or_another_under_the_same_claim_sends_the_same(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("bot.referee.referee.secrets.token_hex", lambda size: "5e" * size)
    sent = []
    for card in (0, 1):
        async with OfflineServer(tmp_path / f"{card}.sqlite3") as server:
            party = await Party.deal(server, 2)
            dealer, [rival] = await party.up(), await party.others()
            since = len(server.env.http_requests)
            for pick in (card, 0):
                dm = party.dms(dealer)[-1]
                decision = (await party.match()).decisions()[0]
                choice = decision.choices[pick].id
                await party.slash(dealer, "play", move=f"t1|move|1|{decision.id}|{choice}")
            own = ("/interactions/", "/webhooks/", f"/channels/{dm.channel.id}/")
            calls = [r for r in server.env.http_requests[since:] if not r.path.startswith(own)]
            assert controls(party.dms(rival)[-1], "move")
            sent.append(([(r.path, r.json) for r in calls], face(server, party.table)))
    assert sent[0] == sent[1]


async def test_who_is_awaited_and_for_how_long_is_the_same_with_or_without_the_card(server, toy):
    party = await Party.deal(server, 3, game="toy")
    while not state_of(await party.match()).shields[1]:
        party = await Party.deal(server, party.members, game="toy")
    await party.move_until("block")
    _, holder, bare = (await party.record()).seats
    assert holder.wait.deadline == bare.wait.deadline and holder.notices == bare.notices
    waiting = text(party.table)
    assert "Waiting for **Bob** and **Cy**" in waiting
    await press(party.members[1], party.table, "pass")
    # Only a player who has nothing to hide is left, and the table does not say so.
    assert text(party.table) == waiting.replace("**Bob** and **Cy**", "**Cy**")
    await server.advance(hours=7.9)
    assert await party.awaited() == [party.members[2]]


async def test_the_seed_and_the_secret_reach_no_message_and_no_log_until_the_end(server, caplog):
    caplog.set_level(logging.DEBUG)
    await server.restart()  # It quietens the libraries as it starts.
    caplog.clear()
    party = await Party.deal(server, 2)
    await party.move_until("accept")
    for command in ("history", "hand", "table status", "privacy"):
        answer = await party.slash(party.host, command)
    export = attached(server, (await click(party.host, answer.response, "export")).response)
    record = await party.record()
    everything = repr([r.json for r in server.env.http_requests]) + caplog.text + repr(export)
    assert record.seed not in everything and record.secret not in everything
    assert b"moves" not in export["json"]
    cards = CATALOG["goat"].edition.content.characters.keys() - {"goat"}
    assert not re.search("|".join(cards), caplog.text, re.I)


async def test_a_card_offered_by_the_clock_is_not_named_in_public(server):
    party = await Party.deal(server, 2)
    dealer = await party.up()
    await server.advance(hours=24, seconds=1)
    state = state_of(await party.match())
    unnamed = {*state.hand, state.face_down} - {state.claim}
    assert state.offered and not any(card.title() in party.story for card in unnamed - {"goat"})
    assert "(secret)" not in said(await party.slash((await party.up()), "history"))
    assert "(secret)" in said(await party.slash(dealer, "history"))
