import asyncio

import discord
import pytest

from bot.clock import DAY
from bot.referee.person import Person
from games import CATALOG
from storage.club_records import Wishes
from storage.records import Place
from tests.clubs.club import mentioning, open_tables, party_at, with_permission
from tests.party import Party, controls, inside, press, said, send_click, text

pytestmark = pytest.mark.usefixtures("strict")


async def queue(server, member, channel=None, **ticks):
    screen = (await member.slash(channel or server.channel, "table find")).response
    for menu, values in ticks.items():
        [control] = [c for c in controls(screen, "queue-tick") if f"|{menu}|" in c.custom_id]
        await member.select(screen.message, values, custom_id=control.custom_id)
    await press(member, screen, "Find me a table")
    await server.idle()
    return screen


async def test_people_are_dealt_in_when_their_games_paces_and_sizes_match(server):
    ann, bob, cy, di = map(server.member, ["Ann", "Bob", "Cy", "Di"])
    waiting = await queue(server, ann, games=["goat", "deadwood"], least=["3"])
    assert "in the queue" in text(waiting) and "lapses <t:" in text(waiting)
    await queue(server, bob, games=["deadwood"], paces=["live", "daily"])
    await queue(server, cy, games=["scoundrels"])
    await server.restart()
    assert not await open_tables(server)
    assert "You have a table" in text(await queue(server, di, games=["deadwood", "bantam"]))
    [record] = await open_tables(server)
    assert (record.rules.game, record.rules.pace, record.status) == ("deadwood", "daily", "playing")
    party = party_at(server, record)
    assert party.members == [ann, bob, di]
    assert all(party.dms(one) and mentioning(server.channel, one) for one in party.members)
    assert not cy.user.dm_channel.history()
    assert "1 person is waiting" in said(await ann.slash(server.channel, "table find"))


async def test_a_double_press_that_completes_a_table_does_not_queue_for_another(server):
    await queue(server, server.member("Ann"))
    screen = (await (bob := server.member("Bob")).slash(server.channel, "table find")).response
    [button] = controls(screen, "queue-enter")
    for _ in range(2):
        await send_click(server, bob, screen, button.custom_id)
        assert "You have a table" in text(screen)
    assert not await server.bot.clubs.queue.entries(server.env.guild.id)


async def test_a_place_lapses_or_is_given_up(server):
    ann, bob, cy = map(server.member, ["Ann", "Bob", "Cy"])
    await queue(server, ann, games=["goat"], paces=["live", "daily"])
    await server.advance(minutes=61)
    await press(bob, await queue(server, bob, paces=["live"]), "Leave the queue")
    await cy.slash(server.channel, "table find", game="goat", pace="live")
    await server.advance(days=3)
    await bob.slash(server.channel, "table find", game="goat")
    assert not await open_tables(server)


async def test_a_lapse_is_told_once_even_if_the_bot_was_down_for_it(server):
    def told(member):
        return [m.content for m in member.user.dm_channel.history() if "lapsed" in m.content]

    ann, bob, cy = map(server.member, ["Ann", "Bob", "Cy"])
    await bob.slash(server.channel, "table find", game="deadwood")
    await ann.slash(server.channel, "table find", game="goat", pace="live")
    await press(cy, await queue(server, cy, games=["bantam"]), "Leave the queue")
    await server.advance(minutes=59)
    assert not told(ann)
    await server.advance(minutes=2)
    assert "The Goat" in told(ann)[0] and not told(bob)
    await server.restart(down_for=4 * DAY)
    await server.restart()
    assert [len(told(member)) for member in (ann, bob, cy)] == [1, 1, 0]
    assert not await server.bot.referee.store.queue.of_user(bob.id)


@pytest.mark.parametrize("game", CATALOG)
async def test_three_who_arrive_at_once_make_one_table_and_nobody_is_dealt_in_alone(server, game):
    place = Place(guild_id=server.env.guild.id, channel_id=server.channel.id)
    people = [Person(server.member(name).id, name) for name in ("Ann", "Bob", "Cy")]
    wishes, waiting = Wishes(games=[game], paces=["daily"]), server.bot.clubs.queue

    async def together():
        await asyncio.gather(*(waiting.enter(person, place, wishes) for person in people))

    await inside(server, together())
    assert [(one.status, len(one.seats)) for one in await open_tables(server)] == [("playing", 2)]
    assert [one.name for one in await waiting.entries(place.guild_id)] == ["Cy"]


async def test_nobody_is_seated_in_a_channel_that_they_cannot_see(server):
    guild, ann, bob = server.env.guild, server.member("Ann"), server.member("Bob")
    hidden = discord.PermissionOverwrite(view_channel=False)
    den = guild.create_text_channel("den", overwrites={bob: hidden})
    await queue(server, ann, den)
    await queue(server, bob)
    assert not await open_tables(server)


async def test_those_who_ask_from_a_games_thread_get_a_thread_of_their_own(server):
    over = await Party.deal(server, 2)
    await over.slash(over.host, "table concede")
    for member in over.members:
        await over.slash(member, "table find", game="deadwood")
    await server.idle()
    [record] = await open_tables(server)
    assert party_at(server, record).thread.name == "Deadwood, table 2"


async def test_limits_on_tables_hold_for_the_queue(server):
    settings, ann, bob = server.bot.referee.settings, server.member("Ann"), server.member("Bob")
    settings.tables_per_user = 1
    await queue(server, ann)
    own = await Party.gather(server, [ann])
    await queue(server, bob)
    assert len(await open_tables(server)) == 1
    assert "You are at 1 open" in said(await ann.slash(server.channel, "table find", game="goat"))
    settings.tables_per_server = 1
    assert "This server has 1" in said(await bob.slash(server.channel, "table find", game="goat"))
    await ann.slash(server.channel, "table end", table=own.id)
    await server.idle()
    assert [one.user_ids() for one in await open_tables(server)] == [[ann.id, bob.id]]


async def test_the_servers_role_is_called_for_a_table_or_the_queue_but_not_often(server):
    guild, boss = server.env.guild, with_permission(server, "Boss", manage_guild=True)
    role, screen = guild.create_role("Gamers"), (await boss.slash(server.channel, "setup")).response

    def calls():
        sent = [r.json for r in server.env.http_requests if r.path.endswith("/messages")]
        return [one for one in sent if one["allowed_mentions"].get("roles") == [role.id]]

    async def choose(chosen):
        return await boss.select(screen.message, [chosen], custom_id="t1|setup|0|call")

    assert "whole server" in said(await choose(guild.default_role))
    await choose(role)
    ann = server.member("Ann")
    await Party.gather(server, [boss], invite=ann.mention)
    assert not calls()
    party = await Party.gather(server, [boss])
    await queue(server, ann, games=["goat"])
    assert len(calls()) == 1 and role.mention in calls()[0]["content"]
    await press(ann, server.channel.history()[-1], "Join")
    assert "**Ann**" in text(party.lobby)
    await server.advance(minutes=16)
    await queue(server, server.member("Bob"), games=["deadwood"])
    assert len(calls()) == 2 and "waiting to play Deadwood" in calls()[1]["content"]
