"""Who may do what at a table. The referee refuses whatever is not listed here."""

from collections.abc import Callable
from enum import Flag, auto

from bot.referee import forfeits, hosting, lobby, moves, plans, seats, time_limits, votes
from bot.referee.person import Person
from bot.text import Refusal
from storage.records import TableRecord


class Role(Flag):
    HOST = auto()
    PLAYER = auto()
    STRANDED = auto()
    """A player whose table has lost its thread."""
    ONLOOKER = auto()
    """Asking from the table's server, and able to see its channel. Or, once the game is over,
    someone who lost their seat in it."""
    MODERATOR = auto()
    """An onlooker who moderates that server."""


IN_CHARGE = Role.HOST | Role.MODERATOR
WATCHERS = IN_CHARGE | Role.PLAYER | Role.ONLOOKER

WHO_MAY: dict[Callable[..., object], Role] = {
    lobby.join: WATCHERS,
    lobby.leave: Role.PLAYER | Role.HOST,
    lobby.rename: Role.PLAYER,
    lobby.pick_character: Role.PLAYER,
    lobby.open_settings: Role.HOST,
    lobby.add_computer: Role.HOST,
    lobby.remove: Role.HOST,
    lobby.invite: Role.HOST,
    lobby.ask_in: Role.HOST,
    lobby.set_pace: Role.HOST,
    lobby.set_policy: Role.HOST,
    lobby.set_when_full: Role.HOST,
    lobby.set_option: Role.HOST,
    lobby.set_language: Role.HOST,
    lobby.set_pack: Role.HOST,
    lobby.start: Role.HOST,
    lobby.ask_for_rematch: Role.PLAYER | Role.HOST,
    moves.answer: Role.PLAYER,
    moves.answer_in_public: Role.PLAYER,
    moves.undo: Role.PLAYER,
    plans.accept: Role.PLAYER,
    plans.skip: Role.PLAYER,
    plans.change: Role.PLAYER,
    plans.stop: Role.PLAYER,
    plans.set_orders: Role.PLAYER,
    seats.join: WATCHERS,
    seats.leave: Role.PLAYER | Role.HOST,
    votes.vote: Role.PLAYER,
    seats.look_in: Role.PLAYER,
    time_limits.set_limit: Role.HOST,
    time_limits.ask_for_more: Role.PLAYER,
    hosting.pause: IN_CHARGE,
    # Any player may, so that a host who pauses and vanishes stalls nobody.
    hosting.resume: IN_CHARGE | Role.PLAYER,
    hosting.move: IN_CHARGE | Role.STRANDED,
    forfeits.end: IN_CHARGE,
    forfeits.offer_to_end: Role.PLAYER,
    forfeits.concede: Role.PLAYER,
    forfeits.remove: Role.MODERATOR,
}


def roles_of(person: Person, record: TableRecord) -> Role:
    seated = record.seat_of(person.id) is not None
    looks_on = person.server_id == record.place.guild_id and person.sees(record.place)
    holds = {
        Role.HOST: person.id == record.host_id,
        Role.PLAYER: seated,
        Role.STRANDED: seated and record.is_cut_off,
        Role.MODERATOR: looks_on and person.moderator,
        Role.ONLOOKER: looks_on or (not record.is_open and _once_sat(person, record)),
    }
    return Role(sum(role.value for role, held in holds.items() if held))


def may_watch(person: Person, record: TableRecord) -> bool:
    return bool(roles_of(person, record) & WATCHERS)


def require(person: Person, record: TableRecord, operation: Callable[..., object]) -> None:
    allowed = WHO_MAY[operation]
    if roles_of(person, record) & allowed:
        return
    if Role.PLAYER in allowed and Role.MODERATOR not in allowed:
        raise Refusal("not-seated", table=record.id)
    require_watcher(person, record)
    if allowed == Role.MODERATOR:
        raise Refusal("not-moderator")
    raise Refusal(
        "not-host" if allowed == Role.HOST else "not-in-charge", host=f"<@{record.host_id}>"
    )


def require_watcher(person: Person, record: TableRecord) -> None:
    if may_watch(person, record):
        return
    if _once_sat(person, record):
        raise Refusal("not-seated", table=record.id)
    raise Refusal("no-such-table", table=str(record.id))


def _once_sat(person: Person, record: TableRecord) -> bool:
    return any(person.id in seat.former for seat in record.seats)
