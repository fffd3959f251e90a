"""A player's private screen: a picture of their decision, the news, the question, the buttons."""

from dataclasses import dataclass, field
from math import inf

from bot.referee.snapshot import TableSnapshot
from bot.referee.transaction import tip_key
from bot.screens import plans
from bot.screens.actions import action
from bot.screens.controls import Controls, Opened, private_controls
from bot.screens.full_text import hand_in_words
from bot.screens.news import news_for, news_lines
from bot.screens.pace import more_time_buttons, next_table_buttons
from bot.screens.pictures import hand_picture, is_text_only, stand_in_names, table_picture
from bot.screens.screen import (
    BLOCKS_LIMIT,
    BUTTONS_IN_A_ROW,
    ROW_LIMIT,
    Button,
    Picture,
    Row,
    Screen,
    blocks,
    digest,
    first_that_fit,
    room_left,
)
from bot.screens.size import MOST_PIXELS, MOST_WORDS, USUAL_WORDS, height, text_height, words_on
from bot.screens.status import notice_line, standstill, table_link, table_name
from bot.screens.table import summary
from bot.text import language, say, timestamp
from games.art.phone import DECISION_HEIGHT, PHONE, WIDTH
from games.core import Decision, News, Rank
from games.core.setup import spell

_ROOM_FOR_NEWS = 1200
_ROOM_FOR_QUESTIONS = 2400
_ROOM_FOR_PLANS = 1800
_WORDS_OF_A_CUT = 3
"""In the note that says how much news was left out."""


@dataclass
class _Asked:
    lines: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    turning: list[Button] = field(default_factory=list)
    in_second_step: bool = False


def hand_screen(
    snapshot: TableSnapshot, number: int, opened: Opened | None = None, *, in_words: bool = False
) -> Screen:
    record = snapshot.record
    text_only = in_words or is_text_only(snapshot, number)
    asked = _ask(snapshot, number, opened or Opened(), text_only=text_only)
    opening, lines, news = _standing(snapshot, number), asked.lines, news_for(snapshot, number)
    is_idle = not (opening or lines)
    if not asked.in_second_step:
        opening += [*_goal(snapshot, number), *plans.done_lines(snapshot)]
        offer = plans.offer(snapshot)
        if len(asked.rows) + len(offer.rows) < ROW_LIMIT:
            gap = [""] if lines and offer.lines else []
            lines += [*gap, *first_that_fit(offer.lines, _ROOM_FOR_PLANS)]
            asked.rows += offer.rows
    if is_idle and not lines:
        lines = [say("hand-nothing-to-do")]
    picture = None if text_only else _picture(snapshot, number)
    lines += stand_in_names(snapshot) if picture else []

    awaited = record.seats[number].wait is not None and not record.pause
    title = say("hand-title" if record.is_open else "notice-over", table=table_name(record))
    screen = Screen(
        notice_line(snapshot, number, "move") if awaited else title,
        blocks([*opening, *lines]),
        [*asked.rows, _last_row(snapshot, number, asked)],
        picture=picture,
        in_words=lambda: hand_screen(snapshot, number, opened, in_words=True),
        essence=_essence(snapshot, number, news),
    )
    told = [] if asked.in_second_step else _news_that_fits(news, screen, _tallest(snapshot, number))
    screen.blocks = blocks([*opening, *told, "", *lines], urgent=awaited)
    if picture is None and record.is_open:
        held = hand_in_words(snapshot, number)
        screen.blocks[:0] = blocks(first_that_fit(held, room_left(screen.blocks)))
    return screen


def hand_digest(snapshot: TableSnapshot, number: int) -> str:
    """That of `hand_screen`, for a tenth of the work. Most moves change most hands in nothing."""
    return digest(_essence(snapshot, number, news_for(snapshot, number)))


def _blocking(snapshot: TableSnapshot, number: int) -> Decision | None:
    return next((d for d in snapshot.decisions_of(number) if d.blocking), None)


def _plays_on(snapshot: TableSnapshot, number: int) -> bool:
    return snapshot.record.is_open and not snapshot.record.seats[number].stand_in


def _picture(snapshot: TableSnapshot, number: int) -> Picture | None:
    if _plays_on(snapshot, number):
        return hand_picture(snapshot, number, _blocking(snapshot, number))
    return table_picture(snapshot)


def _tallest(snapshot: TableSnapshot, number: int) -> int:
    """The most that the picture can take of a phone. It is not drawn until it is sent."""
    return DECISION_HEIGHT * PHONE[0] // WIDTH if _plays_on(snapshot, number) else PHONE[1]


def _news_that_fits(news: list[News], rest: Screen, picture: int) -> list[str]:
    spent = words_on(rest) + _WORDS_OF_A_CUT
    pixels = MOST_PIXELS - height(rest, picture) - text_height("\n") if rest.picture else inf
    lines = news_lines(news, USUAL_WORDS - spent, MOST_WORDS - spent, pixels)
    return first_that_fit(lines, min(_ROOM_FOR_NEWS, room_left(rest.blocks)))


def _essence(snapshot: TableSnapshot, number: int, news: list[News]) -> str:
    """Other players' turns and windows are not worth an edit of a DM, and nor is a second step."""
    latest: object = [item.line for item in news if item.rank < Rank.TURN]
    if decision := _blocking(snapshot, number):
        latest = decision.id, decision.choices, _clock(snapshot, number), _tip(snapshot, decision)
    manner = language.get(), is_text_only(snapshot, number)
    return repr((manner, _standing(snapshot, number), latest))


def _ask(snapshot: TableSnapshot, number: int, opened: Opened, *, text_only: bool) -> _Asked:
    asked, after_window = _Asked(), False
    for decision in snapshot.decisions_of(number):
        controls = private_controls(snapshot, decision, opened)
        lines = _question(snapshot, decision, controls, text_only=text_only)
        if controls.in_second_step:
            return _Asked(lines, controls.rows, controls.turning, in_second_step=True)
        rows = _joined(asked.rows, controls.rows) if after_window else [*asked.rows, *controls.rows]
        too_long = sum(map(len, [*asked.lines, *lines])) > _ROOM_FOR_QUESTIONS
        if asked.rows and (len(rows) >= ROW_LIMIT or too_long):
            break  # No room for this window. Its buttons are on the public table.
        asked.lines += first_that_fit(lines, BLOCKS_LIMIT - 2 * _ROOM_FOR_NEWS)
        asked.rows = rows
        asked.turning = asked.turning or controls.turning
        after_window = not decision.blocking
    asked.lines += _clock(snapshot, number) if _blocking(snapshot, number) else []
    return asked


def _joined(rows: list[Row], more: list[Row]) -> list[Row]:
    """The buttons of several windows share a row while it has room."""
    match rows[-1], more[0]:
        case [*left], [*right] if len(left) + len(right) <= BUTTONS_IN_A_ROW:
            return [*rows[:-1], [*left, *right], *more[1:]]
    return [*rows, *more]


def _question(
    snapshot: TableSnapshot, decision: Decision, controls: Controls, *, text_only: bool
) -> list[str]:
    lines = [controls.prompt]
    if text_only and controls.details:
        lines += [*controls.details, ""]
    if decision.blocking and not controls.in_second_step:
        lines += _tip(snapshot, decision)
    return lines


def _standing(snapshot: TableSnapshot, number: int) -> list[str]:
    lines = standstill(snapshot)
    if snapshot.record.status == "finished":
        lines += [*summary(snapshot), ""]
    elif snapshot.record.seats[number].stand_in and snapshot.record.is_open:
        lines.append(say("hand-stand-in"))
    return lines


def _goal(snapshot: TableSnapshot, number: int) -> list[str]:
    record, words = snapshot.record, snapshot.words
    if record.seats[number].answered or not record.is_open:
        return []
    by_option = (f"goal-{name}-{spell(value)}" for name, value in record.rules.options.items())
    return [say("goal", goal=words(next(filter(words.has, by_option), "goal")))]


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


def _last_row(snapshot: TableSnapshot, number: int, asked: _Asked) -> Row:
    record, seat = snapshot.record, snapshot.record.seats[number]
    first = list(asked.turning)
    if number in snapshot.undoers and not asked.in_second_step:
        label = say("button-back" if seat.wait else "button-undo")
        first.insert(0, Button(label, action("undo", record.id, record.moves)))
    if seat.stand_in and record.is_open:
        first.append(Button(say("button-return"), action("sit", record.id), "primary"))
    if not record.is_open:
        recap = Button(say("button-recap"), action("recap", record.id))
        rematch = Button(say("button-rematch"), action("rematch", record.id), "primary")
        thread = Button(say("button-thread"), table_link(record))
        ending = [rematch, recap, thread] if record.status == "finished" else [recap, thread]
        return [*ending, *next_table_buttons(snapshot)]
    always = [
        Button(say("button-table"), action("table", record.id)),
        Button(say("button-rules"), action("rules", record.id)),
        Button(say("button-more"), action("more", record.id)),
    ]
    if len(first) + len(always) < BUTTONS_IN_A_ROW and not asked.in_second_step:
        first += more_time_buttons(snapshot) if seat.wait else next_table_buttons(snapshot)
    return [*first, *always]
