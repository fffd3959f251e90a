"""Seats changing hands in mid-game: resigning, coming back, and newcomers."""

from bot.referee import lobby
from bot.referee.person import Person
from bot.referee.transaction import TableTransaction
from bot.text import Refusal
from storage.records import Seat


def leave(transaction: TableTransaction, person: Person) -> None:
    """Leave a lobby, or resign a seat to the computer."""
    if transaction.record.status == "lobby":
        lobby.leave(transaction, person)
        return
    transaction.require_open()
    seat = transaction.record.seats[transaction.seat_of(person)]
    if seat.stand_in:
        raise Refusal("stand-in")
    transaction.announce("resigned", player=seat)
    hand_to_computer(transaction, seat)


def join(transaction: TableTransaction, person: Person) -> None:
    """Join a lobby, take a seat back, or take over a vacant one."""
    record = transaction.record
    if record.status != "playing":
        lobby.join(transaction, person)
        return
    if (number := record.seat_of(person.id)) is None:
        number = _take_over(transaction, person)
    elif record.seats[number].stand_in:
        transaction.announce("returned", player=record.seats[number])
    else:
        raise Refusal("already-seated", table=record.id)
    seat = record.seats[number]
    seat.stand_in, seat.vacant, seat.misses, seat.votes = False, False, 0, {}
    transaction.mark_active()
    find_host(transaction)


def look_in(transaction: TableTransaction, person: Person) -> None:
    """Nothing but what every act does: the seat takes up its player's language."""


def hand_to_computer(transaction: TableTransaction, seat: Seat) -> None:
    seat.stand_in, seat.orders, seat.plans, seat.planned = True, {}, {}, []
    find_host(transaction)


def _take_over(transaction: TableTransaction, person: Person) -> int:
    seats = transaction.record.seats
    vacant = [number for number, seat in enumerate(seats) if seat.vacant]
    if not vacant:
        raise Refusal("started", table=transaction.record.id)
    lobby.require_invited(transaction.record, person)
    guises = {person.id, transaction.record.alias(person.id)}
    if known := [number for number, seat in enumerate(seats) if guises & set(seat.former)]:
        vacant = [number for number in vacant if number in known]
        if not vacant:
            raise Refusal("knows-secrets")
    seat = seats[vacant[0]]
    name = lobby.name_at([other for other in seats if other is not seat], person)
    transaction.announce("took-over", player=Person(person.id, name), subject=seat)
    seat.language = person.language
    seat.user_id, seat.name, seat.username, seat.answered = person.id, name, person.username, []
    return vacant[0]


def find_host(transaction: TableTransaction) -> None:
    record = transaction.record
    present = [seat for seat in record.seats if seat.present]
    if record.host_id and not any(record.host_id in (s.user_id, *s.former) for s in record.seats):
        return  # A host need not play.
    if present and record.host_id not in [seat.user_id for seat in present]:
        record.host_id = present[0].user_id or 0
        transaction.announce("new-host", player=present[0])
