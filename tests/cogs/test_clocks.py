"""Deadlines, reminders, quiet hours, days away and pauses. Offline time starts at 00:00 UTC."""

from datetime import datetime

import pytest

from bot.clock import DAY, HOUR
from bot.referee import absence
from storage.records import Profile
from tests.party import Party, controls, labels, press, said, send_click, text


async def time_left(party, member):
    record = await party.record()
    return (
        record.seats[record.seat_of(member.id)].wait.deadline - party.server.env.now().timestamp()
    )


def notices(party, member):
    """How many DMs have made the member's phone ring."""
    return sum(not message.flags.silent for message in member.user.dm_channel.history())


@pytest.mark.parametrize(("pace", "run", "reaction"), [("live", 180, 20), ("daily", DAY, DAY)])
async def test_one_clock_covers_a_run_and_a_reaction_has_its_own(server, toy, pace, run, reaction):
    party = await Party.deal(server, 2, game="toy", pace=pace)
    ann, bob = party.members
    deadline = f"<t:{int(server.env.now().timestamp() + run)}:R>"
    assert deadline in text(party.table) and deadline in text(party.dms(ann)[-1])
    await server.advance(seconds=60)
    await press(ann, party.dms(ann)[-1], "n0")
    assert await time_left(party, ann) == run - 60
    await party.move(ann)
    assert await time_left(party, bob) == reaction
    await server.advance(seconds=reaction - 1)
    assert await party.awaited() == [bob]
    await server.advance(seconds=2)
    assert (await party.match()).decisions()[0].kind == "bid"


async def test_with_no_clock_nobody_is_hurried(server):
    party = await Party.deal(server, 2, pace="none")
    await server.advance(days=20)
    assert (await party.record()).moves == 0 and "<t:" not in text(party.table)


async def test_one_notice_one_reminder_then_the_computer_finishes_the_run(server):
    party = await Party.deal(server, 3)
    dealer = await party.up()
    await party.move(dealer)
    await server.restart()
    await party.move(dealer)
    await server.advance(hours=20)
    assert notices(party, dealer) == 1
    await server.advance(hours=3.9)
    assert notices(party, dealer) == 2 and "running out" in party.dms(dealer)[-1].content
    late = controls(party.dms(dealer)[-1], "move")[0].custom_id
    await server.advance(hours=0.2)
    assert (await party.match()).decisions()[0].kind == "accept"
    assert f"**{dealer.name}** ran out of time" in party.story
    assert "Too late" in said(await send_click(server, dealer, party.dms(dealer)[-1], late))


@pytest.mark.parametrize("offset", [-0.01, 0, 0.01])
async def test_at_the_last_second_either_the_answer_or_the_default_applies(server, toy, offset):
    party = await Party.deal(server, 2, game="toy", pace="live")
    bob = await party.move_until("block")
    button, made = controls(party.table, "pub")[0].custom_id, (await party.record()).moves
    await server.advance(seconds=20 + offset)
    reply = said(await send_click(server, bob, party.table, button))
    record = await party.record()
    assert record.moves == made + 1
    assert ("Too late" in reply) == (record.seats[1].answered[-1].by == "clock")
    assert offset == 0 or ("Too late" in reply) == (offset > 0)


async def test_after_two_misses_the_computer_keeps_the_seat_until_it_is_taken_back(server):
    party = await Party.deal(server, 3)
    ann, misses = party.host, 0
    while not (await party.record()).seats[0].stand_in:
        if ann in await party.awaited():
            await server.advance(hours=24.01)
            misses += 1
        else:
            await party.move()
    assert misses == 2 and "**Bob** is now the host" in party.story
    assert "computer is playing for **Ann**" in text(party.table)
    await press(ann, party.dms(ann)[-1], "Take my seat back")
    assert (await party.record()).seats[0].present and "**Ann** is back" in party.story


async def test_a_move_between_two_misses_keeps_the_seat(server):
    party = await Party.deal(server, 2)
    ann = party.host
    for plays in (False, True, False):
        while ann not in await party.awaited():
            await party.move()
        await (party.move(ann) if plays else server.advance(hours=24.01))
    assert (await party.record()).seats[0].present


async def test_an_undo_does_not_buy_a_fresh_clock(server):
    party = await Party.deal(server, 2)
    dealer = await party.up()
    await server.advance(hours=20)
    await party.move_until("accept")
    await party.slash(dealer, "undo")
    assert await time_left(party, dealer) == 4 * HOUR


async def test_no_deadline_or_notice_falls_in_quiet_hours(server, toy):
    ann, bob = server.member("Ann"), server.member("Bob")
    # 22:00 to 08:00 in Paris is 21:00 to 07:00 UTC in January.
    shown = said(await bob.slash(server.channel, "me", time_zone="paris", quiet_hours="10pm-8am"))
    assert "Europe/Paris" in shown and "22:00 to 08:00" in shown
    await server.advance(hours=21.5)
    party = await Party.deal(server, [ann, bob], game="toy")
    await party.move_until("block")
    assert await time_left(party, bob) == DAY + 10.5 * HOUR
    assert "pass" in labels(party.dms(bob)[-1]) and len(party.dms(bob)) == 1
    await server.advance(hours=9.4)
    await server.restart()
    assert notices(party, bob) == 0
    await server.advance(hours=0.2)
    assert notices(party, bob) == 1 and await party.awaited() == [bob]


@pytest.mark.parametrize(
    ("local", "ends"),
    [
        ("2026-03-28T23:00+01:00", "2026-03-29T08:00+02:00"),
        ("2026-10-25T02:30+01:00", "2026-10-25T08:00+01:00"),
        ("2026-06-01T08:00+02:00", None),
        ("2026-06-01T21:59+02:00", None),
    ],
)
def test_quiet_hours_follow_the_wall_clock(local, ends):
    profile = Profile(time_zone="Europe/Paris", quiet=(22 * 60, 8 * 60))
    expected = ends and datetime.fromisoformat(ends).timestamp()
    assert absence.quiet_until(profile, datetime.fromisoformat(local).timestamp()) == expected


async def test_days_away_stop_the_clock_up_to_a_limit(server):
    party = await Party.deal(server, 2)
    dealer = await party.up()
    await server.advance(hours=4)
    assert "have 14 left" in said(await party.slash(dealer, "me", days_away=15))
    assert "Away until" in said(await party.slash(dealer, "me", days_away=10))
    assert await time_left(party, dealer) == 10 * DAY + 20 * HOUR
    await server.advance(days=6)
    await party.slash(dealer, "me", days_away=0)
    assert await time_left(party, dealer) == 20 * HOUR
    assert "have 8 left" in said(await party.slash(dealer, "me", days_away=9))
    refused = await party.slash(dealer, "me", quiet_hours="1-2", time_zone="Mars/Olympus")
    assert "time zone" in said(refused) and "Quiet hours: none" in said(
        await party.slash(dealer, "me")
    )


async def test_a_pause_stops_moves_and_clocks_and_any_player_can_resume(server):
    party = await Party.deal(server, 2)
    dealer = await party.up()
    dm = party.dms(dealer)[-1]
    await server.advance(hours=4)
    assert "or a moderator" in said(await party.slash(party.members[1], "table pause"))
    await party.slash(party.host, "table pause")
    assert "paused" in said(await send_click(server, dealer, dm, controls(dm, "move")[0].custom_id))
    await server.advance(days=3)
    await server.restart(down_for=DAY)
    await press(party.members[1], party.table, "Resume")
    assert await time_left(party, dealer) == 20 * HOUR and (await party.record()).moves == 0
    await party.move(dealer)


async def test_clocks_survive_a_restart_and_downtime_is_given_back(server):
    party = await Party.deal(server, 2)
    dealer = await party.up()
    await server.advance(hours=23)
    await server.restart(down_for=3 * DAY)
    assert (await party.record()).moves == 0 and await time_left(party, dealer) == HOUR
    await server.restart()
    await server.advance(minutes=61)
    assert "ran out of time" in party.story


@pytest.mark.parametrize(("since_tap", "delay"), [(0, 30), (60, 0)])
async def test_a_panel_that_may_have_been_dismissed_holds_a_notice_for_a_moment_at_most(
    server, since_tap, delay
):
    party = await Party.deal(server, 2)
    [target] = await party.others()
    panel = (await press(target, party.table, "My hand")).response
    await server.advance(seconds=since_tap)
    await party.move_until("accept")
    assert "Accept" in labels(panel) and "Accept" in labels(party.dms(target)[-1])
    assert notices(party, target) == (1 if delay else 2)
    await server.advance(seconds=delay + 1)
    assert notices(party, target) == 2


async def test_a_player_can_have_mentions_instead_of_dms(server):
    ann, bob = server.member("Ann"), server.member("Bob")
    for member in (ann, bob):
        await member.slash(server.channel, "me", notify="mention")
    party = await Party.deal(server, [ann, bob])
    dealer = await party.up()
    [ping] = [message for message in party.thread.history() if not message.flags.silent]
    assert ping.content.startswith(f"<@{dealer.id}> **Your move**")
    assert [user.id for user in ping.mentions] == [dealer.id]
    assert party.dms(ann) == party.dms(bob) == []


async def test_games_lists_the_tables_that_wait_for_you_first(server, toy):
    ann, bob = server.member("Ann"), server.member("Bob")
    for order in ([bob, ann], [ann, bob], [bob, ann]):
        await Party.deal(server, order, game="toy")
    _, first, *rest = said(await ann.user.slash("games")).split("\n")
    assert "table 2" in first and "your move" in first
    assert ["Waiting for **Bob**" in line for line in rest] == [True, True]


async def test_a_dead_lobby_closes_after_a_warning_unless_someone_comes(server):
    party = await Party.gather(server, 1)
    await server.advance(days=2.1)
    assert "gone quiet" in server.channel.last_message.content
    await press(server.member("Bob"), party.lobby, "Join")
    await server.advance(days=2.9)
    assert controls(party.lobby)
    await server.advance(days=0.2)
    assert "nobody was using it" in text(party.lobby) and not controls(party.lobby)


async def test_a_move_a_day_for_90_days_is_never_cleaned_up_but_an_abandoned_game_is(server):
    party = await Party.deal(server, 5, pace="none")
    for _ in range(90):
        await server.advance(days=1)
        await party.move()
    assert "long time" not in party.story
    await server.advance(days=30.1)
    assert "will close soon" in party.dms(party.host)[-1].content
    assert (await party.record()).is_open
    await server.advance(days=7)
    assert "nobody was using it" in text(party.table)
