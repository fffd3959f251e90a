"""Who is waited for, and until when."""

from dataclasses import dataclass

from bot.clock import HOUR, MINUTE
from bot.referee.absence import quiet_until
from bot.referee.transaction import TableTransaction
from games.core import Decision
from storage.records import Pace, Seat, Wait


@dataclass(frozen=True)
class Timing:
    run: float
    reaction: float
    warning: float
    """How long before a deadline its reminder goes out."""
    grace: float
    """The least that is left on a clock when a run carries on into a new turn."""


TIMINGS: dict[Pace, Timing] = {
    "live": Timing(run=3 * MINUTE, reaction=20, warning=MINUTE, grace=MINUTE),
    "daily": Timing(run=24 * HOUR, reaction=8 * HOUR, warning=3 * HOUR, grace=HOUR),
}
_TIME_TO_WAKE = HOUR


def wind(transaction: TableTransaction) -> None:
    """Bring every seat's wait in line with the open decisions."""
    record = transaction.record
    decisions = transaction.match.decisions() if record.status == "playing" else []
    blocking = {decision.seat: decision for decision in decisions if decision.blocking}
    for number, seat in enumerate(record.seats):
        decision, wait = blocking.get(number), seat.wait
        if decision is None or not seat.present:
            if wait:
                seat.time_left = wait.deadline - transaction.now if wait.deadline else None
                seat.wait = None
            if seat.present:
                seat.votes = {}
            continue
        shared = len(blocking) > 1
        if wait is None or _breaks_run(wait, decision, shared):
            # The computer finishes a missed run even where a player would get a fresh clock.
            covered = wait is not None and wait.covered and not shared
            wait = seat.wait = _new_wait(transaction, number, decision, shared)
            wait.covered = covered
            if record.last_actor != number and not covered:
                transaction.notify(seat, "move")
        elif wait.deadline and wait.turn != transaction.match.turn and not wait.overdue:
            wait.deadline = max(wait.deadline, transaction.now + TIMINGS[record.rules.pace].grace)
        wait.decision, wait.turn = decision.id, transaction.match.turn
        _allow_for_absence(transaction, seat, wait)


def give_back(transaction: TableTransaction, seconds: float) -> None:
    """Move every running clock on, because time was lost through no fault of the players."""
    for seat in transaction.record.seats:
        if wait := seat.wait:
            wait.since += seconds
            if wait.deadline and not wait.overdue:
                wait.deadline += seconds
                _allow_for_absence(transaction, seat, wait)


def reminder_at(pace: Pace, wait: Wait) -> float | None:
    if wait.deadline is None or wait.reminded or wait.overdue or wait.covered:
        return None
    when = wait.deadline - TIMINGS[pace].warning
    return when if when > wait.since else None


def alarms(transaction: TableTransaction) -> list[float]:
    """When the clocks next need attention."""
    waits = [seat.wait for seat in transaction.record.seats if seat.wait and not seat.wait.overdue]
    times = [w.deadline for w in waits] + [
        reminder_at(transaction.record.rules.pace, w) for w in waits
    ]
    return [when for when in times if when is not None] if transaction.running else []


def _breaks_run(wait: Wait, decision: Decision, shared: bool) -> bool:
    if wait.decision == decision.id:
        return False
    return wait.reaction or wait.shared or shared or decision.default is not None


def _new_wait(transaction: TableTransaction, number: int, decision: Decision, shared: bool) -> Wait:
    reaction = decision.default is not None
    wait = Wait(
        since=transaction.now, decision=decision.id, turn=0, reaction=reaction, shared=shared
    )
    if timing := TIMINGS.get(transaction.record.rules.pace):
        allowed = timing.reaction if reaction else timing.run
        left = transaction.record.seats[number].time_left
        if transaction.undoer == number and left is not None:  # An undo does not buy a fresh clock.
            allowed = min(allowed, max(left, timing.grace))
        wait.deadline = transaction.now + allowed
    return wait


def _allow_for_absence(transaction: TableTransaction, seat: Seat, wait: Wait) -> None:
    if transaction.record.rules.pace != "daily" or wait.deadline is None or wait.overdue:
        return
    profile, now = transaction.profile(seat), transaction.now
    wait.deadline += max(profile.away_until, now) - max(wait.away_until, now)
    wait.away_until = profile.away_until
    if (morning := quiet_until(profile, wait.deadline)) is not None:
        wait.deadline = morning + _TIME_TO_WAKE
