"""Checks a settled table against what its players clicked and were told."""

from collections import Counter

from bot.screens.actions import parse
from games import Match
from harness.standin.story import events_told_twice, seen_by_all
from harness.standin.table import CHOOSING, controls, decision_of


def audit(ledger, table):
    """Returns how many events the thread has told twice."""
    record, match, moves = ledger.record(table.id), ledger.match(table.id), ledger.moves(table.id)
    where = f"table {table.id} ({record.rules.game})"
    assert record.pause is None and record.status in ("playing", "finished"), f"{where} has stopped"
    _check_moves(where, table, record, moves)
    positions = []
    for move, replayed in replay(record, moves):
        positions.append(((move or record.deal).last_event, seen_by_all(record, replayed)))
    assert replayed.save() == match.save(), f"{where}: its moves give another game"
    _check_prompts(where, table, record, match)
    twice = events_told_twice(table, record, ledger.events(table.id), positions)
    assert twice is not None, f"{where}: the thread has not told the whole story"
    return twice


def _check_moves(where, table, record, moves):
    stored = Counter(
        (record.seats[row.seat].user_id, row.decision, frozenset(row.picks.split()))
        for row in moves
        if row.made_by == "player"
    )

    def tally(clicks):
        return Counter((move.user_id, move.decision, frozenset(move.picks)) for move in clicks)

    acknowledged = tally(move for move in table.moves if move.acknowledged)
    assert not acknowledged - stored, f"{where} lost {list(acknowledged - stored)}"
    assert not stored - tally(table.moves), f"{where} holds a move that nobody made"
    assert len({row.decision for row in moves}) == len(moves), f"{where} took a move twice"
    assert len(moves) == record.moves, f"{where} has miscounted its moves"


def replay(record, moves):
    """Yields None with the deal, and then each move with the match that it leaves."""
    rules = record.rules
    picked = {n: seat.character for n, seat in enumerate(record.seats) if seat.character}
    match = Match.start(rules.game, len(record.seats), int(record.seed, 16), rules.options, picked)
    yield None, match
    for row in moves:
        match.choose(row.decision, *row.picks.split())
        yield row, match


def _check_prompts(where, table, record, match):
    boards = table.boards()
    assert len(boards) == 1, f"{where} is shown {len(boards)} times in its thread"
    assert bool(controls(boards[0], "rematch")) == (match.result is not None), f"{where} is behind"
    decisions = [d for d in match.decisions() if record.seats[d.seat].user_id]
    shown = {int(parse(c["custom_id"]).arguments[0]) for c in controls(boards[0], "pub")}
    assert shown == {d.group for d in decisions if d.public}, f"{where} has the wrong buttons"
    for decision in decisions:
        if decision.blocking:
            hand = table.hand(record.seats[decision.seat].user_id)
            offered = (
                [decision_of(control) for control in controls(hand, *CHOOSING)] if hand else []
            )
            assert decision.id in offered, f"{where}: seat {decision.seat} lacks its prompt"
