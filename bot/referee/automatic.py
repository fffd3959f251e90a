"""Moves that nobody clicks: computer players, stand-ins, plans and standing orders."""

import logging
from collections.abc import Sequence

from bot.logs import log_fault
from bot.opponents.search_pool import SearchAnswers, SearchJob
from bot.referee import plans
from bot.referee.transaction import TableTransaction
from games.core import Chance, Decision
from games.core.planner import Planned
from games.core.players import easy_player, random_player
from storage.records import Seat

log = logging.getLogger(__name__)

# The timekeeper plays any beyond these, so that one click never holds the lock for long.
_PLANS_IN_A_COMMIT = 40


def is_pending(transaction: TableTransaction) -> bool:
    return transaction.running and any(
        _computer_plays(transaction, decision) or _planned(transaction, decision)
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
            if answers is not None and _searches(transaction, seat) and decision.id not in answers:
                return _job(transaction, decision.blocking)
            _play_for(transaction, decision, answers.pop(decision.id, None) if answers else None)
            break
        if planned := _planned(transaction, decision):
            plans.play(transaction, decision, planned)
            break
    return None


def play_plans(transaction: TableTransaction) -> None:
    """Plans answer in the commit that asks them, so that nobody is notified or waited for."""
    plans.lapse_orders(transaction)
    for _ in range(_PLANS_IN_A_COMMIT):
        for decision in reversed(transaction.match.decisions() if transaction.running else []):
            if _computer_plays(transaction, decision):
                if not decision.blocking:
                    return  # Its window comes first, and the timekeeper goes on from there.
            elif planned := _planned(transaction, decision):
                plans.play(transaction, decision, planned)
                plans.lapse_orders(transaction)
                break
        else:
            return


def _computer_plays(transaction: TableTransaction, decision: Decision) -> bool:
    seat = transaction.record.seats[decision.seat]
    if not decision.blocking:
        return not seat.present and decision.id not in seat.declined
    return not seat.present or (seat.wait is not None and seat.wait.covered)


def _searches(transaction: TableTransaction, seat: Seat) -> bool:
    """A table that everyone has left has nobody to play well against."""
    is_hard = seat.level == "hard" or seat.stand_in or seat.user_id is not None
    return is_hard and any(other.present for other in transaction.record.seats)


def _job(transaction: TableTransaction, blocking: bool) -> SearchJob:
    """Seats that are asked together share one spell of thought."""
    match = transaction.match
    seeds = {
        decision.id: _seed(transaction, decision)
        for decision in match.decisions()
        if decision.blocking == blocking
        and _computer_plays(transaction, decision)
        and _searches(transaction, transaction.record.seats[decision.seat])
    }
    save = match.save(with_content=match.edition is not transaction.game.edition)
    return SearchJob(transaction.record.id, match.turn, save, seeds)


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


def _planned(transaction: TableTransaction, decision: Decision) -> Planned | None:
    return plans.answer_to(transaction, decision, _seed(transaction, decision))


def _seed(transaction: TableTransaction, decision: Decision) -> str:
    """Tied to the decision, so that weighing it again is not another roll of the dice."""
    return Chance.seeded(f"{transaction.record.seed}:computer:{decision.id}").key


def _will_do(decision: Decision, picks: Sequence[str]) -> bool:
    return decision.allows(picks) if picks else not decision.blocking
