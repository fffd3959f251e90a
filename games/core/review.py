"""Looks back on a finished game: the scores over time, and the turns that changed it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from games.core.events import Event, TookBack
from games.core.match import Match
from games.core.record import Record, replay

_TURNING_POINTS = 3
_LEAST_SWING = 0.05


@dataclass
class Turn:
    """One turn, with the standing at its end. The first of a review is the deal."""

    number: int
    events: list[Event]
    chances: list[float]
    scores: list[int]
    view: Any
    """The spectator's, with every secret face up if the game can show that."""


@dataclass
class TurningPoint:
    turn: Turn
    seat: int
    before: float
    after: float


@dataclass
class Review:
    turns: list[Turn]

    @property
    def events(self) -> list[Event]:
        return [event for turn in self.turns for event in turn.events]

    def turning_points(self) -> list[TurningPoint]:
        """The turns in which someone's chances rose most, by the game's own estimate."""
        points = [
            max(
                (
                    TurningPoint(turn, seat, earlier.chances[seat], chance)
                    for seat, chance in enumerate(turn.chances)
                ),
                key=_swing,
            )
            for earlier, turn in pairwise(self.turns)
        ]
        best = sorted(points, key=_swing, reverse=True)[:_TURNING_POINTS]
        return [point for point in points if point in best and _swing(point) >= _LEAST_SWING]


def review(record: Record) -> Review:
    steps = replay(record)
    match = next(steps)
    found, number = Review([_turn(match, 0, [list(match.events)])]), match.turn
    moves: list[list[Event]] = []
    for match in steps:
        if any(isinstance(event, TookBack) for event in match.events):
            # What was taken back never happened. It is the latest move that told anything.
            del moves[-1:]
        elif match.events:
            moves.append(list(match.events))
        if match.turn != number or match.result:
            found.turns.append(_turn(match, number, moves))
            moves, number = [], match.turn
    if moves:
        found.turns.append(_turn(match, number, moves))
    return found


def _turn(match: Match, number: int, moves: list[list[Event]]) -> Turn:
    game, table = match.game, match.run.table
    if match.result is None:
        chances = list(game.estimate(table))
    else:
        winners = match.result.winners
        chances = [float(seat in winners) for seat in table.seats]
    scores = game.guide.scores(table) if game.guide and game.guide.scores else ()
    view = game.guide.face_up(table) if game.guide and game.guide.face_up else match.view(None)
    return Turn(number, [event for told in moves for event in told], chances, list(scores), view)


def _swing(point: TurningPoint) -> float:
    return point.after - point.before
