"""Who plays whom in a league, and in which seat."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, pairwise, permutations

Round = list[list[int]]
"""The players of each table."""

# The search is bounded by the swaps that it weighs, so a plan is the same on any machine.
SWAPS_WITHOUT_GAIN = 250_000
_SWAPS_IN_ALL = 1_000_000
_SWAPS_A_STEP = 600
_TABU_STEPS = range(2, 8)


def table_sizes(players: int, wanted: int, allowed: range) -> list[int]:
    """Even tables, as near to `wanted` as may be. They seat everyone, if the game allows."""
    for seated in range(players, 0, -1):
        splits = [
            [seated // count + (table < seated % count) for table in range(count)]
            for count in range(math.ceil(seated / allowed[-1]), seated // allowed[0] + 1)
        ]
        if splits:
            return min(splits, key=lambda sizes: (sum((s - wanted) ** 2 for s in sizes), sizes[0]))
    return []


def plan_rounds(
    players: Sequence[int], sizes: Sequence[Sequence[int]], played: Iterable[Round], seed: int
) -> list[Round]:
    """A round for each list of table sizes, with as few repeat meetings as a search can find.

    All are planned together, since the best next round can leave no good one after it.
    """
    chance = random.Random(seed)
    order = chance.sample(players, len(players))
    number = {player: n for n, player in enumerate(order)}
    earlier = [[number[p] for p in table if p in number] for one in played for table in one]
    games = Counter(player for table in earlier for player in table)
    rounds = [_first_try(len(order), one, n, games) for n, one in enumerate(sizes)]
    best = _Search(len(order), rounds, earlier, chance).run()
    return [[[order[n] for n in table] for table in one] for one in best]


def seat_order(table: Sequence[int], played: Iterable[Round]) -> list[int]:
    """Gives players seats that they have not had, and the early ones to those who sat late."""
    had: Counter[tuple[int, int]] = Counter()
    lateness: dict[int, float] = dict.fromkeys(table, 0)
    for earlier in (seats for one in played for seats in one):
        for seat, player in enumerate(earlier):
            if player in lateness:
                had[player, seat] += 1
                lateness[player] += seat / max(1, len(earlier) - 1) - 0.5

    @cache
    def best(waiting: tuple[int, ...]) -> tuple[int, float, tuple[int, ...]]:
        """Repeated seats, unfairness, and the order of these players in the last seats."""
        seat, ways = len(table) - len(waiting), []
        for player in waiting:
            repeats, unfairness, rest = best(tuple(p for p in waiting if p != player))
            # Sitting first matters most, so a repeat of it counts double.
            repeats += had[player, seat] * (2 if seat == 0 else 1)
            ways.append((repeats, unfairness + seat * lateness[player], (player, *rest)))
        return min(ways, key=lambda way: way[:2], default=(0, 0, ()))

    return list(best(tuple(table))[2])


def _first_try(players: int, sizes: Sequence[int], number: int, games: Counter[int]) -> Round:
    """Perfect for a round robin of pairs, and for a prime number of equal tables."""
    byes = sorted(range(players), key=lambda player: -games[player])[: players - sum(sizes)]
    seated = [player for player in range(players) if player not in byes]
    games.update(seated)
    count = len(sizes)
    if set(sizes) == {2}:
        shift = number % (len(seated) - 1)
        ring = [seated[0], *seated[1 + shift :], *seated[1 : 1 + shift]]
        return [[ring[n], ring[-1 - n]] for n in range(count)]
    if number == count:
        return [seated[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
    rows = [seated[start : start + count] for start in range(0, len(seated), count or 1)]
    return [
        [row[(table + number * n) % len(row)] for n, row in enumerate(rows) if table < len(row)]
        for table in range(count)
    ]


class _Search:
    """Tabu search: swaps two players of a round, and will not move them again for a while.

    A pair's second meeting costs 1, its third 2 more, and so on, which spreads the repeats.
    Of two plans that cost the same, the better is the one in which more pairs meet at all.
    """

    def __init__(
        self, players: int, rounds: list[Round], earlier: Round, chance: random.Random
    ) -> None:
        self._rounds, self._chance = rounds, chance
        self._met = [[0] * players for _ in range(players)]
        self._tabu: dict[tuple[int, int], int] = {}
        tables = [*earlier, *(table for one in rounds for table in one)]
        for table in tables:
            for one, other in permutations(table, 2):
                self._met[one][other] += 1
        self._cost = sum(math.comb(times, 2) for row in self._met for times in row) // 2
        # No plan beats one that spreads all its meetings evenly over all pairs.
        pairs = max(1, math.comb(players, 2))
        each, extra = divmod(sum(math.comb(len(table), 2) for table in tables), pairs)
        self._least = pairs * math.comb(each, 2) + extra * each

    def run(self) -> list[Round]:
        best, best_cost, best_at, weighed, step = self._copy(), self._cost, 0, 0, 0
        strangers = self._strangers()
        while best_cost > self._least and weighed < min(
            best_at + SWAPS_WITHOUT_GAIN, _SWAPS_IN_ALL
        ):
            step += 1
            swaps = self._swaps()
            if not swaps:
                break
            weighed += max(len(swaps), _SWAPS_A_STEP // 4)
            for change, _, number, here, one, there, other in sorted(swaps):
                held = max(self._tabu.get((number, player), 0) for player in (one, other))
                if held < step or self._cost + change < best_cost:
                    self._replace(here, one, other)
                    self._replace(there, other, one)
                    self._cost += change
                    until = step + self._chance.choice(_TABU_STEPS)
                    self._tabu[number, one] = self._tabu[number, other] = until
                    break
            if self._cost <= best_cost and (self._cost, self._strangers()) < (best_cost, strangers):
                best, best_cost, best_at = self._copy(), self._cost, weighed
                strangers = self._strangers()
        return best

    def _strangers(self) -> int:
        return sum(row.count(0) for row in self._met)

    def _swaps(self) -> list[tuple[int, float, int, list[int], int, list[int], int]]:
        """Swaps that move someone away from a repeat meeting, with what each does to the cost."""
        swaps, met = [], self._met
        tables = [(number, table) for number, one in enumerate(self._rounds) for table in one]
        self._chance.shuffle(tables)
        for number, here in tables:
            for one in here:
                mine = met[one].__getitem__
                if (leaves := sum(map(mine, here))) < len(here):
                    continue
                for there in self._rounds[number]:
                    if there is here:
                        continue
                    gained = sum(map(mine, there)) - leaves + len(here) + len(there) - 2
                    for other in there:
                        theirs = met[other].__getitem__
                        change = gained + sum(map(theirs, here)) - sum(map(theirs, there))
                        change -= 2 * mine(other)
                        swaps.append(
                            (change, self._chance.random(), number, here, one, there, other)
                        )
                if len(swaps) >= _SWAPS_A_STEP:
                    return swaps
        return swaps

    def _replace(self, table: list[int], leaver: int, comer: int) -> None:
        table.remove(leaver)
        for player in table:
            for mover, change in ((leaver, -1), (comer, 1)):
                self._met[player][mover] += change
                self._met[mover][player] += change
        table.append(comer)

    def _copy(self) -> list[Round]:
        return [[list(table) for table in one] for one in self._rounds]
