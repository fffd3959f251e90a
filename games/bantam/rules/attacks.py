"""Picking a fight, face to face or from ambush. A target is a rival's seat or an enemy's lair."""

from collections.abc import Iterator

from games.bantam.content import Content
from games.bantam.formulas import fighters, queries
from games.bantam.rules.combat import fight
from games.bantam.state import BantamTable
from games.bantam.terms.board import Board, Fighter, Player


def offers(board: Board, content: Content, me: Player) -> Iterator[str]:
    if not me.grit:
        return
    in_sight = queries.atlas(board, content).ranges[me.at]
    targets = [(lair, in_sight[foe.at]) for lair, foe in board.foes.items() if foe.at in in_sight]
    if board.pvp:
        for rival in board.players:
            if rival.at in in_sight and rival is not me and rival.status == "up":
                targets.append((str(rival.seat), in_sight[rival.at]))
    ready = content.ambush_cards.intersection(me.cards).difference(me.exhausted) if targets else ()
    cards = [card for card in me.cards if card in ready] if ready else []
    for target, distance in targets:
        if not distance:
            yield f"attack:{target}"
        for card in cards:
            if distance <= content.reach(card):
                yield f"ambush:{target}:{card}"


async def attack(table: BantamTable, me: Player, target: str) -> None:
    me.grit -= 1
    await fight.run(table, Fighter(me.seat), fighters.fighter_for(target))


async def ambush(table: BantamTable, me: Player, target: str, card: str) -> None:
    me.grit -= 1
    me.exhausted.append(card)
    await fight.run(table, Fighter(me.seat, card=card), fighters.fighter_for(target))
