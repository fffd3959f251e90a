"""Robberies, duels and heists."""

from games.deadwood import events
from games.deadwood.rules import cards, dice, holsters, safes
from games.deadwood.state import DeadwoodTable, format_of, seat_of, tag_at, vacancies
from games.deadwood.terms import DEFENDS_HARD, HEISTS_HARD, STRANGER, Fight, Spot


async def rob(table: DeadwoodTable, seat: int, card: str, spot: Spot) -> None:
    state = table.state
    fight = Fight(seat, spot.owner, spot.place, [cards.play(table, seat, card)], [])
    _use_attached(table, state.holsters.pop(tag_at(state, spot), None), fight.defence)
    if await _attacker_wins(table, fight, card):
        tag = state.players[spot.owner].safes.pop(spot.place - 1)
        table.tell(events.Robbed(seat, spot.owner))
        table.reveal(events.Saw(state.vault.show(tag, seat), "robbed"), to=[seat])
        if table.revision >= 2 and spot.owner != STRANGER:  # A plan may have defended it.
            table.tell(events.Saw(state.vault.faces[tag], "lost"), to=[spot.owner])
        await safes.win(table, seat, tag)


async def duel(table: DeadwoodTable, seat: int, card: str, rival: int) -> None:
    attacker, defender = table.state.players[seat], table.state.players[rival]
    fight = Fight(seat, rival, None, [cards.play(table, seat, card)], [])
    _use_attached(table, attacker.holster, fight.attack)
    _use_attached(table, defender.holster, fight.defence)
    attacker.holster = defender.holster = None
    if not await _attacker_wins(table, fight, card):
        return
    if attacker.home == defender.home:
        defender.home = await table.ask(
            seat, "banish", vacancies, skip_forced=True, public=True, about=rival
        )
        table.tell(events.Banished(seat, rival, defender.home))
    else:
        attacker.home, defender.home = defender.home, attacker.home
        table.tell(events.Swapped(seat, rival, attacker.home, defender.home))


async def heist(table: DeadwoodTable) -> None:
    state = table.state
    [state.prize] = table.draw(state.vault.pile)
    face = state.vault.show(state.prize, None)
    table.reveal(events.HeistBegan(face))
    picked = await table.ask_all(table.seats, "heist", cards.in_hand)
    guns = {seat: [cards.play(table, seat, card)] for seat, card in picked.items()}
    for seat, card in picked.items():
        table.note(seat, HEISTS_HARD, card in table.content.strong)
    winner, rounds = dice.single_out(table.seats, lambda s: dice.throw(table, s, guns[s]), max)
    for number, throws in enumerate(rounds):
        table.tell(events.Rolled(throws, tie_break=number > 0))
    table.tell(events.HeistWon(winner, face))
    tag, state.prize = state.prize, None
    await safes.win(table, winner, tag)
    cards.clear_up(table)


def _use_attached(table: DeadwoodTable, holster: str | None, guns: list[str]) -> None:
    if holster:
        table.state.played.append(holster)
        guns.append(table.content.cards[holster].gun)


async def _attacker_wins(table: DeadwoodTable, fight: Fight, attack: str) -> bool:
    table.state.fight = fight
    table.reveal(events.Attacked(fight.attacker, fight.defender, fight.place, attack))
    seat, lending = seat_of(fight.defender, fight.attacker), format_of(table).holsters == "offered"
    if lending:
        holsters.open_early(table, fight)
    card = await table.ask(seat, "defend", cards.in_hand)
    fight.defence.insert(0, cards.play(table, seat, card))
    table.reveal(events.Defended(seat, fight.defender, card))
    table.note(fight.defender, DEFENDS_HARD, card in table.content.strong)
    if lending:
        await holsters.settle(table, fight)
    winner, rounds = dice.fight_out(table, fight)
    table.state.fight = None
    table.tell(events.Fought(rounds))
    if winner == fight.defender:
        table.tell(events.Repelled(winner, robbery=fight.place is not None))
    return winner == fight.attacker
