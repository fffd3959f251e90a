"""What Discord refuses, for a while or for good. Time passes here with no retry hurried."""

from dataclasses import replace

import pytest
from simcord import ChannelHandle

from bot.clock import DAY, HOUR, MINUTE, Clock
from bot.referee.clocks import TIMINGS
from tests.faults import to_channel, to_dms
from tests.party import Party, click, controls, press, rings, said, text


def handle(server, channel_id):
    return ChannelHandle(server.env, server.env.guild, server.env.backend.get_channel(channel_id))


def now(server):
    return server.env.now().timestamp()


@pytest.fixture
def doctor(server, tinstar, monkeypatch):
    """On the offline Discord's date. It fails for want of a token, and asks nobody."""
    monkeypatch.setattr(Clock, "now", lambda _: now(server))
    return lambda: tinstar("doctor", status=1)


async def deal_in_a_forum(server, moderator):
    forum_id, post_id = moderator.open_forum_post()
    await server.idle()
    return await Party.deal(server, 2, channel=handle(server, post_id)), forum_id


@pytest.mark.parametrize("loss", ["delete", "lock"])
async def test_a_lost_forum_post_is_one_notice_each_and_nothing_goes_to_the_forum(
    server, moderator, strict, faults, loss
):
    party, forum_id = await deal_in_a_forum(server, moderator)
    ann, bob = party.members
    strict.closed_dms.add(bob.id)
    before = rings(ann)
    getattr(moderator, loss)(party.channel.id)
    await server.env.advance_time(6 * HOUR)
    assert rings(ann) == before + 1 and (await party.record()).pause == "thread"
    assert not [path for _, path in faults.tried if path.startswith(f"/channels/{forum_id}/")]


async def test_a_game_goes_on_by_itself_when_its_thread_is_unlocked(server, moderator):
    party = await Party.deal(server, 2)
    moderator.lock(party.thread.id)
    await server.env.advance_time(2 * DAY)
    moderator.lock(party.thread.id, locked=False)
    await server.env.advance_time(MINUTE)
    record = await party.record()
    assert (record.pause, record.moves) == (None, 0) and "the game goes on" in party.story


@pytest.mark.faulty
@pytest.mark.parametrize("first", ["thread", "save"])
async def test_a_deleted_thread_and_a_damaged_save_are_one_notice_each(server, moderator, first):
    party = await Party.deal(server, 2)
    before = [rings(member) for member in party.members]

    async def damage():
        await server.bot.referee.store.database.write("UPDATE tables SET save = '{'")
        await party.host.user.slash("hand")

    async def delete():
        moderator.delete(party.thread.id)
        await server.idle()

    for mishap in (delete, damage) if first == "thread" else (damage, delete):
        await mishap()
    await server.env.advance_time(6 * HOUR)
    assert (await party.record()).pause == first
    assert all(rings(one) <= n + 1 for one, n in zip(party.members, before, strict=True))
    assert "Paused" in text(party.dms(party.members[1])[-1])


@pytest.mark.parametrize("answer", [(502, 0), (429, 0), (403, 40333), (418, 99999)])
async def test_dms_do_not_wait_for_a_failing_thread(server, toy, faults, answer):
    party = await Party.deal(server, 9, game="toy", pace="live")
    await party.move()
    faults.add(to_channel(party.thread), answer, until=now(server) + 17)
    await party.move()
    for member in party.members[1:]:
        assert "Choose: block" in text(party.dms(member)[-1])
    await server.env.advance_time(MINUTE)
    assert (await party.record()).pause is None


async def test_no_clock_runs_for_someone_who_has_not_been_told(server, toy, faults):
    party = await Party.deal(server, 2, game="toy", pace="live")
    ann, bob = party.members
    await party.move(ann)
    faults.add("/channels/", (502, 0), until=now(server) + 10 * MINUTE)
    await party.move(ann)
    while "Choose: block" not in text(party.dms(bob)[-1]) and "Bob" not in text(party.table):
        await server.env.advance_time(1)
    await server.env.advance_time(18)
    assert await party.awaited() == [bob] and (await party.record()).moves == 2
    await server.env.advance_time(3)
    assert (await party.record()).moves == 3


async def test_someone_who_can_never_be_told_does_not_stall_the_game(
    server, toy, faults, monkeypatch
):
    monkeypatch.setitem(TIMINGS, "live", replace(TIMINGS["live"], unreachable=5 * MINUTE))
    party = await Party.deal(server, 2, game="toy", pace="live")
    await party.move()
    faults.add("/channels/", (502, 0))
    await party.move()
    await server.env.advance_time(4 * MINUTE)
    assert (await party.record()).moves == 2
    await server.env.advance_time(2 * MINUTE)
    faults.clear()
    await server.idle()
    assert (await party.record()).moves > 2 and "unable to reach **Bob**" in party.story


async def test_a_passing_403_is_logged_once_and_heals_with_no_command(server, toy, faults, caplog):
    party = await Party.deal(server, 2, game="toy")
    ann, bob = party.members
    await party.move(ann)
    faults.add("/channels/", (403, 40333), until=now(server) + MINUTE)
    await party.move(ann)
    await server.env.advance_time(30)
    assert (await party.record()).pause is None
    await server.env.advance_time(2 * MINUTE)
    assert "Choose: block" in text(party.dms(bob)[-1]) and "Waiting for **Bob**" in text(
        party.table
    )
    assert "cannot DM" not in party.story
    assert caplog.text.count("(thread) again: Discord answered 403, code 40333") == 1


async def test_a_player_who_cannot_be_sent_dms_is_mentioned_instead(server, toy, faults):
    party = await Party.deal(server, 2, game="toy")
    ann, bob = party.members
    faults.add(to_dms(bob), (400, 50033))
    await party.move(ann)
    await party.move(ann)
    assert (await party.record()).pause is None and f"<@{bob.id}> **Your move**" in party.story


async def test_in_quarantine_play_goes_on_and_the_operator_is_told(
    server, toy, strict, doctor, caplog
):
    strict.quarantined = True
    party = await Party.deal(server, 2, game="toy", via="panel")
    assert f"<@{party.host.id}> **Your move**" in party.story
    await party.finish()
    assert "quarantined" in caplog.text and "quarantined" in await doctor()


async def test_where_uploads_are_limited_play_goes_on_in_words(server, toy, strict, doctor, caplog):
    strict.limited_uploads.add(server.env.guild.id)
    party = await Party.deal(server, 2, game="toy", via="panel")
    assert not party.table.attachments
    assert "Shield" in said(await click(party.host, party.table, "hand"))
    await party.finish()
    assert "limited a server's uploads" in caplog.text
    assert "limited a server's uploads" in await doctor()


async def test_a_forum_post_needs_only_the_permissions_of_a_thread(server, moderator):
    forum_id, post_id = moderator.open_forum_post()
    moderator.deny(forum_id, "send_messages")
    await server.idle()
    party = await Party.deal(server, 2, channel=handle(server, post_id))
    await party.move()
    assert (await party.record()).pause is None
    moderator.deny(forum_id, "send_messages", "send_messages_in_threads")
    await server.idle()
    await party.move()
    assert (await party.record()).missing_permissions == ["send_messages_in_threads"]
    moderator.deny(forum_id, "send_messages")
    await server.env.advance_time(MINUTE)
    assert (await party.record()).pause is None


async def test_a_private_thread_without_the_bot_is_refused_at_once(server, moderator):
    ann, bob = server.member("Ann"), server.member("Bob")
    thread = handle(server, moderator.open_private_thread(server.channel.id, ann.id, bob.id))
    assert "Mention <@" in said(await ann.slash(thread, "table new", game="goat"))
    assert not await server.bot.referee.store.tables.of_user(ann.id)
    moderator.add_bot_to(thread.id)
    await server.idle()
    await (await Party.deal(server, [ann, bob], channel=thread)).move()


async def test_while_the_bot_is_kicked_all_waits_and_then_all_resumes(server, moderator, toy):
    party = await Party.deal(server, 2, game="toy")
    ann, bob = party.members
    await server.advance(hours=20)
    moderator.kick_bot()
    await server.env.advance_time(DAY)
    assert (await party.record()).pause == "removed"
    before = rings(ann), rings(bob)
    moderator.invite_bot()
    await server.env.advance_time(3 * HOUR)
    record = await party.record()
    assert (record.pause, record.moves) == (None, 0) and rings(ann) > before[0]
    await party.move(ann)
    await party.move(ann)
    assert rings(bob) > before[1] and "Choose: block" in text(party.dms(bob)[-1])


async def test_dms_are_tried_again_when_a_player_who_had_blocked_the_bot_acts(server, toy, strict):
    ann, bob = server.member("Ann"), server.member("Bob")
    strict.closed_dms.add(bob.id)
    party = await Party.deal(server, [ann, bob], game="toy", via="panel")
    for _ in range(7):
        await party.move()
        await server.advance(hours=1)
    strict.closed_dms.clear()
    await party.slash(bob, "hand")
    await server.advance(minutes=2)
    await party.move()
    assert party.dms(bob)


async def test_no_picture_is_uploaded_before_the_interaction_is_answered(server, toy, faults):
    party = await Party.deal(server, 2, game="toy")
    await party.slash(party.host, "hand")
    await party.slash(party.host, "table status")
    await press(party.host, party.table, "My hand")
    await party.move()
    first_answers = [call.body for call in faults.landed if call.path.endswith("/callback")]
    assert party.table.attachments and controls(party.table)
    assert not [body for body in first_answers if "filename" in body]


@pytest.mark.parametrize(("refused_for", "posted"), [(HOUR, True), (2 * DAY, False)])
async def test_an_ending_that_is_refused_is_tried_for_a_day(
    server, toy, faults, refused_for, posted
):
    party = await Party.deal(server, 2, game="toy")
    faults.add(to_channel(party.thread), (403, 50013), until=now(server) + refused_for)
    await party.hurry()
    await server.env.advance_time(3 * DAY)
    assert bool(controls(party.table, "rematch")) == posted
    assert not server.bot.courier.remembered
