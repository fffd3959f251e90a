import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.referee import lobby
from bot.referee.person import Person
from bot.referee.start_time import read_start_time
from bot.text import Refusal
from tests.clubs.club import mentioning
from tests.party import Party, click, inside, pick, press, said, text

pytestmark = pytest.mark.usefixtures("strict")


async def test_guests_are_mentioned_once_join_with_one_tap_and_get_no_dm_before(server):
    bob, cy, di = map(server.member, ["Bob", "Cy", "Di"])
    party = await Party.gather(
        server, 1, name="**Friday** @here", invite=f"{bob.mention}, <@!{cy.id}>"
    )
    [invitation] = mentioning(server.channel, bob)
    assert r"\*\*Friday\*\*" in invitation.content and "@here" not in invitation.content
    await press(bob, invitation, "Join")
    await pick(
        party.host, (await press(party.host, party.lobby, "Invite")).response, "ask-in", cy, di
    )
    await server.restart()
    assert [len(mentioning(server.channel, one)) for one in (bob, cy, di)] == [1, 1, 1]
    await party.start()
    assert party.thread.name.startswith("**Friday** @here · ")
    assert party.dms(bob) and not cy.user.dm_channel.history()

    await party.hurry()
    await press(party.host, party.table, "Rematch")
    await press(bob, mentioning(party.thread, bob, "are invited")[0], "Join")
    assert (await server.bot.referee.store.tables.of_user(bob.id))[0].user_ids() == [
        party.host.id,
        bob.id,
    ]


async def test_a_flood_of_invitations_stops_notifying(server):
    ann, bob = server.member("Ann"), server.member("Bob")
    for _ in range(12):
        await ann.slash(server.channel, "table new", game="goat", invite=bob.mention)
    assert len(mentioning(server.channel, bob)) == 10


async def test_bad_arrangements_are_refused_and_open_nothing(server):
    ann = server.member("Ann")
    for option, value, words in [
        ("name", "x" * 41, "40 characters"),
        ("name", "\u3164", "shows nothing"),
        ("invite", "@Bob", "Type @ and pick"),
        ("invite", f"{ann.mention} Bob", "Type @ and pick"),
        ("invite", f"<@&{ann.id}>", "Roles cannot"),
        ("invite", "9" * 19, "Type @ and pick"),
        ("invite", " ".join(f"<@{ann.id + n}>" for n in range(1, 27)), "25 people"),
        ("start_time", "soonish", "cannot read"),
        ("start_time", "in 31 days", "30 days"),
        ("players", 12, "players at a table"),
    ]:
        refused = await ann.slash(server.channel, "table new", game="goat", **{option: value})
        assert words in said(refused)
    assert not server.channel.history()


async def test_a_lobby_with_a_start_time_outlasts_the_usual_three_days_and_deals_itself(server):
    ready = await Party.gather(server, 2, start_time="in 10 days", players=2, when_full="start")
    short = await Party.gather(server, ["Cy"], start_time="in 10 days")
    await server.advance(days=9.9)
    assert [(await one.record()).status for one in (ready, short)] == ["lobby", "lobby"]
    await server.restart(down_for=60)
    await server.advance(days=0.1)
    assert [(await one.record()).status for one in (ready, short)] == ["playing", "lobby"]
    assert mentioning(server.channel, short.host, "could not start on time")


async def test_a_clock_time_is_read_in_the_hosts_zone_and_they_are_warned_if_they_have_none(server):
    ann = server.member("Ann")
    opened = await ann.slash(server.channel, "table new", game="goat", start_time="20:30")
    assert "read as UTC" in text(opened.followups[-1])
    await ann.slash(server.channel, "me", time_zone="Asia/Tokyo")
    party = await Party.gather(server, [ann], start_time="20:30")
    assert (await party.record()).starts_at % 86400 == 11.5 * 3600


PARIS = ZoneInfo("Europe/Paris")
THURSDAY = datetime(2026, 3, 26, 18, tzinfo=PARIS).timestamp()


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ("26 20:30", ["20:30", "8:30 PM", "20h30", "20.30", " tonight at 8:30pm ", "in 2h30"]),
        ("26 20:00", ["20h", "8pm", "ce soir à 20 heures", "stasera alle 20", "tra 2 ore"]),
        ("26 18:45", ["in 45 minutes", "45 min", "dans 45 mn", "<t:1774547100:F>"]),
        ("27 09:00", ["9:00", "9am", "Tomorrow, 9", "demain à 9h", "domani alle 9"]),
        ("26 21:00", ["tonight at 9", "ce soir 9h", "stasera alle 9", "9 p.m.", "9pm today"]),
        ("27 12:00", ["noon", "demain midi", "domani a mezzogiorno", "12pm Friday"]),
        ("28 20:00", ["March 28th, 8pm", "sam. 28 mars à 20h", "20:00 28 mar 2026", "sat night 8"]),
        # New York is on summer time already, and so five hours behind Paris.
        ("27 01:00", ["8pm EST", "8 pm ET", "20:00 in New York", "tonight 8 (Eastern time)"]),
        ("26 21:30", ["20:30 UTC", "20:30 London", "22:30 GMT+2", "21h30 heure de Paris"]),
        # The clocks go forward that morning.
        ("29 20:00", ["sun 8pm", "dimanche 20h", "domenica alle 20", "2026-03-29T20:00"]),
    ],
)
def test_start_times_are_read_as_people_type_them(meant, spellings):
    for typed in spellings:
        when = datetime.fromtimestamp(read_start_time(typed, THURSDAY, PARIS).when, PARIS)
        assert f"{when:%d %H:%M}" == meant, typed


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "25:00",
        "13pm",
        "01/04 20:00",
        "today 9am",
        "9" * 5000,
        ",",
        "8pm IST",
        "8pm Narnia",
        "fri 28 march 8pm",
        "march 28",
    ],
)
def test_a_start_time_that_is_unclear_or_past_is_refused(typed):
    with pytest.raises(Refusal):
        read_start_time(typed, THURSDAY, PARIS)


async def test_a_lobby_that_fills_tells_its_host_and_those_who_joined_hear_of_its_closing(server):
    party = await Party.gather(server, 2, players=2)
    assert "is full" in said(await click(server.member("Cy"), party.lobby, "join"))
    [told] = mentioning(server.channel, party.host, "is full")
    assert "Only the host" in said(await press(party.members[1], told, "Start"))
    await server.advance(days=2.1)
    await server.advance(days=1.1)
    assert len(mentioning(server.channel, party.members[1], "has closed")) == 1


async def test_two_who_take_the_last_seat_at_once_deal_the_table_once(server):
    party = await Party.gather(server, 1, players=2)
    await party.set("set-option", "table.full=start")
    guild_id, referee = server.env.guild.id, server.bot.referee
    people = [Person(server.member(name).id, name, server_id=guild_id) for name in ("Bob", "Cy")]

    async def together():
        joins = [referee.act(party.id, person, lobby.join) for person in people]
        return await asyncio.gather(*joins, return_exceptions=True)

    seated, refused = await inside(server, together())
    assert (seated.status, len(seated.seats), refused.reason) == ("playing", 2, "started")
    assert len(server.channel.threads) == 1


async def test_a_host_need_not_play(server):
    unseated = await Party.gather(server, 3, play=False)
    made_room = await Party.gather(server, unseated.members)
    await click(made_room.host, made_room.lobby, "leave")
    for party in (unseated, made_room):
        await party.start()
        await party.slash(party.members[1], "table leave")
        await party.slash(party.host, "table pause")
        record = await party.record()
        assert record.pause and record.user_ids() == [one.id for one in party.members[1:]]
    await unseated.slash(unseated.host, "table end")
    await server.idle()
    again = (await press(unseated.host, unseated.table, "Rematch")).response
    assert "who is not playing" in text(again)
    assert all(mentioning(unseated.thread, one, "are invited") for one in unseated.members[1:])
    assert not unseated.host.user.dm_channel.history()


async def test_a_removed_player_cannot_join_again_until_invited(server):
    party = await Party.gather(server, 2)
    bob = party.members[1]
    await party.set("remove", str(bob.id))
    assert "taken off" in said(await click(bob, party.lobby, "join"))
    assert "taken off" in said(await bob.slash(server.channel, "table join"))
    await pick(party.host, (await press(party.host, party.lobby, "Invite")).response, "ask-in", bob)
    await click(bob, party.lobby, "join")
    assert bob.id in (await party.record()).user_ids()
