"""Lays out positions of Deadwood, and plays its commonest moves."""

from games.deadwood.state import Vault
from games.deadwood.terms import STRANGER
from harness.rig import answer, pending, rigged, state_of, table_of

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida"]
HOMES = {"T": "theatre", "S": "saloon", "H": "hotel"}
COLT = "colt-horse"
"""With `town`'s default hands, seats 0 and 1 both hold one."""


def town(homes, safes=None, hands=None, *, pile=(), options=None, seed=0, **fields):
    """A game in which seat 0 is about to play. `homes` has a letter for each figure, with the
    Stranger's after a slash. Anyone not in `safes` has none; hands are filled up from the deck."""
    figures = [STRANGER if "/" in homes[:at] else at for at, c in enumerate(homes) if c != "/"]
    seats = len(homes.partition("/")[0])

    def arrange(table):
        state = table.state
        state.stage, state.first, state.actor = "turns", 0, 0
        for figure, letter in zip(figures, homes.replace("/", ""), strict=True):
            state.players[figure].home = HOMES[letter]
        _lay_safes(table, safes or {}, pile)
        _deal_hands(table, {0: [COLT], 1: [COLT]} | (hands or {}))
        for name, value in fields.items():
            setattr(state, name, value)

    match = rigged("deadwood", seats, arrange, options=options, seed=seed)
    assert match.game.audit(table_of(match)) == []
    return match


def _lay_safes(table, rows, pile):
    state, rest = table.state, list(table.content.supply(table.options.mystery_safes))
    dealt = [*(face for figure in state.players for face in rows.get(figure, ())), *pile]
    for face in dealt:
        rest.remove(face)
    faces = rest + dealt[::-1]
    vault = state.vault = Vault(faces, [0] * len(faces), list(range(len(faces))))
    for figure, player in state.players.items():
        row, owner = list(rows.get(figure, ())), None if figure == STRANGER else figure
        player.safes = list(vault.reissue(vault.take(len(row)), row, owner))
    vault.pile = vault.take(len(pile) or 3)


def _deal_hands(table, hands):
    state, content = table.state, table.content
    size = content.formats[state.format].hand
    state.deck = list(content.deck)
    for card in (card for hand in hands.values() for card in hand):
        state.deck.remove(card)
    table.shuffle(state.deck)
    state.deck.sort(key=lambda card: card in content.holsters)  # Nobody has one by accident.
    for seat in table.seats:
        hand = list(hands.get(seat, ()))
        hand += [state.deck.pop(0) for _ in range(size - len(hand))]
        state.players[seat].hand = sorted(hand, key=content.rank.get)


def reckoning(homes, safes, hands=None, **more):
    """A game whose last round is over."""
    return town(homes, safes, hands, stage="calls", round=4, **more)


def waiting(match):
    return [(decision.seat, decision.kind) for decision in match.decisions()]


def play(match, seat, use, card, target=None):
    events = answer(match, seat, "play", f"{use}:{card}")
    return answer(match, seat, "target", target) if (seat, "target") in waiting(match) else events


def settle(match, *kinds):
    """Give the first choices while any of these kinds is open. Returns all that was told."""
    told = []
    while found := [decision for decision in match.decisions() if decision.kind in kinds]:
        match.choose(found[0].id, *[choice.id for choice in found[0].choices[: found[0].picks[0]]])
        told += match.events
    return told


def fight(match, dice, use, target, *, win=True, seat=0):
    """Attack with the strongest gun held, against the weakest, with no Holsters lent."""
    play(match, seat, use, state_of(match).players[seat].hand[-1], target)
    dice.force(win)
    return settle(match, "defend", "holster")


def idle(match, seat):
    """Spend a turn on a duel, whoever wins it."""
    answer(match, seat, "play", f"duel:{state_of(match).players[seat].hand[0]}")
    return settle(match, "target", "defend", "holster", "banish")


def row(match, figure):
    state = state_of(match)
    return [state.vault.faces[tag] for tag in state.players[figure].safes]


def homes_of(match):
    return "".join(player.home[0].upper() for player in state_of(match).players.values())


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def words_for(match):
    return match.game.words(NAMES)


def texts_of(match, seat, kind=None):
    asked, words = pending(match, seat, kind), words_for(match)
    return [match.game.voice.label(match.view(seat), asked, c, words).text for c in asked.choices]
