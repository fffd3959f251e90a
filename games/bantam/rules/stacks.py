"""The shops' face-down piles, and who has seen which card in them."""

from games.bantam.content import Content
from games.bantam.events import Stocked
from games.bantam.formulas import queries
from games.bantam.rules import inventory
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player


def size(board: Board, content: Content, name: str) -> int:
    """How many cards a pile has, worked out from those that are elsewhere."""
    if name == ids.MOUNTS:
        return len(content.mounts) - sum(bool(player.mount) for player in board.players)
    if name == ids.HANDS:
        hired = sum(len(player.hands) for player in board.players)
        return len(content.hands) - hired - 1 if board.for_hire else 0
    legendary = len(content.legendaries)
    owned = sum(len(queries.weapons(content, player)) for player in board.players)
    return len(content.weapons) - legendary + content.manual.legendaries - owned - len(board.stock)


def draw(table: BantamTable, name: str, count: int = 1) -> list[str]:
    stack = table.state.hidden.stacks[name]
    del stack.seen[:count]
    return table.draw(stack.cards, count)


def pull(table: BantamTable, name: str, card: str) -> None:
    stack = table.state.hidden.stacks[name]
    index = stack.cards.index(card)
    del stack.cards[index], stack.seen[index]


def bury(table: BantamTable, name: str, card: str) -> None:
    """Put a card that everyone has seen at the bottom."""
    stack = table.state.hidden.stacks[name]
    stack.cards.append(card)
    stack.seen.append((1 << len(table.seats)) - 1)


def look(table: BantamTable, name: str, seat: int, count: int) -> tuple[str, ...]:
    stack = table.state.hidden.stacks[name]
    stack.seen[:count] = [seen | 1 << seat for seen in stack.seen[:count]]
    return tuple(stack.cards[:count])


def rotate(table: BantamTable, name: str, count: int) -> None:
    """Move the top cards to the bottom, still face down."""
    stack = table.state.hidden.stacks[name]
    stack.cards = stack.cards[count:] + stack.cards[:count]
    stack.seen = stack.seen[count:] + stack.seen[:count]


def fill_stock(table: BantamTable) -> list[str]:
    stock = table.state.board.stock
    drawn = draw(table, ids.RACK, table.content.manual.stock - len(stock))
    stock += drawn
    return drawn


def next_for_hire(table: BantamTable) -> None:
    drawn = draw(table, ids.HANDS)
    table.state.board.for_hire = drawn[0] if drawn else ""
    if drawn:
        table.tell(Stocked(tuple(drawn)))


def change_mount(table: BantamTable, me: Player, mount: str) -> None:
    """Take a mount, or none. Any other goes back to the stable."""
    if me.mount:
        bury(table, ids.MOUNTS, me.mount)
    ride(table, me, mount)
    inventory.shed_excess(table, me)


def ride(table: BantamTable, me: Player, mount: str) -> None:
    """In Frontier, a mount's combat card comes and goes with it."""
    content = table.content
    if content.frontiers[table.state.board.scenario]:
        old, new = (content.mounts[key].card if key else "" for key in (me.mount, mount))
        me.cards = [card for card in me.cards if card not in (old, new)] + [new] * bool(new)
    me.mount = mount
