"""After a move, a button leads to the next table that waits for the player."""

from bot.screens.actions import parse
from tests.party import Party, choose_at_random, controls, labels, press, said, send_click

NEXT = "Next table"


def table_of(message):
    return parse(controls(message)[0].custom_id).table_id


async def finish_run(party, member, message):
    while member in await party.awaited():
        assert NEXT not in labels(message)
        message = (await choose_at_random(member, message, party.random)).response
    return message


async def test_one_visit_serves_every_table_with_the_nearest_deadline_first(server, toy, strict):
    ann, bob = server.member("Ann"), server.member("Bob")
    unhurried = await Party.deal(server, [ann, bob], game="toy", pace="none")
    await Party.deal(server, [bob, ann], game="toy")
    urgent = await Party.deal(server, [ann, bob], game="toy")
    await server.advance(hours=1)
    later, first, paused = [await Party.deal(server, [ann, bob], game="toy") for _ in range(3)]
    await paused.slash(ann, "table pause")
    screen = await finish_run(first, ann, first.dms(ann)[-1])
    for party in (urgent, later, unhurried):
        screen = (await press(ann, screen, NEXT)).response
        assert table_of(screen) == party.id
        screen = await finish_run(party, ann, screen)
    assert NEXT not in labels(screen)
    assert table_of(first.dms(ann)[-1]) == first.id
    late = await send_click(server, ann, first.dms(ann)[-1], f"t1|next|{first.id}")
    assert "No other table" in said(late)


async def test_it_works_from_the_thread_and_shows_the_hand_to_nobody_else(server, toy):
    ann, bob = server.member("Ann"), server.member("Bob")
    here, there = [await Party.deal(server, [ann, bob], game="toy") for _ in range(2)]
    panel = await finish_run(here, ann, (await press(ann, here.table, "My hand")).response)
    shown = (await press(ann, panel, NEXT)).response
    assert shown.ephemeral and table_of(shown) == there.id
    await finish_run(there, ann, shown)
