"""Where scoundrels are: the Saloon, the discard pile, and the five spaces of a gang."""

from itertools import combinations

from games.scoundrels import events
from games.scoundrels.content import NONE, SALOON_SIZE, Effect, Verb
from games.scoundrels.formulas import linked
from games.scoundrels.rules.act import Act, Action
from games.scoundrels.rules.resources import gain
from games.scoundrels.state import SPACES, GameTable, Scoundrel, on_show
from games.scoundrels.terms import REARRANGE

_PAIRS = {"+".join(map(str, pair)): pair for pair in combinations(range(SPACES), 2)}


def followers(act: Act) -> list[Scoundrel]:
    """The scoundrels whose reaction arrows are linked to the one being used."""
    gang, content = act.player.gang, act.table.content
    arrows = content.timed["arrow"]
    return [
        other
        for space, other in enumerate(gang)
        if other and other.trait in arrows and act.scoundrel
        for leader in linked(content.traits[other.trait].arrows, space)
        if gang[leader] is act.scoundrel
    ]


def find(table: GameTable, job: str) -> Scoundrel:
    for each in table.state.saloon:
        if each.job == job:
            return each
    return next(each for each in on_show(table.state) + table.state.discards if each.job == job)


def discard(table: GameTable, scoundrel: Scoundrel) -> bool:
    """False if it is in the discard pile already, where it stays put."""
    if id(scoundrel) in map(id, table.state.discards):
        return False
    _take(table, scoundrel)
    table.state.discards.insert(0, scoundrel)
    return True


def dismiss(table: GameTable, scoundrel: Scoundrel) -> None:
    """Discard a scoundrel, and say so."""
    if discard(table, scoundrel):
        table.tell(events.Discarded(scoundrel.job, scoundrel.trait))


async def enlist(act: Act, recruit: Scoundrel) -> None:
    """Give a hired scoundrel a space. The player may rearrange, and makes room if there is none."""
    table, gang = act.table, act.player.gang
    arranging = _places_matter(act, recruit)
    while True:
        empty = [str(space) for space, there in enumerate(gang) if there is None]
        options = empty or [*map(str, range(SPACES)), NONE]
        if not arranging:
            options = empty[:1] or options
        elif len(empty) < SPACES:
            options = [*options, REARRANGE]
        place = await act.pick("place", options, recruit.job)
        if place != REARRANGE:
            break
        await _move_one(act, recruit)
    _take(table, recruit)
    if place == NONE:
        dropped: Scoundrel | None = recruit
    else:
        dropped, gang[int(place)] = gang[int(place)], recruit
    if dropped:
        table.state.discards.insert(0, dropped)
        table.tell(events.Discarded(dropped.job, dropped.trait))


async def rearrange(act: Act, recruit: Scoundrel) -> None:
    """Hiring a scoundrel who takes no space still lets the player rearrange."""
    if act.player.scoundrels() and _places_matter(act, recruit):
        while await _move_one(act, recruit, NONE):
            pass


async def _move_one(act: Act, recruit: Scoundrel, *ways_out: str) -> bool:
    gang = act.player.gang
    moves = [name for name, (first, second) in _PAIRS.items() if gang[first] or gang[second]]
    move = await act.pick(REARRANGE, [*ways_out, *moves], recruit.job)
    if move in ways_out:
        return False
    first, second = _PAIRS[move]
    gang[first], gang[second] = gang[second], gang[first]
    return True


def _places_matter(act: Act, recruit: Scoundrel) -> bool:
    """If they do not matter yet, a later hire can rearrange."""
    need_places, player = act.table.content.need_places, act.player
    for each in (recruit, *player.gang):
        if each and (each.trait in need_places or each.job in need_places):
            return True
    return player.strategy in need_places


def _take(table: GameTable, scoundrel: Scoundrel) -> None:
    """Lift a scoundrel from wherever it is. The Saloon refills at once, while it can."""
    state = table.state
    if scoundrel in state.saloon:
        state.saloon.remove(scoundrel)
        if len(state.saloon) < SALOON_SIZE and state.jobs and state.traits:
            state.saloon.insert(0, Scoundrel(*table.draw(state.jobs), *table.draw(state.traits)))
    elif scoundrel in state.discards:
        state.discards.remove(scoundrel)
    else:
        gang = next(player.gang for player in state.players if scoundrel in player.gang)
        gang[gang.index(scoundrel)] = None


def _others(act: Act, scoundrels: list[Scoundrel]) -> list[str]:
    return [each.job for each in scoundrels if each is not act.scoundrel]


def _pairs(act: Act, effect: Effect) -> list[str]:
    strangers = _others(act, act.table.state.saloon)
    return [f"{own}+{new}" for own in _others(act, act.player.scoundrels()) for new in strangers]


def _doubles(act: Act, effect: Effect) -> list[str]:
    return _others(act, on_show(act.table.state)) if act.scoundrel else []


async def _evict(act: Act, effect: Effect, job: str) -> None:
    scoundrel = find(act.table, job)
    dismiss(act.table, scoundrel)
    gain(act, act.table.content.cost(job, scoundrel.trait))


async def _sell(act: Act, effect: Effect, job: str) -> None:
    dismiss(act.table, find(act.table, job))
    gain(act, effect.amount)


async def _swap(act: Act, effect: Effect, pair: str) -> None:
    first, second = (find(act.table, job) for job in pair.split("+"))
    if effect.do == "swap-traits":
        first.trait, second.trait = second.trait, first.trait
    else:
        first.job, second.job = second.job, first.job
    act.table.tell(events.Swapped(act.seat, (first.job, first.trait), (second.job, second.trait)))


async def _swap_own_job(act: Act, effect: Effect, job: str) -> None:
    await _swap(act, effect, f"{act.card}+{job}")


ACTIONS: dict[Verb, Action] = {
    "evict": Action(lambda act, _: _others(act, act.table.state.saloon), _evict),
    "sell": Action(lambda act, _: _others(act, act.player.scoundrels()), _sell),
    "swap-jobs": Action(_pairs, _swap),
    "swap-traits": Action(_pairs, _swap),
    "swap-own-job": Action(_doubles, _swap_own_job),
}
