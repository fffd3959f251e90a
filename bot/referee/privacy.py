"""A user's data: exporting it and erasing it."""

import json
from dataclasses import asdict

from bot.referee import lobby, seats
from bot.referee.person import Person
from bot.referee.referee import Referee
from bot.referee.transaction import ANNOUNCEMENT, TableTransaction
from bot.text import Refusal, say, speaking
from bot.text.names import distinct
from storage import Store
from storage.club_records import League
from storage.records import EventRow, TableRecord


async def export(store: Store, user_id: int) -> bytes:
    records = await store.tables.mentioning(user_id)
    data = {
        "user_id": str(user_id),
        "dm_channel_id": str(await store.people.dm_channel(user_id) or ""),
        "settings": (await store.people.profile(user_id)).model_dump(),
        "results": [asdict(standing) for standing in await store.standings.of_user(user_id)],
        "games": [placing._asdict() for placing in await store.results.of_user(user_id)],
        "queues": [entry.model_dump() for entry in await store.queue.of_user(user_id)],
        "leagues": [
            _part_in_league(one, user_id) for one in await store.leagues.mentioning(user_id)
        ],
        "notes": [{"table": n, "text": text} for n, text in await store.people.all_notes(user_id)],
        "tables": [await _part_in(store, record, user_id) for record in records],
    }
    return json.dumps(data, indent=1, ensure_ascii=False).encode()


async def erase(referee: Referee, person: Person) -> None:
    """Each table is one transaction, so after a failure this can simply be asked for again."""
    store = referee.store
    for record in await store.tables.mentioning(person.id):
        try:
            async with referee.transaction(record.id) as transaction:
                _erase_at(transaction, person, await store.tables.all_events(record.id))
        except Refusal as refusal:
            if refusal.reason != "no-such-table":  # It has just been purged.
                raise
    await store.people.erase(person.id)


async def _part_in(store: Store, record: TableRecord, user_id: int) -> dict[str, object]:
    part: dict[str, object] = {
        "table": record.id,
        "game": record.rules.game,
        "server_id": str(record.place.guild_id),
        "status": record.status,
        "host": record.host_id == user_id,
        "invited": user_id in (*record.rules.invited, *record.guests),
        "removed": user_id in record.barred,
        "announced_as": record.named.get(user_id, []),
    }
    if (number := record.seat_of(user_id)) is not None:
        shown = {"name", "username", "language", "character", "stand_in"}
        part["seat"] = record.seats[number].model_dump(include=shown)
        if not record.is_open:  # Nothing is exported from a game in progress.
            part["moves"] = [
                {"picks": move.picks or "undo", "by": move.made_by, "at": move.made_at}
                for move in await store.tables.moves(record.id)
                if move.seat == number
            ]
    return part


def _part_in_league(league: League, user_id: int) -> dict[str, object]:
    number = league.number_of(user_id)
    return {
        "league": league.id,
        "name": league.name,
        "server_id": str(league.place.guild_id),
        "organiser": league.organiser_id == user_id,
        "entry": None if number is None else league.entrants[number].model_dump(),
        "tables": [one.table_id for one in league.fixtures if number in one.players],
    }


def _erase_at(transaction: TableTransaction, person: Person, events: list[EventRow]) -> None:
    record = transaction.record
    with speaking(record.rules.language):
        nobody = distinct(say("erased-player"), [seat.name for seat in record.seats])
    names = record.named.pop(person.id, [])
    if record.status == "lobby":
        lobby.drop(transaction, person.id)
    record.guests = [user for user in record.guests if user != person.id]
    record.barred = [record.alias(user) if user == person.id else user for user in record.barred]
    for seat in record.seats:
        holds = seat.user_id == person.id
        if holds or (seat.user_id is None and seat.former[-1:] == [person.id]):
            seat.name, seat.username, seat.join_id = nobody, "", 0
        if holds:
            seat.user_id = None
            seat.former.append(person.id)
            if record.is_open and not seat.stand_in:
                transaction.announce("resigned", player=seat)
                seats.hand_to_computer(transaction, seat)
        seat.former = [record.alias(user) if user == person.id else user for user in seat.former]
    if record.host_id == person.id:
        record.host_id = next(iter(record.user_ids()), 0)
    if person.id in record.rules.invited:
        # An empty list would open the table to everyone.
        others = [user for user in record.rules.invited if user != person.id]
        record.rules.invited = others or [record.host_id]
    for row in events:
        if row.kind.startswith(ANNOUNCEMENT):
            told = json.loads(row.data)
            kept = {role: nobody if name in names else name for role, name in told.items()}
            if kept != told:
                transaction.write.reworded.append(row._replace(data=json.dumps(kept)))
