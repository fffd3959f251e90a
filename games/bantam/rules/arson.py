"""Starting a fire, and what a fire token does where it lands."""

from collections.abc import Iterator

from games.bantam.content import Content
from games.bantam.content.atlas import indoors, inside, outside
from games.bantam.events import Went
from games.bantam.formulas import fires, queries
from games.bantam.rules import fainting, inventory, notoriety, skills, wildlife
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Fire, Player


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    for tool in queries.tools(content, me, "fire"):
        reach = content.reach(tool)
        for place, distance in queries.atlas(board, content).ranges[me.at].items():
            near = distance <= reach or place == outside(me.at)
            if near and not indoors(place) and fires.can_ignite(board, content, place):
                yield f"ignite:{tool}:{place}"


async def ignite(table: BantamTable, me: Player, tool: str, plot: str) -> None:
    inventory.use_up(table.content, me, tool)
    await kindle(table, me, plot, table.content.specials[tool].amount)


async def kindle(table: BantamTable, me: Player, plot: str, extra: int) -> None:
    board, content = table.state.board, table.content
    test = fires.test_to_light(board, content, plot)
    if not test or await skills.attempt(table, me, test, "ignite", plot, extra):
        light(table, me, plot)


def light(table: BantamTable, me: Player, plot: str) -> None:
    board, content = table.state.board, table.content
    place = inside(plot) if plot in board.cabins else plot
    fire = queries.fire_at(board, place)
    for other in board.fires:
        if not fire and other.arsonist == me.seat and place in next_plots(board, content, other):
            fire = other
    if not fire:
        base = content.tiles[content.plots[plot].tile].intensity
        if indoors(place) or base is None:
            base = content.cabin.burn.target
        board.fires_lit += 1
        fire = Fire(board.fires_lit, me.seat, base, [], [])
        board.fires.append(fire)
    table.tell(Went(me.seat, "lit", place))
    add_token(table, fire, place)
    notoriety.record(table, me, "ignite")


def next_plots(board: Board, content: Content, fire: Fire) -> list[str]:
    """The plots that a fire could spread to, keeping to one line of sight."""
    atlas, found = queries.atlas(board, content), []
    for source in fire.tokens:
        if indoors(source):
            continue
        burning = content.plots[source]
        for plot in atlas.open_neighbours(source):
            spot = content.plots[plot]
            if spot.sight:
                in_line = not fire.colours or any(colour in fire.colours for colour in spot.sight)
            else:
                in_line = bool(burning.sight)
            fresh = spot.tile == burning.tile and plot not in found
            if in_line and fresh and fires.can_burn(board, content, plot):
                found.append(plot)
    return found


def add_token(table: BantamTable, fire: Fire, place: str) -> None:
    board, content = table.state.board, table.content
    fire.tokens.append(place)
    if indoors(place):
        if queries.store_room(board, content, outside(place)) < 0:
            board.cabins[outside(place)].store.pop()
    elif sight := content.plots[place].sight:
        # The arsonist picks a colour by where they spread the fire.
        fire.colours = [colour for colour in sight if colour in fire.colours or not fire.colours]
    board.piles.pop(place, None)
    if place in board.chests:
        wildlife.remove_chest(table.state, place)
    for player in board.players:
        if player.at == place and player.vigor and fire.number not in player.tamed:
            fainting.wound(table, player)
    for lair in [lair for lair, foe in board.foes.items() if foe.at == place]:
        fainting.wound_foe(table, lair, 1)
