"""Each scenario's map must be whole."""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import get_args

from games.bantam.content.atlas import Atlas
from games.bantam.content.files import Files
from games.bantam.content.schema import Building

_CLOSEST = 0.9
"""In columns or rows. Any nearer, and two plots overlap in the picture."""


def faults(content: Files) -> Iterator[str]:
    for name, scenario in content.scenarios.items():
        atlas = content.atlases[name]
        yield from _landmarks(content, name, atlas)
        yield from _trails(name, scenario.start, atlas)
        yield from _overlaps(content, atlas)
        yield from _frontier_sites(content, name, atlas)


def _landmarks(content: Files, name: str, atlas: Atlas) -> Iterator[str]:
    where, scenario = f"scenarios.toml: {name}", content.scenarios[name]
    tunnels = [who.perk_of for who in content.characters.values() if who.perk == "tunnel"]
    ways = [way for links in atlas.links.values() for way in links.values() if way]
    for plot in (scenario.start, *tunnels, *filter(None, (way.swept_to for way in ways))):
        if plot not in atlas.plots or atlas.plots[plot].release:
            yield f"{where}: players could be put on {plot}. Name an open plot of its tiles"
    for building in get_args(Building):
        if building not in atlas.buildings:
            yield f"{where}: its map has no {building}. Give a plot that building in plots.toml"
    if scenario.events and {event.deck for event in content.events.values()} != {"town", "trail"}:
        yield f"{where}: it has events. Give events.toml one for the town and one for the trail"


def _frontier_sites(content: Files, name: str, atlas: Atlas) -> Iterator[str]:
    if not (frontier := content.frontiers[name]):
        return
    free = {key: plot for key, plot in atlas.plots.items() if not plot.release}
    for key, mission in content.missions.items():
        if mission.plot not in free:
            yield f"missions.toml: {key}: nobody can reach {mission.plot} in {name}. Name a plot"
    lairs = {key for key, plot in free.items() if plot.lair}
    for key, enemy in content.enemies.items():
        if enemy.haunt and (enemy.haunt not in free or enemy.haunt in lairs):
            yield f"enemies.toml: {key}: its haunt must be a plot of {name} with no other enemy"
        lairs.add(enemy.haunt)
    for key in frontier.abandoned:
        if key not in free or not free[key].resource or free[key].chest:
            yield f"frontier.toml: abandoned: {key} must be a plot with a resource and no chest"


def _trails(name: str, start: str, atlas: Atlas) -> Iterator[str]:
    # With no keys, so that losing one strands nobody.
    reached = {start, *atlas.routes(start, frozenset())}
    for key, plot in atlas.plots.items():
        where = f"plots.toml: {key}"
        if (plot.release or key) not in reached:
            yield f"{where}: nothing leads there in {name}. Add a trail that needs no key"
        if plot.release and atlas.links[key]:
            yield f"{where}: nobody walks into the doctor's or the jail. Remove its trails"
        for other, far in atlas.plots.items():
            shared = far.tile == plot.tile and set(far.sight) & set(plot.sight)
            if shared and other not in atlas.ranges[key]:
                yield f"{where}: no trail within its colour leads to {other}. Add one, or recolour"


def _overlaps(content: Files, atlas: Atlas) -> Iterator[str]:
    cells = {key: plot.cell(content.tiles[plot.tile]) for key, plot in atlas.plots.items()}
    for one, other in combinations(cells, 2):
        if math.dist(cells[one], cells[other]) < _CLOSEST:
            yield f"plots.toml: {other}: it would be drawn over {one}. Change its position"
