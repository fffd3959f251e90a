"""One step along one trail: keys, hazards and hidden plots."""

from games.bantam.events import Handled, Went
from games.bantam.formulas import queries
from games.bantam.rules import inventory, skills
from games.bantam.state import BantamTable
from games.bantam.terms.board import Player


async def cross(table: BantamTable, me: Player, to: str, key: str = "") -> bool:
    """False if the player did not get there, though they may have been swept elsewhere."""
    content = table.content
    way = queries.atlas(table.state.board, content).links[me.at][to]
    if way and way.key:
        fitting = [
            t for t in queries.tools(content, me, "key") if content.specials[t].key == way.key
        ]
        if not fitting:
            return False
        key = key or fitting[0]
        inventory.use_up(content, me, key)
        table.tell(Handled(me.seat, "used", (key,)))
    if way and way.test and not await skills.attempt(table, me, way.test, "cross", to):
        if way.swept_to and me.vigor and me.status == "up":
            me.at = way.swept_to
            table.tell(Went(me.seat, "swept", me.at))
        return False
    me.at = to
    return True


async def creep_in(table: BantamTable, me: Player) -> bool:
    """The test on entering some hidden plots. A player who fails it stays there, and stops."""
    test = queries.plot_at(table.content, me.at).entry
    return test is None or await skills.attempt(table, me, test, "creep", me.at)
