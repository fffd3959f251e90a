"""A picture follows its answer, clicks pay for edits, and a busy bot lets slow news gather."""

import asyncio
import gc
import json
import time

import pytest

from bot.clock import Clock
from bot.discord_io import render
from bot.discord_io.pacing import Pacer, Spacing, paced
from tests.faults import to_channel, to_dms
from tests.party import Party, calls, controls, labels, send_click, start_click, text


def picture_of(message):
    return [attachment.filename for attachment in message.attachments]


async def test_the_first_answer_to_a_click_has_the_new_words_and_the_picture_follows(
    server, faults
):
    party = await Party.deal(server, 2)
    mover = await party.up()
    before, landed = picture_of(party.dms(mover)[-1]), len(faults.landed)
    await party.move()
    first = next(call for call in faults.landed[landed:] if call.path.endswith("/callback"))
    answer, dm = json.loads(first.body), party.dms(mover)[-1]
    assert answer["type"] == 7 and "attachments" not in answer["data"]  # Update the message.
    assert answer["data"]["embeds"][-1]["description"] == dm.embeds[-1].description
    assert len(picture_of(dm)) == 1 and picture_of(dm) != before


async def test_a_picture_that_fails_to_follow_is_made_up_for(server, faults):
    party = await Party.deal(server, 2)
    mover = await party.up()
    before = picture_of(party.dms(mover)[-1])
    fault = faults.add("/webhooks/", (404, 10015), method="PATCH")
    await party.move()
    assert fault.struck and picture_of(party.dms(mover)[-1]) not in ([], before)


async def test_a_click_made_before_the_picture_came_is_not_undone_by_it(
    server, faults, monkeypatch
):
    party = await Party.deal(server, 2)
    mover = await party.up()
    dm, draw, clicked = party.dms(mover)[-1], render.in_drawing_thread, []

    async def draw_slowly(work):
        now = party.dms(mover)[-1]
        if not clicked and (undo := controls(now, "undo")):
            clicked.append(start_click(server, mover, now, undo[0].custom_id))
            await asyncio.to_thread(time.sleep, 0.1)
        return await draw(work)

    monkeypatch.setattr(render, "in_drawing_thread", draw_slowly)
    before, landed = picture_of(dm), len(faults.landed)
    await party.move()
    assert clicked and (await party.record()).moves == 2
    assert picture_of(party.dms(mover)[-1]) == before
    # The undo wants the picture that is still there, so none is uploaded and no repair follows.
    edits = ("/webhooks/", to_dms(mover))
    assert not [call for call in faults.landed[landed:] if call.path.startswith(edits)]


@pytest.mark.parametrize(("minutes", "revoked", "counted"), [(1, 0, 0), (16, 0, 1), (1, 1, 1)])
async def test_a_dm_is_edited_through_its_last_click_while_that_lasts(
    server, faults, minutes, revoked, counted
):
    party = await Party.deal(server, 2, pace="daily")
    dealer = await party.up()
    target = await party.move_until("accept")
    await server.advance(minutes=minutes)
    faults.add("/webhooks/", (401, 50027), method="PATCH", calls=revoked)
    landed, offered = len(faults.landed), party.dms(dealer)[-1].id
    # With no click of theirs, so that the only call on a token is the dealer's.
    await party.hurry(until=lambda match: match.decisions()[0].kind != "accept")
    [dm] = [message for message in party.dms(dealer) if message.id == offered]
    assert target.name in text(dm) and not controls(dm, "undo")
    edits = [c for c in faults.landed[landed:] if c.path.endswith(f"/messages/{offered}")]
    assert len(edits) == counted


@pytest.mark.parametrize(
    ("pace", "via", "gathers"),
    [("daily", "dm", True), ("live", "dm", False), ("daily", "panel", False)],
)
async def test_a_busy_bot_tells_a_slow_tables_moves_together_and_prompts_at_once(
    server, monkeypatch, pace, via, gathers
):
    party = await Party.deal(server, 2, pace=pace, via=via)
    monkeypatch.setattr(Pacer, "is_busy", True)
    before = text(party.table)
    target = await party.move_until("accept")
    assert "Accept" in labels(party.dms(target)[-1])
    assert (text(party.table) == before) == gathers
    await server.advance(seconds=31)
    assert "Accept" in labels(party.table)


@pytest.mark.parametrize(("made", "busy"), [(19, False), (20, True)])
async def test_a_bot_is_busy_at_half_of_its_pace(monkeypatch, made, busy):
    pacer, loop = Pacer(5), asyncio.get_running_loop()  # Its pace is 4 calls a second.
    monkeypatch.setattr(Spacing, "take", lambda *_: 0)
    for _ in range(made):
        async with paced():
            await pacer.hooks.on_request_start[0]()
    assert pacer.is_busy == busy
    later = loop.time() + 10
    with monkeypatch.context() as patch:
        patch.setattr(loop, "time", lambda: later)
        assert not pacer.is_busy


@pytest.mark.parametrize(("game", "kind", "posts"), [("goat", "claim", 0), ("bantam", "day", 1)])
async def test_a_message_over_an_hour_old_takes_one_edit_but_no_run_of_them(
    server, game, kind, posts
):
    """A claim ends a visit in the Goat. A day in Bantam West goes on after its first step."""
    party = await Party.deal(server, 2, pace="daily", game=game)
    await party.hurry(until=lambda match: match.decisions()[0].kind == kind)
    mover = await party.up()
    await server.advance(hours=2)
    old, since = party.table.id, len(server.env.http_requests)
    decision = (await party.match()).decisions()[0]
    custom_id = f"t1|move|{party.id}|{decision.id}|{decision.choices[0].id}"
    await send_click(server, mover, party.table, custom_id)
    assert (mover in await party.awaited()) == bool(posts)
    made = [call for call in calls(server, since) if call.path.startswith(to_channel(party.thread))]
    assert [call.method for call in made] == ["POST"] * posts + ["PATCH"]
    assert (party.table.id != old) == bool(posts)


async def test_moves_leave_nothing_that_only_a_collection_would_free(server):
    """The running bot seldom collects."""
    party = await Party.deal(server, 2)
    older = gc.get_objects()  # Held, so that nothing of an earlier test is counted.
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        for _ in range(3):
            await party.move()
        await server.advance(minutes=16)
        await party.move()
        gc.collect()
        left = {type(one).__name__ for one in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
        older.clear()
    assert not left & {"Interaction", "Button", "BytesIO", "TableSnapshot", "Match"}


@pytest.fixture
def clicks_go_first(server):
    server.bot.referee.clock.click_priority = Clock.click_priority


@pytest.mark.usefixtures("clicks_go_first")
@pytest.mark.parametrize("how", ["is answered", "takes long"])
async def test_delivery_waits_for_an_unanswered_click_but_not_for_long(server, how):
    party, unanswered = await Party.deal(server, 2, pace="daily"), server.bot.calls.unanswered
    before = text(party.table)
    unanswered.add(1)
    await party.hurry(until=lambda match: match.decisions()[0].kind == "accept")
    assert text(party.table) == before
    if how == "is answered":
        unanswered.discard(1)
    await server.advance(seconds=0 if how == "is answered" else 1)
    assert "Accept" in labels(party.table)


@pytest.mark.usefixtures("clicks_go_first")
async def test_a_click_stops_holding_up_delivery_once_its_words_are_sent(server, monkeypatch):
    party, draw, held = await Party.deal(server, 2), render.in_drawing_thread, []
    calls, act = server.bot.calls, server.bot.referee.act

    async def is_held():
        waiting = asyncio.create_task(calls.unanswered.wait())
        await asyncio.sleep(0)
        held.append(not waiting.done())
        waiting.cancel()

    async def acting(*arguments):
        await is_held()
        return await act(*arguments)

    async def drawing(work):
        await is_held()
        return await draw(work)

    monkeypatch.setattr(server.bot.referee, "act", acting)
    monkeypatch.setattr(render, "in_drawing_thread", drawing)
    await party.move()
    assert held[0] and held[1:] and not any(held[1:])
