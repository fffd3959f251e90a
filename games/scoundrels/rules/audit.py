"""Checks that no component has been made or lost."""

from collections.abc import Iterator

from games.scoundrels.content import HENCHMEN, POKER, SAFES_IN_A_ZONE, SALOON_SIZE
from games.scoundrels.state import GameTable, held_safes, on_show
from games.scoundrels.terms import zone_of


def audit(table: GameTable) -> list[str]:
    faults = [*_scoundrel_faults(table), *_safe_faults(table)]
    for seat in table.seats:
        faults += [f"seat {seat}: {fault}" for fault in _player_faults(table, seat)]
    return faults


def _scoundrel_faults(table: GameTable) -> Iterator[str]:
    state, content = table.state, table.content
    made = on_show(state) + state.discards
    jobs = [*state.jobs, *(each.job for each in made)]
    traits = [*state.traits, *(each.trait for each in made)]
    if len({*jobs, *traits}) != len(jobs) + len(traits):
        yield "a job or trait is in two places"
    wanted = (table.options.days, len(table.seats))
    deal = next(deal for deal in content.board.deals if (deal.days, deal.players) == wanted)
    if len(jobs) != deal.green + deal.purple + len(content.jobs_of("black")):
        yield "jobs were made or lost"
    if len(traits) != deal.traits + len(content.traits_of(2)):
        yield "traits were made or lost"
    if len(state.saloon) != SALOON_SIZE and state.jobs and state.traits:
        yield "the Saloon was not refilled"


def _safe_faults(table: GameTable) -> Iterator[str]:
    for key, zone in table.content.zones.items():
        safes = [safe for name, safe in table.state.safes.items() if zone_of(name) == key]
        if sorted(safe.value for safe in safes) != sorted(zone.safes):
            yield f"the safes of the {key} have changed"
        if sum(safe.holder is None and not safe.unused for safe in safes) > SAFES_IN_A_ZONE:
            yield f"the {key} is overfull"


def _player_faults(table: GameTable, seat: int) -> Iterator[str]:
    state, board = table.state, table.content.board
    player = state.players[seat]
    played = [player.trail[play.step].cards for play in player.played]
    if sorted(player.hand + player.deck + played) != sorted(POKER):
        yield "a poker card is missing or in two places"
    posted = sum(play.henchmen.count(seat) for other in state.players for play in other.played)
    if posted + player.free + player.jailed + player.burned != HENCHMEN:
        yield "henchmen were made or lost"
    for play in player.played:
        if seat in play.henchmen or len(set(play.henchmen)) != len(play.henchmen):
            yield "a henchman is where he may not be"
    marks = list(player.marks)
    for safe in state.safes.values():
        for owner, number in safe.marks:
            marks[number // 2 - 1] += owner == seat
    if tuple(marks) != board.marks.supply:
        yield "marks were made or lost"
    if min(player.money, player.free, player.jailed, *player.marks) < 0:
        yield "has less than nothing"
    if not board.reputation.lowest <= player.reputation <= board.reputation.highest:
        yield "is off the reputation track"
    # One over the limit is the moment of choosing which to abandon.
    if len(held_safes(state, seat)) > state.day + 1:
        yield "holds too many safes"
