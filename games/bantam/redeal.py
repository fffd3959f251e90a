"""Deals again all that one seat does not know."""

from games.bantam.state import BantamTable, FighterCards
from games.bantam.terms import ids
from games.core import Chance


def redeal(table: BantamTable, viewer: int, chance: Chance) -> None:
    board, hidden, content = table.state.board, table.state.hidden, table.content
    for name, stack in hidden.stacks.items():
        unknown = [index for index, seen in enumerate(stack.seen) if not seen >> viewer & 1]
        pool = [stack.cards[index] for index in unknown]
        if name == ids.RACK:
            pool += hidden.boxed
            legendary = sorted(key for key in pool if content.weapons[key].rarity == "legendary")
            hidden.boxed = sorted(chance.shuffled(legendary)[: len(hidden.boxed)])
            pool = [key for key in pool if key not in hidden.boxed]
        for index, card in zip(unknown, chance.shuffled(sorted(pool)), strict=True):
            stack.cards[index] = card
    for name, deck in hidden.events.items():
        hidden.events[name] = chance.shuffled(sorted(deck))
    for lair in hidden.backs:
        hidden.backs[lair] = chance.below(len(content.enemies[board.foes[lair].kind].backs))
    for plot in hidden.chests:
        hidden.chests[plot] = chance.pick(list(content.chests))
    for fighter, grip in zip(board.fight.sides if board.fight else (), hidden.grips, strict=False):
        if fighter.card and fighter.seat != viewer:
            grip.chosen = ""  # The card is face up, and how they meant to use it is not known.
        _redeal_grip(grip, fighter.seat == viewer, chance)


def _redeal_grip(grip: FighterCards, own: bool, chance: Chance) -> None:
    if own:
        grip.deck = chance.shuffled(sorted(grip.deck))
        return
    # How many cards were kept at a renewal is not told, so any split of the rest is possible.
    pool, size = chance.shuffled(sorted(grip.hand + grip.deck)), len(grip.hand)
    grip.hand, grip.deck = sorted(pool[:size]), pool[size:]
    if grip.chosen and grip.hand:
        grip.chosen = chance.pick(grip.hand)
