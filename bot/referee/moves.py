"""A player's own moves: answers and undo."""

from collections.abc import Sequence

from bot.referee.person import Person
from bot.referee.transaction import TableTransaction
from bot.text import Refusal, words_of
from bot.text.names import marked
from games import IllegalMove
from games.core import Decision
from storage.records import Answered


def answer(
    transaction: TableTransaction, person: Person, decision_id: str, picks: Sequence[str]
) -> None:
    """Answer from a private screen."""
    seat = playing_seat(transaction, person)
    for decision in transaction.match.decisions():
        if decision.id == decision_id and decision.seat == seat:
            _choose(transaction, decision, picks)
            return
    past = [
        entry for entry in transaction.record.seats[seat].answered if entry.decision == decision_id
    ]
    raise _already_answered(past) or Refusal("stale")


def answer_in_public(
    transaction: TableTransaction, person: Person, group: int, kind: str, choice: str
) -> None:
    """Answer with a button on the table, which serves every seat that is being asked."""
    seat, match = playing_seat(transaction, person), transaction.match
    asked = [decision for decision in match.decisions() if decision.group == group]
    for decision in asked:
        if decision.seat == seat:
            _choose(transaction, decision, [choice])
            return
    past = [entry for entry in transaction.record.seats[seat].answered if entry.group == group]
    if refusal := _already_answered(past):
        raise refusal
    names = [marked(other.name) for other in transaction.record.seats]
    words = words_of(transaction.game, names, match.edition.content)
    explain = transaction.game.voice.refusal
    if explain and (reason := explain(match.view(seat), kind, match.window_subject(group), words)):
        raise Refusal("by-rule", reason=reason)
    if asked:
        raise Refusal("not-yours", players=words.seats(decision.seat for decision in asked))
    raise Refusal("stale")


def can_undo(transaction: TableTransaction, seat: int) -> bool:
    return (
        transaction.running and transaction.record.undoable > 0 and transaction.match.can_undo(seat)
    )


def undo(transaction: TableTransaction, person: Person, moves: int | None = None) -> None:
    """`moves` is how many had been made when the button was drawn, so that it works once."""
    seat = playing_seat(transaction, person)
    if not can_undo(transaction, seat):
        raise Refusal("cannot-undo")
    if moves not in (None, transaction.record.moves):
        raise Refusal("stale")
    transaction.undo(seat)


def playing_seat(transaction: TableTransaction, person: Person) -> int:
    transaction.require_started()
    seat = transaction.seat_of(person)
    transaction.require_running()
    if transaction.record.seats[seat].stand_in:
        raise Refusal("stand-in")
    return seat


def _choose(transaction: TableTransaction, decision: Decision, picks: Sequence[str]) -> None:
    try:
        transaction.answer(decision, picks, "player")
    except IllegalMove:
        raise Refusal("illegal") from None


def _already_answered(past: list[Answered]) -> Refusal | None:
    return Refusal(f"answered-by-{past[-1].by}") if past else None
