"""The public table: its facts, its picture, who is up, and the buttons that hold no secret."""

from bot.referee.seats import is_silent, votes_needed
from bot.referee.snapshot import TableSnapshot
from bot.screens import screen as limits
from bot.screens.actions import action
from bot.screens.controls import public_controls
from bot.screens.screen import Button, Picture, Screen, blocks, button_rows, section_lines
from bot.screens.status import standstill
from bot.text import say, timestamp
from bot.text.names import marked
from games.art import to_png

_RECAP_ROOM = 400


def table_screen(snapshot: TableSnapshot) -> Screen:
    record = snapshot.record
    facts, explanations, choices = [], list[str](), list[Button]()
    if snapshot.views:
        facts = blocks(
            section_lines(snapshot.game.voice.table(snapshot.views[None], snapshot.words))
        )
        explanations, choices = public_controls(snapshot)
    status = [*standstill(snapshot), *_waiting(snapshot), *_absentees(snapshot)]
    # The buttons say the gist of their explanations, and the story is told above the table,
    # so these two give way when the table is at its fullest.
    room = limits.room_left([*facts, *blocks(status)]) - 2
    explanations = limits.last_that_fit(explanations, room)
    room -= sum(len(line) + 1 for line in explanations)
    recap = limits.last_that_fit(_latest_lines(snapshot), min(room, _RECAP_ROOM))
    standing = blocks([*recap, "", *status, *explanations], urgent=True)

    always = [Button(say("button-rules"), action("rules", record.id))]
    if record.is_open:
        always.insert(0, Button(say("button-hand"), action("hand", record.id), "success"))
        if any(seat.vacant for seat in record.seats):
            always.append(Button(say("button-take-over"), action("sit", record.id)))
        if any(is_silent(record, seat, snapshot.now) for seat in record.seats):
            always.append(Button(say("button-vote"), action("votes", record.id)))
        if record.pause == "asked" or record.warned_at is not None:
            always.append(Button(say("button-resume"), action("resume", record.id)))
    else:
        always.insert(0, Button(say("button-rematch"), action("rematch", record.id), "primary"))
        always.append(Button(say("button-history"), action("history", record.id)))
    rows = [*button_rows(choices)[: limits.ROW_LIMIT - 1], always]
    return Screen(blocks=[*facts, *standing], rows=rows, picture=_picture(snapshot))


def _picture(snapshot: TableSnapshot) -> Picture | None:
    if not snapshot.views:
        return None
    view, names = snapshot.views[None], [seat.name for seat in snapshot.record.seats]
    return Picture(
        limits.digest((view, names)),
        lambda: to_png(snapshot.game.voice.picture(view, snapshot.for_pictures)),
        say("picture-description"),
    )


def _latest_lines(snapshot: TableSnapshot) -> list[str]:
    """The end of the story again, beside the buttons, where a phone shows it without scrolling."""
    public = [row for row in snapshot.recent if row.audience is None]
    return [snapshot.tell(row) for row in public[-4:] if row.turn == public[-1].turn]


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
    # Whether a reaction has private choices is a secret, so every reaction gets the hint.
    if any(d.blocking and (d.default is not None or not d.public) for d in snapshot.decisions):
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
            needed = votes_needed(record, seat)
            lines.append(
                say("votes-cast", subject=marked(seat.name), count=len(seat.votes), needed=needed)
            )
    return lines
