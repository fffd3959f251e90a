"""The ways a face-up card can be used: its primary actions, its special, or a move of 1."""

from games.bantam.content import Content
from games.bantam.content.atlas import indoors, outside
from games.bantam.content.schema import Action, Card, Special
from games.bantam.formulas import fighters, fires, queries
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player


def hidden_exit(board: Board, content: Content, me: Player, special: Special) -> str | None:
    """Where a card's key would take this player."""
    links = {} if indoors(me.at) else queries.atlas(board, content).links[me.at]
    return next((to for to, way in links.items() if way and way.key == special.key), None)


def _works_now(board: Board, content: Content, side: int, special: Special) -> bool:
    mine, theirs = fighters.pair(board, side)
    me = fighters.player_of(board, mine)
    assert me
    match special.kind:
        case "fire":
            return fires.can_ignite(board, content, outside(fighters.place(board, theirs)))
        case "key":
            return hidden_exit(board, content, me, special) is not None
        case "heal":
            return me.vigor < me.max_vigor
    return special.kind not in ("pick", "douse", "grit") and not special.interrupt


def _of_card(
    board: Board, content: Content, side: int, card: Card, gap: int | None, *, halves: bool
) -> list[str]:
    """With `halves`, also either half of a card that has two actions."""
    numbers = ["0", "1"][: len(card.primary)]
    primary = numbers if card.either else [ids.ALL]
    closing = []
    if halves and len(numbers) > 1 and not card.either:
        closing = [use for use in ("0+1", "1+0") if fighters.moves_first(card, use)]
        primary += closing + numbers
    if not fighters.in_range(card, gap):
        return closing
    if not (card.special and _works_now(board, content, side, card.special)):
        return primary
    alone = [] if card.special.after_hit else [ids.SPECIAL]
    return [*primary, *(f"{use}+{ids.SPECIAL}" for use in primary), *alone]


def choices(table: BantamTable, seat: int) -> list[str]:
    board, content = table.state.board, table.content
    side = fighters.side_of(board, seat)
    card = content.combat_cards.get(fighters.current(board).sides[side].card)
    gap = fighters.distance(board, content)
    found = _of_card(board, content, side, card, gap, halves=table.revision >= 2) if card else []
    steps = fighters.steps_from(board, content, board.players[seat])
    return [*found, *(f"step:{to}" for to in steps), ids.STAND]


def in_advance(board: Board, content: Content, side: int, card: Card, gap: int | None) -> list[str]:
    """The uses that can be chosen together with the card, which saves being asked.

    Where a card has several, that is only worth it if a rival would be kept waiting.
    """
    found = _of_card(board, content, side, card, gap, halves=False)
    return found if found == [ids.ALL] or fighters.pair(board, side)[1].seat is not None else []


async def settle(table: BantamTable, side: int) -> None:
    """Fix how a side uses its card, and so how much it blocks. Nothing is carried out yet."""
    board, content = table.state.board, table.content
    fighter = fighters.current(board).sides[side]
    if fighter.use or fighter.cancelled:
        return
    card = content.combat_cards.get(fighter.card)
    if fighter.seat is not None:
        _, use = fighters.played(table.state.hidden.grips[side].chosen)
        if table.revision >= 2 and fighters.pair(board, side)[1].seat is not None:
            table.disclose()  # The rival now sees what was sealed with the card, if anything.
        offered = choices(table, fighter.seat)
        if use not in offered:  # None was chosen, or the ground has changed.
            use = await table.ask(fighter.seat, "use", lambda *_: offered, skip_forced=True)
        fighter.use = use
    elif card and fighters.in_range(card, fighters.distance(board, content)):
        fighter.use = "0" if card.either else ids.ALL
    else:
        fighter.use = "pursue"
    if card:
        actions, special = fighters.parts(card, fighter.use)
        blocks: list[Action | Special] = [*actions, special] if special else [*actions]
        fighter.shield += sum(block.amount for block in blocks if block.kind == "block")


async def brace(table: BantamTable, side: int) -> None:
    """A block counts whoever acts first, so a side about to be hit settles its card early."""
    board, content = table.state.board, table.content
    card = content.combat_cards.get(fighters.current(board).sides[side].card)
    if card and fighters.in_range(card, fighters.distance(board, content)):
        special = card.special and card.special.kind == "block" and not card.special.interrupt
        if special or any(action.kind == "block" for action in card.primary):
            await settle(table, side)
