"""The effects of events that take a choice: which resource, which trade, which rival."""

from games.bantam.content import Content
from games.bantam.content.schema import Effect
from games.bantam.events import Handled, Targeted
from games.bantam.formulas import fires, queries
from games.bantam.rules import arson, effects, fainting, inventory
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Player


def targets(board: Board, content: Content, me: Player, kind: str) -> list[str]:
    rivals = [rival for rival in board.players if rival.seat != me.seat]
    match kind:
        case "resource":
            return [key for key in content.enterprises if queries.in_supply(board, content, key)]
        case "lesson":
            return [key for key in content.enterprises if not queries.is_master(content, me, key)]
        case "drink":
            return list(content.drinks)
        case "hurt":
            return [str(rival.seat) for rival in rivals if rival.status == "up"]
        case "pass":
            return [str(rival.seat) for rival in rivals]
    homes = (plot for rival in rivals for plot in queries.cabins_of(board, rival))
    return [plot for plot in homes if fires.can_ignite(board, content, plot)]


async def choose(table: BantamTable, me: Player, kind: str, what: str) -> None:
    board, content = table.state.board, table.content
    offered = targets(board, content, me, kind)
    if not offered:
        return
    pick = await table.ask(me.seat, "outcome", lambda *_: offered, skip_forced=True, about=kind)
    match kind:
        case "resource":
            table.tell(Handled(me.seat, "received", (pick,)))
            inventory.receive(table, me, [pick])
        case "lesson":
            effects.apply(table, me, [Effect(kind="lesson", what=pick)])
        case "drink":
            table.tell(Handled(me.seat, "used", (pick,)))
            effects.apply(table, me, content.drinks[pick].effects)
        case "hurt":
            table.tell(Targeted(me.seat, "hurt", int(pick)))
            fainting.lose_vigor(table, board.players[int(pick)], 1)
        case "pass":
            table.tell(Targeted(me.seat, "passed", int(pick)))
            board.players[int(pick)].owed.append(f"event:{what}")
        case "burn":
            arson.light(table, me, pick)
