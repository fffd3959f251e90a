"""Buttons and menus, generated from a decision."""

from dataclasses import dataclass

from bot.referee.snapshot import TableSnapshot
from bot.screens.actions import action
from bot.screens.screen import BUTTONS_IN_A_ROW, MENU_LIMIT, Button, Item, Menu, Row, Style
from bot.text import say
from bot.text.names import literal
from games.core import Decision, Label


@dataclass
class Controls:
    lines: list[str]
    row: Row
    paging: list[Button]


def explained(label: Label) -> str:
    title = f"**{literal(label.text)}**"
    return say("explained", title=title, detail=literal(label.detail)) if label.detail else title


def labels(snapshot: TableSnapshot, decision: Decision) -> dict[str, Label]:
    view, voice = snapshot.views[decision.seat], snapshot.game.voice
    return {c.id: voice.label(view, decision, c, snapshot.plain) for c in decision.choices}


def private_controls(snapshot: TableSnapshot, decision: Decision, page: int = 0) -> Controls:
    table_id, named = snapshot.record.id, labels(snapshot, decision)
    lines = [snapshot.game.voice.prompt(snapshot.views[decision.seat], decision, snapshot.words)]
    distinct = len({label.text for label in named.values()}) == len(named)
    if decision.picks[-1] == 1 and distinct and len(named) <= BUTTONS_IN_A_ROW:
        lines += [f"- {explained(label)}" for label in named.values() if label.detail]
        buttons = [
            Button(label.text, action("move", table_id, decision.id, pick), _style(decision, pick))
            for pick, label in named.items()
        ]
        return Controls(lines, buttons, [])
    pages = -(-len(named) // MENU_LIMIT)
    page %= pages
    items = [Item(choice, label.text, label.detail) for choice, label in named.items()]
    placeholder = say(
        "menu-pick" if len(decision.picks) == 1 else "menu-pick-some",
        least=decision.picks[0],
        most=decision.picks[-1],
    )
    paging = []
    if pages > 1:
        placeholder = say("menu-page", pick=placeholder, page=page + 1, pages=pages)
        label = say("button-more-choices", page=(page + 1) % pages + 1, pages=pages)
        paging.append(Button(label, action("page", table_id, decision.id, page + 1)))
    shown = items[page * MENU_LIMIT : (page + 1) * MENU_LIMIT]
    menu = Menu(action("move", table_id, decision.id), placeholder, shown, decision.picks)
    return Controls(lines, menu, paging)


def public_controls(snapshot: TableSnapshot) -> tuple[list[str], list[Button]]:
    """One button for each public choice, however many seats are being asked."""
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


def _style(decision: Decision, choice_id: str) -> Style:
    return "secondary" if choice_id == decision.default else "primary"
