"""The event cards of the Frontier mode."""

from games.bantam.events import Affected, EventDrawn
from games.bantam.formulas import queries
from games.bantam.rules import effects, skills
from games.bantam.state import BantamTable
from games.bantam.terms.board import Player


def due(table: BantamTable) -> bool:
    board, content = table.state.board, table.content
    in_play = content.scenarios[board.scenario].events
    return in_play and "event" in queries.calendar(content, board.day)


def _draw(table: BantamTable, me: Player) -> str:
    content = table.content
    in_town = content.tiles[queries.plot_at(content, me.at).tile].scenery == "town"
    name = "town" if in_town else "trail"
    deck = table.state.hidden.events[name]
    if not deck:
        deck += [key for key, event in content.events.items() if event.deck == name]
        table.shuffle(deck)
    return table.draw(deck)[0]


async def meet(table: BantamTable, me: Player) -> None:
    key = _draw(table, me)
    responses = table.content.events[key].responses
    table.reveal(EventDrawn(me.seat, key))

    def affordable(table: BantamTable, seat: int) -> list[str]:
        return [name for name, response in responses.items() if response.price <= me.cash]

    name = await table.ask(me.seat, "event", affordable, skip_forced=True, about=key)
    response = responses[name]
    me.cash -= response.price
    passed = response.test is None or await skills.attempt(table, me, response.test, "event")
    if me.status == "up":
        outcome = response.effects if passed else response.failure
        table.tell(Affected(me.seat, "event", key, outcome, name))
        effects.apply(table, me, outcome)
