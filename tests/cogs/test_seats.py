"""Leaving, votes, newcomers, standing orders, history and notes."""

import pytest

from tests.party import Party, controls, pick, press, said, send_click, text


async def silent_host(server, people=4):
    """The host is overdue at a table that waits."""
    party = await Party.deal(server, people, game="toy", settings={"set-policy": "wait"})
    await server.advance(hours=25)
    return party


async def vote(party, member, motion):
    ballot = (await party.slash(member, "table vote")).response
    return await pick(member, ballot, "vote", motion)


async def test_a_player_can_resign_and_come_back_and_the_host_is_succeeded(server, toy):
    party = await Party.deal(server, 2, game="toy")
    ann, bob = party.members
    assert "computer now plays" in said(await party.slash(ann, "table leave"))
    assert await party.awaited() == [bob] and "**Bob** is now the host" in party.story
    assert "takes it back" in said(await press(ann, party.table, "pass"))
    await party.slash(ann, "table join")
    await party.move_until("bid")
    assert await party.awaited() == [ann, bob]


async def test_nobody_can_be_voted_on_before_their_deadline(server, toy):
    party = await Party.deal(server, 2, game="toy", settings={"set-policy": "wait"})
    bob = party.members[1]
    assert "Nobody can be voted on" in said(await party.slash(bob, "table vote"))
    forged = await send_click(server, bob, party.table, f"t1|vote|{party.id}|0", ["computer"])
    assert "not gone quiet" in said(forged)


@pytest.mark.parametrize("motion", ["skip", "computer", "end"])
async def test_the_others_can_deal_with_a_silent_host_by_a_majority(server, toy, motion):
    party = await silent_host(server)
    ann, bob, cy, _ = party.members
    assert len(ann.user.dm_channel.history()) == 2 and controls(party.table, "votes")
    await vote(party, bob, motion)
    assert "already voted" in said(await vote(party, bob, motion))
    assert await party.awaited() == [ann]
    await vote(party, cy, motion)
    record = await party.record()
    assert ann not in await party.awaited()
    assert record.is_open == (motion != "end")
    assert (record.seat_of(ann.id) is None) == (motion == "computer")


async def test_players_who_are_silent_together_do_not_hold_up_a_vote(server, toy):
    party = await Party.deal(server, 3, game="toy", pace="none")
    _, bob, cy = party.members
    await party.move_until("bid")
    await press(cy, party.dms(cy)[-1], "1")
    await server.advance(hours=12.1)
    assert controls(party.table, "votes")
    await vote(party, cy, "skip")
    assert await party.awaited() == [bob]


async def test_a_vote_is_carried_when_another_voter_leaves(server, toy):
    party = await silent_host(server, 3)
    ann, bob, cy = party.members
    await vote(party, bob, "computer")
    assert await party.awaited() == [ann]
    await party.slash(cy, "table leave")
    assert "the computer takes **Ann**'s seat" in party.story


@pytest.mark.parametrize("objects", [False, True])
async def test_a_voter_who_is_told_and_says_nothing_stops_counting(server, toy, objects):
    party = await Party.deal(server, 3, game="toy", pace="none")
    ann, bob, cy = party.members
    await server.advance(hours=13)
    await vote(party, cy, "end")
    assert "A vote about a silent player" in party.dms(bob)[-1].content
    if objects:
        await vote(party, bob, "wait")
    await server.advance(hours=47.9)
    assert await party.awaited() == [ann]
    await server.restart()
    await server.advance(hours=0.2)
    assert (await party.record()).is_open == objects


async def test_a_move_by_the_silent_player_cancels_the_votes(server, toy):
    party = await silent_host(server)
    _, bob, cy, _ = party.members
    await vote(party, bob, "computer")
    await party.move_until("block")
    assert (await party.record()).seats[0].votes == {}
    assert "Nobody can be voted on" in said(await party.slash(cy, "table vote"))


async def test_a_newcomer_gets_the_hand_and_history_and_the_old_player_loses_them(server):
    party = await Party.deal(server, 3, settings={"set-policy": "wait"})
    dealer, others = await party.up(), await party.others()
    history = said(await party.slash(dealer, "history"))
    secret = next(line for line in history.split("\n") if "(secret)" in line)
    zed = server.member("Zed")
    assert "already started" in said(await party.slash(zed, "table join"))
    server.env.guild.remove_member(dealer)
    await server.advance(hours=25)
    assert "no vote is needed" in said(await party.slash(others[0], "table vote"))
    assert "already have a seat" in said(await press(others[0], party.table, "Take over a seat"))
    hand = (await press(zed, party.table, "Take over a seat")).response
    assert "Your tokens" in said(await press(zed, hand, "More"))
    assert secret in said(await party.slash(zed, "history")) and party.dms(zed)
    assert "not playing" in said(
        await send_click(server, dealer, dealer.user.dm_channel.last_message, "t1|hand|1")
    )
    party.members[party.members.index(dealer)] = zed
    while zed not in await party.awaited():
        await party.move()
    await party.move(zed)
    await party.hurry()
    assert (await party.match()).result and "**Zed**" in text(party.table)


async def test_nobody_who_has_seen_one_seat_can_take_another(server, toy):
    party = await silent_host(server, 3)
    ann, bob, cy = party.members
    for member in (bob, cy):
        await vote(party, member, "computer")
    await party.slash(bob, "table leave")
    ballot = (await party.slash(cy, "table vote")).response
    await send_click(server, cy, ballot, f"t1|vote|{party.id}|1", ["newcomer"])
    assert "seen another seat's secrets" in said(await party.slash(ann, "table join"))
    assert (await party.record()).seats[1].vacant


async def set_orders(party, member, *orders):
    screen = (await party.slash(member, "orders")).response
    return await pick(member, screen, "set-orders", *orders)


async def test_an_order_answers_at_once_without_a_notice_and_lapses_on_time(server, toy):
    party = await Party.deal(server, 3, game="toy")
    _, bob, cy = party.members
    await set_orders(party, bob, "pass", "low")
    await server.restart()
    await party.move_until("block")
    assert await party.awaited() == [cy] and len(party.dms(bob)) == 1
    await party.move_until("pick")
    assert (await party.match()).view(None)["scores"][1] == 1
    assert "You have none" in said(await party.slash(bob, "orders"))


async def test_orders_can_be_swapped_and_cancelled_but_not_contradict(server, toy):
    party = await Party.deal(server, 2, game="toy")
    bob = party.members[1]
    assert "contradict" in said(await set_orders(party, bob, "low", "high"))
    await set_orders(party, bob, "low")
    await set_orders(party, bob, "low", "high")
    assert list((await party.record()).seats[1].orders) == ["high"]
    await set_orders(party, bob)
    assert (await party.record()).seats[1].orders == {}


async def test_history_pages_through_the_game_as_each_reader_saw_it(server):
    party = await Party.deal(server, 3)
    first_dealer = await party.up()
    for _ in range(40):
        await party.move()

    async def read_all(member):
        page = (await party.slash(member, "history")).response
        pages = [text(page)]
        while any(c.label == "Previous" and not c.disabled for c in controls(page)):
            await press(member, page, "Previous")
            pages.insert(0, text(page))
        return "\n".join(line for page in pages for line in page.split("\n")[1:])

    mine, onlookers = await read_all(first_dealer), await read_all(server.member("Zed"))
    assert mine.startswith("**Round 1") and mine.split("\n")[1].startswith("*(secret)* You hold")
    assert [line for line in mine.split("\n") if "(secret)" not in line] == onlookers.split("\n")


async def test_notes_are_private_literal_limited_and_can_be_deleted(server):
    party = await Party.deal(server, 2)
    ann, bob = party.members
    assert r"1. \*\*Bob\*\* lies" in said(await party.slash(ann, "note", text="**Bob** lies"))
    await server.restart()
    assert "You have none" in said(await party.slash(bob, "note"))
    assert "500 characters" in said(await party.slash(ann, "note", text="x" * 501))
    for _ in range(24):
        notes = (await party.slash(ann, "note", text="_" * 500)).response
    assert "25 notes" in said(await party.slash(ann, "note", text="one more"))
    await send_click(server, bob, party.table, f"t1|forget|{party.id}", ["1"])
    assert len(await server.bot.referee.store.people.notes(party.id, ann.id)) == 25
    await pick(ann, notes, "forget", "1")
    kept = await server.bot.referee.store.people.notes(party.id, ann.id)
    assert [note for _, note in kept] == ["_" * 500] * 24
