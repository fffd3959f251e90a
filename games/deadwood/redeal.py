"""Deals again all that one seat does not know."""

from collections import Counter, defaultdict
from functools import lru_cache

from games.core import Chance
from games.deadwood.formulas.memory import BOX, MOST_WORLDS, Memory, Move, Trail, World, Worlds
from games.deadwood.rules.plays import plays, targets
from games.deadwood.state import DeadwoodTable
from games.deadwood.view import memory_of

_FINE = 2**30


def redeal(table: DeadwoodTable, viewer: int, chance: Chance) -> None:
    state = table.state
    _redeal_cards(table, viewer, chance)
    # Who looked at which tag is public, so every other seat's memory follows the new faces.
    state.vault.faces = list(_dealt(memory_of(table, viewer), chance.below(1 << 62)))
    if state.plan and viewer != state.actor:
        seat = state.actor
        aimed = [play for play in plays(table, seat) if len(targets(table, seat, play.use)) > 1]
        state.plan = chance.pick(aimed)


def _redeal_cards(table: DeadwoodTable, viewer: int, chance: Chance) -> None:
    state = table.state
    others = [state.players[seat] for seat in table.seats if seat != viewer]
    pool = list(state.deck)
    for player in others:
        pool += [*(Counter(player.hand) - Counter(player.shown)).elements(), *player.dumped]
    pool = chance.shuffled(sorted(pool))
    for player in others:
        hidden = [pool.pop() for _ in range(len(player.hand) - len(player.shown))]
        player.hand = sorted(player.shown + hidden, key=table.content.rank.__getitem__)
        player.dumped = [pool.pop() for _ in player.dumped]
    state.deck = pool


@lru_cache(maxsize=256)
def _dealt(memory: Memory, seed: int) -> tuple[str, ...]:
    """A search tries every move on the same deals, and dealing is most of a playout's work."""
    return tuple(deal_faces(memory, Chance.seeded(seed)))


def deal_faces(memory: Memory, chance: Chance) -> list[str]:
    """A face for every tag there has been, such that the whole memory holds.

    Blank safes are walked through one possible history, and written on as they are found.
    """
    histories = _histories(memory)
    trail, history = histories.trail, histories.pick(chance)
    written = [""] * len(memory.supply)
    bags = defaultdict(list, {BOX: list(range(len(written)))})
    under: dict[int, int] = {}

    def pick(bag: int, face: str) -> int:
        return chance.pick([safe for safe in bags[bag] if written[safe] == face])

    for step, before, after in zip(trail.steps, history, history[1:], strict=False):
        news = list((Counter(after) - Counter(before)).elements())
        if isinstance(step, Move):
            faces = [face for _, face in news] + [""] * (len(step.tags) - len(news))
            for tag, face in zip(step.tags, chance.shuffled(faces), strict=True):
                under[tag] = pick(step.source, face)
                bags[step.source].remove(under[tag])
                bags[step.target].append(under[tag])
        else:
            for bag, face in news:
                written[pick(bag, "")] = face
    for bag, tags in trail.bags.items():
        under.update(zip(tags, chance.shuffled(bags[bag]), strict=True))
    unseen = chance.shuffled(sorted((Counter(memory.supply) - Counter(written)).elements()))
    written = [face or unseen.pop() for face in written]
    return [written[under[tag]] for tag in range(len(under))]


class _Histories:
    """The ways in which the known safes may have got to where they are."""

    def __init__(self, memory: Memory) -> None:
        self.trail = Trail(memory)
        self._layers = _follow(self.trail)
        self._sources: dict[tuple[int, World], Worlds] = {}

    def pick(self, chance: Chance) -> list[World]:
        history = [_pick_world(self._layers[-1], chance)]
        for number in reversed(range(len(self.trail.steps))):
            history.append(_pick_world(self._leading_to(number, history[-1]), chance))
        return history[::-1]

    def _leading_to(self, number: int, goal: World) -> Worlds:
        if (number, goal) not in self._sources:
            step, found = self.trail.steps[number], {}
            for world, weight in self._layers[number].items():
                if odds := sum(odds for after, odds in step.outcomes(world) if after == goal):
                    found[world] = weight * odds
            self._sources[number, goal] = found
        return self._sources[number, goal]


# A search asks about the same memory many times.
_histories = lru_cache(maxsize=4)(_Histories)


def _follow(trail: Trail) -> list[Worlds]:
    """The worlds before each step and after the last."""
    most = MOST_WORLDS
    while True:
        layers, crowded = zip(({(): 1.0}, False), *trail.follow(most), strict=True)
        if layers[-1]:
            return list(layers)
        if not any(crowded):
            raise ValueError("no deal fits this memory")
        most *= 4


def _pick_world(worlds: Worlds, chance: Chance) -> World:
    *others, last = worlds
    if others:
        mark = sum(worlds.values()) * chance.below(_FINE) / _FINE
        for world in others:
            mark -= worlds[world]
            if mark < 0:
                return world
    return last
