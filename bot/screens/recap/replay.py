"""One turn of a game that is over, with every secret face up."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from PIL.Image import Image

from bot.referee.snapshot import TableSnapshot
from bot.screens.actions import action
from bot.screens.screen import (
    BLOCKS_LIMIT,
    MENU_LIMIT,
    Button,
    Item,
    Menu,
    Picture,
    Row,
    Screen,
    Style,
    blocks,
    digest,
    first_that_fit,
    section_lines,
)
from bot.screens.status import standstill, table_name
from bot.text import language, say
from games.art import to_png
from games.core import Event, Section
from games.core.review import Review
from games.core.voice import MOMENT_EVENTS

_STORY_ROOM = 2500


def replay_screen(
    snapshot: TableSnapshot,
    review: Review,
    step: int,
    *,
    with_list: bool = False,
    text_only: bool = False,
) -> Screen:
    """Step 0 is the deal. `with_list` lists the secrets, as a picture has no room for all."""
    record, last = snapshot.record, len(review.turns) - 1
    step = min(step, last)
    told = [event_line(snapshot, event) for event in review.turns[step].events]
    lines = cut_short(told, _STORY_ROOM) + (standstill(snapshot) if step == last else [])
    listed = secrets_at(snapshot, review, step) if with_list or text_only else []
    if text_only:
        listed += snapshot.game.voice.table(review.turns[step].view, snapshot.words)
    lines += ["", *section_lines(listed)] if listed else []
    screen = Screen(
        say("replay-title", table=table_name(record), step=step_name(review, step)),
        blocks(cut_short(lines, BLOCKS_LIMIT) or [say("replay-nothing-told")]),
        _controls(record.id, review, step, with_list=with_list, text_only=text_only),
    )
    if text_only:
        return screen
    shown = digest((record.id, record.version, step, language.get()))
    picture = Picture(
        shown, lambda: to_png(draw_step(snapshot, review, step)), say("replay-description")
    )
    worded = partial(replay_screen, snapshot, review, step, text_only=True)
    return replace(screen, picture=picture, in_words=worded)


def step_name(review: Review, step: int) -> str:
    if step == 0:
        return say("replay-deal")
    return say("replay-turn", turn=review.turns[step].number, last=review.turns[-1].number)


def event_line(snapshot: TableSnapshot, event: Event) -> str:
    line = snapshot.game.narrate(event, snapshot.words)
    if event.audience is None:
        return line
    return say("log-secret", players=snapshot.words.seats(sorted(event.audience)), line=line)


def secrets_at(snapshot: TableSnapshot, review: Review, step: int) -> list[Section]:
    guide = snapshot.game.guide
    if guide is None or guide.secrets is None:
        return []
    return guide.secrets(review.turns[step].view, snapshot.words)


def draw_step(snapshot: TableSnapshot, review: Review, step: int) -> Image:
    game, view = snapshot.game, review.turns[step].view
    latest = list(islice(_backwards(review, step), MOMENT_EVENTS))[::-1]
    return game.pictures.table(view, game.moment(view, latest), snapshot.for_pictures)


def spread(count: int, most: int) -> list[int]:
    """At most `most` of the numbers below `count`, evenly spaced, with the first and the last."""
    if count <= most:
        return list(range(count))
    return [round(n * (count - 1) / (most - 1)) for n in range(most)]


def _backwards(review: Review, step: int) -> Iterator[Event]:
    """The public events, as the table's picture was drawn from them at the time."""
    events = chain.from_iterable(reversed(turn.events) for turn in review.turns[step::-1])
    return (event for event in events if event.audience is None)


def _controls(
    table_id: int, review: Review, step: int, *, with_list: bool, text_only: bool
) -> list[Row]:
    last = len(review.turns) - 1

    def button(label: str, to: int, listing: bool = with_list) -> Button:
        pressed = action("replay", table_id, int(listing), max(to, 0))
        style: Style = "primary" if label == "next" else "secondary"
        return Button(say(f"button-{label}"), pressed, style, enabled=0 <= to <= last)

    # At the deal, going back is disabled, and its id is that of no other button.
    buttons = [button("previous", step - 1), button("next", step + 1)]
    if not text_only:
        buttons.append(button("hide-secrets" if with_list else "secrets", step, not with_list))
    items = [Item(str(to), step_name(review, to)) for to in spread(last + 1, MENU_LIMIT)]
    return [buttons, Menu(action("replay", table_id, int(with_list)), say("menu-turn"), items)]


def cut_short(lines: list[str], room: int) -> list[str]:
    more = say("recap-more")
    kept = first_that_fit(lines, room - len(more) - 1)
    return kept if len(kept) == len(lines) else [*kept, more]
