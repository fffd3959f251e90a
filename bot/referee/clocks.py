"""Who is waited for, and until when.

A deadline is never nudged. It is worked out afresh from facts: when the player was told, how long
they get, and the pauses, outages, days away and quiet hours since.
"""

from dataclasses import dataclass

from bot.clock import DAY, HOUR, MINUTE
from bot.referee import deadlines
from bot.referee.absence import quiet_until
from bot.referee.transaction import TableTransaction
from games.core import Decision
from storage.records import Pace, Seat, Span, TableRecord, TableSettings, UptimeRecord, Wait


@dataclass(frozen=True)
class Timing:
    move: float
    """For a run of decisions, unless the host has set another time."""
    reaction: float | None
    """Likewise. None is as long as a move."""
    warning: float
    """How long before a deadline its reminder goes out."""
    grace: float
    """The least that is left on a clock when a run carries on into a new turn."""
    prompt: float
    """A player who is told within this time keeps the deadline that they were shown, and gets
    the difference on top of it. To show another would cost an edit of every message."""
    unreachable: float
    """After this long the clock starts for a player who could not be told."""


TIMINGS: dict[Pace, Timing] = {
    "live": Timing(3 * MINUTE, 20, warning=MINUTE, grace=MINUTE, prompt=3, unreachable=3 * HOUR),
    "daily": Timing(DAY, None, warning=3 * HOUR, grace=HOUR, prompt=10 * MINUTE, unreachable=DAY),
}
SILENCE_WITHOUT_CLOCK = 12 * HOUR
_TIME_TO_WAKE = HOUR
_TIME_TO_VOTE: dict[Pace, float] = {"live": 10 * MINUTE, "daily": 2 * DAY, "none": 2 * DAY}


def time_allowed(settings: TableSettings, kind: str) -> float:
    """The seconds that a "move" or a "reaction" gets, at a table with a clock."""
    timing = TIMINGS[settings.pace]
    move = settings.seconds.get("move", timing.move)
    return move if kind == "move" else settings.seconds.get("reaction", timing.reaction or move)


def update(transaction: TableTransaction) -> None:
    """Bring every seat's wait in line with the open decisions."""
    record = transaction.record
    decisions = transaction.match.decisions() if record.status == "playing" else []
    blocking = {decision.seat: decision for decision in decisions if decision.blocking}
    for number, seat in enumerate(record.seats):
        decision, wait = blocking.get(number), seat.wait
        if decision is None or not seat.present:
            _end_wait(transaction, seat)
            continue
        shared = len(blocking) > 1
        if wait is None or _breaks_run(wait, decision, shared):
            # The computer finishes a missed run even where a player would get a fresh clock.
            covered = wait is not None and wait.covered and not shared
            wait = seat.wait = _new_wait(transaction, number, decision, shared)
            wait.covered = covered
            if record.last_actor != number and not covered:
                transaction.notify(seat, "move")
        elif wait.turn != transaction.match.turn:
            wait.renewed_at = transaction.now
        wait.decision, wait.turn = decision.id, transaction.match.turn
    work_out(transaction)


def work_out(transaction: TableTransaction) -> None:
    """Set each wait's deadline from its facts."""
    timing = TIMINGS.get(transaction.record.rules.pace)
    for seat in transaction.record.seats:
        wait = seat.wait
        if wait is None:
            continue
        stops = _stops(transaction, seat, wait)
        if wait.vote_called_at is not None:
            seconds = _TIME_TO_VOTE[transaction.record.rules.pace]
            wait.votes_due_at = deadlines.after(wait.vote_called_at, seconds, stops)
        if wait.overdue:
            continue
        if timing is None or wait.allowance is None:
            wait.silent_at = deadlines.after(wait.since, SILENCE_WITHOUT_CLOCK, stops)
            continue
        told_at = transaction.now if wait.told_at is None else wait.told_at
        start = wait.since if told_at - wait.since <= timing.prompt else told_at
        due = deadlines.after(start, wait.allowance, stops)
        if wait.renewed_at is not None:
            due = max(
                due, deadlines.after(wait.renewed_at, min(timing.grace, wait.allowance), stops)
            )
        wait.deadline = due + _sleep_allowed(transaction, seat, wait, due)
        wait.told_late_by = told_at - start


def expiry(wait: Wait) -> float | None:
    """When the clock decides. It never does for a player who has not been told."""
    if wait.deadline is None or wait.told_at is None or wait.overdue or wait.covered:
        return None
    return wait.deadline + wait.told_late_by


def reminder_at(pace: Pace, wait: Wait) -> float | None:
    if wait.deadline is None or wait.reminded or wait.overdue or wait.covered:
        return None
    warning = TIMINGS[pace].warning
    return wait.deadline - warning if (wait.allowance or 0) > warning else None


def unreachable_at(transaction: TableTransaction, seat: Seat) -> float | None:
    """When the table gives up trying to tell a player, and starts their clock."""
    wait = seat.wait
    if wait is None or wait.deadline is None or wait.told_at is not None or wait.covered:
        return None
    patience = TIMINGS[transaction.record.rules.pace].unreachable
    return deadlines.after(wait.since, patience, _stops(transaction, seat, wait))


def alarms(transaction: TableTransaction) -> list[float]:
    """When the clocks next need attention."""
    times: list[float | None] = []
    for seat in transaction.record.seats:
        if (wait := seat.wait) and not wait.overdue and transaction.running:
            times += [expiry(wait) or wait.deadline, unreachable_at(transaction, seat)]
            times.append(reminder_at(transaction.record.rules.pace, wait))
        if wait and transaction.running:  # Who may vote, and who counts, changes at these.
            times += [t for t in (wait.silent_at, wait.votes_due_at) if t and t > transaction.now]
    return [when for when in times if when is not None]


def extend(transaction: TableTransaction, seat: Seat, seconds: float) -> None:
    """Add to what is on a running clock, even if that is the grace of a new turn."""
    wait = seat.wait
    assert wait and wait.allowance is not None and wait.deadline is not None
    if wait.told_at is not None:
        start, stops = wait.told_at - wait.told_late_by, _stops(transaction, seat, wait)
        wait.allowance = deadlines.run_between(start, wait.deadline, stops)
    wait.allowance += seconds
    wait.reminded = False


def end_pause(transaction: TableTransaction) -> None:
    record = transaction.record
    for seat in record.seats:
        if seat.wait:
            seat.wait.pauses.append((record.paused_at, transaction.now))
            if record.pause != "asked":  # Nobody chose this moment to play on.
                seat.wait.renewed_at = transaction.now


def catch_up(transaction: TableTransaction, uptime: UptimeRecord) -> None:
    """Allow for what has befallen the bot since the table was last stored."""
    record, lost = transaction.record, uptime.downtime - transaction.record.downtime
    if seconds := uptime.set_back - record.set_back:
        _shift(record, -seconds)
    if lost > 0:  # It does not count as lying idle.
        record.active_at += lost
        if record.warned_at is not None:
            record.warned_at += lost
    record.downtime, record.set_back = uptime.downtime, uptime.set_back
    transaction.outages = uptime.outages
    _adopt_old_waits(transaction, max(lost, 0))
    work_out(transaction)


def _shift(record: TableRecord, seconds: float) -> None:
    """Move a table's times along with the host's clock, which has been set."""
    record.active_at += seconds
    record.paused_at += seconds
    if record.warned_at is not None:
        record.warned_at += seconds
    for wait in (seat.wait for seat in record.seats if seat.wait):
        wait.pauses = deadlines.shifted(wait.pauses, seconds)
        for name in ("since", "told_at", "renewed_at", "vote_called_at", "deadline"):
            if (when := getattr(wait, name)) is not None:
                setattr(wait, name, when + seconds)


def _adopt_old_waits(transaction: TableTransaction, lost: float) -> None:
    """Release 0.1.0 stored a deadline and no facts. `lost` is the downtime since it did."""
    record = transaction.record
    for seat in record.seats:
        wait = seat.wait
        if wait and wait.deadline and wait.allowance is None and not wait.overdue:
            if record.pause:
                stopped, due = record.paused_at, wait.deadline
            else:
                stopped, due = transaction.now, wait.deadline + lost
            away = transaction.profile(seat).absences if record.rules.pace == "daily" else []
            wait.since = wait.told_at = stopped
            wait.allowance = deadlines.run_between(stopped, due, away)


def _stops(transaction: TableTransaction, seat: Seat, wait: Wait) -> list[Span]:
    record = transaction.record
    stops = [*wait.pauses, *transaction.outages]
    if record.pause:
        stops.append((record.paused_at, transaction.now))
    if record.rules.pace == "daily":
        stops += transaction.profile(seat).absences
    return [span for span in stops if span[1] > wait.since]


def _sleep_allowed(transaction: TableTransaction, seat: Seat, wait: Wait, due: float) -> float:
    """Only the quiet hours in which the clock runs out count, so moving them gains nothing."""
    if transaction.record.rules.pace != "daily":
        return 0
    morning = quiet_until(transaction.profile(seat), due)
    seconds = 0 if morning is None else morning + _TIME_TO_WAKE - due
    # Someone who changes their hours while using the allowance is not timed out on the spot.
    wait.sleep_allowed = max(seconds, wait.sleep_allowed) if transaction.now >= due else seconds
    return wait.sleep_allowed


def _breaks_run(wait: Wait, decision: Decision, shared: bool) -> bool:
    if wait.decision == decision.id:
        return False
    return wait.reaction or wait.shared or shared or decision.default is not None


def _end_wait(transaction: TableTransaction, seat: Seat) -> None:
    if wait := seat.wait:
        seat.time_left, seat.wait = None, None
        seat.left_during = _player_and_decision(transaction.record, seat, wait.decision)
        if wait.deadline:
            stops = _stops(transaction, seat, wait)
            seat.time_left = deadlines.run_between(transaction.now, wait.deadline, stops)
    if seat.present:
        seat.votes = {}


def _new_wait(transaction: TableTransaction, number: int, decision: Decision, shared: bool) -> Wait:
    record, reaction = transaction.record, decision.default is not None
    wait = Wait(
        since=transaction.now, decision=decision.id, turn=0, reaction=reaction, shared=shared
    )
    if transaction.played and record.last_actor == number:
        wait.told_at = transaction.now  # By the answer to their click, which says if it fails.
    if timing := TIMINGS.get(record.rules.pace):
        wait.allowance = time_allowed(record.rules, "reaction" if reaction else "move")
        # Neither an undo nor leaving and coming back buys a fresh clock.
        seat = record.seats[number]
        is_back = seat.left_during == _player_and_decision(record, seat, decision.id)
        if seat.time_left is not None and transaction.undoer == number:
            wait.allowance = min(wait.allowance, max(seat.time_left, timing.grace))
        elif seat.time_left is not None and is_back:
            wait.allowance = seat.time_left
    return wait


def _player_and_decision(record: TableRecord, seat: Seat, decision: str) -> str:
    """By alias, so that nothing is left to erase when a user asks."""
    return f"{record.alias(seat.user_id or 0)}:{decision}"
