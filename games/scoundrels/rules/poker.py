"""Poker cards. Every move and every look goes on its owner's trail, for views and new deals."""

from games.scoundrels import events
from games.scoundrels.content import POKER, ZERO, Effect, Verb
from games.scoundrels.rules.act import Act, Action, no_target
from games.scoundrels.rules.resources import earn
from games.scoundrels.state import EVERYONE, GameTable, Play, Scoundrels, Step, opponents
from games.scoundrels.terms import BLUFFS, HAND, LEAVE, SHUFFLE, TOP, About, read_spot, spot

WINNING_CARDS = "56"


def play_at(state: Scoundrels, name: str) -> tuple[int, Play]:
    owner, slot = read_spot(name)
    for play in reversed(state.players[owner].played):
        if play.slot == slot:
            return owner, play
    raise LookupError(name)


def within_reach(state: Scoundrels) -> list[tuple[int, Play]]:
    """The played cards that an ability can affect, with their owners. At dusk there are none."""
    if state.phase == "dusk":
        return []
    return [(owner, play) for owner, player in enumerate(state.players) for play in player.played]


def face_down(state: Scoundrels) -> list[tuple[int, Play]]:
    return [
        (owner, play)
        for owner, play in within_reach(state)
        if state.players[owner].trail[play.step].seen != EVERYONE
    ]


def draw(table: GameTable, seat: int, count: int) -> int:
    """Returns how many there were to draw."""
    player = table.state.players[seat]
    drawn = table.draw(player.deck, max(count, 0))
    if drawn:
        player.hand = sorted(player.hand + drawn, key=POKER.index)
        player.trail.append(Step("draw", table.state.day, "".join(drawn), 1 << seat))
        table.tell(events.Drew("".join(sorted(drawn, key=POKER.index))), to=[seat])
    return len(drawn)


def lay(table: GameTable, seat: int, card: str, slot: str) -> int:
    """Move a card from the hand to the table, and return its place in the trail."""
    player = table.state.players[seat]
    player.hand.remove(card)
    seen = EVERYONE if slot == ZERO else 1 << seat
    player.trail.append(Step("play", table.state.day, card, seen, slot))
    return len(player.trail) - 1


def turn_up(table: GameTable, owner: int, play: Play) -> str:
    step = table.state.players[owner].trail[play.step]
    table.note(owner, BLUFFS, step.cards != play.slot)
    step.seen = EVERYONE
    play.open_to = []
    return step.cards


def show_hand(act: Act) -> None:
    if cards := "".join(act.player.hand):
        act.player.trail.append(Step("hand", act.table.state.day, cards, EVERYONE))
        act.table.reveal(events.ShowedHand(act.seat, cards))


def bury(table: GameTable, seat: int) -> None:
    """The day's cards are shuffled by themselves and go under the deck."""
    player = table.state.players[seat]
    cards = [player.trail[play.step].cards for play in player.played]
    table.shuffle(cards)
    player.deck += cards
    player.played = []
    player.trail.append(Step("bury", table.state.day))


def _shuffle(table: GameTable, owner: int) -> None:
    player = table.state.players[owner]
    table.shuffle(player.deck)
    player.trail.append(Step("shuffle", table.state.day))


def _show(act: Act, owner: int, place: str, cards: str) -> None:
    act.table.tell(events.Peeked(act.seat, owner, place))
    act.table.reveal(events.SawCards(owner, place, cards), to=[act.seat])


def _any_face_down(act: Act, effect: Effect) -> list[str]:
    return [spot(owner, play.slot) for owner, play in face_down(act.table.state)]


def own_face_down(act: Act, effect: Effect) -> list[str]:
    cards = face_down(act.table.state)
    return [spot(owner, play.slot) for owner, play in cards if owner == act.seat]


def _switchable(act: Act, effect: Effect) -> list[str]:
    return own_face_down(act, effect) if act.player.hand else []


def _hands(act: Act, effect: Effect) -> list[int]:
    players = act.table.state.players
    return [other for other in opponents(act.table, act.seat) if players[other].hand]


def _decks(act: Act, effect: Effect) -> list[int]:
    return [seat for seat, player in enumerate(act.table.state.players) if player.deck]


def _has_deck(act: Act, effect: Effect) -> tuple[None, ...]:
    return no_target(act.player.deck)


async def _peek(act: Act, effect: Effect, name: str) -> None:
    owner, play = play_at(act.table.state, name)
    step = act.table.state.players[owner].trail[play.step]
    step.seen |= 1 << act.seat
    _show(act, owner, play.slot, step.cards)


async def _read(act: Act, effect: Effect, owner: int) -> None:
    player = act.table.state.players[owner]
    cards = "".join(player.hand)
    player.trail.append(Step("hand", act.table.state.day, cards, 1 << act.seat))
    _show(act, owner, HAND, cards)


async def _foresee(act: Act, effect: Effect, owner: int) -> None:
    player = act.table.state.players[owner]
    player.trail.append(Step("top", act.table.state.day, player.deck[0], 1 << act.seat))
    _show(act, owner, TOP, player.deck[0])
    if await act.pick("shuffle", (LEAVE, SHUFFLE), owner) == SHUFFLE:
        _shuffle(act.table, owner)
        act.table.tell(events.Shuffled(act.seat, owner))


async def _gamble(act: Act, effect: Effect, _: None) -> None:
    card = act.player.deck[0]
    act.player.trail.append(Step("top", act.table.state.day, card, EVERYONE))
    won = effect.amount if card in WINNING_CARDS else 0
    earn(act, won)
    act.table.reveal(events.Gambled(act.seat, card, won))
    _shuffle(act.table, act.seat)


async def _draw(act: Act, effect: Effect, _: None) -> None:
    act.table.tell(events.DrewExtra(act.seat, draw(act.table, act.seat, effect.amount)))


async def _switch(act: Act, effect: Effect, name: str) -> None:
    table, player = act.table, act.player
    _, play = play_at(table.state, name)
    old = player.trail[play.step]

    def cards(table: GameTable, seat: int) -> list[str]:
        return sorted([*player.hand, old.cards], key=POKER.index)

    card = await table.ask(act.seat, "replace", cards, about=About(act.card, play.slot))
    # Putting the same card back looks no different to the others.
    player.hand = cards(table, act.seat)
    old.kind = "replaced"
    player.trail.append(Step("recall", table.state.day, slot=play.slot))
    play.step = lay(table, act.seat, card, play.slot)
    table.tell(events.Switched(act.seat, play.slot))


ACTIONS: dict[Verb, Action] = {
    "peek": Action(_any_face_down, _peek),
    "read": Action(_hands, _read),
    "foresee": Action(_decks, _foresee),
    "gamble": Action(_has_deck, _gamble),
    "draw": Action(_has_deck, _draw),
    "switch": Action(_switchable, _switch),
}
