"""Looking up Bantam West's cards and places, and looking back on a game."""

from collections.abc import Iterator, Mapping, Sequence

from games.bantam import events
from games.bantam.content import HIDES
from games.bantam.content.schema import Effect, Enemy, EventCard, Plot, Response, Task
from games.bantam.formulas import queries
from games.bantam.state import BantamTable
from games.bantam.view import face_up
from games.bantam.voice import manual, names, places
from games.bantam.voice.names import BantamWords
from games.bantam.voice.table import secrets
from games.core import Card, Entry, Event, Guide
from games.core.words import capitalised


def _cards(words: BantamWords) -> Iterator[Card]:
    content = words.content

    def card(kind: str, key: str, entry: Entry, *lines: str) -> Card:
        text = "\n".join(filter(None, lines))
        return Card(f"{kind}.{key}", words.name(entry), words(f"kind-{kind}"), text, entry.source)

    for key, character in content.characters.items():
        yield card("character", key, character, *manual.character_sheet(character, words))
    shelves: dict[str, Mapping[str, Entry]] = {
        "card": content.cards,
        "weapon": content.weapons,
        "item": content.items,
        "goods": content.goods,
        "mount": content.mounts,
        "saddle": content.saddles,
        "hand": content.hands,
        "drink": content.drinks,
    }
    for kind, shelf in shelves.items():
        for key, entry in shelf.items():
            yield card(kind, key, entry, _sentence(key, words), _provenance(kind, key, words))
    for key, enemy in content.enemies.items():
        deck = dict.fromkeys(content.decks[enemy.deck].cards)
        moves = (manual.ware(move, words) for move in deck)
        yield card("enemy", key, enemy, manual.enemy(key, words), _legend(enemy, words), *moves)
    for key, trade in content.enterprises.items():
        yield card("trade", key, trade, manual.trade(key, words))
    for key, task in content.tasks.items():
        hints = (words(f"deed-{deed}.hint") for deed in task.goals)
        yield card("task", key, task, words("lookup-task", goals=_goals(task, words)), *hints)
    for key, listed in content.lists.items():
        tasks = (content.tasks[task] for task in listed.tasks)
        lines = (words("table-task", task=words.name(it), goals=_goals(it, words)) for it in tasks)
        yield card("list", key, listed, *lines)
    for key, mission in content.missions.items():
        where, terms = names.at(mission.plot, words), names.mission_terms(key, words)
        yield card("mission", key, mission, words("lookup-mission", place=where, terms=terms))
    for key, plot in content.plots.items():
        yield card("plot", key, plot, *_plot(key, plot, words))
    for key, event in content.events.items():
        yield card("event", key, event, *_event(event, words))


def _goals(task: Task, words: BantamWords) -> str:
    return words.join(names.deed(deed, count, words) for deed, count in task.goals.items())


def _legend(enemy: Enemy, words: BantamWords) -> str:
    if not enemy.haunt:
        return ""
    loot = names.effects(enemy.backs[0].loot, words)
    return words("lookup-beast", place=names.at(enemy.haunt, words), loot=loot)


def _won_with(key: str, words: BantamWords) -> str:
    """How a card that is in nobody's deck is come by."""
    content = words.content
    if content.frontier and key in content.frontier.hunter_cards:
        cost = names.thing(HIDES, words, content.frontier.hunter_hides)
        return words("lookup-hunter-card", cost=cost)
    prize = Effect(kind="card", what=key)
    sources: list[Entry] = [mount for mount in content.mounts.values() if mount.card == key]
    sources += [it for it in content.missions.values() if prize in it.reward]
    sources += [it for it in content.enemies.values() if any(prize in b.loot for b in it.backs)]
    return words("lookup-won-card", sources=words.join(map(words.name, sources))) if sources else ""


def _sentence(key: str, words: BantamWords) -> str:
    return words("lookup-thing", about=capitalised(names.description(key, words)))


def _provenance(kind: str, key: str, words: BantamWords) -> str:
    content = words.content
    if kind == "card":
        owners = [words.name(who) for who in content.characters.values() if key in who.deck]
        owners += [words.name(deck) for deck in content.decks.values() if key in deck.cards]
        return words("lookup-card", decks=words.join(owners)) if owners else _won_with(key, words)
    if kind == "weapon":
        weapon = content.weapons[key]
        line = words(
            "lookup-weapon", rarity=weapon.rarity, dollars=weapon.price, loot=weapon.lootable
        )
        famous = content.frontier and key in content.legendaries
        return f"{line} {words('lookup-legendary')}" if famous else line
    if kind == "hand":
        return words("lookup-hand", hides=content.hands[key].price)
    if key in content.prices:
        return words(f"lookup-{kind}", dollars=content.prices[key])
    return words("lookup-crafted")


def _plot(key: str, plot: Plot, words: BantamWords) -> Iterator[str]:
    content = words.content
    yield words("lookup-plot", tile=names.located(content.tiles[plot.tile], words))
    for atlas in sorted(content.atlases.values(), key=lambda it: -len(it.plots)):
        if atlas.links.get(key):
            yield words("lookup-trails", list=places.trails(atlas, key, words))
            break
    if plot.building:
        yield words("lookup-building", about=words(f"feature-{plot.building}"))
    if plot.resource:
        yield words("lookup-resource", goods=names.goods_kind(plot.resource, words))
    if plot.lair:
        yield words("lookup-lair", enemy=names.who(plot.lair, words))
    if plot.chest:
        yield words("lookup-chest")
    if plot.rest:
        yield words("lookup-rest", rest=names.rest(plot.rest, words))
    if plot.cover:
        yield words("lookup-cover", roll=plot.cover)
    if plot.entry:
        yield words("lookup-entry", test=names.printed_test(plot.entry, words))
    if plot.sight:
        yield words("lookup-sight", colours=words.join(words(f"colour-{c}") for c in plot.sight))
    else:
        yield words("lookup-hidden" if plot.hidden else "lookup-plain-sight")
    for way in content.crossings.values():
        if key in way.between:
            to = names.at(way.between[way.between[0] == key], words)
            if way.key:
                yield words("lookup-key", place=to, way=words.name(way), key=way.key)
            if way.test:
                test = names.printed_test(way.test, words)
                yield words("lookup-crossing", place=to, way=words.name(way), test=test)


def _event(event: EventCard, words: BantamWords) -> Iterator[str]:
    yield words("lookup-event", text=words.name(event.text), deck=event.deck)
    for response in event.responses.values():
        yield _response(response, words)


def _response(response: Response, words: BantamWords) -> str:
    return words(
        "lookup-gamble" if response.test else "lookup-response",
        label=names.response(response, words),
        test=names.printed_test(response.test, words) if response.test else "",
        gain=names.gains(response, words),
        loss=names.effects(response.failure, words),
    )


def _scores(table: BantamTable) -> list[int]:
    board = table.state.board
    return [queries.score(board, table.content, me) for me in board.players]


def _tallies(happened: Sequence[Event]) -> Iterator[tuple[int, str]]:
    for event in happened:
        match event:
            case events.FightEnded("beaten", int(seat), loser):
                yield seat, "rivals-beaten" if isinstance(loser, int) else "enemies-beaten"
            case events.Went(int(seat), "built" | "lit" as what):
                yield seat, "cabins-built" if what == "built" else "fires-lit"
            case events.Noted(seat, "jailed"):
                yield seat, "times-jailed"
            case events.Affected(seat, "mission"):
                yield seat, "missions-done"
            case events.Targeted(seat, "bounty"):
                yield seat, "bounties"


_CHAPTERS = {
    "day": ("day", "move"),
    "tests": ("reroll", "stumble", "raise"),
    "work": ("pack",),
    "town": ("shop", "browse", "steal"),
    "cabins": ("cabin",),
    "fights": ("fight", "clash", "use", "step", "push", "renew", "truce", "interrupt"),
    "enemies": ("enemy",),
    "fainting": ("release", "bail", "loot", "spoils"),
    "fire": ("arson", "fire", "skirt", "spread"),
    "frontier": ("event", "outcome", "search"),
}

GUIDE = Guide(
    cards=_cards,
    topics={kind: f"rules-{chapter}" for chapter, kinds in _CHAPTERS.items() for kind in kinds},
    ours={
        f"rules-{key}"
        for key in ("frontier", "prizes", "rivals", "solo", "weapons", "wares", "ours")
    },
    scores=_scores,
    merits=lambda table: [(score,) for score in _scores(table)],
    tallies=_tallies,
    face_up=face_up,
    secrets=secrets,
)
