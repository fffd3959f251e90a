"""The unit of delivery. Each destination is served apart from every other."""

from typing import Literal, NamedTuple

from storage.records import TableRecord

Kind = Literal["table", "lobby", "thread", "dm", "panel"]
"""The first stands for all of a table's destinations, and its job is to wake them."""


class Destination(NamedTuple):
    table_id: int
    kind: Kind
    user_id: int = 0

    def __str__(self) -> str:
        """For the log, which names no user."""
        return f"table {self.table_id}" + ("" if self.kind == "table" else f" ({self.kind})")


def destinations_of(record: TableRecord) -> list[Destination]:
    """Those who are awaited come first. Panels are left out: they are in `Presences`."""
    if not record.is_dealt:
        return [Destination(record.id, "lobby")]
    seats = sorted((seat for seat in record.seats if seat.user_id), key=lambda seat: not seat.wait)
    dms = [Destination(record.id, "dm", seat.user_id or 0) for seat in seats]
    return [*dms, Destination(record.id, "thread"), Destination(record.id, "lobby")]
