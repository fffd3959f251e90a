"""The standing orders that a player can leave."""

from games.core import Chance, Decision, Order
from games.goat.content import Content
from games.goat.terms import ACCEPT, REFUSE
from games.goat.view import GoatView


def _answer_offer(order_id: str, answer: str) -> Order[GoatView, Content]:
    def pick(view: GoatView, decision: Decision, content: Content, chance: Chance) -> list[str]:
        return [answer] if decision.kind == "accept" else []

    return Order(order_id, pick, group="offer", term=lambda view: str(view.round), once=True)


ORDERS = (_answer_offer("accept-next", ACCEPT), _answer_offer("refuse-next", REFUSE))
