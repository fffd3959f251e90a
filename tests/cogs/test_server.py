"""`/setup`, `/stats` and `/leaderboard`."""

import re

import discord

from tests.party import Party, controls, said, send_click, text


def manager(server):
    role = server.env.guild.create_role("Boss", permissions=discord.Permissions(manage_guild=True))
    return server.env.guild.add_member(server.env.create_user("Boss"), roles=[role])


async def choose(member, screen, what, *values):
    return await member.select(screen.message, values, custom_id=f"t1|setup|0|{what}")


async def test_managers_choose_the_channels_the_hosts_and_the_language(server):
    guild, boss, ann = server.env.guild, manager(server), server.member("Ann")
    hosts, games = guild.create_role("Hosts"), guild.create_text_channel("games")
    host = guild.add_member(server.env.create_user("Host"), roles=[hosts])
    screen = (await boss.slash(server.channel, "setup")).response
    assert "has all the permissions" in text(screen)
    await choose(boss, screen, "channels", games)
    await choose(boss, screen, "roles", hosts)
    await choose(boss, screen, "language", "it")
    await server.restart()

    assert games.mention in said(await host.slash(server.channel, "table new", game="goat"))
    assert hosts.mention in said(await ann.slash(games, "table new", game="goat"))
    party = await Party.deal(server, [host, ann], channel=games)
    assert (await party.record()).rules.language == "it"
    assert games.mention in said(await host.slash(server.channel, "table move"))
    await party.slash(host, "table end")
    assert hosts.mention in said(
        await send_click(server, ann, party.table, f"t1|rematch|{party.id}")
    )
    assert controls((await boss.slash(games, "table new", game="goat")).response, "join")


async def test_setup_lists_missing_permissions_and_is_for_managers_alone(server):
    guild, boss = server.env.guild, manager(server)
    bare = guild.create_text_channel(
        "bare", overwrites={guild.me: discord.PermissionOverwrite(attach_files=False)}
    )
    screen = (await boss.slash(server.channel, "setup")).response
    await choose(boss, screen, "channels", bare, server.channel)
    assert f"in {bare.mention}: Attach Files." in text(screen)
    party = await Party.gather(server, 1)
    forged = await send_click(server, party.host, party.lobby, "t1|setup|0|language", ["fr"])
    assert "Manage Server" in said(forged)


async def test_a_game_between_people_is_rated_once_in_its_own_server(server):
    party = await Party.deal(server, 3)
    await party.hurry()
    await server.restart()
    winners = {party.members[seat].name for seat in (await party.match()).result.winners}
    board = (await party.host.slash(server.channel, "leaderboard", game="goat")).response
    rows = re.findall(r"\*\*(\w+)\*\*: (\d+) \(1 game\)", text(board))
    assert not board.ephemeral and len(rows) == 3
    assert {name for name, _ in rows[: len(winners)]} == winners
    assert int(rows[0][1]) > 1000 > int(rows[-1][1])
    winner = next(member for member in party.members if member.name == rows[0][0])
    stats = said(await party.host.slash(server.channel, "stats", player=winner))
    assert "1 played, 1 won" in stats and "number 1 of 3" in stats

    far = server.env.create_guild("Elsewhere")
    away = far.add_member(winner.user)
    assert "No finished games" in said(await away.slash(far.create_text_channel("x"), "stats"))


async def test_games_with_the_computer_are_unrated(server):
    members = [server.member("Ann"), server.member("Bob")]
    await (await Party.deal(server, members, computers=1)).hurry()
    board = await members[0].slash(server.channel, "leaderboard", game="goat")
    assert "Nobody has finished a rated game" in text(board.response)
    stats = said(await members[0].slash(server.channel, "stats"))
    assert "1 played" in stats and "Rating **" not in stats
