"""Who may do what, tried for every role against every act."""

import asyncio

import pytest

from bot.clock import Clock
from bot.referee import forfeits, hosting, lobby, moves, plans, rights, seats, time_limits, votes
from bot.referee.person import Person
from bot.referee.referee import Referee
from bot.settings import Settings
from bot.text import Refusal
from storage import open_store
from storage.records import Place, TableSettings

HERE, ELSEWHERE = Place(guild_id=1, channel_id=10), Place(guild_id=1, channel_id=11)
PEOPLE = {
    "host": Person(1, "Host", server_id=1),
    "player": Person(2, "Player"),
    "moderator": Person(3, "Mod", server_id=1, moderator=True),
    "stranger": Person(4, "Stranger", server_id=1),
    "shut out": Person(5, "Shut out", server_id=1, moderator=True, sees=lambda place: False),
    "foreigner": Person(6, "Foreigner", server_id=2, moderator=True),
}
HOST, PLAYERS = {"host"}, {"host", "player"}
WATCHERS = {"host", "player", "moderator", "stranger"}
FORBIDDEN = {"not-seated", "not-host", "not-in-charge", "not-moderator", "no-such-table"}

ACTS = [
    (lobby.join, (), WATCHERS),
    (lobby.leave, (), PLAYERS),
    (lobby.rename, (), PLAYERS),
    (lobby.pick_character, (None,), PLAYERS),
    (lobby.open_settings, (), HOST),
    (lobby.add_computer, (), HOST),
    (lobby.remove, ("2",), HOST),
    (lobby.invite, ([4],), HOST),
    (lobby.ask_in, ([4],), HOST),
    (lobby.set_pace, ("live",), HOST),
    (lobby.set_policy, ("wait",), HOST),
    (lobby.set_when_full, ("start",), HOST),
    (lobby.set_option, ("x=y",), HOST),
    (lobby.set_language, ("fr",), HOST),
    (lobby.set_pack, ("", {}), HOST),
    (lobby.start, (), HOST),
    (lobby.ask_for_rematch, (), PLAYERS),
    (moves.answer, ("0", ["x"]), PLAYERS),
    (moves.answer_in_public, (0, "x", "x"), PLAYERS),
    (moves.undo, (), PLAYERS),
    (plans.accept, (), PLAYERS),
    (plans.skip, (), PLAYERS),
    (plans.change, ("x", "x", []), PLAYERS),
    (plans.stop, (), PLAYERS),
    (plans.set_orders, ([],), PLAYERS),
    (seats.join, (), WATCHERS),
    (seats.leave, (), PLAYERS),
    (votes.vote, (0, "skip"), PLAYERS),
    (seats.look_in, (), PLAYERS),
    (time_limits.set_limit, ("move", "60"), HOST),
    (time_limits.ask_for_more, (0,), PLAYERS),
    (hosting.pause, (), {"host", "moderator"}),
    (hosting.resume, (), {"host", "player", "moderator"}),
    (hosting.move, (ELSEWHERE,), {"host", "moderator"}),
    (forfeits.end, (), {"host", "moderator"}),
    (forfeits.offer_to_end, (), PLAYERS),
    (forfeits.concede, (), PLAYERS),
    (forfeits.remove, (2,), {"moderator"}),
]


@pytest.fixture
async def referee(tmp_path):
    async with open_store(tmp_path / "db") as store:
        referee = Referee(store, Clock(), Settings.model_construct(tables_per_user=500))
        await referee.uptime.load()
        yield referee


async def table(referee, *, dealt=True, pause=None):
    record = await referee.open_table(PEOPLE["host"], TableSettings(game="goat"), HERE)
    await referee.act(record.id, Person(2, "Player", server_id=1), lobby.join)
    if dealt:
        await referee.act(record.id, PEOPLE["host"], lobby.start)
    if pause:
        async with referee.transaction(record.id) as transaction:
            hosting.halt(transaction, pause)
    return record.id


async def is_allowed(attempt):
    try:
        await attempt
    except Refusal as refusal:
        return refusal.reason not in FORBIDDEN
    return True


async def allowed_to(referee, operation, *arguments, **standing):
    return {
        role
        for role, person in PEOPLE.items()
        if await is_allowed(
            referee.act(await table(referee, **standing), person, operation, *arguments)
        )
    }


async def test_each_act_is_open_to_its_roles_alone(referee):
    assert {operation for operation, *_ in ACTS} == set(rights.WHO_MAY)
    for operation, arguments, expected in ACTS:
        dealt = operation.__module__ != lobby.__name__
        assert await allowed_to(referee, operation, *arguments, dealt=dealt) == expected, operation


async def test_any_player_may_move_a_table_that_has_lost_its_thread(referee):
    allowed = await allowed_to(referee, hosting.move, ELSEWHERE, pause="thread")
    assert allowed == {"host", "player", "moderator"}


async def test_a_table_cannot_be_moved_to_another_server(referee):
    abroad = Place(guild_id=2, channel_id=20)
    with pytest.raises(Refusal, match="cannot leave its server"):
        await referee.act(await table(referee), PEOPLE["host"], hosting.move, abroad)


async def test_an_act_that_is_not_listed_is_open_to_nobody(referee):
    with pytest.raises(KeyError):
        await referee.act(await table(referee), PEOPLE["host"], lambda transaction, person: None)


async def test_only_those_who_can_see_a_table_get_its_snapshot(referee):
    table_id = await table(referee)
    seen = {
        role for role, who in PEOPLE.items() if await is_allowed(referee.snapshot(table_id, who))
    }
    assert seen == WATCHERS


async def test_joining_several_tables_at_once_does_not_pass_the_limit(referee):
    tables = [await table(referee, dealt=False) for _ in range(5)]
    referee.settings.tables_per_user = 2
    joins = [referee.act(table_id, PEOPLE["stranger"], seats.join) for table_id in tables]
    outcomes = await asyncio.gather(*joins, return_exceptions=True)
    assert [getattr(one, "reason", None) for one in outcomes].count("user-limit") == 3
    assert len(await referee.store.tables.of_user(PEOPLE["stranger"].id)) == 2
