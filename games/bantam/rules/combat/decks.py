"""The fighters' cards: the deal, the draw and renewal."""

from itertools import combinations

from games.bantam.events import Noted
from games.bantam.formulas import fighters
from games.bantam.state import BantamTable, FighterCards
from games.bantam.terms import ids


def deal(table: BantamTable) -> None:
    board = table.state.board
    for fighter in fighters.current(board).sides:
        grip = FighterCards(fighters.deck_of(board, table.content, fighter))
        table.shuffle(grip.deck)
        table.state.hidden.grips.append(grip)
        if fighter.seat is not None:
            _draw_up(table, grip)


def flip(table: BantamTable, side: int) -> str:
    """An enemy's next card."""
    fighter, grip = fighters.current(table.state.board).sides[side], table.state.hidden.grips[side]
    if not grip.deck:
        grip.deck, fighter.discards = fighter.discards, []
        table.shuffle(grip.deck)
    return table.draw(grip.deck)[0]


def _draw_up(table: BantamTable, grip: FighterCards) -> None:
    grip.hand = sorted(
        grip.hand + table.draw(grip.deck, table.content.manual.hand - len(grip.hand))
    )


def _keeps(table: BantamTable, seat: int) -> list[str]:
    hand = table.state.hidden.grips[fighters.side_of(table.state.board, seat)].hand
    sizes = range(len(hand), 0, -1)
    return [*("+".join(kept) for size in sizes for kept in combinations(hand, size)), ids.NONE]


async def refill(table: BantamTable, side: int) -> None:
    """Draw back up to a full hand, renewing the deck if it is too short or a card said to."""
    fighter, grip = fighters.current(table.state.board).sides[side], table.state.hidden.grips[side]
    if fighter.seat is None:
        return
    full, left = table.content.manual.hand, len(grip.hand) + len(grip.deck)
    if fighter.renewing or (left < full and fighter.discards):
        kept: list[str] = []
        # With a hand's worth of cards or fewer, they all come back whatever is kept.
        if left + len(fighter.discards) > full:
            choice = await table.ask(fighter.seat, "renew", _keeps, skip_forced=True)
            kept = [] if choice == ids.NONE else choice.split("+")
        returned = [card for card in grip.hand if card not in kept]
        grip.hand, grip.deck = kept, sorted(returned + grip.deck + fighter.discards)
        fighter.discards, fighter.renewing = [], False
        table.shuffle(grip.deck)
        table.tell(Noted(fighter.seat, "renewed"))
    _draw_up(table, grip)
