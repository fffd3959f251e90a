"""What a player would find at a place, and on the way there."""

from collections.abc import Iterator

from games.bantam.content.atlas import Route, indoors, inside, outside
from games.bantam.formulas import queries
from games.bantam.terms.board import Board, Player
from games.bantam.voice import names
from games.bantam.voice.names import BantamWords


def features(board: Board, me: Player, place: str, words: BantamWords) -> Iterator[str]:
    """The most pressing first."""
    content, key = words.content, outside(place)
    plot = content.plots[key]
    if fire := queries.fire_at(board, place) or queries.fire_at(board, inside(key)):
        yield words("feature-fire", intensity=fire.intensity)
    watchers = queries.watchers(board, content, me, place)
    for lair, foe in board.foes.items():
        if foe.at == place:
            yield words("feature-enemy", enemy=names.who(foe.kind, words))
        elif lair in watchers:
            yield words("feature-watched", enemy=names.who(foe.kind, words))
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
    if any(rival.at == place for rival in board.players if rival.seat != me.seat):
        yield words("feature-rival")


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


def tonight(board: Board, me: Player, place: str, words: BantamWords) -> Iterator[str]:
    """What ending the day there would bring."""
    content = words.content
    if lairs := queries.watchers(board, content, me, place):
        kind = board.foes[lairs[0]].kind
        avoidable = "yes" if content.enemies[kind].stealth else "no"
        yield words("tonight-attack", enemy=names.who(kind, words), avoidable=avoidable)
    if weather := queries.weather_at(content, place):
        risk = 1 - queries.odds(content, me, weather.test) if weather.test else 1
        if risk:
            yield words(
                "tonight-weather",
                weather=words.name(weather.name),
                percent=names.percent(risk),
                effects=names.effects(weather.effects, words),
            )
    if rest := queries.rest_at(board, content, me, place):
        yield words("feature-rest", rest=names.rest(rest, words))
