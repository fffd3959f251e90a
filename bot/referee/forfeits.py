"""Leaving a game for good, by choice or not, and ending one early."""

from bot.referee import lobby, seats
from bot.referee.person import Person
from bot.referee.transaction import TableTransaction
from bot.text import Refusal
from storage.records import Seat, TableRecord


def concede(transaction: TableTransaction, person: Person) -> None:
    transaction.require_started()
    give_up(transaction, transaction.record.seats[transaction.seat_of(person)])


def give_up(transaction: TableTransaction, seat: Seat) -> None:
    """The computer plays the seat on, unless there is nobody left for anyone to play against."""
    seat.conceded = True
    transaction.announce("conceded", player=seat)
    transaction.mark_active()
    left = [other for other in transaction.record.seats if not other.has_forfeited]
    if len(left) > 1 and any(other.user_id for other in left):
        _unseat(transaction, seat)
        return
    if len(left) == 1:
        transaction.announce("last-standing", player=left[0])
    transaction.close("conceded")


def end(transaction: TableTransaction, person: Person) -> None:
    """Someone who ends a rated game in which they play takes the loss."""
    transaction.require_open()
    record, number = transaction.record, transaction.record.seat_of(person.id)
    if record.status == "lobby":
        lobby.close(transaction, "ended", but=person.id)
        return
    if number is not None and _is_at_stake(record):
        others = [seat for seat in record.seats if seat is not record.seats[number]]
        record.seats[number].conceded = not all(s.would_end or not s.present for s in others)
    forfeits = number is not None and record.seats[number].conceded
    transaction.announce("ended-at-a-loss" if forfeits else "ended", player=person)
    transaction.close("ended")


def offer_to_end(transaction: TableTransaction, person: Person) -> None:
    """The game ends at nobody's cost once all who are there have offered."""
    transaction.require_started()
    record = transaction.record
    seat = record.seats[transaction.seat_of(person)]
    if seat.stand_in:
        raise Refusal("stand-in")
    if seat.would_end:
        raise Refusal("voted")
    first = not any(other.would_end for other in record.seats)
    seat.would_end = True
    transaction.announce("would-end", player=seat)
    undecided = [s.user_id for s in record.seats if s.user_id and s.present and not s.would_end]
    if not undecided:
        transaction.close("agreed")
    elif first:
        transaction.send_bulletin("would-end", undecided)


def remove(transaction: TableTransaction, moderator: Person, user_id: int) -> None:
    transaction.require_open()
    record = transaction.record
    if user_id not in (*record.user_ids(), record.host_id):
        raise Refusal("not-at-table")
    if record.status == "playing" and (number := record.seat_of(user_id)) is not None:
        transaction.announce("removed", player=moderator, subject=record.seats[number])
    record.barred.append(user_id)
    _dismiss(transaction, user_id)


def desert(transaction: TableTransaction, user_id: int) -> None:
    """For someone who has left the table's server, or been banned from it."""
    record = transaction.record
    if record.status == "playing" and (number := record.seat_of(user_id)) is not None:
        transaction.announce("deserted", player=record.seats[number])
    if record.is_open:
        _dismiss(transaction, user_id)


def _dismiss(transaction: TableTransaction, user_id: int) -> None:
    """Someone loses their seat, which a newcomer may take, and their powers as host."""
    record, number = transaction.record, transaction.record.seat_of(user_id)
    if record.status == "lobby":
        lobby.drop(transaction, user_id)
        return
    if number is not None:
        record.seats[number].vacant = True
        _unseat(transaction, record.seats[number])
    if record.host_id == user_id:
        record.host_id = 0
        seats.find_host(transaction)


def _unseat(transaction: TableTransaction, seat: Seat) -> None:
    assert seat.user_id is not None
    seat.former.append(seat.user_id)
    seat.user_id, seat.would_end = None, False
    seats.hand_to_computer(transaction, seat)


def _is_at_stake(record: TableRecord) -> bool:
    """A game that Tinstar has broken can be ended freely."""
    return record.is_between_people and record.pause not in ("rules", "save")
