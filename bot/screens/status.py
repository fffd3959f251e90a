"""Lines about a table's standing that several screens share."""

from bot.referee.snapshot import TableSnapshot
from bot.referee.timeouts import idle_alarm
from bot.screens.size import fits_a_line
from bot.text import say, timestamp, words_of
from bot.text.names import literal, marked
from games import CATALOG
from games.core.words import capitalised
from storage.records import Notice, TableRecord


def table_name(record: TableRecord) -> str:
    """For messages."""
    return _named(record, literal(record.rules.name))


def plain_table_name(record: TableRecord) -> str:
    """For threads, menus and pages, which show no markdown."""
    return _named(record, record.rules.name)


def _named(record: TableRecord, name: str) -> str:
    game = CATALOG.get(record.rules.game)
    title = words_of(game)("title.short") if game else record.rules.game
    numbered = say("table-name", game=title, table=str(record.id))
    return f"{name} · {numbered}" if name else numbered


def table_link(record: TableRecord) -> str:
    place = record.place
    return f"https://discord.com/channels/{place.guild_id}/{place.thread_id or place.channel_id}"


def notice_line(snapshot: TableSnapshot, seat: int, notice: Notice | None = None) -> str:
    """What a lock screen shows, so it is made from the spectator's view. By default it is for
    the seat's latest notice."""
    notice = notice or snapshot.record.seats[seat].notice
    line = say(f"notice-{notice}", table=table_name(snapshot.record))
    kinds = [d.kind for d in snapshot.decisions if d.seat == seat and d.blocking]
    if notice not in ("move", "reminder") or not kinds:
        return line
    if text := snapshot.game.voice.headline(snapshot.views[None], kinds[0], snapshot.plain):
        gap = " " if fits_a_line(f"{line} {text}") else "\n"
        return f"{line}{gap}{literal(capitalised(text))}"
    return line


def permission_names(names: list[str]) -> str:
    return say.join(say(f"permission-{name}") for name in names)


def standstill(snapshot: TableSnapshot) -> list[str]:
    """Why the game is not moving, or soon will not be."""
    record, lines = snapshot.record, []
    if record.closing:
        lines.append(say(f"closed-{record.closing}"))
    elif record.status == "finished":
        winners = snapshot.words.seats(snapshot.winners)
        lines.append(say("game-over", winners=winners, count=len(snapshot.winners)))
    elif record.pause:
        missing = permission_names(record.missing_permissions)
        lines.append(say(f"paused-{record.pause}", table=str(record.id), permissions=missing))
    lines += _forfeits(record)
    if record.warned_at is not None and (closes := idle_alarm(record)):
        lines.append(say(f"idle-{record.status}", when=timestamp(closes)))
    return lines


def _forfeits(record: TableRecord) -> list[str]:
    """Leaving changes the result from what the game itself shows."""
    if not (record.outcome and record.outcome.forfeits):
        return []

    def named(seats: list[int]) -> str:
        return say.join(marked(record.seats[seat].name) for seat in seats)

    lines = [say("ranked-last", players=named(record.outcome.forfeits))]
    if winners := record.outcome.winners:
        lines.append(say("ranked-first", players=named(winners)))
    return [" ".join(lines)]


def waiting_for(record: TableRecord) -> str:
    return say.join(marked(seat.name) for seat in record.seats if seat.wait)
