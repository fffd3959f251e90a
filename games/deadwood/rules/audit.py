"""Checks that every card and safe is in exactly one place."""

from collections import Counter

from games.deadwood.state import DeadwoodTable, establishments, format_of, guests
from games.deadwood.terms import STRANGER


def audit(table: DeadwoodTable) -> list[str]:
    state, vault, faults = table.state, table.state.vault, []
    cards = [*state.deck, *state.played, *state.discards, *state.holsters.values()]
    tags = [*vault.box, *vault.pile, *vault.wrecked]
    tags += [] if state.prize is None else [state.prize]
    for figure, player in state.players.items():
        cards += [*player.hand, *player.dumped, *player.spent, *filter(None, [player.holster])]
        tags += [*player.safes, *player.called]
        if Counter(player.shown) - Counter(player.hand):
            faults.append("a card that was shown has left its hand unseen")
        if figure != STRANGER and not all(vault.seen[tag] >> figure & 1 for tag in player.safes):
            faults.append("a player has not seen their own safe")
    if sorted(cards) != sorted(table.content.deck):
        faults.append("a card is missing or in two places")
    supply = table.content.supply(table.options.mystery_safes)
    if len(set(tags)) != len(tags) or sorted(vault.faces[tag] for tag in tags) != sorted(supply):
        faults.append("a safe is missing or in two places")
    issued = len(supply)
    for retired in vault.shuffles:
        came_out = vault.faces[issued : issued + len(retired)]
        if sorted(came_out) != sorted(vault.faces[tag] for tag in retired):
            faults.append("a shuffle changed a safe")
        issued += len(retired)
    if any(len(guests(state, home)) > format_of(table).capacity for home in establishments(table)):
        faults.append("an establishment is over capacity")
    return faults
