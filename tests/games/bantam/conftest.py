import pytest

from games.core.table import Table
from harness.rig import load_dice


@pytest.fixture
def dice(monkeypatch):
    """The next rolls: add to it with `+=`. A test that leaves one unrolled fails."""
    left = load_dice(monkeypatch)
    yield left
    assert not left, f"never rolled: {left}"


@pytest.fixture
def unshuffled(monkeypatch):
    """Combat decks stay in order, so a fighter's first four cards are their hand."""
    monkeypatch.setattr(Table, "shuffle", lambda table, pile: None)
