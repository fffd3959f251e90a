"""One pass of the courier over one table."""

from dataclasses import dataclass, field

from bot.courier.desk import Desk
from bot.discord_io.calls import Post
from bot.referee.referee import Referee
from bot.referee.snapshot import TableSnapshot
from storage.records import Delivery


@dataclass
class Errand:
    snapshot: TableSnapshot
    snapshots: dict[int | None, TableSnapshot]
    delivery: Delivery
    referee: Referee
    post: Post
    desk: Desk
    unsure: bool
    """An earlier send may have arrived without our knowing, in which case Discord answers a
    repeat with that message, as it was then. So each new message is followed by an edit."""
    complete: bool = True
    again_at: list[float] = field(default_factory=list)

    async def remember(self) -> None:
        """Store what has been delivered. Edits can safely be repeated; posts call this."""
        await self.referee.store.set_delivery(self.snapshot.record.id, self.delivery)

    def come_back(self, when: float) -> None:
        self.complete = False
        self.again_at.append(when)
