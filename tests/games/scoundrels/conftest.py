import pytest

from games.scoundrels.rules import shortcuts


@pytest.fixture
def every_question(monkeypatch):
    """Asks even about free money, so that a test can see each card being offered."""
    monkeypatch.setattr(shortcuts, "may_want_no_money", lambda act: True)
