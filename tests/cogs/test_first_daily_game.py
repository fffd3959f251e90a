"""The one question about the time zone, and the offer of quiet nights."""

from tests.party import Party, click, controls, pick, said, text


def questions(server, member):
    places = [server.channel, *server.channel.threads]
    return [m for place in places for m in place.history(viewer=member) if controls(m, "zone")]


async def profile(server, member):
    return await server.bot.referee.store.people.profile(member.id)


async def test_a_pick_sets_the_zone_and_offers_quiet_nights(toy, server, strict):
    party = await Party.gather(server, game="toy")
    for member in party.members:
        [question] = questions(server, member)
        assert question.flags.ephemeral
    offer = await pick(member, question, "zone", "America/Chicago")
    assert "18:00" in said(offer)  # The offline clock starts at midnight, UTC, in January.
    assert (await profile(server, member)).quiet is None
    assert "22:00 to 08:00" in said(await click(member, offer.response, "quiet"))
    chosen = await profile(server, member)
    assert (chosen.time_zone, chosen.quiet) == ("America/Chicago", (22 * 60, 8 * 60))


async def test_it_is_asked_once_whether_skipped_or_ignored_and_holds_nothing_up(toy, server):
    party = await Party.deal(server, game="toy")
    ann, bob = party.members
    skipped = (await click(ann, questions(server, ann)[0], "skip-zone")).response
    assert "/me" in text(skipped) and not controls(skipped)
    await Party.deal(server, party.members, game="toy")
    await party.slash(bob, "hand")
    assert [len(questions(server, member)) for member in (ann, bob)] == [0, 1]
    assert (await profile(server, ann)).time_zone == "UTC"


async def test_it_is_not_asked_at_a_live_table_or_of_someone_who_has_told(toy, server):
    live = await Party.deal(server, game="toy", pace="live")
    ann, bob = live.members
    assert questions(server, ann) == questions(server, bob) == []
    await ann.slash(server.channel, "me", time_zone="UTC")
    await Party.gather(server, [ann, bob], game="toy")
    assert [len(questions(server, member)) for member in (ann, bob)] == [0, 1]


async def test_someone_seated_another_way_is_asked_after_their_first_turn(toy, server):
    party = await Party.gather(server, game="toy", pace="live", via="panel")
    await party.set("set-pace", "daily")
    await party.start()
    _, bob = party.members
    assert questions(server, bob) == []
    await party.move_until("block")
    await party.move(bob)
    while bob in await party.awaited():
        assert questions(server, bob) == []
        await party.move(bob)
    assert len(questions(server, bob)) == 1


async def test_me_shows_an_offset_the_way_that_people_write_it(server):
    shown = said(await server.member("Ann").slash(server.channel, "me", time_zone="GMT-5"))
    assert "`UTC-5`, where it is 19:00" in shown
