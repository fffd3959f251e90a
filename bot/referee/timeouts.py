"""What happens when time runs out: reminders, missed deadlines and idle tables."""

from bot.clock import DAY
from bot.referee import clocks, seats
from bot.referee.transaction import Sitting
from storage.records import Seat, TableRecord, Wait

MISSES_ALLOWED = 2
# How long a table may lie idle before its warning, and how long after that it closes.
_IDLE = {"lobby": (2 * DAY, DAY), "playing": (30 * DAY, 7 * DAY)}


def idle_alarm(record: TableRecord) -> float | None:
    """When the table will be warned or, once it has been, closed."""
    if not record.is_open:
        return None
    patience, notice = _IDLE[record.status]
    return record.active_at + patience if record.warned_at is None else record.warned_at + notice


def apply(table: Sitting) -> None:
    """Do what is due. It stops at the first move, so that the clocks can be wound again."""
    record = table.record
    if (alarm := idle_alarm(record)) is not None and alarm <= table.now:
        _tend_idle_table(table)
    if not table.running:
        return
    for number, seat in enumerate(record.seats):
        wait = seat.wait
        if wait is None or wait.deadline is None or wait.overdue or wait.covered:
            continue
        if wait.deadline <= table.now:
            _miss(table, number, wait)
            if table.played:
                return
        elif (reminder := clocks.reminder_at(record.rules.pace, wait)) and reminder <= table.now:
            wait.reminded = True
            table.notify(seat, "reminder")


def _miss(table: Sitting, number: int, wait: Wait) -> None:
    rules, seat = table.record.rules, table.record.seats[number]
    if wait.reaction:
        # Letting a live reaction lapse is an ordinary way to pass, and costs only seconds.
        if rules.pace != "live":
            table.announce("lapsed", player=seat)
            if rules.policy == "computer":
                _count_miss(table, seat)
        [decision] = [d for d in table.match.decisions() if d.id == wait.decision]
        table.answer(decision, [decision.default or ""], "clock")
    elif rules.policy == "computer":
        wait.covered = True
        table.announce("missed", player=seat)
        table.notify(seat, "missed")
        _count_miss(table, seat)
    else:
        wait.overdue = True
        table.announce("overdue", player=seat)


def _count_miss(table: Sitting, seat: Seat) -> None:
    seat.misses += 1
    if seat.misses >= MISSES_ALLOWED:
        table.announce("replaced", player=seat)
        table.notify(seat, "replaced")
        seats.hand_to_computer(table, seat)


def _tend_idle_table(table: Sitting) -> None:
    playing = table.record.status == "playing"
    if table.record.warned_at is not None:
        if playing:
            table.announce("abandoned")
        table.close("idle")
        return
    table.record.warned_at = table.now
    if playing:
        table.announce("idle")
        table.notify_all("idle")
