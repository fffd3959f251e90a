"""Whole games, through slash commands and clicks."""

import pytest

from tests.party import Party, calls, close_dms, controls, labels, press, said, text


async def test_two_players_from_lobby_to_rematch_with_a_restart_after_every_move(server):
    party = await Party.deal(server, 2)
    result = await party.finish(after_each=server.restart)

    assert (await party.record()).moves == party.moves
    final = text(party.table)
    scores = [player.money for player in (await party.match()).view(None).players]
    assert all(f"**${money}**" in final for money in scores)
    assert all(f"**{party.members[seat].name}**" in final for seat in result.winners)
    assert [party.story.count(f"**Round {n} of 4.**") for n in (2, 3, 4)] == [1, 1, 1]
    assert [m.id for m in party.thread.history() if m.components] == [party.table.id]

    rematch = await press(party.members[1], party.table, "Rematch")
    assert not rematch.response.ephemeral
    assert "**Bob** (host)" in text(rematch.response) and "Join" in labels(rematch.response)
    assert [m.id for m in party.thread.history() if controls(m, "join")] == [rematch.response.id]


async def test_five_players_by_slash_commands_with_one_whose_dms_are_closed(server):
    members = [server.member(name) for name in ("Ann", "Bob", "Cy", "Di", "Ed")]
    close_dms(server, members[2])
    party = await Party.gather(server, members[:1])
    for member in members[1:]:
        assert "You are seated" in said(await member.slash(server.channel, "table join"))
    party.members = members
    assert "has started" in said(await members[0].slash(server.channel, "table start"))

    while awaited := await party.awaited():
        [first, *_] = await awaited[0].autocomplete(party.thread, "play", "move", "")
        assert (await party.slash(awaited[0], "play", move=first["value"])).response.ephemeral

    assert (await party.match()).result.winners
    assert party.story.count("I cannot DM you") == 1
    closed = f"/channels/{members[2].user.dm_channel.id}/messages"
    assert sum(call.path == closed for call in calls(server)) == 1


async def test_one_player_against_the_computer_never_leaves_the_thread(server):
    party = await Party.deal(server, 1, computers=2, via="panel")
    await party.finish()
    assert "Game over" in text(party.table)


@pytest.mark.parametrize("via", ["dm", "panel"])
@pytest.mark.parametrize("players", [2, 5])
async def test_a_move_costs_at_most_two_calls_to_discord(server, players, via):
    party = await Party.deal(server, players, via=via)
    dealt = len(server.env.http_requests)
    # Every round costs the same, and with five players the first is as long as a game of two.
    while await party.awaited() and (players == 2 or party.moves < 80):
        await party.move()
    await server.idle()
    assert len(calls(server, dealt)) <= 2 * party.moves


async def test_many_tables_in_one_channel_and_in_other_servers_stay_apart(server):
    ann, bob = server.member("Ann"), server.member("Bob")
    far = server.env.create_guild("Elsewhere")
    parties = [await Party.deal(server, [ann, bob]) for _ in range(2)]
    guests = [far.add_member(ann.user), far.add_member(bob.user)]
    parties.append(await Party.deal(server, guests, channel=far.create_text_channel("games")))

    for _ in range(6):
        for party in parties:
            await party.move()

    assert [(await party.record()).moves for party in parties] == [6, 6, 6]
    assert len({match.save() for match in await server.matches()}) == 3
    which = said(await ann.slash(server.channel, "table status"))
    assert "could mean" in which and "table 1" in which and "table 2" in which
    assert "table 2" in said(await parties[1].slash(ann, "hand"))


async def test_an_offer_takes_three_taps_and_its_answer_one(server):
    party = await Party.deal(server, 4)
    dealer = await party.up()
    for _ in range(3):
        await party.move(dealer)
    assert labels(party.table)[:2] == ["Accept", "Refuse"]
    target = await party.up()
    await press(target, party.table, "Accept")
    assert f"**{target.name}** accepted" in party.story
    assert not controls(party.table, "pub")
