"""Opens a table for people who are not at hand to click: those of a queue, or of a league."""

from collections.abc import Awaitable, Callable, Sequence

from bot.referee import lobby
from bot.referee.person import Person
from bot.referee.referee import Referee
from bot.referee.transaction import TableTransaction
from bot.text import Refusal, speaking
from games import CATALOG
from storage.club_records import Member
from storage.records import Place, TableRecord, TableSettings


def group_sizes(game: str) -> range:
    """The tables at which people meet. A game that can be played alone is never dealt so here."""
    seats = CATALOG[game].seats
    return range(max(2, seats[0]), seats[-1] + 1)


def member_of(person: Person) -> Member:
    return Member(
        user_id=person.id,
        name=lobby.name_at([], person),
        username=person.username,
        language=person.language,
        join_id=person.click_id,
    )


async def has_room(check: Awaitable[None]) -> bool:
    try:
        await check
    except Refusal:
        return False
    return True


async def seat_together(
    referee: Referee,
    members: Sequence[Member],
    host_id: int,
    settings: TableSettings,
    place: Place,
    also: Callable[[TableTransaction], None],
) -> TableRecord:
    """A full lobby whose start time has come, so that the timekeeper deals it.

    Whatever `also` writes is committed with the lobby, and so the table is opened exactly once.
    """

    def arrange(transaction: TableTransaction) -> None:
        record = transaction.record
        record.seats, record.rules.size, record.starts_at = [], len(members), transaction.now
        for one in members:
            person = Person(
                one.user_id, one.name, one.username, language=one.language, click_id=one.join_id
            )
            record.seats.append(lobby.seat_for(person, record.seats))
        also(transaction)

    with speaking(settings.language):
        return await referee.open_table(Person(host_id, ""), settings, place.model_copy(), arrange)
