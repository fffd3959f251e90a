"""What a player would find at a place, and on the way there."""

from collections.abc import Iterator
from itertools import pairwise

from games.bantam.content.atlas import Atlas, Route, indoors, inside, outside
from games.bantam.formulas import queries, routes
from games.bantam.terms.board import Board, Player
from games.bantam.voice import names
from games.bantam.voice.names import BantamWords


def features(
    board: Board, me: Player, place: str, words: BantamWords, *, pouncers: bool = True
) -> Iterator[str]:
    """The most pressing first. `hazards` also names the `pouncers`."""
    content, key = words.content, outside(place)
    plot = content.plots[key]
    if fire := queries.fire_at(board, place) or queries.fire_at(board, inside(key)):
        yield words("feature-fire", intensity=fire.intensity)
    watchers = queries.watchers(board, content, me, place)
    told = [] if pouncers else queries.pouncers(board, content, me, place)
    for lair, foe in board.foes.items():
        if lair in told:
            continue
        if foe.at == place:
            yield words("feature-enemy", enemy=names.who(foe.kind, words))
        elif lair in watchers:
            yield words("feature-watched", enemy=names.who(foe.kind, words))
    for mission in board.missions:
        if content.missions[mission].plot == key:
            yield words("feature-mission", needs=names.mission_needs(mission, words, me))
    if key in board.abandoned:
        yield words("feature-abandoned")
    if plot.building:
        yield words(f"feature-{plot.building}")
    if plot.resource:
        yield words("feature-resource", goods=names.goods_kind(plot.resource, words))
    if key in board.cabins and not indoors(place):
        yield words("feature-own-cabin" if board.cabins[key].owner == me.seat else "feature-cabin")
    if place in board.chests and not plot.building:
        yield words("feature-chest")
    if rest := queries.rest_at(board, content, me, place):
        yield words("feature-rest", rest=names.rest(rest, words))
    if queries.sheltered(content, place):
        yield words("feature-hidden" if plot.hidden else "feature-cover")
    if place in board.piles:
        yield words("feature-pile", things=names.things(board.piles[place], words))
    if rivals := [it.seat for it in board.players if it.at == place and it.seat != me.seat]:
        yield words("feature-wanted" if board.wanted in rivals else "feature-rival")


def hazards(board: Board, me: Player, route: Route, words: BantamWords) -> Iterator[str]:
    """The tests, keys, fires and aggressive enemies along a route."""
    yield from obstacles(board, me, route, words)
    met = (lair for plot in route for lair in queries.pouncers(board, words.content, me, plot))
    for lair in dict.fromkeys(met):
        yield words("hazard-enemy", enemy=names.who(board.foes[lair].kind, words))


def obstacles(board: Board, me: Player, route: Route, words: BantamWords) -> Iterator[str]:
    content, links = words.content, queries.atlas(board, words.content).links
    for start, end in zip((outside(me.at), *route), route, strict=False):
        way = links[start][end]
        if way and way.key:
            yield words("hazard-key", way=words.name(way), key=way.key)
        if way and way.test:
            yield words("hazard-test", way=words.name(way), odds=names.odds(way.test, me, words))
        if test := content.plots[end].entry:
            yield words("hazard-entry", odds=names.odds(test, me, words))
        if end != route[-1] and queries.fire_at(board, end):
            yield words("hazard-fire")


def risk(
    board: Board, me: Player, route: Route, words: BantamWords, *, enemies: bool = True
) -> str:
    """For a button: the chance of passing every test on a route, and whether worse lies on it."""
    content, links, chance = words.content, queries.atlas(board, words.content).links, 1.0
    for start, end in pairwise((outside(me.at), *route)):
        way = links[start][end]
        for test in filter(None, (way.test if way else None, content.plots[end].entry)):
            chance *= queries.odds(content, me, test)
    danger = any(
        queries.fire_at(board, plot) or (enemies and queries.pouncers(board, content, me, plot))
        for plot in route
    )
    # With no grit left to walk on, whatever watches the last plot attacks at dusk.
    cost = routes.grit_for(len(route), queries.speed(content, me), board.today.steps)
    danger |= enemies and cost >= me.grit and bool(queries.watchers(board, content, me, route[-1]))
    return words("route-risk", percent=names.percent(chance), danger=danger)


def night_risks(
    board: Board, me: Player, place: str, words: BantamWords, *, weather: bool = True
) -> Iterator[str]:
    content = words.content
    if lairs := queries.watchers(board, content, me, place):
        kind = board.foes[lairs[0]].kind
        avoidable = content.enemies[kind].stealth is not None
        yield words("tonight-attack", enemy=names.who(kind, words), avoidable=avoidable)
    if weather and (threat := queries.weather_at(content, place)):
        chance = 1 - queries.odds(content, me, threat.test) if threat.test else 1
        if chance:
            yield words(
                "tonight-weather",
                weather=words.name(threat.name),
                percent=names.percent(chance),
                effects=names.effects(threat.effects, words),
            )


def tonight(board: Board, me: Player, place: str, words: BantamWords) -> Iterator[str]:
    """What ending the day there would bring."""
    yield from night_risks(board, me, place, words)
    if rest := queries.rest_at(board, words.content, me, place):
        yield words("feature-rest", rest=names.rest(rest, words))


def trails(atlas: Atlas, plot: str, words: BantamWords) -> str:
    """The plots one step from this one, each with what its trail asks for."""
    found = []
    for to, way in atlas.links[plot].items():
        name = names.place(to, words)
        if way and way.key:
            name = words("trail-key", place=name, key=way.key)
        if way and way.test:
            skill = names.skill(way.test.skill, words)
            name = words("trail-test", place=name, skill=skill, target=way.test.target)
        found.append(name)
    return names.listed(found, words) or words("nothing")
