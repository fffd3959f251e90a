"""Votes about a silent player: who counts, and what a majority does."""

from collections import Counter
from typing import get_args

from bot.clock import HOUR
from bot.referee import seats
from bot.referee.clocks import SILENCE_WITHOUT_CLOCK
from bot.referee.person import Person
from bot.referee.transaction import TableTransaction
from bot.text import Refusal
from storage.records import Motion, Seat, TableRecord


def is_silent(record: TableRecord, seat: Seat, now: float) -> bool:
    """Whether the others may vote about this seat."""
    if seat.stand_in:
        return not seat.vacant
    if seat.wait is None or record.pause:
        return False
    if seat.wait.deadline is None:
        return seat.wait.silent_at is not None and now >= seat.wait.silent_at
    return seat.wait.overdue


def motions_about(subject: Seat) -> list[Motion]:
    moot = {"skip", "wait"} if subject.stand_in else set()
    moot |= set() if subject.user_id else {"computer"}
    return [motion for motion in get_args(Motion) if motion not in moot]


def votes_needed(record: TableRecord, subject: Seat, now: float) -> int:
    """Silent players cannot hold a vote up, and nor can those who have let it pass them by."""
    counted = _voters(record, subject, now)
    if subject.wait and subject.wait.votes_due_at and subject.wait.votes_due_at <= now:
        counted = [number for number in counted if number in subject.votes]
    return len(counted) // 2 + 1


def vote(transaction: TableTransaction, person: Person, number: int, motion: Motion) -> None:
    transaction.require_started()
    record = transaction.record
    voter = transaction.seat_of(person)
    if number not in range(len(record.seats)) or number == voter:
        raise Refusal("vote-subject")
    subject = record.seats[number]
    if not is_silent(record, subject, transaction.now):
        raise Refusal("not-silent", hours=SILENCE_WITHOUT_CLOCK // HOUR)
    if voter not in _voters(record, subject, transaction.now):
        raise Refusal("vote-absent")
    if subject.votes.get(voter) == motion:
        raise Refusal("voted")
    if motion not in motions_about(subject):
        raise Refusal("vote-moot")
    subject.votes[voter] = motion
    transaction.mark_active()
    transaction.announce(f"vote-{motion}", player=record.seats[voter], subject=subject)
    if not count(transaction) and motion != "wait":
        _call_the_others(transaction, subject)


def count(transaction: TableTransaction) -> bool:
    """Carry whatever has a majority, which it may also gain as voters leave or fall silent."""
    record, now, carried = transaction.record, transaction.now, False
    for subject in record.seats:
        if not (subject.votes and record.status == "playing" and is_silent(record, subject, now)):
            continue
        cast = Counter(subject.votes.get(voter) for voter in _voters(record, subject, now))
        for motion in motions_about(subject):
            if motion != "wait" and cast[motion] >= votes_needed(record, subject, now):
                _carry(transaction, subject, motion)
                carried = transaction.write.visible = True
                break
    return carried


def _voters(record: TableRecord, subject: Seat, now: float) -> list[int]:
    return [
        number
        for number, seat in enumerate(record.seats)
        if seat.present and seat is not subject and not is_silent(record, seat, now)
    ]


def _call_the_others(transaction: TableTransaction, subject: Seat) -> None:
    """Once for a wait. Those who are not awaited have no other reason to look at the table."""
    if subject.wait is None or subject.wait.vote_called_at is not None:
        return
    subject.wait.vote_called_at = transaction.now
    for number in _voters(transaction.record, subject, transaction.now):
        if number not in subject.votes:
            transaction.notify(transaction.record.seats[number], "vote")


def _carry(transaction: TableTransaction, subject: Seat, motion: Motion) -> None:
    subject.votes = {}
    transaction.announce(f"carried-{motion}", subject=subject)
    if motion == "end":
        subject.stand_in = True  # So that they are ranked last.
        transaction.close("voted")
    elif motion == "skip":
        assert subject.wait
        subject.wait.covered = True
        transaction.notify(subject, "missed")
    else:
        if subject.user_id is not None:
            subject.former.append(subject.user_id)
        subject.user_id, subject.vacant = None, motion == "newcomer"
        seats.hand_to_computer(transaction, subject)
