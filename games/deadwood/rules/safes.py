"""Safes changing hands: the opening pass, winning one, and the Law that allows only three."""

from games.deadwood import events
from games.deadwood.state import DeadwoodTable, row_of
from games.deadwood.terms import MOST_SAFES, STRANGER, Spot

MOST_PUBLIC_BUTTONS = 5


async def pass_left(table: DeadwoodTable) -> None:
    passed = _lift(table, await table.ask_all(table.seats, "pass", _own_safes))
    table.tell(events.SafesPassed(to_stranger=False))
    for seat, tag in passed.items():
        left = (seat + 1) % len(table.seats)
        table.state.players[left].safes.append(tag)
        table.reveal(events.Saw(table.state.vault.show(tag, left), "passed"), to=[left])
        shuffle_row(table, left)


async def stock_the_stranger(table: DeadwoodTable) -> None:
    state = table.state
    for seat, tag in enumerate(state.vault.take(len(table.seats))):
        state.players[seat].safes.append(tag)
        table.reveal(events.Saw(state.vault.show(tag, seat), "drawn"), to=[seat])
        # The three are held as a hand, so that the opponent cannot tell which is given.
        shuffle_row(table, seat)
    given = _lift(table, await table.ask_all(table.seats, "stock", _own_safes))
    state.players[STRANGER].safes += given.values()
    shuffle_row(table, STRANGER)
    table.tell(events.SafesPassed(to_stranger=True))


async def win(table: DeadwoodTable, seat: int, tag: int) -> None:
    state, row = table.state, table.state.players[seat].safes
    row.append(tag)
    shuffle_row(table, seat)
    if len(row) <= MOST_SAFES or state.stage == "calls":
        return
    few = len(_poorest(table, seat)) <= MOST_PUBLIC_BUTTONS
    receiver = await table.ask(seat, "receiver", _poorest, skip_forced=True, public=few)
    spot = await table.ask(seat, "give", _own_safes, about=receiver)
    gift = row.pop(spot.place - 1)
    state.players[receiver].safes.append(gift)
    table.tell(events.Gave(seat, Spot(receiver, len(state.players[receiver].safes))))
    if receiver != STRANGER:
        table.reveal(events.Saw(state.vault.show(gift, receiver), "given"), to=[receiver])


def shuffle_row(table: DeadwoodTable, figure: int) -> None:
    """A safe with a Holster on it keeps its place."""
    state, row = table.state, table.state.players[figure].safes
    vault, guarded = state.vault, state.holsters
    loose = [tag for tag in row if tag not in guarded] if guarded else row
    faces = [vault.faces[tag] for tag in loose]
    table.shuffle(faces)
    issued = iter(vault.reissue(loose, faces, None if figure == STRANGER else figure))
    row[:] = [tag if tag in guarded else next(issued) for tag in row] if guarded else issued


def _lift(table: DeadwoodTable, picked: dict[int, Spot]) -> dict[int, int]:
    players = table.state.players
    return {seat: players[seat].safes.pop(spot.place - 1) for seat, spot in picked.items()}


def _own_safes(table: DeadwoodTable, seat: int) -> tuple[Spot, ...]:
    return row_of(seat, len(table.state.players[seat].safes))


def _poorest(table: DeadwoodTable, seat: int) -> list[int]:
    counts = {figure: len(p.safes) for figure, p in table.state.players.items() if figure != seat}
    fewest = min(counts.values())
    return [figure for figure, count in counts.items() if count == fewest]
