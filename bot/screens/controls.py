"""Buttons and menus, generated from a decision."""

from dataclasses import dataclass, field

from bot.referee.snapshot import TableSnapshot
from bot.screens.actions import action
from bot.screens.screen import MENU_LIMIT, Button, Item, Menu, Row, Style
from bot.screens.size import compact_rows
from bot.text import say
from bot.text.names import literal
from games.core import Decision, Label
from games.core.steps import Option, steps_of, suit_buttons

STEP = ">"
"""Begins the value of a menu's item that opens a second step. No choice's id holds it."""

_MOST_ROWS = 3


@dataclass(frozen=True)
class Opened:
    """Where a player is among a decision's choices."""

    decision: str = ""
    step: str = ""
    page: int = 0


@dataclass
class Controls:
    prompt: str
    rows: list[Row]
    details: list[str] = field(default_factory=list)
    """What the buttons have no room to say."""
    turning: list[Button] = field(default_factory=list)
    """Back to the first step, and on to the next page."""
    in_second_step: bool = False


def explained(label: Label) -> str:
    title = f"**{literal(label.text)}**"
    return say("explained", title=title, detail=literal(label.detail)) if label.detail else title


def labels(snapshot: TableSnapshot, decision: Decision) -> dict[str, Label]:
    view, voice = snapshot.views[decision.seat], snapshot.game.voice
    return {c.id: voice.label(view, decision, c, snapshot.plain) for c in decision.choices}


def private_controls(snapshot: TableSnapshot, decision: Decision, opened: Opened) -> Controls:
    table_id, voice, view = snapshot.record.id, snapshot.game.voice, snapshot.views[decision.seat]
    steps = steps_of(voice, view, decision, snapshot.plain)
    if opened.decision != decision.id:
        opened = Opened()
    if opened.step in steps.second:
        step, options = opened.step, steps.second[opened.step]
        prompt = steps_of(voice, view, decision, snapshot.words).prompts[step]
        back = Button(say("button-back"), action("hand", table_id))
        controls = Controls(prompt, [], turning=[back], in_second_step=True)
    else:
        step, options = "", steps.first
        controls = Controls(voice.prompt(view, decision, snapshot.words), [])
    if suit_buttons(options, decision):
        advised = voice.advice(view, decision, snapshot.plain) if voice.advice else None
        buttons = [_button(table_id, decision, option, advised) for option in options]
        controls.rows = compact_rows(buttons, _MOST_ROWS)
        controls.details = [f"- {explained(o.label)}" for o in options if o.label.detail]
    else:
        _add_menu(controls, table_id, decision, options, Opened(decision.id, step, opened.page))
    return controls


def public_controls(snapshot: TableSnapshot) -> tuple[list[str], list[Button]]:
    """One button for each public choice, however many seats are being asked, and their details."""
    lines: list[str] = []
    buttons: dict[str, Button] = {}
    for decision in snapshot.decisions:
        if not snapshot.record.seats[decision.seat].present:
            continue
        for choice in decision.choices:
            target = action("pub", snapshot.record.id, decision.group, decision.kind, choice.id)
            if choice.id in decision.public and target not in buttons:
                label = snapshot.game.voice.label(
                    snapshot.views[None], decision, choice, snapshot.plain
                )
                buttons[target] = Button(label.text, target, _style(decision, choice.id))
                lines += [f"- {explained(label)}"] if label.detail else []
    return lines, list(buttons.values())


def _button(table_id: int, decision: Decision, option: Option, advised: str | None) -> Button:
    """A window's buttons are grey, so that those which the table waits for stand out."""
    target = action("step" if option.opens_step else "move", table_id, decision.id, option.id)
    style = _style(decision, option.id) if decision.blocking else "secondary"
    return Button(option.label.text, target, "success" if option.id == advised else style)


def _add_menu(
    controls: Controls, table_id: int, decision: Decision, options: list[Option], opened: Opened
) -> None:
    pages = -(-len(options) // MENU_LIMIT)
    page = opened.page % pages
    placeholder = say(
        "menu-pick" if len(decision.picks) == 1 else "menu-pick-some",
        least=decision.picks[0],
        most=decision.picks[-1],
    )
    if pages > 1:
        placeholder = say("menu-page", pick=placeholder, page=page + 1, pages=pages)
        label = say("button-more-choices", page=(page + 1) % pages + 1, pages=pages)
        within = [opened.step] if opened.step else []
        controls.turning.append(
            Button(label, action("page", table_id, decision.id, page + 1, *within))
        )
    shown = options[page * MENU_LIMIT : (page + 1) * MENU_LIMIT]
    items = [Item(STEP * o.opens_step + o.id, o.label.text, o.label.detail) for o in shown]
    verb = "pick" if any(option.opens_step for option in shown) else "move"
    controls.rows = [Menu(action(verb, table_id, decision.id), placeholder, items, decision.picks)]


def _style(decision: Decision, choice_id: str) -> Style:
    return "secondary" if choice_id == decision.default else "primary"
