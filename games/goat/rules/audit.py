"""Checks that no card or token is made or lost."""

from games.goat.content import SALOON
from games.goat.state import GoatTable, cards_in_game


def audit(table: GoatTable) -> list[str]:
    state, faults = table.state, []
    cards = [*state.deck, *state.hand, *state.played, *state.discards]
    if sorted([*cards, state.face_up, state.face_down]) != sorted(cards_in_game(table)):
        faults.append("a card is missing or in two places")
    held = [token for player in state.players for token in player.tokens]
    for key, site in state.sites.items():
        stolen = state.robbed_tokens if state.robbed_site == key else 0
        supplied = state.round + (len(table.seats) if key == SALOON else 0)
        if held.count(table.content.locations[key].token) + site.tokens + stolen != supplied:
            faults.append(f"tokens of the {key} were made or lost")
    if any(player.coins < 0 or player.hats < 0 for player in state.players):
        faults.append("a player has fewer than no coins or hats")
    return faults
