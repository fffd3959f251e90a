"""Reactions at a daily table, the host's time limits, more time, and a game's length."""

from dataclasses import replace

import pytest

from bot.clock import DAY, HOUR, MINUTE
from games import CATALOG
from games.core import Length
from tests.party import Party, click, controls, labels, pick, press, said, send_click, text


async def times_left(party):
    now = party.server.env.now().timestamp()
    return [seat.wait.deadline - now for seat in (await party.record()).seats if seat.wait]


async def set_limit(party, kind, seconds):
    screen = (await party.set("set-pace", "limits")).response
    return await send_click(
        party.server, party.host, screen, f"t1|set-limit|{party.id}|{kind}", [str(seconds)]
    )


async def test_a_daily_reaction_that_lapses_is_no_miss(server, toy):
    party = await Party.deal(server, 2, game="toy")
    await party.move_until("block")
    await server.advance(hours=24.1)
    assert "**Bob** did not react in time" in party.story
    await party.move(party.host)
    await server.advance(hours=24.1)  # His bid, which is his first miss.
    seat = (await party.record()).seats[1]
    assert seat.misses == 1 and seat.present


@pytest.mark.parametrize(
    ("pace", "limits", "move", "reaction", "shown"),
    [
        ("daily", {"move": 2 * DAY}, 2 * DAY, 2 * DAY, "2 days a move, 2 days to react"),
        ("daily", {"reaction": 8 * HOUR}, DAY, 8 * HOUR, "1 day a move, 8 hours to react"),
        ("live", {"move": 600, "reaction": 60}, 600, 60, "10 minutes a move, 1 minute to react"),
    ],
)
async def test_the_host_sets_the_times(server, toy, strict, pace, limits, move, reaction, shown):
    party = await Party.gather(server, 2, game="toy", pace=pace)
    for kind, seconds in limits.items():
        await set_limit(party, kind, seconds)
    assert shown in text(party.lobby)
    await party.start()
    assert await times_left(party) == [move]
    await party.move_until("block")
    assert await times_left(party) == [reaction]


async def test_times_go_with_their_pace_and_only_the_host_sets_them_in_the_lobby(server, toy):
    party = await Party.gather(server, 2, game="toy")
    ann, bob = party.members
    screen = (await party.set("set-pace", "limits")).response
    await pick(ann, screen, "set-limit", str(3 * DAY))
    await party.set("set-pace", "daily")
    assert "3 days a move" in text(party.lobby)
    await party.set("set-pace", "live")
    setting = f"t1|set-limit|{party.id}|move"
    for member, seconds in [(ann, 3 * DAY), (ann, 0), (ann, "soon"), (bob, MINUTE)]:
        assert said(await send_click(server, member, party.lobby, setting, [str(seconds)]))
    await party.start()
    assert "already started" in said(await send_click(server, ann, party.table, setting, ["60"]))
    assert await times_left(party) == [3 * MINUTE]


async def test_any_live_player_can_add_two_minutes_to_every_clock_three_times(server, toy):
    party = await Party.deal(server, 3, game="toy", pace="live")
    ann, bob, _ = party.members
    await party.move_until("block")
    for _ in range(3):
        await press(ann, party.table, "+2 min")
    assert await times_left(party) == [20 + 6 * MINUTE] * 2
    assert "**Ann** asks for more time" in party.story
    assert "3 times" in said(await press(ann, party.table, "+2 min"))
    await press(bob, party.dms(bob)[-1], "+2 min")
    await server.restart()
    await server.advance(seconds=8 * MINUTE + 19)
    assert await times_left(party) == [1, 1]
    await server.advance(seconds=2)
    assert await times_left(party) == [pytest.approx(3 * MINUTE - 1, abs=0.1)] * 3


async def test_more_time_adds_to_the_grace_of_a_new_turn(server, toy):
    party = await Party.deal(server, 2, game="toy", pace="live")
    await server.advance(seconds=170)
    async with server.bot.referee.transaction(party.id) as transaction:
        transaction.record.seats[0].wait.renewed_at = transaction.now
    await press(party.host, party.table, "+2 min")
    assert await times_left(party) == [3 * MINUTE]


async def test_presses_for_more_time_that_race_count_once(server, toy):
    party = await Party.deal(server, 2, game="toy", pace="live")
    button = controls(party.table, "more-time")[0].custom_id
    answers = [
        said(await send_click(server, member, party.table, button)) for member in party.members
    ]
    assert "just been added" in answers[1] and await times_left(party) == [5 * MINUTE]
    assert "not playing" in said(await press(server.member("Zed"), party.table, "+2 min"))


async def test_a_daily_table_gives_no_more_time(server, toy):
    party = await Party.deal(server, 2, game="toy")
    assert "+2 min" not in labels(party.table) + labels(party.dms(party.host)[-1])
    await send_click(server, party.host, party.table, f"t1|more-time|{party.id}|0")
    assert await times_left(party) == [DAY]


async def test_the_lobby_says_how_long_the_game_takes(server, toy, monkeypatch):
    lengths = {seats: Length(days=2 * seats, minutes=10 * seats) for seats in range(2, 10)}
    monkeypatch.setitem(CATALOG, "toy", replace(CATALOG["toy"], lengths=lengths))
    party = await Party.gather(server, 1, game="toy")
    assert "about 4 to 18 days" in text(party.lobby)
    await click(party.host, party.lobby, "computer")
    assert "one sitting" in text(party.lobby)
    await click(server.member("Bob"), party.lobby, "join")
    assert "about 4 days" in text(party.lobby) and "usual options" not in text(party.lobby)
    await party.set("set-pace", "live")
    await party.set("set-option", "menu=21")
    assert "about 20 minutes. That is with the usual options" in text(party.lobby)


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_every_game_declares_its_length_for_every_number_of_players(game):
    assert list(game.lengths) == [seats for seats in game.seats if seats > 1]
