"""Whatever the rules or an entry name must exist."""

from collections.abc import Container, Iterable, Iterator
from typing import get_args

from games.bantam.content.files import GEM, HERBS, HIDES, SEATS, SILVER, WOOD, Files
from games.bantam.content.schema import SKILLS, Effect, ShopId

_ENTERPRISES = (WOOD, HERBS, HIDES, SILVER)
_SCENARIOS = ("welcome_a", "welcome_b", "frontier")
_SIGNED = ("cash", "vigor", "will", "grit", "notoriety")


def faults(content: Files) -> Iterator[str]:
    yield from _required(content)
    yield from _places(content)
    yield from _people(content)
    yield from _frontier(content)
    yield from _effects(content)


def _missing(
    where: str, names: Iterable[str | None], known: Container[str], file: str
) -> Iterator[str]:
    for name in names:
        if name is not None and name not in known:
            yield f"{where}: {name} is not in {file}.toml. Correct the id, or add it there"


def _required(content: Files) -> Iterator[str]:
    needs: dict[str, tuple[Container[str], Iterable[str]]] = {
        "goods": (content.goods, (*_ENTERPRISES, GEM)),
        "enterprises": (content.enterprises, _ENTERPRISES),
        "shops": (set(content.shops), get_args(ShopId)),
        "scenarios": (content.scenarios, _SCENARIOS),
    }
    for file, (known, names) in needs.items():
        for name in names:
            if name not in known:
                yield f"{file}.toml: {name}: the rules need this entry. Put it back"
    for key in content.enterprises:
        if key not in _ENTERPRISES:
            yield f"enterprises.toml: {key}: the rules know only four enterprises. Remove it"
    if len(content.characters) < SEATS[-1]:
        yield f"characters.toml: there are too few to seat everyone. Give it {SEATS[-1]}"
    if not content.chests:
        yield "chests.toml: there is no chest. Add one"
    if (
        sum(it.rarity == "legendary" for it in content.weapons.values())
        < content.manual.legendaries
    ):
        yield "weapons.toml: too few are legendary. Add some, or lower legendaries in manual.toml"


def _places(content: Files) -> Iterator[str]:
    for key, plot in content.plots.items():
        where = f"plots.toml: {key}"
        yield from _missing(where, (plot.tile, plot.gate), content.tiles, "tiles")
        yield from _missing(where, (*plot.trails, plot.release), content.plots, "plots")
        yield from _missing(where, (plot.resource,), content.enterprises, "enterprises")
        yield from _missing(where, (plot.lair,), content.enemies, "enemies")
        if key in plot.trails:
            yield f"{where}: a trail leads back to this plot. Remove it"
    for key, crossing in content.crossings.items():
        ends = (*crossing.between, crossing.swept_to)
        yield from _missing(f"crossings.toml: {key}", ends, content.plots, "plots")
    for key, scenario in content.scenarios.items():
        yield from _missing(f"scenarios.toml: {key}", scenario.tiles, content.tiles, "tiles")
        yield from _missing(f"scenarios.toml: {key}", scenario.tasks, content.tasks, "tasks")


def _people(content: Files) -> Iterator[str]:
    for key, character in content.characters.items():
        where = f"characters.toml: {key}"
        yield from _missing(where, character.deck, content.cards, "cards")
        if len(set(character.deck)) != len(character.deck):
            yield f"{where}: a card is in the deck twice. Give the copy an entry in cards.toml"
        if character.perk == "craft":
            yield from _missing(where, (character.perk_of,), content.items, "items")
        if character.perk == "tunnel":
            yield from _missing(where, (character.perk_of,), content.plots, "plots")
    for key, deck in content.decks.items():
        yield from _missing(f"decks.toml: {key}", deck.cards, content.cards, "cards")
    for key, enemy in content.enemies.items():
        yield from _missing(f"enemies.toml: {key}", (enemy.deck,), content.decks, "decks")


def _frontier(content: Files) -> Iterator[str]:
    for key, listed in content.lists.items():
        yield from _missing(f"lists.toml: {key}", listed.tasks, content.tasks, "tasks")
    for key, mission in content.missions.items():
        yield from _missing(f"missions.toml: {key}", mission.goods, content.goods, "goods")
    for key, mount in content.mounts.items():
        yield from _missing(f"mounts.toml: {key}", (mount.card or None,), content.cards, "cards")
    if content.frontier:
        yield from _missing("frontier.toml", content.frontier.hunter_cards, content.cards, "cards")


def _all_effects(content: Files) -> Iterator[tuple[str, Iterable[Effect]]]:
    for key, tile in content.tiles.items():
        yield f"tiles.toml: {key}", tile.weather.effects if tile.weather else ()
    for key, drink in content.drinks.items():
        yield f"drinks.toml: {key}", drink.effects
    for key, chest in content.chests.items():
        yield f"chests.toml: {key}", chest.loot
    for key, enemy in content.enemies.items():
        for back in enemy.backs:
            yield f"enemies.toml: {key}", back.loot
    for key, event in content.events.items():
        yield f"events.toml: {key}", event.nightly
        for response in event.responses.values():
            yield f"events.toml: {key}", response.all_effects
    for key, mission in content.missions.items():
        yield f"missions.toml: {key}", mission.reward


def _effects(content: Files) -> Iterator[str]:
    subjects: dict[str, tuple[Container[str], str]] = {
        "skill": (("", *SKILLS), "a skill, or leave it out"),
        "goods": (content.goods, "an id from goods.toml"),
        "lesson": (("", *content.enterprises), "an id from enterprises.toml, or leave it out"),
        "card": (content.cards, "an id from cards.toml"),
        "pass": (content.events, "an id from events.toml"),
        "reshuffle": (content.events, "an id from events.toml"),
        "peace": (content.enemies, "an id from enemies.toml"),
        "keepsake": ([k for k, it in content.events.items() if it.nightly], "a nightly event"),
    }
    for where, effects in _all_effects(content):
        for effect in effects:
            known, remedy = subjects.get(effect.kind, (("",), "nothing"))
            if effect.what not in known:
                yield f"{where}: {effect.kind} cannot be about {effect.what!r}. Name {remedy}"
            if effect.amount < 1 and effect.kind not in _SIGNED:
                yield f"{where}: {effect.kind} cannot be taken away. Give an amount of 1 or more"
