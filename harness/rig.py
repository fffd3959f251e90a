"""Sets up positions and scripts answers, for tests of the rules."""

from games import CATALOG, Match
from games.core.run import Run
from games.core.setup import lay_table
from games.core.table import Table


def rigged(game, seats, arrange, *, options=None, characters=None, seed=0, edition=None):
    """A match whose first turn begins after `arrange(table)` has changed the state."""
    spec = CATALOG[game]
    edition = edition or spec.edition
    table = lay_table(spec, seats, seed, options or {}, characters or {}, edition.content)
    arrange(table)
    return Match(Run(spec, table), edition)


def table_of(match):
    return match.run.table


def state_of(match):
    return match.run.table.state


def pending(match, seat=None, kind=None):
    """The first open decision, or the first of that seat or kind."""
    found = [d for d in match.decisions() if seat in (None, d.seat) and kind in (None, d.kind)]
    assert found, f"open instead: {[(d.seat, d.kind) for d in match.decisions()]}"
    return found[0]


def offered(match, seat=None, kind=None):
    return [choice.id for choice in pending(match, seat, kind).choices]


def answer(match, seat, kind, *picks):
    """Answer a decision that must be open, and return the events that followed."""
    match.choose(pending(match, seat, kind).id, *map(str, picks))
    return match.events


def load_dice(monkeypatch, *results):
    """Make the next rolls come up as given. Returns the list of those not yet used."""
    left, fair = list(results), Table.roll

    def roll(table, faces):
        result = fair(table, faces)
        if left:
            result = left.pop(0)
            assert result in faces, f"{result} is not a face of {faces}"
        return result

    monkeypatch.setattr(Table, "roll", roll)
    return left
