"""The record of a finished game, and the replay that checks it."""

import json
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, PositiveInt

from games.core.content import digest_of
from games.core.errors import BadSetup, IllegalMove, RulesError
from games.core.match import Match
from games.core.run import Run
from games.core.setup import OptionValue, find_game, lay_table

T = TypeVar("T")
# Anyone can send a record, and a list of every fault in a large one would not fit in memory.
_Many = Annotated[T, Field(fail_fast=True)]


class Mismatch(Exception):
    """The record is not what its own secret and moves lead to."""


class Told(BaseModel):
    kind: str
    data: dict[str, Any]


class Outcome(BaseModel):
    """What the deal or a move led to."""

    revision: PositiveInt
    told: _Many[list[Told]]
    digest: str
    """Of the whole position, so it covers shuffles that were never shown."""


class Move(Outcome):
    seat: int
    decision: str | None
    """None for an undo."""
    picks: _Many[list[str]]
    by: str


class Record(BaseModel):
    """A stored format: a new field needs a default, and no name may change."""

    format: Literal[1] = 1
    game: str
    players: _Many[list[str]]
    options: _Many[dict[str, OptionValue]]
    characters: _Many[dict[int, str]]
    commitment: str
    secret: str
    join_ids: _Many[list[str]]
    content_digest: str
    deal: Outcome
    moves: _Many[list[Move]]
    winners: _Many[list[int]] | None
    """None if the table was ended early."""
    content: str


def commitment_to(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def seed_from(secret: str, join_ids: Sequence[object]) -> str:
    return sha256(":".join([secret, *map(str, join_ids)]).encode()).hexdigest()


def replay(record: Record) -> Iterator[Match]:
    """Yield the match after the deal and after each move. Raises Mismatch at the first fault."""
    match = _deal(record)
    # A game that was upgraded in mid-play lacks what the new state would have held until then.
    with_digests = record.deal.revision == match.game.revision
    _compare(match, record.deal, "The deal", with_digests)
    yield match
    for number, move in enumerate(record.moves, 1):
        what = f"Move {number} (seat {move.seat}: {' '.join(move.picks) or 'undo'})"
        match.run.revision = move.revision
        try:
            if move.decision is None:
                match.undo(move.seat)
            elif (move.decision, move.seat) in [(d.id, d.seat) for d in match.decisions()]:
                match.choose(move.decision, *move.picks)
            else:
                raise IllegalMove("that seat was not being asked that")
        except (IllegalMove, RulesError) as error:
            raise Mismatch(f"{what} cannot be played: {error}.") from None
        _compare(match, move, what, with_digests)
        yield match
    if record.winners != (list(match.result.winners) if match.result else None):
        raise Mismatch("The winners differ from those that the moves lead to.")


def _deal(record: Record) -> Match:
    game = find_game(record.game)
    if max(step.revision for step in (record.deal, *record.moves)) > game.revision:
        raise BadSetup("That game was played under newer rules. Upgrade Tinstar to check it.")
    if commitment_to(record.secret) != record.commitment:
        raise Mismatch("The secret does not match the hash that the lobby showed.")
    if digest_of(record.content) != record.content_digest:
        raise Mismatch("The content does not match its digest.")
    seed = int(seed_from(record.secret, record.join_ids), 16)
    try:
        edition = game.read_edition(record.content)
        seats, revision = len(record.players), record.deal.revision
        table = lay_table(
            game, seats, seed, record.options, record.characters, edition.content, revision
        )
        return Match(Run(game, table), edition)
    except Exception as error:
        why = error if isinstance(error, BadSetup) else "its content does not suit the game."
        raise Mismatch(f"The deal cannot be made: {why}") from None


def _compare(match: Match, outcome: Outcome, what: str, with_digest: bool) -> None:
    try:
        told = [match.game.load_event(one.kind, json.dumps(one.data)) for one in outcome.told]
    except Exception:
        raise Mismatch(f"{what} differs: the record tells of an impossible event.") from None
    if told != match.events:
        raise Mismatch(f"{what} differs: the record tells other events than the replay gives.")
    if with_digest and outcome.digest != match.digest():
        raise Mismatch(f"{what} differs: it leads to another position than the recorded one.")
