"""Deals again all that one seat does not know."""

from games.core import Chance
from games.goat.rules.turn import active_opponents
from games.goat.state import Goat, GoatTable, known_in_hand

# Any card in the hand can be the one on offer, but the hard player should half believe a claim.
_BELIEVED_PERCENT = 40


def redeal(table: GoatTable, viewer: int, chance: Chance) -> None:
    state = table.state
    _redeal_cards(state, viewer, chance)
    if viewer != state.dealer:
        if state.offered:
            believed = state.claim and chance.percent(_BELIEVED_PERCENT)
            state.offered = state.claim if believed else chance.pick(state.hand)
        if state.target is not None and state.claim is None:
            state.target = chance.pick(active_opponents(table, state.dealer))
    while not _redraw_tokens(state, viewer, chance):
        pass


def _redeal_cards(state: Goat, viewer: int, chance: Chance) -> None:
    known = known_in_hand(state, viewer)
    pool = sorted({*state.hand, *state.deck, state.face_down}.difference(known))
    state.face_down = chance.pick([c for c in pool if c != "goat" or not state.goat_shown])
    pool.remove(state.face_down)
    chance.shuffle(pool)
    missing = len(state.hand) - len(known)
    state.hand, state.deck = sorted(known + pool[:missing]), pool[missing:]
    for seat, player in enumerate(state.players):
        # What earlier dealers remember is their secret too, and must not betray the true hand.
        if seat != viewer:
            player.passed = []


def _redraw_tokens(state: Goat, viewer: int, chance: Chance) -> bool:
    """Replay every gain with new blind draws. False if they contradict one the viewer saw."""
    held: list[list[str]] = [[] for _ in state.players]
    for gain in state.gains:
        if gain.victim is not None:
            if viewer not in (gain.seat, gain.victim):
                gain.token = chance.pick(sorted(held[gain.victim]))
            elif gain.token not in held[gain.victim]:
                return False
            held[gain.victim].remove(gain.token)
        held[gain.seat].append(gain.token)
    for player, tokens in zip(state.players, held, strict=True):
        player.tokens = tokens
    return True
