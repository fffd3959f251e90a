import pytest

from games.core import Table


class Dice:
    """Loads the dice: with given faces, or so that one side of a fight wins."""

    def __init__(self):
        self.coming = []

    def load(self, *faces):
        self.coming += faces

    def force(self, attacker_wins):
        self.coming += (max, min) if attacker_wins else (min, max)


@pytest.fixture
def dice(monkeypatch):
    loaded, fair = Dice(), Table.roll

    def roll(table, faces):
        result = fair(table, faces)
        if loaded.coming:
            wanted = loaded.coming.pop(0)
            result = wanted(faces) if callable(wanted) else wanted
            assert result in faces, f"{result} is not a face of {faces}"
        return result

    monkeypatch.setattr(Table, "roll", roll)
    yield loaded
    assert not loaded.coming, "fewer dice were rolled than the test expected"
