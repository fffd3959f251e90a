"""The hard computer player: information-set tree search, with the rules of thumb as its prior.

A node of the tree is a plan: an answer to this decision, then to the seat's next ones. Plans are
played out on the same imagined deals as the move that the rules of thumb suggest, and scored by
what they gain over it. That move stands unless a plan beats it by more than luck would explain,
so the rules of thumb still roll their dice, and bluff, wherever the search cannot tell.

Playouts take every rival for an easy player, which a person could exploit. So where bluffing is at
stake, the game's `hard` narrows the answers first, from its mixes and the rivals' habits.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

from games.core.chance import Chance
from games.core.decisions import Decision, Picks
from games.core.match import Match
from games.core.search.answers import alternatives
from games.core.search.playout import Moment, Plan, Playouts, sight

# In standard errors: how far a plan's gain might yet move, and how clear it must be to count.
# One lucky deal among any number of even ones comes to just under 1.2.
_DOUBT = 2.0
_PROOF = 1.2
# In chances of winning: a gain too small to trust, and the least luck that a playout has.
_TRIFLE = 0.005
_LUCK = 0.03
# A plan grows branches once it has been played on this many deals.
_RIPE = 16


def search(
    match: Match, decision: Decision, chance: Chance, enough: Callable[[int], bool]
) -> Sequence[str]:
    """Choice ids, or none to leave a window alone. `enough` is asked before each playout, with
    the number played so far. The search stops sooner when no other move could prove better."""
    game, content, view = match.game, match.edition.content, match.view(decision.seat)
    habits = match.run.table.habits(decision.seat)
    shortlist = game.hard(view, decision, content, chance, habits) if game.hard else None
    suggested = shortlist[0] if shortlist else game.easy_move(view, decision, content, chance)
    forced = decision.blocking and decision.picks[0] == len(decision.choices)
    if forced or (shortlist and len(shortlist) == 1) or enough(0):
        return suggested
    tree = _Tree(match, Moment(decision, view, tuple(sorted(suggested))), chance, shortlist)
    while tree.grow() and not enough(tree.played):
        pass
    return tree.best()


@dataclass(slots=True)
class _Node:
    plan: Plan
    deals: int = 0
    gain: float = 0
    """The mean, over those deals, of what the plan gained over the suggested move."""
    scatter: float = 0
    """The sum of squared differences from that mean."""
    branched: bool = False

    def record(self, gain: float) -> None:
        self.deals += 1
        surprise = gain - self.gain
        self.gain += surprise / self.deals
        self.scatter += surprise * (gain - self.gain)

    def error(self, luck: float = 0) -> float:
        """The standard error. The gain counts as scatter, so that one deal proves nothing."""
        return sqrt(self.scatter + self.gain**2 + luck**2) / self.deals

    def proven_gain(self) -> float:
        return self.gain - _PROOF * self.error()


class _Tree:
    def __init__(
        self, match: Match, now: Moment, chance: Chance, shortlist: Sequence[Picks] | None
    ) -> None:
        self._match, self._chance = match, chance
        self._playouts = Playouts(match, now.decision, chance)
        self._root = sight(0, now.decision)
        self._suggested = _Node({self._root: now.picks})
        self._yardstick: list[float] = []
        """What the suggested move came to on each deal."""
        self._luck = _LUCK
        """How much a deal not yet seen might change, even for a plan that has been even so far."""
        self._rivals: list[_Node] = []
        listed = (_Node({self._root: picks}) for picks in (shortlist or ())[1:])
        self._buds = deque([listed if shortlist else self._branches({}, now)])
        self._waiting: _Node | None = None
        """A rival whose next deal the suggested move has to play first."""
        self.played = 0

    def grow(self) -> bool:
        """Play one playout, or return False if there is nothing left to find out."""
        node, self._waiting = self._waiting or self._select(), None
        if node is None:
            return False
        if node.deals == len(self._yardstick):
            node, self._waiting = self._suggested, node
        value, sequel = self._playouts.play(node.plan, node.deals)
        self.played += 1
        if node is self._suggested:
            self._yardstick.append(value)
            self._luck = max(_LUCK, (max(self._yardstick) - min(self._yardstick)) / 4)
        elif not node.deals:
            self._rivals.append(node)
        node.record(value - self._yardstick[node.deals])
        if sequel and node.deals >= _RIPE and not node.branched:
            node.branched = True
            self._buds.append(self._branches(node.plan, sequel))
        return True

    def best(self) -> Picks:
        proven = [node for node in self._rivals if node.proven_gain() > _TRIFLE]
        return max(proven, key=_Node.proven_gain, default=self._suggested).plan[self._root]

    def _select(self) -> _Node | None:
        """A new plan, or the one that another deal would say most about."""
        sure = [(node.gain - _DOUBT * node.error(self._luck), node) for node in self._rivals]
        floor, leader = max([(0, self._suggested), *sure], key=lambda pair: pair[0])

        def promise(node: _Node) -> float:
            return (node.gain + _DOUBT * node.error(self._luck) - floor - _TRIFLE) / sqrt(
                node.deals
            )

        in_doubt = [node for node in self._rivals if promise(node) > 0]
        settled = all(node is leader for node in in_doubt)
        # A long menu is opened by degrees, so that its best part is tried often enough to tell.
        if (settled or len(self._rivals) ** 2 < self.played) and (fresh := self._sprout()):
            return fresh
        return None if settled else max(in_doubt, key=promise)

    def _sprout(self) -> _Node | None:
        while self._buds:
            if node := next(self._buds[0], None):
                self._buds.rotate(-1)
                return node
            self._buds.popleft()
        return None

    def _branches(self, plan: Plan, moment: Moment) -> Iterator[_Node]:
        easy, content = self._match.game.easy, self._match.edition.content

        def suggest(shortened: Decision) -> Picks:
            return tuple(easy(moment.view, shortened, content, self._chance))

        seen = sight(len(plan), moment.decision)
        for picks in alternatives(moment.decision, moment.picks, suggest, self._chance):
            yield _Node({**plan, seen: picks})
