"""The event cards of the Frontier mode."""

from games.bantam.content.schema import Effect, Response
from games.bantam.events import Affected, EventDrawn, Noted
from games.bantam.formulas import queries
from games.bantam.rules import effects, outcomes, skills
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


async def meet(table: BantamTable, me: Player, passed_on: str = "") -> None:
    key = passed_on or _draw(table, me)
    responses = table.content.events[key].responses
    table.reveal(EventDrawn(me.seat, key))

    def open_responses(table: BantamTable, seat: int) -> list[str]:
        affordable = [name for name, response in responses.items() if response.price <= me.cash]
        return [it for it in affordable if _has_a_target(table, me, responses[it])] or affordable

    name = await table.ask(me.seat, "event", open_responses, skip_forced=True, about=key)
    response = responses[name]
    me.cash -= response.price
    outcome = await _outcome(table, me, response)
    if me.status == "up":
        table.tell(Affected(me.seat, "event", key, outcome, name))
        effects.apply(table, me, outcome)


async def meet_owed(table: BantamTable, me: Player) -> None:
    kind, _, what = me.owed.pop(0).partition(":")
    await (meet(table, me, what) if kind == "event" else outcomes.choose(table, me, kind, what))


def _has_a_target(table: BantamTable, me: Player, response: Response) -> bool:
    aimed = [effect.kind for effect in response.effects if effect.kind in ("hurt", "burn")]
    return all(outcomes.targets(table.state.board, table.content, me, kind) for kind in aimed)


async def _outcome(table: BantamTable, me: Player, response: Response) -> tuple[Effect, ...]:
    if response.rolls:
        die = table.roll(queries.DIE)
        table.tell(Noted(me.seat, "rolled-die", die))
        return next(outcome.effects for outcome in response.rolls if die <= outcome.up_to)
    passed = response.test is None or await skills.attempt(table, me, response.test, "event")
    return response.effects if passed else response.failure
