"""What the shops ask, and what the jail takes."""

from collections.abc import Iterable

from games.bantam.content import Content
from games.bantam.content.schema import ShopId
from games.bantam.formulas import frontier, queries
from games.bantam.terms.board import Board, Player

BROWSED = 2
"""How many cards of its pile a shop shows at a time."""


def shop_at(content: Content, place: str) -> ShopId | None:
    plot = content.plots.get(place)
    match plot and plot.building:
        case "saloon" | "gunsmith" | "trader" | "stable" as shop:
            return shop
    return None


def price(board: Board, content: Content, me: Player, thing: str, count: int = 1) -> int:
    """A discount is good for the first of them only."""
    shop = shop_at(content, me.at)
    discount = content.shops[shop].discount if shop and shop in board.today.discounts else 0
    return max(content.prices[thing] - discount, 1) + (count - 1) * content.prices[thing]


def in_hides(content: Content, thing: str) -> int:
    """The price of a hired hand or of a hunter's card, and 0 for anything else."""
    if thing in content.hands:
        return content.hands[thing].price
    return frontier.figures(content).hunter_hides if thing in content.cards else 0


def affordable(board: Board, content: Content, me: Player, thing: str) -> bool:
    trade_in = queries.sale_value(content, me.mount) if thing in content.mounts else 0
    return price(board, content, me, thing) <= me.cash + trade_in


def worth(content: Content, things: Iterable[str]) -> int:
    return sum([queries.sale_value(content, thing) for thing in things])


def assets(board: Board, content: Content, me: Player) -> list[str]:
    """What the jail takes in place of cash, at what a shop would pay for it."""
    gear = queries.weapons(content, me)
    if board.revision < 2:
        gear = [key for key in gear if content.weapons[key].rarity == "standard"]
    elif me.mount:
        gear.append(me.mount)
    held = (*me.goods, *me.trophies, *me.items, *gear)
    return [thing for thing in held if queries.sale_value(content, thing)]


def can_pay_bail(board: Board, content: Content, me: Player) -> bool:
    means = me.cash + me.note + worth(content, assets(board, content, me))
    return means >= content.manual.bail


def on_show(board: Board, content: Content, me: Player) -> list[str]:
    """All that the shop here has out, whether or not this player can afford it."""
    match shop_at(content, me.at):
        case "trader":
            return queries.on_shelves(board, content)
        case "gunsmith":
            return board.stock
        case "saloon":
            lessons = frontier.hunter_cards_for(board, content, me)
            return [*content.drinks, *filter(None, [board.for_hire]), *lessons]
        case "stable" if saddles := frontier.saddles_for(board, content, me):
            return saddles
        case "stable":
            ridden = [player.mount for player in board.players]
            return [key for key in content.mounts if key not in ridden]
    return []
