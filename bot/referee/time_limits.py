"""The times that a host may set for a move and a reaction, and asking for more at a live table."""

from bot.clock import DAY, HOUR, MINUTE
from bot.referee import clocks, lobby
from bot.referee.moves import playing_seat
from bot.referee.person import Person
from bot.referee.transaction import TableTransaction
from bot.text import Refusal
from storage.records import Pace, Seat, TableRecord

CHOICES: dict[Pace, dict[str, tuple[int, ...]]] = {
    "live": {
        "move": (MINUTE, 2 * MINUTE, 3 * MINUTE, 5 * MINUTE, 10 * MINUTE),
        "reaction": (10, 20, 30, MINUTE, 2 * MINUTE, 3 * MINUTE),
    },
    "daily": {
        "move": (12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY),
        "reaction": (4 * HOUR, 8 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY),
    },
}
EXTRA_TIME, REQUESTS_A_GAME = 2 * MINUTE, 3


def set_limit(transaction: TableTransaction, host: Person, kind: str, seconds: str) -> None:
    lobby.open_settings(transaction, host)
    settings = transaction.record.rules
    if seconds not in map(str, CHOICES.get(settings.pace, {}).get(kind, ())):
        raise Refusal("bad-setting")
    settings.seconds[kind] = int(seconds)


def requests_made(record: TableRecord) -> int:
    return sum(seat.time_requests for seat in record.seats)


def extendable(record: TableRecord) -> list[Seat]:
    """The seats whose clocks are running at a live table."""
    if record.rules.pace != "live" or record.status != "playing" or record.pause:
        return []
    return [s for s in record.seats if s.wait and not (s.wait.overdue or s.wait.covered)]


def ask_for_more(transaction: TableTransaction, person: Person, made: int) -> None:
    """Add to every running clock: whoever haggles is often not the one who is being waited for.

    `made` is the table's count when the button was drawn, so that presses that race count once.
    """
    record = transaction.record
    seat = record.seats[playing_seat(transaction, person)]
    if seat.time_requests >= REQUESTS_A_GAME:
        raise Refusal("no-time-left", most=REQUESTS_A_GAME)
    if not (awaited := extendable(record)):
        raise Refusal("no-clock-running")
    if made != requests_made(record):
        raise Refusal("time-just-added")
    seat.time_requests += 1
    for other in awaited:
        clocks.extend(transaction, other, EXTRA_TIME)
    transaction.announce("more-time", player=seat)
    transaction.mark_active()
