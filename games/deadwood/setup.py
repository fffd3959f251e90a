"""Lays out a new game of Deadwood."""

from games.core import Setup
from games.deadwood.content import SAFES_EACH, Content, Options
from games.deadwood.state import Deadwood, Player, Vault
from games.deadwood.terms import STRANGER


def setup(given: Setup[Content, Options]) -> Deadwood:
    content, chance = given.content, given.chance
    key = content.format_for(given.options.edition, given.seats)
    rules = content.formats[key]
    homes = content.homes[key][: rules.occupied]
    faces = chance.shuffled(content.supply(given.options.mystery_safes))
    vault = Vault(faces, seen=[0] * len(faces), box=list(range(len(faces))))
    vault.pile = vault.take(len(rules.heists))
    deck, arrivals = chance.shuffled(content.deck), chance.shuffled(range(given.seats))
    players = {}
    for seat, character in enumerate(given.characters):
        hand = sorted([deck.pop() for _ in range(rules.hand)], key=content.rank.__getitem__)
        home = homes[arrivals[seat] % len(homes)]
        players[seat] = Player(character, home, vault.take(SAFES_EACH), hand)
        for tag in players[seat].safes:
            vault.show(tag, seat)
    first = chance.below(given.seats)
    if given.seats == 2 and rules.edition == "published":
        players[STRANGER] = Player("", players[first].home, vault.take(SAFES_EACH), [])
    elif given.seats == 2:
        players[STRANGER] = Player("", homes[-1], [], [])
    return Deadwood(key, players, vault, deck, first, actor=first)
