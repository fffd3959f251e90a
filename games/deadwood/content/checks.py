"""Checks across Deadwood's content files."""

from collections.abc import Iterator

from games.deadwood.content.models import DUSTER_DRAW, SAFES_EACH, SEATS, Components, Item

_ITEMS: tuple[Item, ...] = ("horse", "duster", "stetson", "holster")


def faults(content: Components) -> Iterator[str]:
    """What no one entry shows by itself, each with its file, its entry and the remedy."""
    guns = [("cards", key, card.gun) for key, card in content.cards.items()]
    guns += [("safes", key, safe.gun) for key, safe in content.safes.items() if safe.gun]
    for file, key, gun in guns:
        if gun not in content.guns:
            yield f"{file}.toml: {key}: {gun} is not in guns.toml; use {', '.join(content.guns)}"
    if len(content.items) != len(_ITEMS):
        yield f"items.toml: it needs all of {', '.join(_ITEMS)}"
    if len(content.establishments) != 3:
        yield "establishments.toml: there must be three"
    if len(content.characters) < SEATS[-1]:
        yield f"characters.toml: there must be at least {SEATS[-1]}"
    kinds = [safe.kind for safe in content.safes.values()]
    for key, safe in content.safes.items():
        if safe.mystery and kinds.count(safe.kind) > 1:
            yield f"safes.toml: {key}: keep only one safe of the kind {safe.kind}"
    for seats in SEATS:
        content.format_for("rulebook", seats)
    for key, entry in content.formats.items():
        for seats in entry.seats:
            if fault := _misfit(content, key, seats):
                yield f"formats.toml: {key}: with {seats} players, {fault}"


def _misfit(content: Components, key: str, seats: int) -> str | None:
    entry, guests = content.formats[key], max(seats, 3)  # The Stranger makes a third.
    safes = guests * SAFES_EACH + len(entry.heists)
    attached = sum(content.cards[card].count for card in content.holsters)
    cards = guests * entry.hand + DUSTER_DRAW + attached
    if (first := content.format_for(entry.edition, seats)) != key:
        return f"{first} applies too; take {seats} out of one `seats`"
    if seats == 2 and entry.holsters == "offered":
        return 'nobody stands by to offer a Holster; set `holsters` to "on-safes"'
    if entry.occupied * entry.capacity < guests:
        return "there is too little room; raise `capacity`"
    if seats == 2 and entry.edition == "published" and entry.capacity < 2:
        return "the Stranger has no room beside the first player; raise `capacity`"
    if entry.capacity >= guests:
        return "everyone could be on one team; lower `capacity`"
    if len(content.supply(mystery=False)) < safes:
        return f"there are too few safes; safes.toml needs {safes}, mystery safes aside"
    if len(content.deck) < cards:
        return f"there are too few cards; lower `hand`, or give cards.toml {cards}"
    return None
