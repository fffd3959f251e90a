"""Decisions made ahead: keeping a player's plans and standing orders, and playing them."""

import logging
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from bot.logs import log_fault
from bot.referee.moves import playing_seat
from bot.referee.person import Person
from bot.referee.transaction import TableTransaction
from bot.text import Refusal
from games.core import Chance, Data, Decision, Order
from games.core.game import AnyGame
from games.core.planner import Draft, Held, Planned, Planner
from storage.records import Seat, TableRecord

log = logging.getLogger(__name__)

NAME_MARKS = [chr(0xE000 + seat) for seat in range(16)]
"""Stand for the players in a stored label, so that it holds no name to be erased."""
_LABELS_KEPT = 4


def planner_for(game: AnyGame, content: Data, view: Any, seat: Seat) -> Planner:
    held = {key: Held.model_validate(stored) for key, stored in seat.plans.items()}
    return Planner(game, content, view, held, seat.orders)


def suggestion_seed(record: TableRecord, number: int) -> str:
    """Secret, or rivals could work the suggestions out. It lasts until the seat's next move."""
    return Chance.seeded(f"{record.seed}:plans:{number}:{record.seats[number].acted_at_event}").key


def fingerprint(draft: Draft) -> str:
    """A button carries it, so that a tap accepts only what its screen showed."""
    return sha256(repr((draft.plan.id, draft.picks, draft.basis)).encode()).hexdigest()[:10]


def accept(transaction: TableTransaction, person: Person, *shown: str) -> None:
    """Keep the plans that have these fingerprints, as they are filled in. With none, keep all
    that are on offer."""
    number = playing_seat(transaction, person)
    planner, seed = _planner(transaction, number), suggestion_seed(transaction.record, number)
    if shown:
        drafts = [draft for draft in planner.drafts(seed) if fingerprint(draft) in shown]
        if len(drafts) != len(shown):
            raise Refusal("plan-outdated")
    else:
        drafts = planner.offer(seed)
    if fresh := [draft for draft in drafts if not draft.in_force]:
        _keep(transaction, number, planner, fresh)


def skip(transaction: TableTransaction, person: Person) -> None:
    seat = transaction.record.seats[playing_seat(transaction, person)]
    seat.plans_skipped_at = seat.acted_at_event


def change(
    transaction: TableTransaction, person: Person, plan_id: str, case: str, picks: Sequence[str]
) -> None:
    number, planner, draft = _draft(transaction, person, plan_id)
    try:
        draft.change(case, picks)
    except ValueError:
        raise Refusal("plan-outdated") from None
    _keep(transaction, number, planner, [draft])


def stop(transaction: TableTransaction, person: Person, plan_id: str | None = None) -> None:
    """Stop one plan, or all. Its answers are remembered for the next time."""
    number = playing_seat(transaction, person)
    planner = _planner(transaction, number)
    planner.stop(planner.held if plan_id is None else [plan_id])
    _store(transaction, number, planner)
    skip(transaction, person)


def set_orders(transaction: TableTransaction, person: Person, order_ids: Sequence[str]) -> None:
    """Replace a seat's standing orders."""
    number, game = playing_seat(transaction, person), transaction.game
    seat, planner = transaction.record.seats[number], _planner(transaction, number)
    orders = [order for order in game.orders if order.id in order_ids]
    if len(orders) != len(order_ids):
        raise Refusal("bad-setting")
    # Picking an order in place of another of its group is a change of mind, not a conflict.
    fresh = [order.group for order in orders if order.id not in seat.orders]
    if len(set(fresh)) != len(fresh):
        raise Refusal("orders-conflict")
    seat.orders = {
        order.id: order.term(planner.view) if order.term else None
        for order in orders
        if order.id not in seat.orders or order.group not in fresh
    }
    planner.stop([plan.id for plan in game.plans if set(fresh) & set(plan.replaces)])
    _store(transaction, number, planner)
    transaction.mark_active()


def answer_to(transaction: TableTransaction, decision: Decision, seed: str) -> Planned | None:
    seat = transaction.record.seats[decision.seat]
    if not (seat.plans or seat.orders):
        return None
    try:
        return _planner(transaction, decision.seat).answer(decision, Chance.seeded(seed))
    except Exception as error:  # Its player is asked, which is always safe.
        log_fault(log, "A plan failed", error, transaction.record.id)
        return None


def play(transaction: TableTransaction, decision: Decision, planned: Planned) -> None:
    number, game = decision.seat, transaction.game
    seat, planner = transaction.record.seats[number], _planner(transaction, number)
    words = game.words(NAME_MARKS, planner.content, seat.language)
    for choice in decision.choices:
        if choice.id in planned.picks:
            label = game.voice.label(planner.view, decision, choice, words).text
            earlier = [other for other in seat.planned if other != label]
            seat.planned = [*earlier, label][-_LABELS_KEPT:]
    transaction.answer(decision, planned.picks, "order")
    if planned.source.once and isinstance(planned.source, Order):
        del seat.orders[planned.source.id]
    planner.spend(planned)
    _store(transaction, number, planner)


def lapse_orders(transaction: TableTransaction) -> None:
    for number, seat in enumerate(transaction.record.seats):
        if seat.orders:
            view = transaction.match.view(number)
            seat.orders = {
                order.id: seat.orders[order.id]
                for order in transaction.game.orders
                if order.id in seat.orders
                and (order.term is None or order.term(view) == seat.orders[order.id])
            }


def _planner(transaction: TableTransaction, number: int) -> Planner:
    match, seat = transaction.match, transaction.record.seats[number]
    return planner_for(match.game, match.edition.content, match.view(number), seat)


def _draft(
    transaction: TableTransaction, person: Person, plan_id: str
) -> tuple[int, Planner, Draft]:
    number = playing_seat(transaction, person)
    planner = _planner(transaction, number)
    for draft in planner.drafts(suggestion_seed(transaction.record, number)):
        if draft.plan.id == plan_id:
            return number, planner, draft
    raise Refusal("plan-outdated")


def _keep(
    transaction: TableTransaction, number: int, planner: Planner, drafts: Sequence[Draft]
) -> None:
    for draft in drafts:
        planner.keep(draft, transaction.match.decisions())
        for order in transaction.game.orders:
            if order.group in draft.plan.replaces:
                transaction.record.seats[number].orders.pop(order.id, None)
    _store(transaction, number, planner)
    transaction.mark_active()


def _store(transaction: TableTransaction, number: int, planner: Planner) -> None:
    stored = {key: held.model_dump(mode="json") for key, held in planner.held.items()}
    transaction.record.seats[number].plans = stored
