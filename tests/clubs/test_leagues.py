import asyncio
import json
from collections import Counter
from io import BytesIO

import pytest
from PIL import Image

from bot.referee.person import Person
from games.art import on_a_phone
from storage import StorageError
from tests.clubs.club import League, mentioning, open_tables, party_at, with_permission
from tests.party import Party, attached, click, controls, inside, press, said, text

pytestmark = pytest.mark.usefixtures("strict")


async def test_thirteen_play_three_rounds_with_a_dropout_a_silent_player_and_a_restart(server):
    league = await League.begin(server, 13, rounds=3, size=4)
    parties, expected = await league.parties(), Counter()
    assert sorted(len(party.members) for party in parties) == [4, 4, 5]
    assert not league.organiser.user.dm_channel.history()

    async def score(party):
        """From the game's own order, and the scale that the standings state."""
        record, match = await party.record(), await party.match()
        merits = match.game.guide.merits(match.run.table)
        order = [
            (0,) if member in (silent, dropout) else (1, seat in match.result.winners, merits[seat])
            for seat, member in enumerate(party.members)
        ]
        for member, mine in zip(party.members, order, strict=True):
            beaten = sum(mine > other for other in order) + (order.count(mine) - 1) / 2
            expected[member.name] += mine[0] and int(12 * beaten / (len(order) - 1) + 0.5)
        assert record.outcome.rated

    dropout, silent = parties[0].members[1], parties[1].members[0]
    await dropout.slash(league.thread, "league leave")
    for party in (parties[0], parties[2]):
        await party.hurry()
        await score(party)
        assert {name: n for name, n in league.points.items() if n} == +expected
    while not (await parties[1].record()).seats[0].stand_in:
        await parties[1].hurry(until=lambda match: match.decisions()[0].seat == 0)
        await server.advance(hours=25)
    assert "Round 1 of 3" in text(league.standings)
    await server.bot.clubs.workers.stop()  # The bot goes down as the round's last game ends.
    await parties[1].hurry()
    await score(parties[1])
    assert not await league.parties()
    await server.restart(down_for=600)
    assert mentioning(league.thread, silent, "sit out")

    for number in (2, 3):
        assert f"Round {number} of 3" in text(league.standings)
        parties = await league.parties()
        seated = [member for party in parties for member in party.members]
        assert sorted(len(party.members) for party in parties) == [3, 4, 4]
        assert set(seated) == set(league.members) - {dropout, silent}
        for party in parties:
            await party.hurry()
            await score(party)

    assert league.points == expected and len(await server.matches()) == 9
    [champion, *_, last] = league.points
    assert expected[champion] == max(expected.values()) and last == dropout.name
    assert f"**{champion}** is the champion" in text(league.standings)
    assert f"**{champion}** is the champion" in text(league.poster)
    [winner] = [member for member in league.members if member.name == champion]
    assert len(mentioning(league.thread, winner, "champion")) == 1
    assert (
        len([message for message in league.thread.history() if "Standings" in message.content]) == 1
    )
    picture = Image.open(BytesIO(attached(server, league.standings)["png"]))
    assert on_a_phone(picture).width == 320


async def test_a_league_in_which_everyone_goes_silent_still_ends(server):
    league = await League.begin(server, 3, rounds=2, pace="live")
    for _ in range(20):
        await server.advance(minutes=10)
    assert not await open_tables(server)
    assert not (await server.bot.referee.store.leagues.load(league.id)).is_open
    assert "no champion" in text(league.standings)


async def test_a_slow_league_deals_every_round_at_once_with_its_games_in_turn(server, locales):
    league = await League.gather(
        server, 3, game_2="scoundrels", rounds=3, all_at_once=True, language="fr"
    )
    await league.start()
    records = await open_tables(server)
    assert [one.rules.game for one in records] == ["goat", "scoundrels", "goat"]
    assert {one.status for one in records} == {"playing"}
    assert len({one.seats[0].user_id for one in records}) == 3
    assert "en cours" in text(league.standings)
    locales[league.members[0].id] = "it"
    assert "classifica" in said(await click(league.members[0], league.poster, "league-standings"))


@pytest.mark.parametrize("failing", [1, 2, 3])
async def test_a_restart_in_the_middle_of_dealing_deals_each_table_once(server, failing):
    league = await League.gather(server, 6, size=2)
    tables, calls = server.bot.referee.store.tables, []
    create = tables.create

    async def create_then_die(write):
        if len(calls) < failing:
            calls.append(await create(write))
        if len(calls) == failing:
            raise StorageError("the bot has stopped")

    tables.create = create_then_die
    await click(league.organiser, league.poster, "league-start")
    assert len(await open_tables(server)) == failing
    await server.restart()
    records = await open_tables(server)
    assert [one.status for one in records] == ["playing"] * 3
    assert sorted(user for one in records for user in one.user_ids()) == [
        member.id for member in league.members
    ]
    assert len(server.channel.threads) == 4


async def test_two_presses_of_start_deal_one_round(server):
    league = await League.gather(server, 4, size=2)
    organiser = Person(league.organiser.id, "Olga", server_id=server.env.guild.id)

    async def twice():
        starts = [server.bot.clubs.leagues.start(league.id, organiser) for _ in range(2)]
        return await asyncio.gather(*starts, return_exceptions=True)

    assert (await inside(server, twice()))[1].reason == "league-started"
    assert len(await open_tables(server)) == 2


async def test_a_league_whose_channel_is_deleted_waits_and_moves_with_its_games(server, moderator):
    doomed = server.env.guild.create_text_channel("doomed")
    league = await League.begin(server, 4, channel=doomed, size=2, rounds=2)
    first, second = await league.parties()
    await first.hurry()
    moderator.delete(doomed.id)
    await server.idle()
    [warning] = league.organiser.user.dm_channel.history()
    assert "/league move" in warning.content
    assert "Only the organiser" in said(await second.host.slash(server.channel, "league move"))
    await league.organiser.slash(server.channel, "league move")
    await server.idle()
    league.channel = server.channel
    league.poster_id = next(
        m.id for m in server.channel.history() if m.content.startswith("League")
    )
    assert sorted(league.points.values()) == [0, 0, 0, 12]
    [moved] = await league.parties()
    assert moved.id == second.id and (await moved.record()).pause is None
    await moved.hurry()
    await league.play_round()
    assert len(await server.matches()) == 4 and sum(league.points.values()) == 48


async def test_a_deleted_thread_is_replaced_and_a_lost_permission_heals(server, moderator):
    league = await League.begin(server, 3, rounds=2)
    moderator.delete(league.thread.id)
    await league.play_round()
    league.poster_id = [m.id for m in server.channel.history() if controls(m, "league-standings")][
        -1
    ]
    assert "Round 2 of 2" in text(league.standings)

    other = await League.gather(server, [], name="Plate")
    moderator.deny(server.channel.id, "view_channel")
    await click(league.members[0], other.poster, "league-join")
    await server.advance(hours=1)
    assert len(other.organiser.user.dm_channel.history()) == 1
    moderator.deny(server.channel.id)
    await server.advance(hours=1)
    assert "Entrants (1): **Ann**" in text(other.poster)


async def test_limits_on_tables_hold_for_leagues(server):
    settings = server.bot.referee.settings
    league = await League.gather(server, 4, size=2, rounds=2)
    settings.tables_per_server = 1
    assert "would deal 2 tables" in said(await league.start())
    settings.tables_per_server, settings.tables_per_user = 5, 1
    late = await Party.gather(server, ["Zed"])
    assert "the limit" in said(await click(late.host, league.poster, "league-join"))
    busy = await Party.gather(server, league.members[:1])
    await league.start()
    assert [len(party.members) for party in await league.parties()] == [3]
    assert mentioning(league.thread, busy.host, "limit of open tables")

    settings.tables_per_server = 2
    await league.play_round()
    assert not await league.parties() and "wait for room" in text(league.standings)
    await busy.host.slash(server.channel, "table end", table=busy.id)
    await server.idle()
    assert len(await league.parties()) == 1


async def test_what_a_league_refuses(server):
    olga = server.member("Olga")

    async def refusal(channel=server.channel, **options):
        return said(
            await olga.slash(channel, "league new", **{"name": "Cup", **options}, game="goat")
        )

    assert "no league here" in said(await olga.slash(server.channel, "league join"))
    assert "40 characters" in await refusal(name="x" * 41)
    assert "shows nothing" in await refusal(name="\u3164\u200b")
    assert "1 to 12 rounds" in await refusal(rounds=13)
    assert "players at a table" in await refusal(size=1)
    assert "live games at once" in await refusal(pace="live", all_at_once=True)
    assert "text channel" in await refusal(server.open_thread("Chat"))

    league = await League.gather(server, 2, name="@everyone **[x](y)**", rounds=1)
    assert r"\*\*\[x\](y)\*\*" in league.poster.content and "@everyone" not in league.poster.content
    ann = league.members[0]
    assert "at least 3" in said(await league.start())
    assert "already in" in said(await ann.slash(server.channel, "league join"))
    assert "not in this league" in said(await olga.slash(server.channel, "league leave"))
    for command in ("start", "end"):
        assert "Only the organiser" in said(await ann.slash(server.channel, f"league {command}"))
    far = server.env.create_guild("Elsewhere")
    abroad = await far.add_member(ann.user).slash(
        far.create_text_channel("x"), "league end", league=1
    )
    assert "no such league" in said(abroad)
    await League.gather(server, [], name="Plate")
    assert "could mean" in said(await olga.slash(server.channel, "league join"))
    await olga.slash(server.channel, "league join", league=league.id)
    await league.start()
    assert league.thread.name == "@everyone **[x](y)**"
    assert "too late" in said(await league.organiser.slash(league.thread, "league join"))


async def test_a_late_entrant_plays_the_next_round_and_a_moderator_ends_the_league(server):
    league = await League.begin(server, 3, rounds=3)
    late = server.member("Zed")
    assert "next round" in said(await press(late, league.poster, "Join"))
    await league.play_round()
    [party] = await league.parties()
    assert late in party.members
    await with_permission(server, "Mod", manage_threads=True).slash(party.thread, "league end")
    before = league.points
    assert "ended early" in text(league.standings) and "champion" in text(league.standings)
    await party.hurry()
    assert league.points == before and not await open_tables(server)


async def test_an_entrants_data_is_exported_erased_and_cleaned_up(server, tmp_path):
    league = await League.begin(server, ["Ann", "Bob", "Zebedee"], rounds=2)
    await league.play_round()
    zebedee = league.members[2]
    await zebedee.slash(server.channel, "table find", game="deadwood")
    policy = (await zebedee.slash(server.channel, "privacy")).response
    data = json.loads(attached(server, (await click(zebedee, policy, "export")).response)["json"])
    assert [len(data[part]) for part in ("leagues", "queues", "games")] == [1, 1, 1]
    await click(zebedee, policy, "erase")
    await click(zebedee, policy, "erase-now")
    await server.idle()
    assert "Former player" in league.points and "Zebedee" not in league.points
    await server.bot.referee.store.database.scrub()  # The courier forgets them after the click.
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("tinstar.sqlite3*"))
    assert b"Zebedee" not in stored and str(zebedee.id).encode() not in stored
    await party_at(server, (await open_tables(server))[0]).hurry()
    await server.advance(days=92)
    assert "no league" in said(await league.organiser.slash(server.channel, "league standings"))
    database = server.bot.referee.store.database
    for table in ("leagues", "bulletins", "queue"):
        assert not await database.read(f"SELECT 1 FROM {table}")


async def test_a_league_that_never_starts_closes_and_says_so(server):
    league = await League.gather(server, 1)
    await server.advance(days=31)
    assert mentioning(server.channel, league.members[0], "has closed")
    assert "is over" in said(await league.start())
