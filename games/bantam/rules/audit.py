"""Checks that the components are all still there, and each within its limits."""

from games.bantam.content import Content
from games.bantam.content.atlas import indoors, outside
from games.bantam.formulas import queries
from games.bantam.formulas.fighters import deck_of
from games.bantam.state import BantamTable
from games.bantam.terms.board import MAX_WILL, Board, Player


def audit(table: BantamTable) -> list[str]:
    board, content = table.state.board, table.content
    faults = _lost_cards(table)
    for thing in set(queries.tokens_out(board)):
        if not queries.is_trophy(thing) and queries.in_supply(board, content, thing) < 0:
            faults.append(f"there is more {thing} than the box holds")
    for me in board.players:
        faults += [f"seat {me.seat} {fault}" for fault in _player_faults(board, content, me)]
    if any(queries.store_room(board, content, plot) < 0 for plot in board.cabins):
        faults.append("a cabin is overfull")
    burning = [place for fire in board.fires for place in fire.tokens if not indoors(place)]
    if len(set(burning)) != len(burning):
        faults.append("a plot has two fire tokens")
    saddles = [me.saddle for me in board.players if me.saddle]
    if len(set(saddles)) != len(saddles):
        faults.append("a saddle is in two places")
    if not board.cabins.keys().isdisjoint(board.abandoned):
        faults.append("a plot has two cabins")
    hidden = table.state.hidden
    if set(hidden.backs) != set(board.foes) or set(hidden.chests) != set(board.chests):
        faults.append("an enemy or a chest has no back")
    return faults


def _lost_cards(table: BantamTable) -> list[str]:
    board, hidden, content = table.state.board, table.state.hidden, table.content
    found = [*board.stock, *hidden.boxed, *filter(None, [board.for_hire])]
    for stack in hidden.stacks.values():
        found += stack.cards
    for me in board.players:
        found += [*queries.weapons(content, me), *me.hands, *filter(None, [me.mount])]
    hands = content.hands if content.scenarios[board.scenario].hands else ()
    faults = []
    if sorted(found) != sorted([*content.weapons, *content.mounts, *hands]):
        faults.append("a weapon, a mount or a hired hand is missing or in two places")
    for fighter, grip in zip(board.fight.sides if board.fight else (), hidden.grips, strict=False):
        ready = deck_of(board, content, fighter)
        held = [*grip.deck, *grip.hand, *fighter.discards]
        if sorted([*held, fighter.card] if fighter.card in ready else held) != sorted(ready):
            faults.append("a combat card is missing or in two places")
    return faults


def _player_faults(board: Board, content: Content, me: Player) -> list[str]:
    carried = sum(not content.items[item].crafted for item in me.items)
    limits = {
        "is in debt": min(me.cash, me.note, me.grit, me.notoriety) >= 0,
        "is off the vigor track": 0 <= me.vigor <= me.max_vigor,
        "is off the willpower track": 0 <= me.will <= MAX_WILL,
        "is up with no vigor": me.vigor > 0 or me.status != "up" or board.active is None
        or board.fight is not None,
        "carries too many goods": len(me.goods) <= queries.slots(content, me),
        "carries too many trophies": len(me.trophies) <= content.manual.trophy_slots,
        "carries too many items": carried <= content.manual.item_slots,
        "has too many hired hands": len(me.hands) <= content.figures.most_hands,
        "is inside no cabin": not indoors(me.at) or outside(me.at) in board.cabins,
    }  # fmt: skip
    return [fault for fault, holds in limits.items() if not holds]
