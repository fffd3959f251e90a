"""Moves that nobody clicks: computer players, stand-ins and standing orders."""

import logging
from collections.abc import Sequence
from typing import Any

from bot.logs import log_fault
from bot.opponents.search_pool import Puzzle, Thoughts
from bot.referee.transaction import Sitting
from games.core import Chance, Decision, Order
from games.core.players import easy_player, random_player
from storage.records import Seat

log = logging.getLogger(__name__)


def is_pending(table: Sitting) -> bool:
    return table.running and any(
        _computer_plays(table, decision) or _order_for(table, decision)
        for decision in table.match.decisions()
    )


def play_one(table: Sitting, thoughts: Thoughts | None) -> Puzzle | None:
    """Make one move, or return what must first be thought out, away from the table's lock.

    A thought is removed as it is used. With None for `thoughts`, hard players move as easy ones.
    """
    # Windows come last in the list, and get their chance before the game moves on.
    for decision in reversed(table.match.decisions()):
        seat = table.record.seats[decision.seat]
        if _computer_plays(table, decision):
            if thoughts is not None and _is_hard(seat) and decision.id not in thoughts:
                return _puzzle(table, decision.blocking)
            _play_for(table, decision, thoughts.pop(decision.id, None) if thoughts else None)
            break
        if found := _order_for(table, decision):
            order, picks = found
            table.answer(decision, picks, "order")
            if order.once:
                del seat.orders[order.id]
            break
    return None


def lapse_orders(table: Sitting) -> None:
    for number, seat in enumerate(table.record.seats):
        if seat.orders:
            view = table.match.view(number)
            seat.orders = {
                order.id: seat.orders[order.id]
                for order in table.game.orders
                if order.id in seat.orders
                and (order.term is None or order.term(view) == seat.orders[order.id])
            }


def _computer_plays(table: Sitting, decision: Decision) -> bool:
    seat = table.record.seats[decision.seat]
    if not decision.blocking:
        return not seat.present and decision.id not in seat.declined
    return not seat.present or (seat.wait is not None and seat.wait.covered)


def _is_hard(seat: Seat) -> bool:
    return seat.level == "hard" or seat.stand_in or seat.user_id is not None


def _puzzle(table: Sitting, blocking: bool) -> Puzzle:
    """Seats that are asked together share one spell of thought."""
    match = table.match
    seeds = {
        decision.id: _seed(table, decision)
        for decision in match.decisions()
        if decision.blocking == blocking
        and _computer_plays(table, decision)
        and _is_hard(table.record.seats[decision.seat])
    }
    return Puzzle(match.save(with_content=match.edition is not table.game.edition), seeds)


def _play_for(table: Sitting, decision: Decision, picks: Sequence[str] | None) -> None:
    seat, match = table.record.seats[decision.seat], table.match
    chance = Chance.seeded(_seed(table, decision))
    # Someone may have used a window while the computer was thinking, and changed its choices.
    if picks is None or not _will_do(decision, picks):
        try:
            picks = easy_player(match, decision, chance)
            if not _will_do(decision, picks):
                raise ValueError("an illegal answer")
        except Exception as error:  # A bad guess is better than a stalled table.
            log_fault(log, "The computer player failed", error, table.record.id)
            picks = random_player(match, decision, chance)
    if picks:
        table.answer(decision, picks, "clock" if seat.present else "computer")
    else:
        still_open = {other.id for other in match.decisions()}
        seat.declined = [*(one for one in seat.declined if one in still_open), decision.id]


def _order_for(table: Sitting, decision: Decision) -> tuple[Order[Any, Any], Sequence[str]] | None:
    match, held = table.match, table.record.seats[decision.seat].orders
    for order in table.game.orders:
        if order.id in held:
            chance = Chance.seeded(_seed(table, decision))
            picks = order.answer(match.view(decision.seat), decision, match.edition.content, chance)
            if picks and _will_do(decision, picks):
                return order, picks
    return None


def _seed(table: Sitting, decision: Decision) -> str:
    """Tied to the decision, so that weighing it again is not another roll of the dice."""
    return Chance.seeded(f"{table.record.seed}:computer:{decision.id}").key


def _will_do(decision: Decision, picks: Sequence[str]) -> bool:
    if not picks:
        return not decision.blocking
    offered = {choice.id for choice in decision.choices}
    return len(offered.intersection(picks)) == len(picks) and len(picks) in decision.picks
