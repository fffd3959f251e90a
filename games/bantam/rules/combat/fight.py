"""A fight from its first blow to what follows it."""

from games.bantam.events import Affected, FightBegan, FightEnded
from games.bantam.formulas import fighters, frontier
from games.bantam.rules import effects, fainting, inventory, notoriety, wanted, wildlife
from games.bantam.rules.combat import clash, decks, looting, resolution
from games.bantam.state import BantamTable
from games.bantam.terms import ids
from games.bantam.terms.board import Fight, Fighter, Player


async def run(
    table: BantamTable, attacker: Fighter, defender: Fighter, *, brawl: bool = False
) -> int | None:
    """An attacker who comes with a card is ambushing. Returns the side that won, if one did."""
    board, content = table.state.board, table.content
    board.fight = Fight([attacker, defender], brawl)
    board.today.steps = 0
    names = fighters.who(board, attacker), fighters.who(board, defender)
    place = fighters.place(board, defender)
    table.tell(
        FightBegan(
            "brawl" if brawl else "ambush" if attacker.card else "attack",
            *names,
            place,
            attacker.card,
        )
    )
    if not brawl and frontier.is_unprovoked(board, content, attacker.seat, defender.seat):
        assert attacker.seat is not None
        wanted.declare_outlaw(table, attacker.seat)
    decks.deal(table)
    if attacker.card:
        attacker.use = "0" if content.combat_cards[attacker.card].either else ids.ALL
        await resolution.resolve(table, 0)
        clash.clear_cards(board)
    while not fighters.is_over(board, content) and not clash.stalemate(board, content):
        await clash.play(table)
    winner = _announce(table)
    table.state.hidden.grips.clear()
    if frontier.is_bounty_fight(board):
        _settle_bounty(table, winner)
    if not brawl:
        await _aftermath(table, winner)
    board.fight = None
    for fighter in (attacker, defender):
        if fighter.seat is not None:
            board.players[fighter.seat].fights += 1
    return winner


def _announce(table: BantamTable) -> int | None:
    board, content = table.state.board, table.content
    fight = fighters.current(board)
    names = [fighters.who(board, fighter) for fighter in fight.sides]
    standing = [side for side in (0, 1) if fighters.vigor(board, content, fight.sides[side])]
    if len(standing) == 1:
        table.tell(FightEnded("beaten", names[standing[0]], names[1 - standing[0]]))
        return standing[0]
    runner = fight.last_mover
    if not standing:
        table.tell(FightEnded("both-down", *names))
    elif fight.called_off:
        table.tell(FightEnded(fight.called_off, names[runner], names[1 - runner]))
    elif fighters.distance(board, content) is None:
        table.tell(FightEnded("escaped", names[runner], names[1 - runner]))
        # Leaving the saloon brawl is giving it up.
        return 1 - runner if fight.brawl else None
    else:
        table.tell(FightEnded("stalemate", *names))
    return None


def _settle_bounty(table: BantamTable, winner: int | None) -> None:
    board = table.state.board
    fight = fighters.current(board)
    standing = all(fighters.vigor(board, table.content, side) for side in fight.sides)
    if standing and not fight.called_off and fighters.distance(board, table.content) is None:
        winner = 1 - fight.last_mover
    outlaw_won = winner == 0 and fight.sides[0].seat == board.wanted
    if winner is not None and not outlaw_won:
        victor, loser = (side.seat for side in fighters.pair(board, winner))
        assert victor is not None and loser is not None
        wanted.settle_bounty(table, victor, loser)


async def _aftermath(table: BantamTable, winner: int | None) -> None:
    board, content = table.state.board, table.content
    sides = fighters.current(board).sides
    victor = None if winner is None else fighters.player_of(board, sides[winner])
    for fighter in [side for side in sides if not fighters.vigor(board, content, side)]:
        loser = fighters.player_of(board, fighter)
        if loser and victor:
            await looting.loot(table, victor, loser)
            if not victor.vigor:  # A reroll took their last willpower.
                fainting.faint(table, victor)
        elif loser:
            fainting.faint(table, loser)
        elif victor:
            _claim(table, victor, fighter.lair)
        else:
            wildlife.remove_foe(table.state, fighter.lair)


def _claim(table: BantamTable, me: Player, lair: str) -> None:
    kind = table.state.board.foes[lair].kind
    back = table.content.enemies[kind].backs[wildlife.remove_foe(table.state, lair)]
    trophy = f"{kind}.{back.trophy}"
    table.reveal(Affected(me.seat, "loot", trophy, back.loot))
    effects.apply(table, me, back.loot)
    inventory.receive(table, me, [trophy])
    notoriety.record(table, me, "beat")
