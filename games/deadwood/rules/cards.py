"""Playing, discarding and drawing the cards of a hand."""

from games.deadwood.state import DeadwoodTable, Player, format_of


def in_hand(table: DeadwoodTable, seat: int) -> list[str]:
    return list(dict.fromkeys(table.state.players[seat].hand))


def show(player: Player, card: str) -> None:
    if card not in player.shown:
        player.shown.append(card)


def remove(player: Player, card: str) -> None:
    """Take a card from a hand, in full view."""
    player.hand.remove(card)
    if card in player.shown:
        player.shown.remove(card)


def play(table: DeadwoodTable, seat: int, card: str) -> str:
    """Lay a card face up. Returns its gun."""
    state = table.state
    remove(state.players[seat], card)
    state.played.append(card)
    return table.content.gun_of[card]


def discard_played(table: DeadwoodTable) -> None:
    state = table.state
    state.discards += state.played
    state.played = []


def draw(table: DeadwoodTable, seat: int, count: int) -> None:
    state, hand = table.state, table.state.players[seat].hand
    while count:
        drawn = table.draw(state.deck, count)
        hand += drawn
        count -= len(drawn)
        if not state.deck:
            state.deck, state.discards = state.discards, []
            for player in state.players.values():
                state.deck += player.dumped
                player.dumped = []
            table.shuffle(state.deck)
    hand.sort(key=table.content.rank.__getitem__)


def clear_up(table: DeadwoodTable) -> None:
    """Discard what was played, and fill every hand."""
    discard_played(table)
    full, players = format_of(table).hand, table.state.players
    for seat in table.seats:
        if (missing := full - len(players[seat].hand)) > 0:
            draw(table, seat, missing)
