"""One clash: cards are chosen in secret, turned over, cancelled and carried out."""

from games.bantam.content import Content
from games.bantam.content.atlas import outside
from games.bantam.events import Clashed, Handled, Noted
from games.bantam.formulas import fighters, fires, queries
from games.bantam.rules import arson, items
from games.bantam.rules.combat import blows, decks, resolution, uses
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player


def _usable_items(board: Board, content: Content, me: Player) -> list[str]:
    found = items.remedies(content, me) + queries.tools(content, me, "boost")
    gap = fighters.distance(board, content)
    if gap is not None and fires.can_ignite(board, content, _opponents_plot(board, me)):
        found += [tool for tool in queries.tools(content, me, "fire") if gap <= content.reach(tool)]
    return [thing for thing in found if thing not in content.combat_cards]


def _opponents_plot(board: Board, me: Player) -> str:
    _, theirs = fighters.pair(board, fighters.side_of(board, me.seat))
    return outside(fighters.place(board, theirs))


def _choices(table: BantamTable, seat: int) -> list[str]:
    board = table.state.board
    side = fighters.side_of(board, seat)
    mine, theirs = fighters.pair(board, side)
    hand, found = table.state.hidden.grips[side].hand, []
    gap = fighters.distance(board, table.content)
    for key in hand if table.revision >= 2 else ():
        ahead = uses.in_advance(board, table.content, side, table.content.combat_cards[key], gap)
        found += [f"{key}+{use}" for use in ahead] or [key]
    found += [key for key in hand or [ids.NO_CARD] if key not in found]
    if not mine.used_item:
        usable = _usable_items(board, table.content, board.players[seat])
        found += [f"item:{item}" for item in usable]
    if theirs.seat is not None and not mine.offered_truce and not fighters.current(board).brawl:
        found.append(ids.TRUCE)
    return found


async def play(table: BantamTable) -> None:
    board, content = table.state.board, table.content
    fight = fighters.current(board)
    await _choose_cards(table)
    if fighters.is_over(board, content):
        return
    fight.clashes += 1
    fight.quiet += 1
    _turn_over(table)
    for side in (0, 1):
        if not fighters.is_over(board, content) and _might_interrupt(board, content, side):
            await _interrupt(table, side)
    cards = [content.combat_cards.get(fighter.card) for fighter in fight.sides]
    first = [bool(card and card.immediate) for card in cards]
    for side in (1, 0) if first == [False, True] else (0, 1):
        if not fight.sides[side].cancelled and not fighters.is_over(board, content):
            await resolution.resolve(table, side)
    clear_cards(board)
    for grip in table.state.hidden.grips:
        grip.chosen = ""
    if not fighters.is_over(board, content) and not stalemate(board, content):
        for side in (0, 1):
            await decks.refill(table, side)


def stalemate(board: Board, content: Content) -> bool:
    fight, figures = fighters.current(board), content.figures
    return fight.clashes >= figures.most_clashes or fight.quiet >= figures.most_quiet_clashes


def clear_cards(board: Board) -> None:
    for fighter in fighters.current(board).sides:
        me = fighters.player_of(board, fighter)
        if fighter.card not in ("", ids.NO_CARD) and not (me and fighter.card in me.exhausted):
            fighter.discards.append(fighter.card)
        fighter.card = fighter.use = ""
        fighter.cancelled = fighter.offered_truce = False
        fighter.shield = 0


async def _choose_cards(table: BantamTable) -> None:
    """A player who uses an item or offers a truce is asked again, and the other's card waits."""
    board, grips = table.state.board, table.state.hidden.grips
    fight = fighters.current(board)
    waiting = [fighter.seat for fighter in fight.sides if fighter.seat is not None]
    while waiting and not fighters.is_over(board, table.content):
        answers = await table.ask_all(waiting, "clash", _choices)
        others = {seat: pick for seat, pick in answers.items() if pick == ids.TRUCE or ":" in pick}
        for seat in answers.keys() - others.keys():
            grips[fighters.side_of(board, seat)].chosen = answers[seat]
        waiting = list(others)
        if list(others.values()) == [ids.TRUCE, ids.TRUCE]:
            fight.called_off = "truce"
            return
        for seat, pick in others.items():
            if fighters.is_over(board, table.content):
                return
            if pick == ids.TRUCE:
                await _offer_truce(table, seat)
            else:
                await _use_item(table, board.players[seat], pick.removeprefix("item:"))


async def _use_item(table: BantamTable, me: Player, item: str) -> None:
    board = table.state.board
    mine, _ = fighters.pair(board, fighters.side_of(board, me.seat))
    if item not in _usable_items(board, table.content, me):  # The other side lit the plot first.
        return
    mine.used_item = True
    special = table.content.specials.get(item)
    if special and special.kind == "boost":
        mine.boost += special.amount
    await items.use(table, me, item)
    if special and special.kind == "fire":
        await arson.kindle(table, me, _opponents_plot(board, me), special.amount)


def _truce_answers(table: BantamTable, seat: int) -> tuple[str, str]:
    return ids.AGREE, ids.REFUSE


async def _offer_truce(table: BantamTable, seat: int) -> None:
    board = table.state.board
    mine, theirs = fighters.pair(board, fighters.side_of(board, seat))
    assert theirs.seat is not None
    mine.offered_truce = True
    table.tell(Noted(seat, "truce-offered"))
    if (
        await table.ask(theirs.seat, "truce", _truce_answers, default=ids.REFUSE, public=True)
        == ids.AGREE
    ):
        fighters.current(board).called_off = "truce"
    else:
        table.tell(Noted(theirs.seat, "truce-refused"))


def _turn_over(table: BantamTable) -> None:
    board, content = table.state.board, table.content
    fight = fighters.current(board)
    for side, (fighter, grip) in enumerate(zip(fight.sides, table.state.hidden.grips, strict=True)):
        if fighter.seat is None:
            fighter.card = decks.flip(table, side)
        else:
            card, _ = fighters.played(grip.chosen)
            if fight.sides[1 - side].seat is not None:
                hardest = fighters.hardest(board, content, fighter)
                table.note(fighter.seat, ids.HITS_HARD, card in hardest)
            fighter.card = card
            if fighter.card != ids.NO_CARD:
                grip.hand.remove(fighter.card)
    one, other = fight.sides
    first, second = content.combat_cards.get(one.card), content.combat_cards.get(other.card)
    if first and second:
        one.cancelled, other.cancelled = second.cancels == first.icon, first.cancels == second.icon
    fight.last_cards = [one.card, other.card]
    names = (fighters.who(board, one), fighters.who(board, other))
    table.reveal(Clashed(names, (one.card, other.card), (one.cancelled, other.cancelled)))


def _interrupts(board: Board, content: Content, cards: list[str]) -> list[str]:
    held = [card for card in cards if card in content.specials and content.specials[card].interrupt]
    return [
        card
        for card in held
        if fighters.in_range(content.combat_cards[card], fighters.distance(board, content))
    ]


def _might_interrupt(board: Board, content: Content, side: int) -> bool:
    """From public facts alone: an interrupt could be in their hand, and be of some use."""
    mine, theirs = fighters.pair(board, side)
    if mine.seat is None:
        return False
    possible = _interrupts(board, content, fighters.unplayed(board, content, mine))
    if any(content.specials[card].kind == "damage" for card in possible):
        return True
    blow = content.combat_cards.get(theirs.card)
    if not possible or blow is None or theirs.cancelled:
        return False
    return fighters.in_range(blow, fighters.distance(board, content)) and any(
        action.kind == "damage" for action in blow.primary
    )


def _interrupt_choices(table: BantamTable, seat: int) -> list[str]:
    board = table.state.board
    hand = table.state.hidden.grips[fighters.side_of(board, seat)].hand
    return [*_interrupts(board, table.content, hand), ids.PASS]


async def _interrupt(table: BantamTable, side: int) -> None:
    board = table.state.board
    mine, _ = fighters.pair(board, side)
    assert mine.seat is not None
    card = await table.ask(
        mine.seat, "interrupt", _interrupt_choices, default=ids.PASS, public=(ids.PASS,)
    )
    if card == ids.PASS:
        return
    table.state.hidden.grips[side].hand.remove(card)
    board.players[mine.seat].exhausted.append(card)
    table.reveal(Handled(mine.seat, "interrupted", (card,)))
    special = table.content.specials[card]
    if special.kind == "block":
        mine.shield += special.amount
    else:
        await blows.strike(table, side, special.amount, None)
