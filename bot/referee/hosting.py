"""Pausing, resuming, moving and ending a table."""

from collections.abc import Sequence

from bot.referee import clocks
from bot.referee.transaction import Person, Sitting
from bot.text import Refusal
from storage.records import Pause, Place


def pause(table: Sitting, person: Person) -> None:
    table.require_running()
    table.require_authority(person)
    table.record.pause, table.record.paused_at = "asked", table.now
    table.announce("paused", player=person)
    table.stir()


def halt(table: Sitting, reason: Pause, missing: Sequence[str] = ()) -> None:
    """Pause a table that cannot go on, and tell its players why."""
    record = table.record
    if record.status != "playing" or record.pause == reason:
        return
    if record.pause is None:
        record.paused_at = table.now
    record.pause, record.missing_permissions = reason, list(missing)
    table.notify_all("trouble")


def resume(table: Sitting, person: Person) -> None:
    """Any player may, so that a host who pauses and vanishes stalls nobody."""
    _require_player_or_authority(table, person)
    record = table.record
    if record.pause is None:
        if record.warned_at is None:
            raise Refusal("not-paused")
    else:
        _unpause(table)
    table.announce("resumed", player=person)
    table.stir()


def move(table: Sitting, person: Person, place: Place) -> None:
    record = table.record
    lost = record.pause in ("thread", "permissions")
    if lost:
        _require_player_or_authority(table, person)
    else:
        table.require_started()
        table.require_authority(person)
    if place.guild_id != record.place.guild_id:
        raise Refusal("other-server")
    if place.thread_id and place.thread_id == record.place.thread_id:
        raise Refusal("already-here")
    record.place = place
    record.relocations += 1
    if lost:
        _unpause(table)
    table.announce("moved", player=person)
    table.stir()


def end(table: Sitting, person: Person) -> None:
    table.require_open()
    table.require_authority(person)
    if table.record.status == "playing":
        table.announce("ended", player=person)
    table.close("ended")


def _require_player_or_authority(table: Sitting, person: Person) -> None:
    table.require_started()
    if table.record.seat_of(person.id) is None:
        table.require_authority(person)


def _unpause(table: Sitting) -> None:
    if not table.readable:
        raise Refusal("halted-save")
    record = table.record
    clocks.give_back(table, table.now - record.paused_at)
    record.pause, record.missing_permissions = None, []
    for seat in record.seats:
        if seat.wait:
            table.notify(seat, "move")
