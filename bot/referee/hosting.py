"""Pausing, resuming and moving a table."""

from collections.abc import Sequence

from bot.referee import clocks
from bot.referee.person import Person
from bot.referee.transaction import TableTransaction
from bot.text import Refusal
from storage.records import Pause, Place


def pause(transaction: TableTransaction, person: Person) -> None:
    transaction.require_running()
    transaction.record.pause, transaction.record.paused_at = "asked", transaction.now
    transaction.announce("paused", player=person)
    transaction.mark_active()


def halt(transaction: TableTransaction, reason: Pause, missing: Sequence[str] = ()) -> None:
    """Pause a table that cannot go on, and tell its players why. One pause never replaces
    another: what is still wrong when the table resumes pauses it again."""
    record = transaction.record
    if not transaction.running:
        return
    record.paused_at = transaction.now
    record.pause, record.missing_permissions = reason, list(missing)
    transaction.notify_all("trouble")


def resume(transaction: TableTransaction, person: Person) -> None:
    transaction.require_started()
    record = transaction.record
    if record.pause is None:
        if record.warned_at is None:
            raise Refusal("not-paused")
    else:
        unpause(transaction)
    transaction.announce("resumed", player=person)
    transaction.mark_active()


def move(transaction: TableTransaction, person: Person, place: Place) -> None:
    record = transaction.record
    transaction.require_started()
    if place.guild_id != record.place.guild_id:
        raise Refusal("other-server")
    if place.thread_id and place.thread_id == record.place.thread_id:
        raise Refusal("already-here")
    record.place = place
    record.relocations += 1
    if record.is_cut_off:
        unpause(transaction)
    transaction.announce("moved", player=person)
    transaction.mark_active()


def unpause(transaction: TableTransaction) -> None:
    if not transaction.readable:
        raise Refusal("halted-save")
    record = transaction.record
    clocks.end_pause(transaction)
    record.pause, record.missing_permissions = None, []
    for seat in record.seats:
        if seat.wait:
            transaction.notify(seat, "move")
