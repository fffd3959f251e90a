"""A player's private screen: a picture of their decision, the news, the question, the buttons."""

from dataclasses import dataclass, field

from bot.referee.snapshot import TableSnapshot
from bot.referee.transaction import tip_key
from bot.screens import plans
from bot.screens.actions import action
from bot.screens.controls import Controls, Opened, private_controls
from bot.screens.full_text import hand_in_words
from bot.screens.news import news_for, news_lines
from bot.screens.pictures import hand_picture, is_text_only, stand_in_names, table_picture
from bot.screens.screen import (
    BLOCKS_LIMIT,
    ROW_LIMIT,
    Button,
    Row,
    Screen,
    blocks,
    first_that_fit,
    room_left,
)
from bot.screens.size import MOST_WORDS, USUAL_WORDS, words_on
from bot.screens.status import notice_line, standstill, table_link, table_name
from bot.screens.table import summary
from bot.text import language, say, timestamp
from games.core import Decision, Rank

_ROOM_FOR_NEWS = 1200
_ROOM_FOR_QUESTIONS = 2400
_ROOM_FOR_PLANS = 1800
# The mark for the most words leaves room for the note that says what was left out.
_SLACK = 10


@dataclass
class _Asked:
    lines: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    turning: list[Button] = field(default_factory=list)
    in_second_step: bool = False


def hand_screen(snapshot: TableSnapshot, number: int, opened: Opened | None = None) -> Screen:
    record, seat = snapshot.record, snapshot.record.seats[number]
    text_only, playing = is_text_only(snapshot, number), record.is_open and not seat.stand_in
    decision = next((d for d in snapshot.decisions_of(number) if d.blocking), None)
    asked = _ask(snapshot, number, opened or Opened(), text_only=text_only)
    standing = _standing(snapshot, number)
    lines = [*standing, *asked.lines] or [say("hand-nothing-to-do")]
    if not asked.in_second_step:
        offer = plans.offer(snapshot)
        if len(asked.rows) + len(offer.rows) < ROW_LIMIT:
            lines += first_that_fit(offer.lines, _ROOM_FOR_PLANS)
            asked.rows += offer.rows

    awaited = seat.wait is not None and not record.pause
    title = say("hand-title", table=table_name(record))
    screen = Screen(
        notice_line(snapshot, number, "move") if awaited else title,
        rows=[*asked.rows, *_other_rows(snapshot, number, asked)],
    )
    if not text_only and playing:
        screen.picture = hand_picture(snapshot, number, decision)
    elif not text_only:
        screen.picture = table_picture(snapshot)
    lines += stand_in_names(snapshot) if screen.picture else []
    goal = _goal(snapshot) if playing and not seat.answered and not asked.in_second_step else []
    goal += [] if asked.in_second_step else plans.done_lines(snapshot)

    screen.blocks = blocks([*goal, *lines])
    spent, news = words_on(screen), news_for(snapshot, number)
    told = news_lines(news, USUAL_WORDS - spent - _SLACK // 2, MOST_WORDS - spent - _SLACK)
    told = [] if asked.in_second_step else first_that_fit(told, _ROOM_FOR_NEWS)
    screen.blocks = blocks([*goal, *told, *lines], urgent=awaited)
    if playing and screen.picture is None:
        held = hand_in_words(snapshot, number)
        screen.blocks[:0] = blocks(first_that_fit(held, room_left(screen.blocks)))

    # Other players' turns and windows are not worth an edit of a DM, and nor is a second step.
    personal = [item.line for item in news if item.rank < Rank.TURN and not decision]
    question = decision and (decision.id, decision.choices, _clock(snapshot, number))
    tip = decision and _tip(snapshot, decision)
    screen.essence = repr((language.get(), text_only, standing, question, tip, personal))
    return screen


def _ask(snapshot: TableSnapshot, number: int, opened: Opened, *, text_only: bool) -> _Asked:
    asked = _Asked()
    for decision in snapshot.decisions_of(number):
        controls = private_controls(snapshot, decision, opened)
        lines = _question(snapshot, decision, controls, text_only=text_only)
        if controls.in_second_step:
            return _Asked(lines, controls.rows, controls.turning, in_second_step=True)
        rows = [*asked.rows, *controls.rows]
        too_long = sum(map(len, [*asked.lines, *lines])) > _ROOM_FOR_QUESTIONS
        if asked.rows and (len(rows) >= ROW_LIMIT or too_long):
            break  # No room for this window. Its buttons are on the public table.
        asked.lines += first_that_fit(lines, BLOCKS_LIMIT - 2 * _ROOM_FOR_NEWS)
        asked.rows = rows
        asked.turning = asked.turning or controls.turning
    return asked


def _question(
    snapshot: TableSnapshot, decision: Decision, controls: Controls, *, text_only: bool
) -> list[str]:
    lines = [controls.prompt]
    if text_only or not snapshot.game.pictures:
        lines += [*controls.details, ""] if controls.details else []
    if decision.blocking and not controls.in_second_step:
        lines += [*_tip(snapshot, decision), *_clock(snapshot, decision.seat)]
    return lines


def _standing(snapshot: TableSnapshot, number: int) -> list[str]:
    lines = standstill(snapshot)
    if snapshot.record.status == "finished":
        lines += summary(snapshot)
    elif snapshot.record.seats[number].stand_in and snapshot.record.is_open:
        lines.append(say("hand-stand-in"))
    return lines


def _goal(snapshot: TableSnapshot) -> list[str]:
    return [say("goal", goal=snapshot.words("goal"))] if snapshot.words.has("goal") else []


def _tip(snapshot: TableSnapshot, decision: Decision) -> list[str]:
    profile = snapshot.profiles[snapshot.record.seats[decision.seat].user_id or 0]
    known = tip_key(snapshot.game.id, decision.kind) in profile.learned
    if known or not (profile.tips and snapshot.game.guide):
        return []
    return [say("tip", tip=snapshot.words(f"tip-{decision.kind}"))]


def _clock(snapshot: TableSnapshot, number: int) -> list[str]:
    wait = snapshot.record.seats[number].wait
    if not (wait and wait.deadline):
        return []
    return [say("hand-overdue" if wait.overdue else "hand-deadline", when=timestamp(wait.deadline))]


def _other_rows(snapshot: TableSnapshot, number: int, asked: _Asked) -> list[Row]:
    record, seat = snapshot.record, snapshot.record.seats[number]
    first = list(asked.turning)
    if number in snapshot.undoers and not asked.in_second_step:
        label = say("button-back" if seat.wait else "button-undo")
        first.insert(0, Button(label, action("undo", record.id, record.moves)))
    if seat.stand_in and record.is_open:
        first.append(Button(say("button-return"), action("sit", record.id), "primary"))
    if not record.is_open:
        recap = Button(say("button-recap"), action("recap", record.id))
        return [[recap, Button(say("button-thread"), table_link(record))]]
    always = [
        Button(say("button-table"), action("table", record.id)),
        Button(say("button-rules"), action("rules", record.id)),
        Button(say("button-more"), action("more", record.id)),
    ]
    return [[*first, *always]]
