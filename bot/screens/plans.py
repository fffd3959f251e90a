"""Plans and standing orders: the offer that ends a visit, the list of them, and one plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from textwrap import shorten

from bot.referee.plans import NAME_MARKS, fingerprint, planner_for
from bot.referee.snapshot import TableSnapshot
from bot.screens.actions import action
from bot.screens.screen import ROW_LIMIT, Button, Item, Menu, Row, Screen, blocks, button_rows
from bot.screens.status import table_name
from bot.text import say
from bot.text.names import literal
from games.core import Case, Label
from games.core.planner import Draft, Planner
from storage.records import Seat

ASK = "?"
"""The value of "Ask me" in a menu. No game's id can be this."""
_CASES_A_PAGE = ROW_LIMIT - 1
_LONGEST_ITEM = 100


@dataclass(frozen=True)
class Offer:
    lines: Sequence[str] = ()
    rows: Sequence[Row] = ()


def offer(snapshot: TableSnapshot) -> Offer:
    """Empty, but at a slow table for a player who has nothing left to answer."""
    record = snapshot.record
    if record.rules.pace == "live" or _seat(snapshot).wait or not (planner := _planner(snapshot)):
        return Offer()
    seat = _seat(snapshot)
    if seat.plans_skipped_at == seat.acted_at_event:
        return Offer()
    if not (drafts := planner.offer(snapshot.suggestion_seed)):
        return Offer([say("plan-ready")] if _holds_any(planner) else [])
    # Plans that the player has made before are renewed with one tap. A new one is asked alone.
    drafts = [draft for draft in drafts if draft.plan.id in seat.plans] or drafts[:1]
    use = action("plan", record.id, *map(fingerprint, drafts))
    row = [
        Button(say("button-plan-use" if len(drafts) == 1 else "button-plans-use"), use, "primary"),
        Button(say("button-plan-change"), action("plan-open", record.id, drafts[0].plan.id)),
        Button(say("button-plan-skip"), action("plan-skip", record.id)),
    ]
    lines = [line for draft in drafts for line in _summary(snapshot, draft)]
    return Offer([say("plan-offer" if seat.plans else "plan-first-time"), *lines], [row])


def done_lines(snapshot: TableSnapshot) -> list[str]:
    """What was answered in the player's place since their own last move."""
    if snapshot.seat is None or not (labels := _seat(snapshot).planned):
        return []
    names = {ord(m): seat.name for m, seat in zip(NAME_MARKS, snapshot.record.seats, strict=False)}
    answers = [f"**{literal(label.translate(names))}**" for label in labels]
    return [say("plan-answered", answers=say.join(answers))]


def button(snapshot: TableSnapshot) -> Button | None:
    game, record = snapshot.game, snapshot.record
    if (game.plans or game.orders) and _seat(snapshot).present and record.is_open:
        return Button(say("button-plans"), action("orders", record.id))
    return None


def plans_screen(snapshot: TableSnapshot) -> Screen:
    record, held, planner = snapshot.record, _seat(snapshot).orders, _planner(snapshot)
    lines, buttons = [say("plans-help")], []
    for draft in planner.drafts(snapshot.suggestion_seed) if planner else ():
        name = snapshot.plain(f"plan-{draft.plan.id}.short")
        lines.append(say("plan-listed", plan=name, state=_state(snapshot, draft)))
        buttons.append(Button(name, action("plan-page", record.id, draft.plan.id, 0), "primary"))
    if planner and _holds_any(planner):
        buttons.append(Button(say("button-plans-stop"), action("plan-stop", record.id)))
    rows = button_rows([*buttons, _to_hand(snapshot)])
    items = []
    for order in snapshot.game.orders:
        label = snapshot.plain.label(f"order-{order.id}")
        items.append(Item(order.id, label.text, label.detail, order.id in held))
    if items:
        picks = range(len(items) + 1)
        rows.insert(0, Menu(action("set-orders", record.id), say("menu-orders"), items, picks))
        lines += ["", say("orders-help"), say("orders-held", count=len(held))]
        lines += [f"- {item.label}" for item in items if item.chosen]
    return Screen(say("plans-title", table=table_name(record)), blocks(lines), rows)


def plan_screen(snapshot: TableSnapshot, plan_id: str, page: int = 0) -> Screen:
    """One plan, with a menu for each case. If it cannot be made now, the list of plans."""
    table, planner = snapshot.record.id, _planner(snapshot)
    drafts = planner.drafts(snapshot.suggestion_seed) if planner else []
    ids = [draft.plan.id for draft in drafts]
    if plan_id not in ids:
        return plans_screen(snapshot)
    draft, following = drafts[ids.index(plan_id)], ids[(ids.index(plan_id) + 1) % len(ids)]
    pages = ceil(len(draft.cases) / _CASES_A_PAGE)
    page %= pages
    cases = draft.cases[page * _CASES_A_PAGE :][:_CASES_A_PAGE]
    use = action("plan-use", table, plan_id, fingerprint(draft))
    buttons = [
        Button(say("button-plan-stop"), action("plan-stop", table, plan_id))
        if draft.in_force
        else Button(say("button-plan-use"), use, "primary")
    ]
    if pages > 1:
        label = say("button-plan-page", page=page + 1, pages=pages)
        buttons.append(Button(label, action("plan-page", table, plan_id, page + 1)))
    if following != plan_id:
        label = snapshot.plain(f"plan-{following}.short")
        buttons.append(Button(label, action("plan-page", table, following, 0)))
    buttons += [Button(say("button-plans"), action("plan-list", table)), _to_hand(snapshot)]
    # A closed menu shows one pick whole, and cuts several short.
    menus_say_all = pages == 1 and not any(case.several for case in cases)
    lines = [_question(snapshot, draft)] if menus_say_all else _summary(snapshot, draft)
    lines.append(say("plan-state", state=_state(snapshot, draft)))
    menus = [_menu(snapshot, draft, case, page) for case in cases]
    title = say("plans-title", table=table_name(snapshot.record))
    return Screen(title, blocks(lines), [*menus, buttons])


def _menu(snapshot: TableSnapshot, draft: Draft, case: Case, page: int) -> Menu:
    title, picks = _title(snapshot, draft, case), draft.picks[case.id]
    labels = {answer: _label(snapshot, draft, case, answer) for answer in case.answers}
    if case.may_ask and not case.several:
        labels[ASK], picks = Label(say("plan-ask")), picks or (ASK,)
    items = []
    for answer, label in labels.items():
        # A menu shows its picks in place of its title, so each pick repeats the title.
        room = max(_LONGEST_ITEM - len(say("plan-line", case="", answers=label.text)), 1)
        text = say("plan-line", case=shorten(title, room, placeholder="…"), answers=label.text)
        items.append(Item(answer, text, label.detail, answer in picks))
    counts = range(len(items) + 1) if case.several else range(1, 2)
    changing = action("plan-set", snapshot.record.id, draft.plan.id, case.id, page)
    return Menu(changing, title, items, counts)


def _summary(snapshot: TableSnapshot, draft: Draft) -> list[str]:
    lines = []
    for case in draft.cases:
        if picks := draft.picks[case.id]:
            answers = ", ".join(_label(snapshot, draft, case, pick).text for pick in picks)
            title = _title(snapshot, draft, case)
            lines.append("- " + say("plan-line", case=literal(title), answers=literal(answers)))
    return [_question(snapshot, draft), *(lines or [say("plan-empty")])]


def _question(snapshot: TableSnapshot, draft: Draft) -> str:
    return f"**{snapshot.plain(f'plan-{draft.plan.id}')}**"


def _state(snapshot: TableSnapshot, draft: Draft) -> str:
    stored = _seat(snapshot).plans.get(draft.plan.id)
    return "on" if draft.in_force else "lapsed" if stored and not stored["spent"] else "off"


def _title(snapshot: TableSnapshot, draft: Draft, case: Case) -> str:
    say_case, view = snapshot.game.voice.plan_case, snapshot.views[snapshot.seat]
    assert say_case
    return say_case(view, draft.plan.id, case.id, snapshot.plain)


def _label(snapshot: TableSnapshot, draft: Draft, case: Case, answer: str) -> Label:
    say_answer, view = snapshot.game.voice.plan_answer, snapshot.views[snapshot.seat]
    assert say_answer
    return say_answer(view, draft.plan.id, case.id, answer, snapshot.plain)


def _holds_any(planner: Planner) -> bool:
    return not all(plan.spent for plan in planner.held.values())


def _to_hand(snapshot: TableSnapshot) -> Button:
    return Button(say("button-hand"), action("hand", snapshot.record.id))


def _seat(snapshot: TableSnapshot) -> Seat:
    assert snapshot.seat is not None
    return snapshot.record.seats[snapshot.seat]


def _planner(snapshot: TableSnapshot) -> Planner | None:
    """None unless this is the screen of someone who is playing."""
    if snapshot.seat is None or not snapshot.decisions or not _seat(snapshot).present:
        return None
    view = snapshot.views[snapshot.seat]
    return planner_for(snapshot.game, snapshot.content, view, _seat(snapshot))
