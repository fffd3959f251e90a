"""The saloon in the Frontier mode: hired hands, hunters' cards, and trophies on the wall."""

from collections.abc import Iterator

from games.bantam.content import HIDES, Content
from games.bantam.events import Handled
from games.bantam.formulas import frontier, prices, queries
from games.bantam.rules import inventory, notoriety, stacks
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player


def _can_pay(content: Content, me: Player, hand: str) -> bool:
    return me.goods.count(HIDES) >= content.hands[hand].price


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    if content.scenarios[board.scenario].race == "notoriety":
        yield from ["hangall"] * (board.revision >= 2 and len(me.trophies) > 1)
        yield from (f"hang:{trophy}" for trophy in dict.fromkeys(me.trophies))
    for card in frontier.hunter_cards_for(board, content, me):
        if me.goods.count(HIDES) >= frontier.figures(content).hunter_hides:
            yield f"train:{card}"
    if board.for_hire and len(me.hands) < content.figures.most_hands:
        if _can_pay(content, me, board.for_hire):
            yield f"hire:{board.for_hire}"
        searcher = HIDES in me.goods and queries.is_master(content, me, HIDES)
        if (
            searcher
            and "search" not in board.today.tried
            and stacks.size(board, content, ids.HANDS)
        ):
            yield "search"


async def hangall(table: BantamTable, me: Player) -> None:
    await hang(table, me, *me.trophies)


async def hang(table: BantamTable, me: Player, *trophies: str) -> None:
    value, step = prices.worth(table.content, trophies), table.content.figures.wall_dollars
    for trophy in trophies:
        me.trophies.remove(trophy)
    points = (me.wall + value) // step - me.wall // step
    me.wall += value
    table.tell(Handled(me.seat, "hung", trophies, me.wall))
    notoriety.change(table, me, points)


async def hire(table: BantamTable, me: Player, hand: str) -> None:
    for _ in range(table.content.hands[hand].price):
        inventory.consume(me, HIDES)
    me.hands.append(hand)
    table.tell(Handled(me.seat, "hired", (hand,)))
    if hand == table.state.board.for_hire:
        stacks.next_for_hire(table)
    else:
        stacks.pull(table, ids.HANDS, hand)
    notoriety.record(table, me, "hire")


async def train(table: BantamTable, me: Player, card: str) -> None:
    for _ in range(frontier.figures(table.content).hunter_hides):
        inventory.consume(me, HIDES)
    me.cards.append(card)
    table.tell(Handled(me.seat, "trained", (card,)))
    notoriety.record(table, me, "train")


def _found(table: BantamTable, seat: int) -> list[str]:
    me, waiting = table.state.board.players[seat], table.state.hidden.stacks[ids.HANDS].cards
    return [*(hand for hand in waiting if _can_pay(table.content, me, hand)), ids.NONE]


async def search(table: BantamTable, me: Player) -> None:
    """A master hunter looks through the whole pile, and may hire any of it."""
    table.state.board.today.tried.append("search")
    table.tell(Handled(me.seat, "searched"))
    everyone = len(table.content.hands)
    table.reveal(
        Handled(me.seat, "saw", stacks.look(table, ids.HANDS, me.seat, everyone)), [me.seat]
    )
    hand = await table.ask(me.seat, "search", _found)
    if hand != ids.NONE:
        await hire(table, me, hand)
