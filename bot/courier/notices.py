"""When a player's phone should ring."""

from bot.clock import MINUTE
from bot.courier.delivery_pass import DeliveryPass
from bot.referee.absence import quiet_until
from storage.records import DmPosted, Seat

_A_MOMENT = 30
# For how long after a tap in the thread someone at a live table is taken to be watching it.
_WATCHING = 10 * MINUTE


def is_due(run: DeliveryPass, seat: Seat, posted: DmPosted) -> bool:
    """A notice that is not yet due is held back, and one that never will be is struck off."""
    if seat.notices <= posted.notices:
        return False
    if _is_needless(run, seat):
        posted.notices = seat.notices
        return False
    if seconds := max(_held_while_watching(run, seat), _held_while_asleep(run, seat)):
        run.come_back(seconds)
        return False
    return may_send(run, posted)


def may_send(run: DeliveryPass, posted: DmPosted) -> bool:
    """Whether the fuse lets a new message through."""
    if posted.moves == run.record.moves and (
        seconds := run.services.fuse.blown_for(run.destination.user_id)
    ):
        run.come_back(seconds)
        return False
    return True


def note_sent(run: DeliveryPass, posted: DmPosted) -> None:
    if posted.moves == run.record.moves:
        run.services.fuse.count(run.destination.user_id)
    posted.moves = run.record.moves


def is_asleep(run: DeliveryPass) -> bool:
    return quiet_until(run.snapshot.profiles[run.destination.user_id], run.now) is not None


def _is_needless(run: DeliveryPass, seat: Seat) -> bool:
    record, live = run.record, run.record.rules.pace == "live"
    if seat.notice in ("move", "reminder") and (seat.wait is None or record.pause):
        return True
    if seat.notice == "vote":
        return not any(other.votes for other in record.seats)
    if seat.notice == "trouble":
        return record.pause is None
    watching = _since_tap(run) < (_WATCHING if live else _A_MOMENT)
    if seat.notice == "over":
        return watching and record.last_actor is not None
    return watching and live and seat.notice == "move" and bool(seat.wait and seat.wait.reaction)


def _held_while_watching(run: DeliveryPass, seat: Seat) -> float:
    """Someone who plays a live game in its thread is left alone until the reminder."""
    presence = run.services.presences.of(run.record.id, run.destination.user_id)
    if presence is None or seat.notice != "move":
        return 0
    playing = presence.has_moved and run.record.rules.pace == "live"
    return max(0, (_WATCHING if playing else _A_MOMENT) - _since_tap(run))


def _held_while_asleep(run: DeliveryPass, seat: Seat) -> float:
    morning = quiet_until(run.snapshot.profiles[seat.user_id or 0], run.now)
    return morning - run.now if morning and run.record.rules.pace != "live" else 0


def _since_tap(run: DeliveryPass) -> float:
    presence = run.services.presences.of(run.record.id, run.destination.user_id)
    now = run.services.referee.clock.monotonic()
    return now - presence.tapped_at if presence else float("inf")
