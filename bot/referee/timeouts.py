"""What happens when time runs out: reminders, missed deadlines and idle tables."""

from bot.clock import DAY
from bot.referee import clocks, lobby, seats
from bot.referee.transaction import TableTransaction
from storage.records import Seat, TableRecord, Wait

MISSES_ALLOWED = 2
# How long a table may lie idle before its warning, and how long after that it closes.
_IDLE = {"lobby": (2 * DAY, DAY), "playing": (30 * DAY, 7 * DAY)}


def idle_alarm(record: TableRecord) -> float | None:
    """When the table will be warned or, once it has been, closed. A start time comes first."""
    if not record.is_open:
        return None
    if record.starts_at is not None:
        return record.starts_at
    patience, notice = _IDLE[record.status]
    return record.active_at + patience if record.warned_at is None else record.warned_at + notice


def apply(transaction: TableTransaction) -> None:
    """Do what is due. It stops at the first move, so that the clocks can be set again."""
    record = transaction.record
    if (alarm := idle_alarm(record)) is not None and alarm <= transaction.now:
        _tend_idle_table(transaction)
    if not transaction.running:
        return
    for number, seat in enumerate(record.seats):
        wait = seat.wait
        if (given_up := clocks.unreachable_at(transaction, seat)) and given_up <= transaction.now:
            assert wait
            wait.told_at = transaction.now
            transaction.announce("unreachable", player=seat)
        elif wait is None or (expiry := clocks.expiry(wait)) is None:
            continue
        elif expiry <= transaction.now:
            _miss(transaction, number, wait)
            if transaction.played:
                return
        elif (
            reminder := clocks.reminder_at(record.rules.pace, wait)
        ) and reminder <= transaction.now:
            wait.reminded = True
            transaction.notify(seat, "reminder")


def _miss(transaction: TableTransaction, number: int, wait: Wait) -> None:
    rules, seat = transaction.record.rules, transaction.record.seats[number]
    if wait.reaction:
        # It is never a miss. At a live table it is the ordinary way to pass, and so no news.
        if rules.pace != "live":
            transaction.announce("lapsed", player=seat)
        [decision] = [d for d in transaction.match.decisions() if d.id == wait.decision]
        transaction.answer(decision, [decision.default or ""], "clock")
    elif rules.policy == "computer":
        wait.covered = True
        transaction.announce("missed", player=seat)
        transaction.notify(seat, "missed")
        _count_miss(transaction, seat)
    else:
        wait.overdue = True
        transaction.announce("overdue", player=seat)


def _count_miss(transaction: TableTransaction, seat: Seat) -> None:
    seat.misses += 1
    if seat.misses >= MISSES_ALLOWED:
        transaction.announce("replaced", player=seat)
        transaction.notify(seat, "replaced")
        seats.hand_to_computer(transaction, seat)


def _tend_idle_table(transaction: TableTransaction) -> None:
    playing = transaction.record.status == "playing"
    if transaction.record.starts_at is not None:
        lobby.start_on_time(transaction)
        return
    if transaction.record.warned_at is not None:
        if playing:
            transaction.announce("abandoned")
            transaction.close("idle")
        else:
            lobby.close(transaction, "idle")
        return
    transaction.record.warned_at = transaction.now
    if playing:
        transaction.announce("idle")
        transaction.notify_all("idle")
