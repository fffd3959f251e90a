"""A deadline follows from facts, so that no trick and no accident gains or loses time."""

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.referee import deadlines
from tests.cogs.test_clocks import time_left
from tests.games.toy import Said
from tests.party import Party, press


@pytest.mark.parametrize(
    ("stops", "due"),
    [
        ([], 110),
        ([(0, 50)], 110),
        ([(90, 105)], 115),
        ([(102, 107), (104, 109)], 117),
        ([(102, 120), (104, 109), (102, 120)], 128),
        ([(105, 110), (112, 113), (200, 300)], 116),
    ],
)
def test_stops_that_overlap_count_once(stops, due):
    assert deadlines.after(100, 10, stops) == due
    assert deadlines.run_between(100, due, stops) == 10


async def test_a_run_that_carries_into_a_new_turn_gets_a_minute_of_grace(server, toy):
    async def one_question_for_the_first_seat(table):
        table.tell(Said(await table.ask(0, "pick", lambda *_: ["n0", "n1"])))

    toy(turn=one_question_for_the_first_seat)
    party = await Party.deal(server, 2, game="toy", pace="live")
    await server.advance(seconds=30)
    await party.move()
    assert await time_left(party, party.host) == 150
    await server.advance(seconds=145)
    await party.move()
    assert await time_left(party, party.host) == 60


async def test_moving_quiet_hours_over_the_deadline_gains_one_allowance_at_most(server, toy):
    party = await Party.deal(server, 2, game="toy")
    ann, began = party.host, server.env.now().timestamp()
    await ann.user.slash("me", time_zone="UTC")
    for _ in range(60):
        if (await party.record()).moves:
            break
        left = await time_left(party, ann)
        await server.advance(seconds=max(left - MINUTE, 30))
        hour = server.env.now().hour
        await ann.user.slash("me", quiet_hours=f"{hour:02}:00-{(hour + 11) % 24:02}:00")
    assert (await party.record()).moves
    assert server.env.now().timestamp() - began <= DAY + 12 * HOUR + MINUTE


async def test_leaving_and_joining_at_the_end_of_a_long_pause_gains_nothing(server, toy):
    party = await Party.deal(server, 2, game="toy")
    ann, bob = party.members
    await server.advance(hours=23)
    await party.slash(ann, "table pause")
    await server.advance(days=10)
    await party.slash(ann, "table leave")
    await party.slash(ann, "table join")
    await party.slash(bob, "table resume")
    assert await time_left(party, ann) == HOUR


@pytest.fixture
def set_clock(server, monkeypatch):
    """Steps the host's clock, while real time and Discord's go on as they were."""
    clock, error = server.bot.referee.clock, [0]
    true_time = clock.now
    monkeypatch.setattr(clock, "monotonic", true_time)
    monkeypatch.setattr(clock, "now", lambda: true_time() + error[0])

    async def step(seconds):
        error[0] += seconds
        await server.advance(seconds=6)

    return step


@pytest.mark.parametrize("steps", [[-HOUR], [100 * DAY], [100 * DAY, -100 * DAY]])
async def test_a_live_clock_carries_on_when_the_hosts_clock_is_set(
    server, toy, faults, set_clock, monkeypatch, steps
):
    monkeypatch.setattr(server.bot.referee.clock, "pulse", 5)
    faults.add("/gateway", (429, 0))  # simcord lacks the route, and any answer will do.
    party = await Party.deal(server, 2, game="toy", pace="live")
    await server.advance(seconds=60)
    for seconds in steps:
        await set_clock(seconds)
    await server.advance(seconds=90)
    assert (await party.record()).moves == 0
    await server.advance(seconds=45)
    assert (await party.record()).moves == 2
    await press(party.members[1], party.table, "pass")
    assert (await party.record()).moves == 3
