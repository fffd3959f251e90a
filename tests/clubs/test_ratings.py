import dataclasses

import pytest

from games import CATALOG, Match
from games.goat.events import Answered
from tests.clubs.club import mentioning, open_tables, ratings, with_permission
from tests.party import Party, click, controls, pick, press, said, text

pytestmark = pytest.mark.usefixtures("strict")


def rename(server, member, nickname):
    server.env.backend.edit_member(server.env.guild.id, member.id, {"nick": nickname})


async def test_ratings_follow_the_finishing_order(server):
    party = await Party.deal(server, 4)
    await party.hurry()
    money = [player.money for player in (await party.match()).view(None).players]
    board = await ratings(server, party.host)
    rated = [board[member.name][1] for member in party.members]
    assert len(set(money)) > 2
    assert all(rated[a] > rated[b] for a in range(4) for b in range(4) if money[a] > money[b])


@pytest.mark.parametrize("way", ["concede", "leave", "voted out", "removed", "erased"])
async def test_whoever_goes_is_ranked_last_and_the_rest_are_rated(server, way):
    party = await Party.deal(server, 3)
    await party.hurry(until=lambda match: match.turn > 3)
    goer = await party.up()
    if way == "voted out":
        await party.slash(goer, "table leave")
        for voter in set(party.members) - {goer}:
            await pick(voter, (await party.slash(voter, "table vote")).response, "vote", "computer")
    elif way == "removed":
        moderator = with_permission(server, "Mod", manage_threads=True)
        await moderator.slash(server.channel, "table remove", player=goer)
        assert "taken off" in said(await party.slash(goer, "table join"))
    elif way == "erased":
        policy = (await party.slash(goer, "privacy")).response
        await click(goer, policy, "erase")
        await click(goer, policy, "erase-now")
    else:
        await party.slash(goer, f"table {way}")
    await server.idle()
    if way in ("concede", "voted out", "removed"):
        assert "no seat" in goer.user.dm_channel.last_message.content
        assert not controls(goer.user.dm_channel.last_message)
    await party.hurry()
    assert "Ranked last for leaving" in text(party.table)
    board = await ratings(server, party.host)
    stayed = [board.pop(member.name)[1] for member in party.members if member is not goer]
    assert max(stayed) > 1000
    if way == "erased":
        assert not board
    else:
        assert board[goer.name][0] == 3 and board[goer.name][1] < min(1000, *stayed)


async def test_a_win_that_the_computer_earns_for_a_leaver_goes_to_the_best_who_stayed(server):
    party = await Party.deal(server, 3)

    def last_move(match):
        """A choice that ends the game, and who then wins."""
        decision = match.decisions()[0]
        for choice in decision.choices:
            ahead = Match.load(match.save())
            ahead.choose(decision.id, choice.id)
            if ahead.result:
                return choice.id, ahead.result.winners
        return None

    await party.hurry(until=lambda match: match.turn > 12 and last_move(match))
    last = await party.match()
    choice, [winner] = last_move(last)
    async with server.bot.referee.transaction(party.id) as table:
        table.record.seats[winner].stand_in = True
        table.answer(last.decisions()[0], [choice], "computer")
    _, second, third = sorted(
        party.members,
        key=lambda one: -table.match.view(None).players[party.members.index(one)].money,
    )
    listed = said(await party.slash(second, "archive"))
    leaver = party.members[winner]
    assert f"**{second.name}** (won), **{third.name}**, **{leaver.name}** (left)" in listed
    assert "1 played, 1 won" in said(await party.slash(second, "stats"))
    assert "1 played, 0 won" in said(await party.slash(leaver, "stats"))


async def test_conceding_to_one_opponent_ends_the_game_and_counts_once(server):
    party = await Party.deal(server, 2)
    for _ in range(2):
        await party.slash(party.host, "table concede")
    await server.restart()
    assert "last one standing" in party.story
    stats = said(await party.slash(party.members[1], "stats"))
    assert "1 played, 1 won" in stats and "1–0 against **Ann**" in stats


async def test_a_host_who_ends_a_rated_game_takes_the_loss_and_those_who_tie_share_a_rank(server):
    party = await Party.deal(server, 5)
    assert "counts as your loss" in said(await party.slash(party.host, "table end"))
    places = {name: place for name, (place, _) in (await ratings(server, party.host)).items()}
    assert places == {"Bob": 1, "Cy": 1, "Di": 1, "Ed": 1, "Ann": 5}
    assert "number 1 of 5" in said(await party.slash(party.members[4], "stats"))


async def test_a_game_that_all_call_off_or_that_a_moderator_ends_costs_nobody(server):
    agreed = await Party.deal(server, 3)
    ann, bob, cy = agreed.members
    await agreed.slash(bob, "table call-off")
    [offer] = mentioning(agreed.thread, cy, "call off")
    await press(cy, offer, "Agree")
    assert (await agreed.record()).is_open
    assert "called off" in said(await press(ann, offer, "Agree"))

    ended = await Party.deal(server, [ann, bob])
    await ended.slash(bob, "table call-off")
    assert "your loss" not in said(await ended.slash(ann, "table end"))
    judged = await Party.deal(server, [ann, bob])
    await judged.slash(with_permission(server, "Mod", manage_threads=True), "table end")
    assert not (await judged.record()).is_open and not await ratings(server, ann)


async def test_an_offer_to_call_off_lapses_with_the_next_move(server):
    party = await Party.deal(server, 2)
    mover, [other] = await party.up(), await party.others()
    await party.slash(mover, "table call-off")
    await party.move(mover)
    await party.slash(other, "table call-off")
    assert (await party.record()).is_open


async def test_going_silent_until_the_table_is_voted_closed_is_a_loss(server):
    party = await Party.deal(server, 2, pace="none")
    silent, [other] = await party.up(), await party.others()
    await server.advance(hours=13)
    await pick(other, (await party.slash(other, "table vote")).response, "vote", "end")
    board = await ratings(server, other)
    assert (board[other.name][0], board[silent.name][0]) == (1, 2)


async def test_a_game_played_alone_is_never_rated(server, toy):
    toy(seats=range(1, 4))
    party = await Party.deal(server, 1, game="toy")
    await party.slash(party.host, "table concede")
    assert "1 played, 0 won" in said(await party.slash(party.host, "stats"))
    assert not await ratings(server, party.host, "toy")


async def test_stats_count_deeds_time_and_rivals_and_can_be_posted(server, monkeypatch):
    def one_for_each_answer(events):
        return [(1, "bluffs-made") for event in events if isinstance(event, Answered)]

    goat = CATALOG["goat"]
    guide = dataclasses.replace(goat.guide, tallies=one_for_each_answer)
    monkeypatch.setitem(CATALOG, "goat", dataclasses.replace(goat, guide=guide))
    party = await Party.deal(server, 2)
    for _ in range(12):
        await server.advance(hours=3)
        await party.move()
    await party.slash(party.host, "table concede")
    stats = (await party.slash(party.host, "stats", player=party.members[1])).response
    rows = await server.bot.referee.store.tables.all_events(party.id)
    assert f"- {sum(row.kind == 'Answered' for row in rows)} bluffs made." in text(stats)
    assert "over days: 3 hours" in text(stats) and "1–0 against **Ann**" in text(stats)
    posted = (await press(party.host, stats, "Post here")).response
    assert not posted.ephemeral and text(posted) == text(stats)


async def test_a_banned_host_has_no_powers_and_their_seat_can_be_filled(server, moderator):
    party, other = await Party.deal(server, 3), await Party.gather(server, server.members[:2])
    await party.host.user.slash("table pause", table=party.id)
    await party.host.user.slash("table resume", table=party.id)
    moderator.ban(party.host.id)
    assert "not in that table's server" in said(
        await party.host.user.slash("table pause", table=party.id)
    )
    await party.host.user.slash("table end", table=party.id)
    await party.slash(newcomer := server.member("Zed"), "table join")
    record = await party.record()
    assert (record.status, record.pause, record.host_id) == ("playing", None, party.members[1].id)
    assert record.seats[0].user_id == newcomer.id
    assert (await other.record()).user_ids() == [party.members[1].id]


async def test_a_banned_players_seat_is_free_even_if_they_never_show_themselves(server, moderator):
    party = await Party.deal(server, 2)
    moderator.ban(party.host.id)
    await party.slash(newcomer := server.member("Zed"), "table join")
    assert (await party.record()).user_ids() == [newcomer.id, party.members[1].id]


async def test_a_banned_player_cannot_play_on_from_their_dms_beyond_a_day(server, moderator):
    party = await Party.deal(server, 3, pace="none")
    banned = await party.up()
    moderator.ban(banned.id)
    await server.advance(hours=25)
    await party.move(banned)
    assert banned.id not in (await party.record()).user_ids()


async def test_discord_is_asked_about_a_player_once_a_day_and_need_not_answer(server):
    def asked():
        return sum("/members/" in request.path for request in server.env.http_requests)

    party = await Party.deal(server, 3, pace="none")  # The dealer has three things to choose.
    server.env.inject_error("GET", "/guilds/*/members/*", status=403, code=40333, times=None)
    await party.move()
    assert asked() == 0
    await server.advance(hours=25)
    assert not (await party.move()).followups
    await party.move()
    assert ((await party.record()).moves, asked()) == (3, 1)


async def test_nobody_is_taken_for_banned_when_it_is_the_bot_that_was_removed(server, moderator):
    party = await Party.deal(server, 2)
    server.env.inject_error("GET", "/guilds/*/members/*", status=404, code=10004)
    await party.host.user.slash("table pause")
    assert len((await party.record()).user_ids()) == 2


async def test_a_new_nickname_is_used_from_the_next_action_in_the_server(server):
    over = await Party.deal(server, 2)
    await over.hurry()
    party = await Party.deal(server, over.members)
    rename(server, party.host, "Annie")
    assert set(await ratings(server, party.host)) == {"Annie", "Bob"}
    await party.host.user.slash("hand")
    assert [seat.name for seat in (await party.record()).seats] == ["Annie", "Bob"]


async def test_a_new_nickname_is_used_at_a_table_that_was_asked_for_under_the_old(server):
    ann, bob = server.member("Ann"), server.member("Bob")
    await ann.slash(server.channel, "table find", game="goat")
    rename(server, ann, "Annie")
    await ann.slash(server.channel, "help")
    await bob.slash(server.channel, "table find", game="goat")
    await server.idle()
    assert [seat.name for seat in (await open_tables(server))[0].seats] == ["Annie", "Bob"]


async def test_blank_and_look_alike_nicknames_can_be_read_and_told_apart(server):
    members = [server.member(name) for name in ("Ann", "bob", "cy", "di")]
    for member, nickname in zip(members[1:], ["\u3164", "Ann\u200b", "\u0410nn"], strict=True):
        rename(server, member, nickname)
    party = await Party.deal(server, members)
    names = [seat.name.replace("\u200b", "") for seat in (await party.record()).seats]
    assert names == ["Ann", "bob", "Ann 2", "\u0410nn 3"]
    await party.hurry()
    await server.restart()
    for member in members:
        board = await ratings(server, member)
    assert len({name.replace("\u200b", "").replace("\u0410", "A") for name in board}) == 4
