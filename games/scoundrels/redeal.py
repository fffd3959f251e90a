"""Deals again all that one seat does not know."""

from collections.abc import Mapping

from games.core import Chance
from games.scoundrels.content import POKER
from games.scoundrels.state import GameTable, Player, Step, has_seen, on_show
from games.scoundrels.terms import zone_of

# Any deal that fits can come up, but claims are mostly true and the hard player should expect it.
_HONEST_PERCENT = 75


def redeal(table: GameTable, viewer: int, chance: Chance) -> None:
    state, content = table.state, table.content
    made = on_show(state) + state.discards
    jobs = {key: job.colour for key, job in content.jobs.items()}
    traits = {key: str(trait.level) for key, trait in content.traits.items()}
    state.jobs = _restack(state.jobs, jobs, {each.job for each in made}, chance)
    state.traits = _restack(state.traits, traits, {each.trait for each in made}, chance)
    for zone in content.zones:
        unseen = [
            safe
            for key, safe in state.safes.items()
            if zone_of(key) == zone and not has_seen(safe.seen, viewer)
        ]
        values = chance.shuffled(sorted(safe.value for safe in unseen))
        for safe, value in zip(unseen, values, strict=True):
            safe.value = value
    for player in state.players:
        honesty = _HONEST_PERCENT
        while not _TrailReplay(viewer, chance, honesty).deals(player):
            honesty = max(0, honesty - 1)  # What was seen may show that many claims were lies.


def _restack(
    deck: list[str], tiers: Mapping[str, str], shown: set[str], chance: Chance
) -> list[str]:
    """Only each card's tier is known. Those left in the box are as likely as any."""
    pools: dict[str, list[str]] = {}
    for key in chance.shuffled(sorted(tiers.keys() - shown)):
        pools.setdefault(tiers[key], []).append(key)
    return [pools[tiers[key]].pop() for key in deck]


class _Contradiction(Exception):
    """The guesses so far cannot lead to something that the viewer saw."""


class _TrailReplay:
    """Plays a trail again with seven blank cards, each of which is named once the viewer sees it.

    The deck is a list of layers, each in an unknown order. That is what keeps yesterday's cards
    under the others.
    """

    def __init__(self, viewer: int, chance: Chance, honesty: int) -> None:
        self._viewer, self._chance, self._honesty = viewer, chance, honesty
        self._names: dict[int, str] = {}
        self._layers = [list(range(len(POKER)))]
        self._hand: list[int] = []
        self._slots: dict[str, int] = {}

    def deals(self, player: Player) -> bool:
        """Rewrite the player's cards and trail, or change nothing and return False."""
        try:
            involved = [self._follow(step) for step in player.trail]
        except _Contradiction:
            return False
        names, shuffled = self._names, self._chance.shuffled
        unnamed = shuffled([card for card in POKER if card not in names.values()])
        cards = [names.get(blank) or unnamed.pop() for blank in range(len(POKER))]
        for step, blanks in zip(player.trail, involved, strict=True):
            named = [cards[blank] for blank in blanks]
            step.cards = "".join(sorted(named, key=POKER.index) if step.kind == "hand" else named)
        player.hand = sorted((cards[blank] for blank in self._hand), key=POKER.index)
        player.deck = [cards[blank] for layer in self._layers for blank in shuffled(layer)]
        return True

    def _follow(self, step: Step) -> list[int]:
        """Returns the blanks that the step's cards were."""
        seen = has_seen(step.seen, self._viewer)
        wanted = [card if seen else None for card in step.cards]
        blanks = []
        match step.kind:
            case "draw":
                blanks = [self._take_top(card) for card in wanted]
                self._hand += blanks
            case "top":
                blanks = [self._take_top(wanted[0])]
                self._layers.insert(0, blanks.copy())
            case "hand":
                hand = self._hand.copy()
                blanks = [self._take(hand, card) for card in wanted]
            case "play" | "replaced":
                blanks = [self._take(self._hand, wanted[0] or self._believed(step.slot))]
                self._slots[step.slot] = blanks[0]
            case "recall":
                self._hand.append(self._slots.pop(step.slot))
            case "bury":
                self._layers.append(list(self._slots.values()))
                self._slots = {}
            case "shuffle":
                self._layers = [[blank for layer in self._layers for blank in layer]]
        return blanks

    def _believed(self, slot: str) -> str | None:
        """Often the card that was claimed, if the hand could hold it."""
        name = slot if slot in self._names.values() else None
        possible = any(self._names.get(blank) == name for blank in self._hand)
        return slot if possible and self._chance.percent(self._honesty) else None

    def _take_top(self, card: str | None) -> int:
        while not self._layers[0]:
            del self._layers[0]
        return self._take(self._layers[0], card)

    def _take(self, pile: list[int], card: str | None) -> int:
        """Remove a blank that could be `card`, or any blank if it was not seen."""
        names, fitting = self._names, pile
        if card is not None:
            name = card if card in names.values() else None
            fitting = [blank for blank in pile if names.get(blank) == name]
            if not fitting:
                raise _Contradiction
        blank = fitting[0] if len(fitting) == 1 else self._chance.pick(fitting)
        if card is not None:
            names[blank] = card
        pile.remove(blank)
        return blank
