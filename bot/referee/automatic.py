"""Moves that nobody clicks: computer players, stand-ins and standing orders."""

import logging
from collections.abc import Sequence
from typing import Any

from bot.logs import log_fault
from bot.opponents.search_pool import SearchAnswers, SearchJob
from bot.referee.transaction import TableTransaction
from games.core import Chance, Decision, Order
from games.core.players import easy_player, random_player
from storage.records import Seat

log = logging.getLogger(__name__)


def is_pending(transaction: TableTransaction) -> bool:
    return transaction.running and any(
        _computer_plays(transaction, decision) or _order_for(transaction, decision)
        for decision in transaction.match.decisions()
    )


def play_one(transaction: TableTransaction, answers: SearchAnswers | None) -> SearchJob | None:
    """Make one move, or return what must first be thought out, away from the table's lock.

    A thought is removed as it is used. With None for `answers`, hard players move as easy ones.
    """
    # Windows come last in the list, and get their chance before the game moves on.
    for decision in reversed(transaction.match.decisions()):
        seat = transaction.record.seats[decision.seat]
        if _computer_plays(transaction, decision):
            if answers is not None and _is_hard(seat) and decision.id not in answers:
                return _job(transaction, decision.blocking)
            _play_for(transaction, decision, answers.pop(decision.id, None) if answers else None)
            break
        if found := _order_for(transaction, decision):
            order, picks = found
            transaction.answer(decision, picks, "order")
            if order.once:
                del seat.orders[order.id]
            break
    return None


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


def _computer_plays(transaction: TableTransaction, decision: Decision) -> bool:
    seat = transaction.record.seats[decision.seat]
    if not decision.blocking:
        return not seat.present and decision.id not in seat.declined
    return not seat.present or (seat.wait is not None and seat.wait.covered)


def _is_hard(seat: Seat) -> bool:
    return seat.level == "hard" or seat.stand_in or seat.user_id is not None


def _job(transaction: TableTransaction, blocking: bool) -> SearchJob:
    """Seats that are asked together share one spell of thought."""
    match = transaction.match
    seeds = {
        decision.id: _seed(transaction, decision)
        for decision in match.decisions()
        if decision.blocking == blocking
        and _computer_plays(transaction, decision)
        and _is_hard(transaction.record.seats[decision.seat])
    }
    return SearchJob(match.save(with_content=match.edition is not transaction.game.edition), seeds)


def _play_for(
    transaction: TableTransaction, decision: Decision, picks: Sequence[str] | None
) -> None:
    seat, match = transaction.record.seats[decision.seat], transaction.match
    chance = Chance.seeded(_seed(transaction, decision))
    # Someone may have used a window while the computer was thinking, and changed its choices.
    if picks is None or not _will_do(decision, picks):
        try:
            picks = easy_player(match, decision, chance)
            if not _will_do(decision, picks):
                raise ValueError("an illegal answer")
        except Exception as error:  # A bad guess is better than a stalled table.
            log_fault(log, "The computer player failed", error, transaction.record.id)
            picks = random_player(match, decision, chance)
    if picks:
        transaction.answer(decision, picks, "clock" if seat.present else "computer")
    else:
        still_open = {other.id for other in match.decisions()}
        seat.declined = [*(one for one in seat.declined if one in still_open), decision.id]


def _order_for(
    transaction: TableTransaction, decision: Decision
) -> tuple[Order[Any, Any], Sequence[str]] | None:
    match, held = transaction.match, transaction.record.seats[decision.seat].orders
    for order in transaction.game.orders:
        if order.id in held:
            chance = Chance.seeded(_seed(transaction, decision))
            picks = order.answer(match.view(decision.seat), decision, match.edition.content, chance)
            if picks and _will_do(decision, picks):
                return order, picks
    return None


def _seed(transaction: TableTransaction, decision: Decision) -> str:
    """Tied to the decision, so that weighing it again is not another roll of the dice."""
    return Chance.seeded(f"{transaction.record.seed}:computer:{decision.id}").key


def _will_do(decision: Decision, picks: Sequence[str]) -> bool:
    if not picks:
        return not decision.blocking
    offered = {choice.id for choice in decision.choices}
    return len(offered.intersection(picks)) == len(picks) and len(picks) in decision.picks
