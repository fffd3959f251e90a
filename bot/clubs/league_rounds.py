"""Takes a league as far as it can go: reads results, pairs rounds and deals their tables.

Every step starts from what is stored, so it can be cut short anywhere and taken again.
"""

import asyncio
from collections import Counter
from collections.abc import Sequence
from functools import partial

import aiosqlite

from bot.clubs.league_scores import champions, scores_of
from bot.clubs.pairings import Round, plan_rounds, seat_order, table_sizes
from bot.clubs.seating import group_sizes, has_room, seat_together
from bot.referee import forfeits
from bot.referee.referee import Referee
from bot.referee.transaction import TableTransaction
from storage.club_records import Fixture, League, LeagueStatus
from storage.leagues import write_league
from storage.records import Bulletin, TableRecord, TableSettings

_MENTIONS_IN_A_MESSAGE = 64


def sizes_in(league: League, number: int, players: int) -> list[int]:
    return table_sizes(players, league.size, group_sizes(league.game_of(number)))


def bulletin(league: League, kind: str, user_ids: Sequence[int], now: float) -> list[Bulletin]:
    """As many as it takes to mention them all."""
    users = [user_id for user_id in user_ids if user_id]
    return [
        Bulletin(
            kind=f"league-{kind}",
            guild_id=league.place.guild_id,
            channel_id=league.place.channel_id,
            language=league.language,
            made_at=now,
            user_ids=users[start : start + _MENTIONS_IN_A_MESSAGE],
            league_id=league.id,
        )
        for start in range(0, len(users), _MENTIONS_IN_A_MESSAGE)
    ]


async def close(referee: Referee, league: League, status: LeagueStatus) -> None:
    now = referee.clock.now()
    league.status, league.closed_at, league.held_by, league.plan = status, now, None, []
    if winners := champions(scores_of(league)):
        told = bulletin(league, "won", [one.user_id for one in winners], now)
    else:
        stayed = [one.user_id for one in league.entrants if one.absence != "left"]
        told = bulletin(league, "closed", stayed, now)
    await referee.store.leagues.save(league, told)


async def read_results(referee: Referee, league: League) -> None:
    """Also concedes the games of those who have left."""
    silent, changed = [], False
    for fixture in league.fixtures:
        if fixture.table_id is None or fixture.places is not None:
            continue
        stored = await referee.store.tables.load(fixture.table_id)
        record = stored[0] if stored else None
        if record and record.status == "playing":
            await _concede_for_leavers(referee, league, record)
        elif record is None or not record.is_open:
            silent += _take_result(league, fixture, record)
            changed = True
    if changed:
        told = bulletin(league, "silent", silent, referee.clock.now())
        await referee.store.leagues.save(league, told if league.round < league.rounds else [])


async def deal_rounds(referee: Referee, league: League) -> None:
    while league.status == "running" and league.held_by != "channel":
        unplayed = [fixture for fixture in league.fixtures if fixture.places is None]
        undealt = [fixture for fixture in unplayed if fixture.table_id is None]
        present = [n for n, one in enumerate(league.entrants) if one.absence is None]
        more = league.round < league.rounds and len(present) > 1
        if undealt:
            went_on = await _deal(referee, league, undealt[0])
        elif more and (league.all_at_once or not unplayed):
            went_on = await _pair(referee, league, present)
        else:
            if not unplayed:
                await close(
                    referee, league, "ended" if league.round < league.rounds else "finished"
                )
            return
        if not went_on:
            if league.held_by is None:
                league.held_by = "limit"
                await referee.store.leagues.save(league)
            return


def _take_result(league: League, fixture: Fixture, record: TableRecord | None) -> list[int]:
    """Returns the users who turn out to have gone silent. A game with no outcome is a draw."""
    seats = {seat.dealt_to: n for n, seat in enumerate(record.seats)} if record else {}
    outcome, silent = record.outcome if record else None, []
    fixture.places = []
    for player in fixture.players:
        entrant = league.entrants[player]
        number = seats.get(entrant.user_id)
        if record and (number is None or (outcome and number in outcome.forfeits)):
            fixture.forfeits.append(player)
            fixture.places.append(len(fixture.players))
        else:
            fixture.places.append(outcome.places[number] if outcome and number is not None else 1)
        if record and number is not None and entrant.absence is None:
            seat = record.seats[number]
            if (seat.stand_in or seat.former) and not seat.conceded:
                entrant.absence = "silent"
                silent.append(entrant.user_id)
    return silent


async def _concede_for_leavers(referee: Referee, league: League, record: TableRecord) -> None:
    leavers = {one.user_id for one in league.entrants if one.absence == "left"}
    for user_id in leavers.intersection(record.user_ids()):
        async with referee.transaction(record.id) as transaction:
            number = transaction.record.seat_of(user_id)
            if transaction.record.is_open and number is not None:
                forfeits.give_up(transaction, transaction.record.seats[number])


async def _pair(referee: Referee, league: League, present: list[int]) -> bool:
    players, busy = await _with_room(referee, league, present)
    if len(players) < 2:
        return False
    number = league.round + 1
    played = [[f.players for f in league.fixtures if f.round == n] for n in range(1, number)]
    league.plan, tables = await asyncio.to_thread(_next_round, league, players, played)
    league.round, league.held_by, league.active_at = number, None, referee.clock.now()
    seated = {player for table in tables for player in table}
    league.fixtures += [Fixture(round=number, players=table) for table in tables]
    league.fixtures += [
        Fixture(round=number, players=[player], places=[1])
        for player in players
        if player not in seated
    ]
    told = bulletin(league, "busy", busy, league.active_at)
    if number == 1:  # A mention also adds them to the league's thread.
        users = [league.entrants[player].user_id for player in players]
        told += bulletin(league, "started", users, league.active_at)
    await referee.store.leagues.save(league, told)
    return True


def _next_round(
    league: League, players: list[int], played: list[Round]
) -> tuple[list[Round], Round]:
    """The plan for the rounds after the next, and the next in seat order."""
    plan = league.plan
    if not plan or Counter(player for table in plan[0] for player in table) != Counter(players):
        numbers = range(league.round + 1, league.rounds + 1)
        sizes = [sizes_in(league, number, len(players)) for number in numbers]
        met = [[table for table in one if len(table) > 1] for one in played]
        plan = plan_rounds(players, sizes, met, league.id)
    return plan[1:], [seat_order(table, played) for table in plan[0]]


async def _deal(referee: Referee, league: League, fixture: Fixture) -> bool:
    if not await has_room(referee.require_room_in(league.place.guild_id)):
        return False
    present = [player for player in fixture.players if not league.entrants[player].absence]
    fixture.players, busy = await _with_room(referee, league, present)
    told, game = bulletin(league, "busy", busy, referee.clock.now()), league.game_of(fixture.round)
    league.held_by, league.active_at = None, referee.clock.now()
    if len(fixture.players) < group_sizes(game)[0]:
        fixture.places = [1] * len(fixture.players)
        await referee.store.leagues.save(league, told)
        return True

    async def note_table(record: TableRecord, connection: aiosqlite.Connection) -> None:
        fixture.table_id = record.id
        await write_league(league, connection)

    def also(transaction: TableTransaction) -> None:
        transaction.record.league_id = league.id
        transaction.write.bulletins += told
        transaction.write.also.append(partial(note_table, transaction.record))

    members = [league.entrants[player] for player in fixture.players]
    settings = TableSettings(
        game=game, pace=league.pace, language=league.language, name=league.name
    )
    await seat_together(referee, members, league.organiser_id, settings, league.place, also)
    return True


async def _with_room(
    referee: Referee, league: League, players: Sequence[int]
) -> tuple[list[int], list[int]]:
    """The players who may sit at one more table, and the users who may not."""
    users = {player: league.entrants[player].user_id for player in players}
    free = [player for player in players if await has_room(referee.require_room(users[player]))]
    return free, [users[player] for player in players if player not in free]
