"""What chests, loot, drinks, weather and events do to a player."""

from collections.abc import Iterable

from games.bantam.content import HIDES
from games.bantam.content.schema import Effect
from games.bantam.events import Handled
from games.bantam.formulas import queries
from games.bantam.rules import fainting, inventory, mastery, notoriety, stacks, willpower
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Player

_RESHUFFLED = 5


def apply(table: BantamTable, me: Player, effects: Iterable[Effect]) -> None:
    for effect in effects:
        if me.status == "up":
            _apply(table, me, effect)


def _apply(table: BantamTable, me: Player, effect: Effect) -> None:
    board, content, amount, what = table.state.board, table.content, effect.amount, effect.what
    match effect.kind:
        case "cash":
            me.cash = max(me.cash + amount, 0)
        case "vigor" if amount > 0:
            fainting.heal(me, amount)
        case "vigor":
            fainting.lose_vigor(table, me, -amount)
        case "restore":
            fainting.heal(me, me.max_vigor)
        case "tired":
            me.drained += amount
        case "toughen":
            me.max_vigor += amount
            me.vigor += amount
        case "will":
            willpower.change(table, me, amount)
        case "grit" if board.active is None:
            me.drained -= amount
        case "grit":
            me.grit = max(me.grit + amount, 0)
        case "steps":
            board.today.steps += amount
        case "slow":
            me.slowed += amount
        case "skill" if what:
            notoriety.raise_skill(table, me, what)
        case "skill":
            me.raises += 1
        case "lesson" if what:
            mastery.learn(table, me, what, queries.to_next_level(content, me, what))
        case "notoriety":
            notoriety.change(table, me, amount)
        case "goods":
            count = min(amount, queries.in_supply(board, content, what))
            inventory.receive(table, me, [what] * count)
        case "spill":
            me.goods.clear()
        case "jail":
            fainting.arrest(table, me)
        case "peace":
            me.peace.append(what)
        case "keepsake":
            me.keepsakes[what] = amount
        case "weapon" | "mount" | "hand":
            _find(table, me, effect.kind)
        case "card":
            me.cards += [what] * (what not in me.cards)
        case "lesson" | "resource" | "drink" | "hurt" | "burn" | "pass":
            me.owed += [f"{effect.kind}:{what}"] * amount
        case "share":
            for player in board.players:
                player.owed += ["resource:"] * amount
        case "reshuffle":
            _reshuffle(table, what)
        case "unhorse" if me.mount:
            stacks.change_mount(table, me, "")
        case "unhorse":
            fainting.lose_vigor(table, me, 1)
        case "robbed":
            _rob(table, me)
        case "vault":
            me.at = queries.atlas(board, content).buildings["bank"]


def _reshuffle(table: BantamTable, event: str) -> None:
    deck = table.state.hidden.events.get(table.content.events[event].deck, [])
    top = [event, *deck[:_RESHUFFLED]]
    table.shuffle(top)
    deck[:_RESHUFFLED] = top


def _rob(table: BantamTable, me: Player) -> None:
    """The player would give up the cheapest of each, so they are not asked."""
    me.cash = max(me.cash - 1, 0)
    for held in filter(None, (me.goods, me.trophies)):
        held.remove(min(held, key=lambda thing: queries.sale_value(table.content, thing)))


def _find(table: BantamTable, me: Player, kind: str) -> None:
    """The top card of a shop's pile. With no room for it, the player gets its worth instead."""
    board, content = table.state.board, table.content
    if kind == "hand":
        if hand := board.for_hire:
            if len(me.hands) < content.figures.most_hands:
                me.hands.append(hand)
                table.tell(Handled(me.seat, "received", (hand,)))
                stacks.next_for_hire(table)
                notoriety.record(table, me, "hire")
            else:
                _apply(table, me, Effect(kind="goods", what=HIDES))
        return
    for card in stacks.draw(table, ids.RACK if kind == "weapon" else ids.MOUNTS):
        if kind == "mount" and me.mount:
            value = queries.sale_value(content, card)
            me.cash += value
            stacks.bury(table, ids.MOUNTS, card)
            table.tell(Handled(me.seat, "sold", (card,), value))
            return
        table.tell(Handled(me.seat, "received", (card,)))
        if kind == "weapon":
            me.cards.append(card)
        else:
            stacks.change_mount(table, me, card)
