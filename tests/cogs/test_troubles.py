"""Closed DMs, lost threads, missing permissions, bugs, and a failing network or disk."""

import gc
import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.discord_io import permissions
from tests.games.toy import turn
from tests.party import Party, click, close_dms, controls, press, said, text


async def test_dms_closed_in_mid_game_are_noticed_once_and_stop_nobody(server):
    party = await Party.deal(server, 2, via="panel")
    await party.move()
    await server.advance(minutes=20)
    [bob] = await party.others()
    close_dms(server, bob)
    await party.move_until("accept")
    assert f"<@{bob.id}> **Your move**" in party.story
    assert "**Your move**" in said(await click(bob, party.table, "hand"))
    for _ in range(12):
        await party.move()
    await party.hurry()
    assert party.story.count("I cannot DM you") == 1


async def test_an_archived_thread_is_reopened_by_a_move_made_from_the_dm(server, network):
    party = await Party.deal(server, 2)
    network.archived.add(party.thread.id)
    await party.move_until("accept")
    assert not network.archived and controls(party.table, "pub")


@pytest.mark.parametrize("noticed", ["at once", "after a restart"])
async def test_a_game_survives_its_deleted_thread_and_moves_to_a_new_one(server, noticed):
    party = await Party.deal(server, 2)
    await party.move()
    if noticed == "at once":
        server.env.backend.delete_channel(party.thread.id)
    else:
        del server.env.backend.channels[party.thread.id]
        server.env.backend.get_guild(server.env.guild.id).thread_ids.remove(party.lobby_id)
        await server.restart()
        await party.move()
    await server.idle()
    before = (await party.match()).save()
    assert all("thread was deleted" in text(party.dms(one)[-1]) for one in party.members)
    await server.advance(days=3)
    other = server.env.guild.create_text_channel("annex")
    assert "moving here" in said(await party.members[1].slash(other, "table move"))
    party.channel, party.lobby_id = other, other.threads[0].id
    assert (await party.match()).save() == before and "has moved the game here" in party.story
    await party.move()


async def test_a_table_whose_thread_is_gone_can_be_ended_from_a_dm(server):
    party = await Party.deal(server, 2)
    server.env.backend.delete_channel(party.thread.id)
    await server.idle()
    assert "has ended" in said(await party.host.user.slash("table end"))
    assert (await party.record()).status == "closed"


async def test_a_deleted_table_message_is_posted_again(server):
    party = await Party.deal(server, 2)
    server.env.backend.delete_message(party.thread.id, party.table.id)
    await party.move_until("accept")
    assert controls(party.table, "pub")


async def test_the_game_reaches_a_result_when_the_awaited_player_leaves_the_server(server):
    party = await Party.deal(server, 3)
    gone = await party.up()
    server.env.guild.remove_member(gone)
    close_dms(server, gone)
    while (await party.record()).status == "playing":
        present = [one for one in await party.awaited() if one is not gone]
        await (party.move(present[0]) if present else server.advance(hours=25))
    assert f"**{gone.name}**" in text(party.table) and (await party.match()).result


@pytest.mark.parametrize(
    "name", ["view_channel", "send_messages_in_threads", "embed_links", "attach_files"]
)
async def test_a_permission_lost_in_mid_game_is_named_and_nothing_is_lost(server, name):
    party = await Party.deal(server, 2)
    backend, denied = server.env.backend, discord.Permissions(**{name: True}).value
    assert permissions.NEEDED.value & denied
    backend.set_overwrite(server.channel.id, Overwrite(backend.bot_user.id, 1, 0, denied))
    await server.idle()
    await party.move()
    notice = text(party.dms(party.host)[-1])
    assert name.replace("_", " ") in notice.lower() and (await party.record()).moves == 1
    backend.set_overwrite(server.channel.id, Overwrite(backend.bot_user.id, 1, 0, 0))
    await server.idle()
    await party.slash(party.members[1], "table resume")
    await party.move_until("accept")
    assert controls(party.table, "pub")


async def test_a_table_resumes_as_soon_as_its_permission_is_given_back(server):
    party, backend = await Party.deal(server, 2), server.env.backend
    denied = discord.Permissions(embed_links=True).value
    backend.set_overwrite(server.channel.id, Overwrite(backend.bot_user.id, 1, 0, denied))
    await server.idle()
    await party.move()
    await server.advance(hours=1)
    assert (await party.record()).pause == "permissions"
    backend.set_overwrite(server.channel.id, Overwrite(backend.bot_user.id, 1, 0, 0))
    await server.idle()
    assert (await party.record()).pause is None


@pytest.mark.faulty
async def test_a_bug_pauses_its_own_table_at_the_last_good_move(server, toy, caplog):
    async def buggy(table):
        await table.ask(0, "pick", lambda *_: ["n0"])
        raise KeyError("the ace of spades")

    sound = await Party.deal(server, 2)
    toy(turn=buggy)
    party = await Party.deal(server, 2, game="toy")
    before = (await party.match()).save()
    assert "hit a bug" in said(await party.move())
    assert (await party.match()).save() == before and "Paused" in text(party.table)
    assert "KeyError" in caplog.text and "ace of" not in caplog.text.replace('("the ace of', "")
    await sound.move()
    toy(turn=turn)
    await server.restart()
    assert (await sound.record()).moves == 1 and (await party.record()).pause == "rules"


@pytest.mark.faulty
async def test_a_damaged_save_pauses_its_own_table_with_the_reason(server, tinstar):
    damaged, sound = await Party.deal(server, 2), await Party.deal(server, 2)
    await server.bot.referee.store.database.write(
        "UPDATE tables SET save = substr(save, 1, 99) WHERE id = ?", damaged.id
    )
    await server.restart()
    assert "damaged" in said(await damaged.slash(damaged.host, "hand"))
    assert "save is damaged" in text(damaged.table)
    await sound.move()
    assert "do not load: 1." in await tinstar("doctor", status=1)
    assert "has ended" in said(await damaged.slash(damaged.host, "table end"))


async def test_a_move_under_another_programs_write_lock_is_cleanly_refused(server, tmp_path):
    party = await Party.deal(server, 2)
    await server.bot.referee.store.database.write("PRAGMA busy_timeout = 20")
    with closing(sqlite3.connect(tmp_path / "tinstar.sqlite3")) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "cannot use its database" in said(await party.move())
        assert (await party.record()).moves == 0
    await party.move()
    assert (await party.record()).moves == 1


async def play_by_script(party, trouble):
    """Always take the first choice, and click again whenever a click did not count."""
    while awaited := await party.awaited():
        await trouble((await party.record()).moves)
        decision = (await party.match()).decisions()[0]
        dm = party.dms(awaited[0])[-1]
        [control, *_] = controls(dm, "move")
        assert f"|{decision.id}" in control.custom_id, "the player lacks the prompt they are owed"
        user = awaited[0].user
        if isinstance(control, discord.Button):
            await user.click(dm, custom_id=control.custom_id)
        else:
            await user.select(dm, [control.options[0].value], custom_id=control.custom_id)
        await party.server.idle()
    lines = [line for line in party.story.split("\n") if "table" not in line and "<@" not in line]
    return (await party.match()).save(), [line for line in lines if line]


async def test_a_failing_network_or_a_full_disk_does_not_change_the_outcome(
    server, network, monkeypatch
):
    for module in ("bot.referee.lobby", "games.core.record"):
        monkeypatch.setattr(f"{module}.seed_from", lambda *_: "5eed")
    members = [server.member("Ann"), server.member("Bob")]
    database, refused = server.bot.referee.store.database, []

    async def calm(moves):
        pass

    async def storm(moves):
        network.failing = 0.2

    async def full_disk(moves):
        """SQLite's own limit on the file's size, which gives the same error as a full disk."""
        refused.append(moves)
        full = moves >= 10 and refused.count(moves) < 3 and len(refused) - moves < 7
        await database.write(f"PRAGMA max_page_count = {1 if full else 10**6}")

    outcomes = []
    for trouble in (calm, full_disk, storm):
        outcomes.append(await play_by_script(await Party.deal(server, members), trouble))
    assert outcomes[0] == outcomes[1] == outcomes[2]
    assert len(network.failures) == 5 and len(refused) > len(set(refused))


async def test_finished_games_leave_nothing_behind_in_memory(server, toy):
    ann, bot = server.member("Ann"), server.bot
    for _ in range(8):
        party = await Party.deal(server, [ann], game="toy", computers=1)
        await press(ann, party.table, "My hand")
        await party.slash(ann, "table leave")
        assert (await party.record()).status == "finished"
    await server.advance(minutes=16)
    gc.collect()
    assert bot.courier.remembered == bot.referee.remembered == len(bot.timekeeper.workers) == 0
    assert not [one for one in gc.get_objects() if isinstance(one, discord.ui.View)]
