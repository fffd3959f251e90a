"""The standing orders that a player can leave. Each fires whatever their hand holds."""

from collections.abc import Callable

from games.core import Chance, Decision, Order
from games.deadwood.content import Content
from games.deadwood.view import DeadwoodView

# Choices of cards run from the weakest gun to the strongest, and passing comes before any offer.
_FIRST, _LAST = 0, -1


def _until_my_turn(view: DeadwoodView) -> str:
    assert view.seat is not None
    return str(view.players[view.seat].turns)


def _order(
    order_id: str, kind: str, index: int, term: Callable[[DeadwoodView], str] | None = None
) -> Order[DeadwoodView, Content]:
    def pick(view: DeadwoodView, decision: Decision, content: Content, chance: Chance) -> list[str]:
        return [decision.choices[index].id] if decision.kind == kind else []

    return Order(order_id, pick, group=kind, term=term)


ORDERS = (
    _order("no-holsters", "holster", _FIRST, _until_my_turn),
    _order("never-holsters", "holster", _FIRST),
    _order("defend-weakest", "defend", _FIRST),
    _order("defend-strongest", "defend", _LAST),
    _order("heist-weakest", "heist", _FIRST),
    _order("heist-strongest", "heist", _LAST),
)
