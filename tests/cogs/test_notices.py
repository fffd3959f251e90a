"""When a phone rings, and where in the thread the table is."""

import asyncio

import pytest

from bot.courier.fuse import MOST_IN_AN_HOUR
from bot.discord_io.calls import DiscordCalls
from tests.party import Party, click, controls, inside, press, rings, text


async def test_a_bug_that_notifies_without_end_blows_the_fuse(server, toy):
    party = await Party.deal(server, 2, game="toy")
    ann = party.host

    async def notify():
        async with server.bot.referee.transaction(party.id) as transaction:
            transaction.notify(transaction.record.seats[0], "move")

    before = rings(ann)
    for _ in range(3 * MOST_IN_AN_HOUR):
        await inside(server, notify())
    assert rings(ann) == before + MOST_IN_AN_HOUR
    await server.advance(minutes=61)
    assert rings(ann) == before + MOST_IN_AN_HOUR + 1


async def test_someone_who_plays_live_in_the_thread_is_not_rung_and_their_dm_keeps_up(server, toy):
    party = await Party.deal(server, 3, game="toy", pace="live", via="panel")
    while (await party.match()).turn < 2:
        await party.move()
    before = [rings(member) for member in party.members]
    await party.move_until("block")
    await server.advance(seconds=21)
    await party.move_until("pick")
    await server.advance(seconds=31)
    assert "Choose: pick" in text(party.dms(await party.up())[-1])
    assert [rings(member) for member in party.members] == before
    assert "lapse" not in party.story and "time" not in party.story


async def test_someone_who_stops_watching_the_thread_is_rung_before_time_runs_out(server, toy):
    party = await Party.deal(server, 2, game="toy", pace="live", via="panel")
    await party.move()
    before = rings(party.host)
    await server.advance(seconds=150)
    assert rings(party.host) == before + 1 and (await party.record()).moves == 1


@pytest.mark.parametrize("talk", [True, False])
async def test_news_goes_below_the_talk(server, toy, talk):
    party = await Party.deal(server, 2, game="toy")
    ann, bob = party.members
    before = party.table.id
    if talk:
        await bob.send(party.thread, "She is bluffing")
    await press(ann, party.dms(ann)[-1], "n0")
    assert party.table.id == party.thread.history()[-1].id and "picked n0" in text(party.table)
    assert (party.table.id != before) == talk
    assert sum(bool(controls(message, "hand")) for message in party.thread.history()) == 1


async def test_a_slow_edit_by_the_courier_does_not_undo_the_answer_to_a_click(
    server, toy, monkeypatch
):
    party = await Party.deal(server, 3, game="toy")
    await party.move_until("bid")
    ann = party.host
    released, edit = asyncio.Event(), DiscordCalls.edit

    async def slow_edit(calls, channel_id, *rest, **named):
        if channel_id == ann.user.dm_channel.id and not released.is_set():
            await server.env.external_wait(released.wait(), reason="a slow call")
        await edit(calls, channel_id, *rest, **named)

    monkeypatch.setattr(DiscordCalls, "edit", slow_edit)
    await ann.user.slash("me", text_only=True)  # The courier sets out with her bid, in words.
    assert party.dms(ann)[-1].attachments
    await click(ann, party.dms(ann)[-1], "move")
    assert "Choose: bid" not in text(party.dms(ann)[-1])
    released.set()
    await server.idle()
    assert "Choose: bid" not in text(party.dms(ann)[-1])


async def test_a_message_that_has_lost_its_table_tells_the_lines_that_had_no_room(
    server, toy, monkeypatch
):
    monkeypatch.setattr("bot.screens.table.TABLE_WORDS", 0)
    party = await Party.deal(server, 2, game="toy")
    while (await party.match()).turn < 2:
        await party.move()
    assert "bids" in party.story and "picked" not in party.story
    await party.host.send(party.thread, "Well bid")
    await party.move()
    assert party.story.count("picked") == 2
