"""`/privacy`, and the deletion of what is no longer needed."""

import json

from tests.party import Party, attached, click, said, text


async def erase(member, channel):
    screen = (await member.slash(channel, "privacy")).response
    await click(member, screen, "erase")
    assert "cannot be undone" in text(screen)
    await click(member, screen, "erase-now")
    assert "is deleted" in text(screen)


def on_disk(tmp_path):
    return b"".join(path.read_bytes() for path in tmp_path.glob("tinstar.sqlite3*"))


async def test_a_user_can_read_export_and_delete_their_data(server, tmp_path):
    def traces():
        theirs = b"Zebediah", b"%d" % leaver.id, leaver.id.to_bytes(8), b"twitches", b"Paris"
        return [trace for trace in theirs if trace in on_disk(tmp_path)]

    leaver, bob = server.member("Zebediah"), server.member("Bob")
    over = await Party.deal(server, [leaver, bob])
    await over.slash(leaver, "table pause")
    await over.slash(leaver, "table resume")
    await over.hurry()
    playing = await Party.deal(server, [leaver, bob])
    await playing.slash(leaver, "note", text="Bob twitches")
    lobby = await Party.gather(server, [bob, leaver])
    await lobby.set("invite", leaver)
    await leaver.slash(server.channel, "me", time_zone="Paris")

    screen = (await leaver.slash(server.channel, "privacy")).response
    assert "90 days" in text(screen)
    data = json.loads(attached(server, (await click(leaver, screen, "export")).response)["json"])
    assert data["settings"]["time_zone"] == "Europe/Paris" and data["results"][0]["played"] == 1
    assert data["user_id"] == str(leaver.id)
    assert data["notes"] == [{"table": playing.id, "text": "Bob twitches"}]
    assert ["moves" in table for table in data["tables"]] == [True, False, False]

    posts = len(over.thread.history())
    await erase(leaver, server.channel)
    await server.idle()
    assert not traces()
    await playing.move(bob)
    assert (await playing.record()).host_id == bob.id and "Former player" in text(playing.table)
    await playing.hurry()
    assert (await lobby.record()).user_ids() == [bob.id] and len(over.thread.history()) == posts
    assert "only for people" in said(await click(server.member("Cy"), lobby.lobby, "join"))
    assert not traces()
    assert "2 games" in text((await bob.slash(server.channel, "leaderboard", game="goat")).response)


async def test_deleting_ones_data_is_no_way_into_another_seat(server):
    party = await Party.deal(server, 3)
    ann, bob, cy = party.members
    await erase(bob, server.channel)
    await party.slash(cy, "table leave")
    ballot = (await party.slash(ann, "table vote")).response
    await ann.select(ballot.message, ["newcomer"], custom_id=f"t1|vote|{party.id}|2")
    assert "another seat's secrets" in said(await party.slash(bob, "table join"))


async def test_a_finished_table_is_purged_after_the_stated_time_but_its_result_stays(server):
    party = await Party.deal(server, 2)
    await party.hurry()
    await server.advance(days=89)
    assert len(await server.matches()) == 1
    await server.advance(days=2)
    assert await server.matches() == []
    assert await server.bot.referee.store.database.read("SELECT count(*) FROM moves") == [(0,)]
    assert "no table" in said(await click(party.host, party.table, "recap"))
    assert "1 played" in said(await party.host.slash(server.channel, "stats"))


async def test_a_server_that_removed_the_bot_is_purged_after_thirty_days(server):
    stays = await Party.deal(server, 2)
    far = server.env.create_guild("Elsewhere")
    guests = [far.add_member(member.user) for member in stays.members]
    goes = await Party.deal(server, guests, channel=far.create_text_channel("games"))
    for party in (stays, goes):
        await party.hurry()
    server.env.backend.remove_guild(far.id)
    await server.idle()
    await server.advance(days=29)
    await server.restart()
    assert len(await server.matches()) == 2
    await server.advance(days=2)
    standings = await server.bot.referee.store.standings.of_user(stays.host.id)
    assert len(await server.matches()) == 1
    assert [standing.guild_id for standing in standings] == [server.env.guild.id]
