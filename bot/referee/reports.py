"""What delivery has learned, and what the referee makes of it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.referee import clocks, hosting
from bot.referee.transaction import TableTransaction
from storage.records import Pause


@dataclass(frozen=True)
class Told:
    """These decisions have reached their players' DMs or panels, or the thread shows them."""

    decisions: Collection[str]


@dataclass(frozen=True)
class NotShown:
    """The answer to a player's own click, which held this decision, did not arrive."""

    decision: str


@dataclass(frozen=True)
class ThreadOpened:
    relocations: int
    """The table's count when the courier set out, so that news of an old place is ignored."""
    thread_id: int


@dataclass(frozen=True)
class CutOff:
    relocations: int
    reason: Pause
    missing: Sequence[str] = ()


@dataclass(frozen=True)
class Recovered:
    relocations: int


Report = Told | NotShown | ThreadOpened | CutOff | Recovered


def weigh(transaction: TableTransaction, report: Report) -> bool:
    """Returns whether anything that players see has changed."""
    record = transaction.record
    match report:
        case Told(decisions):
            return _start_clocks(transaction, decisions)
        case NotShown(decision):
            for seat in record.seats:
                if seat.wait and seat.wait.decision == decision:
                    seat.wait.told_at = None
                    transaction.notify(seat, "move")
                    return True
        case _ if report.relocations != record.relocations:
            pass
        case ThreadOpened(_, thread_id):
            record.place.thread_id = thread_id
            return True
        case CutOff(_, reason, missing) if transaction.running:
            hosting.halt(transaction, reason, missing)
            return True
        case Recovered() if record.is_cut_off and transaction.readable:
            hosting.unpause(transaction)
            transaction.announce("recovered")
            return True
    return False


def _start_clocks(transaction: TableTransaction, decisions: Collection[str]) -> bool:
    waits = [seat.wait for seat in transaction.record.seats if seat.wait]
    told = [wait for wait in waits if wait.told_at is None and wait.decision in decisions]
    for wait in told:
        wait.told_at = transaction.now
    clocks.work_out(transaction)
    # One who was told late has a later deadline than the one that went out.
    return any(
        wait.deadline and wait.told_at != wait.since and not wait.told_late_by for wait in told
    )
