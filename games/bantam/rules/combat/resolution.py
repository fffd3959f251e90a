"""Carrying out one side's card."""

from games.bantam.content.atlas import outside
from games.bantam.content.schema import Action, Card, Special
from games.bantam.formulas import fighters, fires
from games.bantam.rules import arson, items
from games.bantam.rules.combat import blows, footwork, uses
from games.bantam.state import BantamTable
from games.bantam.terms.board import Player


async def resolve(table: BantamTable, side: int) -> None:
    board, content = table.state.board, table.content
    fighter = fighters.current(board).sides[side]
    await uses.settle(table, side)
    me, card = fighters.player_of(board, fighter), content.combat_cards.get(fighter.card)
    if fighter.use == "pursue":
        footwork.pursue(table, side)
    elif me and fighter.use.startswith("step:"):
        to = fighter.use.removeprefix("step:")
        if to in fighters.steps_from(board, content, me):  # They may have been pushed since.
            await footwork.step(table, me, to)
    elif card:
        if me and fighters.moves_first(card, fighter.use):
            await footwork.run(table, me, fighters.parts(card, fighter.use)[0][0].amount)
        if fighters.in_range(card, fighters.distance(board, content)):
            await _carry_out(table, side, card)


async def _carry_out(table: BantamTable, side: int, card: Card) -> None:
    """Blows first, then the special, then a move that has not been made yet."""
    board, content = table.state.board, table.content
    fighter = fighters.current(board).sides[side]
    me = fighters.player_of(board, fighter)
    actions, special = fighters.parts(card, fighter.use)
    hit = False
    for action in actions:
        if not fighters.is_over(board, content):
            hit |= await _act(table, side, card, action)
    if me and special and (hit or not special.after_hit) and not fighters.is_over(board, content):
        await _special(table, me, side, special)
    steps = sum(action.amount for action in actions if action.kind == "move")
    moved = fighters.moves_first(card, fighter.use)
    if me and steps and not moved and not fighters.is_over(board, content):
        await footwork.run(table, me, steps)


async def _act(table: BantamTable, side: int, card: Card, action: Action) -> bool:
    board = table.state.board
    fighter = fighters.current(board).sides[side]
    if action.kind == "damage":
        boost = fighter.boost if card.icon == "gun" else 0
        return await blows.strike(table, side, action.amount + boost, action.test)
    if action.kind == "heal":
        if me := fighters.player_of(board, fighter):
            items.mend(table, me, action.amount)
        else:
            foe = board.foes[fighter.lair]
            foe.wounds = max(foe.wounds - action.amount, 0)
    return False


async def _special(table: BantamTable, me: Player, side: int, special: Special) -> None:
    board, content = table.state.board, table.content
    mine, theirs = fighters.pair(board, side)
    if special.kind == "key":
        # The card is exhausted on the way, as the key to the trail.
        if to := uses.hidden_exit(board, content, me, special):
            await footwork.step(table, me, to, key=mine.card)
        return
    me.exhausted.append(mine.card)
    match special.kind:
        case "damage":
            await blows.strike(table, side, special.amount, None)
        case "heal":
            items.mend(table, me, special.amount)
        case "move":
            await footwork.run(table, me, special.amount)
        case "push":
            await footwork.push(table, me)
        case "renew":
            mine.renewing = True
        case "boost":
            mine.boost += special.amount
        case "fire":
            plot = outside(fighters.place(board, theirs))
            if fires.can_ignite(board, content, plot):
                await arson.kindle(table, me, plot, special.amount)
