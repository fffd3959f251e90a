"""The public table: the latest news, its picture, who is up, and buttons that hold no secret."""

from bot.referee.snapshot import TableSnapshot
from bot.referee.votes import is_silent, votes_needed
from bot.screens.actions import action
from bot.screens.controls import public_controls
from bot.screens.news import story_text
from bot.screens.pace import more_time_buttons
from bot.screens.pictures import stand_in_names, table_picture
from bot.screens.screen import (
    BLOCKS_LIMIT,
    ROW_LIMIT,
    Button,
    Screen,
    blocks,
    button_rows,
    first_that_fit,
    section_lines,
)
from bot.screens.size import TABLE_WORDS, compact_rows, words_on
from bot.screens.status import standstill, table_name
from bot.text import say, timestamp
from bot.text.names import marked
from storage.records import EventRow


def table_screen(
    snapshot: TableSnapshot, since: int | None = None, *, in_words: bool = False
) -> Screen:
    """It tells the public events after number `since`: by default, the latest turn's."""
    record = snapshot.record
    choices = public_controls(snapshot)[1] if snapshot.views else []
    lines = [*standstill(snapshot), *summary(snapshot), *who_is_up(snapshot)]
    lines += stand_in_names(snapshot) if snapshot.views else []
    always = button_rows(_buttons(snapshot))
    room = ROW_LIMIT - len(always)
    screen = Screen(
        blocks=blocks(first_that_fit(lines, BLOCKS_LIMIT), urgent=record.is_open),
        rows=[*compact_rows(choices, room)[:room], *always],
        picture=table_picture(snapshot),
        in_words=lambda: table_screen(snapshot, since, in_words=True),
    )
    story = story_text(snapshot, _told(snapshot, since), TABLE_WORDS - words_on(screen))
    screen.content = story or table_name(record)
    if in_words:
        screen.picture = None
        screen.blocks = blocks(table_in_words(snapshot), urgent=record.is_open)
    return screen


def table_in_words(snapshot: TableSnapshot) -> list[str]:
    """All that the table's picture shows. If that is too long, who is up is still said."""
    opening, closing, facts = standstill(snapshot), ["", *who_is_up(snapshot)], []
    if snapshot.views:
        facts = section_lines(snapshot.game.voice.table(snapshot.views[None], snapshot.words))
        closing += public_controls(snapshot)[0]
    room = BLOCKS_LIMIT - sum(len(line) + 1 for line in [*opening, *closing])
    return first_that_fit([*opening, *first_that_fit(facts, room), *closing], BLOCKS_LIMIT)


def summary(snapshot: TableSnapshot) -> list[str]:
    if not snapshot.views:
        return []
    return snapshot.game.voice.summary(snapshot.views[None], snapshot.words)


def who_is_up(snapshot: TableSnapshot) -> list[str]:
    return [*_waiting(snapshot), *_absentees(snapshot)]


def _buttons(snapshot: TableSnapshot) -> list[Button]:
    record = snapshot.record
    more = Button(say("button-more"), action("table-text", record.id))
    if not record.is_open:
        rematch = Button(say("button-rematch"), action("rematch", record.id), "primary")
        back = [Button(say(f"button-{to}"), action(to, record.id)) for to in ("recap", "replay")]
        return [rematch, *back, more]
    buttons = [Button(say("button-hand"), action("hand", record.id), "success")]
    buttons += more_time_buttons(snapshot)
    if any(seat.vacant for seat in record.seats):
        buttons.append(Button(say("button-take-over"), action("sit", record.id)))
    if any(is_silent(record, seat, snapshot.now) for seat in record.seats):
        buttons.append(Button(say("button-vote"), action("votes", record.id)))
    if record.pause == "asked" or record.warned_at is not None:
        buttons.append(Button(say("button-resume"), action("resume", record.id)))
    return [*buttons, Button(say("button-rules"), action("rules", record.id)), more]


def _told(snapshot: TableSnapshot, since: int | None) -> list[EventRow]:
    public = [row for row in snapshot.recent if row.audience is None]
    if since is None:
        return [row for row in public if row.turn == public[-1].turn]
    return [row for row in public if row.number > since]


def _waiting(snapshot: TableSnapshot) -> list[str]:
    """Who has yet to choose, grouped by deadline."""
    groups: dict[str, list[int]] = {}
    for decision in snapshot.decisions:
        wait = snapshot.record.seats[decision.seat].wait
        if not decision.blocking:
            continue
        if wait is None or wait.deadline is None:
            clock = ""
        else:
            key = "clock-overdue" if wait.overdue else "clock-running"
            clock = say(key, when=timestamp(wait.deadline))
        groups.setdefault(clock, []).append(decision.seat)
    lines = [
        f"{say('waiting-for', players=snapshot.words.seats(seats))} {clock}".rstrip()
        for clock, seats in groups.items()
    ]
    if lines and not snapshot.record.moves:
        lines.append(say("waiting-hint"))
    return lines


def _absentees(snapshot: TableSnapshot) -> list[str]:
    record, lines = snapshot.record, []
    if not record.is_open:
        return []
    if absent := [number for number, seat in enumerate(record.seats) if seat.stand_in]:
        lines.append(say("stand-ins", players=snapshot.words.seats(absent)))
    for seat in record.seats:
        if seat.votes:
            needed = votes_needed(record, seat, snapshot.now)
            lines.append(
                say("votes-cast", subject=marked(seat.name), count=len(seat.votes), needed=needed)
            )
    return lines
