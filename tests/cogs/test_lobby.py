import discord
import pytest

from bot.discord_io.permissions import NEEDED
from bot.offline import OfflineServer
from tests.party import Party, controls, labels, pick, press, said, text

PERMISSIONS = {
    "send_messages": "Send Messages",
    "create_public_threads": "Create Public Threads",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}


def moderator(server):
    role = server.env.guild.create_role(
        "Mods", permissions=discord.Permissions(manage_threads=True)
    )
    return server.env.guild.add_member(server.env.create_user("Mod"), roles=[role])


def test_the_permissions_asked_for_are_the_seven_needed():
    assert NEEDED.value == 309237763072


async def test_the_lobby_seats_its_host_and_says_that_joining_means_dms(server):
    party = await Party.gather(server, 1)
    assert labels(party.lobby)[:4] == ["Join", "Leave", "Add computer player", "Start"]
    assert "**Ann** (host)" in text(party.lobby) and "DMs" in text(party.lobby)
    assert "Daily" in text(party.lobby)


async def test_each_wrong_click_is_refused_privately_and_changes_nothing(server):
    party = await Party.gather(server, 1)
    ann, bob = party.host, server.member("Bob")
    assert "at least 2 players" in said(await press(ann, party.lobby, "Start"))
    assert "not playing" in said(await press(bob, party.lobby, "Leave"))
    await press(bob, party.lobby, "Join")
    for _ in range(3):
        await press(ann, party.lobby, "Add computer player")
    before = await party.record()
    for member, label, reason in [
        (bob, "Join", "already have a seat"),
        (bob, "Start", "Only the host"),
        (bob, "Settings", "Only the host"),
        (ann, "Add computer player", "it has 5 seats"),
        (server.member("Cy"), "Join", "full"),
    ]:
        assert reason in said(await press(member, party.lobby, label))
    assert await party.record() == before


async def test_a_host_who_leaves_is_succeeded_and_the_last_one_out_closes_the_lobby(server):
    party = await Party.gather(server, 2, computers=1)
    ann, bob = party.members
    assert "still its host" in said(await ann.slash(server.channel, "table leave"))
    await ann.slash(server.channel, "table leave")
    assert "**Bob** (host)" in text(party.lobby)
    await press(bob, party.lobby, "Leave")
    assert "Everyone left" in text(party.lobby) and not controls(party.lobby)


async def test_the_host_can_limit_the_table_and_remove_seats(server):
    party = await Party.gather(server, 2, computers=1)
    cy, di = server.member("Cy"), server.member("Di")
    await party.set("invite", cy)
    assert "host has named" in said(await press(di, party.lobby, "Join"))
    await press(cy, party.lobby, "Join")
    await party.set("remove", str(party.members[1].id))
    await party.set("remove", "Tin Tess")
    assert [seat.name for seat in (await party.record()).seats] == ["Ann", "Cy"]
    assert "Bob" not in text(party.lobby)


async def test_options_come_from_the_game_and_one_that_does_not_suit_is_refused(server, toy):
    party = await Party.gather(server, 2, game="toy")
    await party.set("set-option", "menu=60")
    assert "60 choices" in text(party.lobby) and "need three players" in text(party.lobby)
    assert "need three players" in said(await press(party.host, party.lobby, "Start"))
    await press(party.host, party.lobby, "Add computer player")
    await party.start()
    assert len((await party.match()).decisions()[0].choices) == 60


async def test_a_rematch_keeps_the_settings_and_is_opened_once(server, toy):
    settings = {"set-option": "menu=21", "set-policy": "wait"}
    party = await Party.deal(server, 2, game="toy", computers=1, pace="live", settings=settings)
    ann, bob = party.members
    await party.slash(ann, "table end")
    table = party.table
    assert "not playing" in said(await press(server.member("Cy"), table, "Rematch"))
    lobby = (await press(bob, table, "Rematch")).response
    assert all(part in text(lobby) for part in ("21 choices", "Live", "Table waits", "Tin Tess"))
    assert "table 2" in said(await press(ann, table, "Rematch"))
    await press(bob, lobby, "Start")
    assert len(server.channel.threads) == 1 and (await server.matches())[1].seats == 3


async def test_only_the_host_or_a_moderator_ends_a_table(server):
    party = await Party.deal(server, 2)
    assert "or a moderator" in said(await party.slash(party.members[1], "table end"))
    assert "has ended" in said(await moderator(server).slash(server.channel, "table end"))
    assert "**Mod** ends the game" in party.story and not controls(party.table, "hand")
    assert all(not controls(party.dms(member)[-1], "move") for member in party.members)
    assert "closed" in said(await party.slash(party.host, "table end"))


async def test_a_moderator_of_another_server_has_no_say(server):
    party = await Party.deal(server, 2)
    far = server.env.create_guild("Far", owner=party.members[1].user)
    owner = far.add_member(party.members[1].user)
    refusal = await owner.slash(far.create_text_channel("hall"), "table end", table=party.id)
    assert "or a moderator" in said(refusal)


async def test_commands_in_the_wrong_place_say_where_to_go(server):
    ann = server.member("Ann")
    assert "in a server" in said(await ann.user.slash("table new", game="goat"))
    for command in ("hand", "play", "table start", "table leave", "table status", "history"):
        assert "`/table new`" in said(await ann.slash(server.channel, command))
    assert "no table 77" in said(await ann.slash(server.channel, "table join", table=77))
    await ann.slash(server.channel, "table new", game="goat")
    assert "not started" in said(await ann.slash(server.channel, "hand"))


async def test_a_table_in_a_hidden_channel_is_not_listed_or_shown_or_joined(server):
    ann, bob, guild = server.member("Ann"), server.member("Bob"), server.env.guild
    allow, deny = (discord.PermissionOverwrite(view_channel=value) for value in (True, False))
    overwrites = {guild.default_role: deny, ann: allow, guild.me: allow}
    party = await Party.gather(
        server, [ann], channel=guild.create_text_channel("den", overwrites=overwrites)
    )
    assert "table 1" in said(await ann.slash(server.channel, "table list"))
    assert "table 1" not in said(await bob.slash(server.channel, "table list"))
    assert await bob.autocomplete(server.channel, "table status", "table", "") == []
    assert "no table 1" in said(await bob.slash(server.channel, "table join", table=party.id))


async def test_a_table_in_a_private_thread_is_hidden_from_the_rest_of_the_server(server):
    thread, backend = server.open_thread("Ours"), server.env.backend
    party = await Party.gather(server, 1, channel=thread)
    bob = server.member("Bob")
    assert "table 1" in said(await bob.slash(server.channel, "table list"))
    backend.get_channel(thread.id).type = discord.ChannelType.private_thread.value
    await server.restart()
    assert "table 1" in said(await party.host.slash(server.channel, "table list"))
    assert "table 1" not in said(await bob.slash(server.channel, "table list"))
    assert "no table 1" in said(await bob.slash(server.channel, "table status", table=1))


@pytest.mark.parametrize(("permission", "name"), PERMISSIONS.items())
async def test_a_missing_permission_is_named_before_a_table_opens(server, permission, name):
    guild = server.env.guild
    overwrites = {guild.me: discord.PermissionOverwrite(**{permission: False})}
    channel = guild.create_text_channel("bare", overwrites=overwrites)
    assert name in said(await server.member("Ann").slash(channel, "table new", game="goat"))
    assert channel.history() == []


async def test_a_command_inside_a_thread_uses_that_thread(server):
    thread = server.open_thread("Ours")
    party = await Party.deal(server, 2, channel=thread)
    assert len(server.channel.threads) == 1 and party.table.channel.id == thread.id


async def test_where_no_thread_can_be_made_the_game_is_told_in_the_channel(server):
    server.env.inject_error("POST", "/channels/*/messages/*/threads", status=400, code=160006)
    party = await Party.deal(server, 2)
    await party.move()
    assert not server.channel.threads and party.table.channel.id == server.channel.id


async def test_help_leads_to_the_rules_page_by_page(server):
    ann = server.member("Ann")
    help_message = (await ann.slash(server.channel, "help")).response
    assert help_message.ephemeral and "/table new" in text(help_message)
    rules = (await pick(ann, help_message, "rules-of", "goat")).response
    assert "The goal" in text(rules)
    await press(ann, rules, "Next")
    assert "An offer" in text(rules) and "from the rulebook" in text(rules)
    await pick(ann, rules, "rule", controls(rules, "rule")[0].options[-1].value)
    assert "What is ours" in text(rules) and "made up by Tinstar" in text(rules)


async def test_the_stated_limits_are_refused_clearly(tmp_path):
    limits = {"tables_per_user": 1, "tables_per_server": 2, "clicks_per_second": 1}
    async with OfflineServer(tmp_path / "db", **limits) as server:
        first, second = [await Party.gather(server, [name]) for name in ("Ann", "Bob")]
        ann, cy, channel = first.host, server.member("Cy"), server.channel
        assert "1 open tables" in said(await ann.slash(channel, "table new", game="goat"))
        assert "1 open tables" in said(await press(ann, second.lobby, "Join"))
        assert "server has 2" in said(await cy.slash(channel, "table new", game="goat"))
        answers = [said(await cy.slash(channel, "games")) for _ in range(12)]
        assert "clicks a second" not in answers[0] and "clicks a second" in answers[-1]
        assert "clicks a second" in said(await press(cy, first.lobby, "Join"))
        await server.advance(seconds=2)
        await press(cy, first.lobby, "Join")
        assert "**Cy**" in text(first.lobby)
