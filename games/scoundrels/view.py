"""What one seat, or a spectator, knows of a game of 3000 Scoundrels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.core import Event
from games.scoundrels import events
from games.scoundrels.content import POKER, TURNS_A_DAY, ZERO, Content
from games.scoundrels.formulas import suits
from games.scoundrels.rules.scoring import Score, ranking, score
from games.scoundrels.state import EVERYONE, GameTable, Player, Scoundrel, has_seen
from games.scoundrels.terms import Phase, StepKind, spot, zone_of


class Card(NamedTuple):
    """A scoundrel."""

    job: str
    trait: str


@dataclass(slots=True)
class PlayView:
    slot: str
    card: str | None
    face_up: bool
    henchmen: tuple[int, ...]
    open_to: tuple[int, ...]
    stole: bool


@dataclass(slots=True)
class Memory:
    """A card played on an earlier day, seen or not, or a look at some that have moved since."""

    kind: StepKind
    day: int
    slot: str
    cards: str | None
    stale: bool
    """For a look at a deck or a hand: whether unseen cards have since come or gone."""
    later: str = ""
    """The slots that have been played on since."""


@dataclass(slots=True)
class PlayerView:
    leader: str
    strategy: str | None
    money: int
    reputation: int
    free: int
    jailed: int
    burned: int
    marks: tuple[int, ...]
    gang: tuple[Card | None, ...]
    played: tuple[PlayView, ...]
    hand_size: int
    deck_size: int
    memories: tuple[Memory, ...]

    def scoundrels(self) -> list[Card]:
        return [card for card in self.gang if card]

    def play(self, slot: str) -> PlayView | None:
        return next((play for play in self.played if play.slot == slot), None)


@dataclass(slots=True)
class SafeView:
    value: int | None
    unused: bool
    holder: int | None
    marks: tuple[tuple[int, int], ...]
    seen: int
    """A bit for each seat that has looked inside, which is always done openly."""


@dataclass(slots=True)
class Ending:
    ranking: tuple[int, ...]
    scores: tuple[Score, ...]


@dataclass(slots=True)
class View:
    seat: int | None
    day: int
    days: int
    late_suspicion: bool
    phase: Phase
    closing: bool
    warned: int | None
    first: int
    active: int
    players: tuple[PlayerView, ...]
    safes: dict[str, SafeView]
    saloon: tuple[Card, ...]
    discards: tuple[Card, ...]
    to_come: int
    """How many more scoundrels the two decks can make."""
    used: tuple[str, ...]
    hand: tuple[str, ...]
    deck: tuple[str, ...]
    """The seat's own deck, sorted: the cards that it neither holds nor has played."""
    ending: Ending | None
    hands: tuple[str, ...] = ()
    """Every seat's hand, in the replay of a finished game."""

    @property
    def me(self) -> PlayerView:
        assert self.seat is not None
        return self.players[self.seat]

    @property
    def turns_left(self) -> int:
        """How many more cards this seat will play."""
        return (self.days - self.day + 1) * TURNS_A_DAY - len(self.me.played)

    def held(self, seat: int | None) -> list[str]:
        """A seat's safes or, for None, those that are in a zone."""
        return [key for key, safe in self.safes.items() if safe.holder == seat and not safe.unused]

    def possible_values(self, key: str, content: Content) -> list[int]:
        """What a safe may be worth: its zone's values, less those seen in its other safes."""
        if (known := self.safes[key].value) is not None:
            return [known]
        zone = zone_of(key)
        values = list(content.zones[zone].safes)
        for other, safe in self.safes.items():
            if safe.value is not None and zone_of(other) == zone:
                values.remove(safe.value)
        return values

    def allies(self, slot: str, content: Content) -> list[Card]:
        """The seat's scoundrels that a slot sets off."""
        me, traits = self.me, content.traits
        cards = [card for card in me.gang if card and slot in traits[card.trait].slots]
        if not any(traits[card.trait].only_if for card in cards):
            return cards
        own = [play.slot for play in me.played]
        own = own[: own.index(slot)] if slot in own else own
        others = [play.slot for each in self.players if each is not me for play in each.played]
        return [card for card in cards if suits(slot, traits[card.trait].only_if, own, others)]

    def open_claims(self) -> list[str]:
        """The spots of the played cards that the seat could suspect now."""
        return [
            spot(owner, play.slot)
            for owner, player in enumerate(self.players)
            for play in player.played
            if self.seat in play.open_to and self.seat not in play.henchmen and self.me.free
        ]

    def played_yesterday(self, owner: int) -> list[PlayView]:
        return [
            PlayView(memory.slot, memory.cards, False, (), (), False)
            for memory in self.players[owner].memories
            if memory.kind == "play" and memory.day == self.day - 1
        ]

    def hand_shows_bluff(self, owner: int, slot: str) -> bool:
        """Whether a look at the owner's hand, before the claim or after it, rules the claim out."""
        return any(
            (slot in memory.later) != (slot in (memory.cards or ""))
            for memory in self.players[owner].memories
            if memory.kind == "hand" and memory.day == self.day and not memory.stale
        )

    def owner_of(self, job: str) -> int | None:
        gangs = enumerate(player.scoundrels() for player in self.players)
        return next((seat for seat, gang in gangs for card in gang if card.job == job), None)

    def find(self, job: str) -> Card:
        gangs = [card for player in self.players for card in player.scoundrels()]
        return next(card for card in (*self.saloon, *gangs, *self.discards) if card.job == job)


@dataclass(frozen=True, slots=True)
class Highlight:
    """The latest thing worth showing: one player's deed, or the verdicts of a day's end."""

    kind: str
    seat: int
    slot: str = ""
    owner: int | None = None
    safe: str = ""
    number: int = 0
    card: Card | None = None
    verdicts: tuple[tuple[int, PlayView], ...] = ()


def moment(view: View, told: Sequence[Event]) -> Highlight | None:
    latest = None
    for event in told:
        match event:
            case events.Played(seat, slot):
                latest = Highlight("zero" if slot == ZERO else "claim", seat, slot)
            case events.Suspected(seat, owner, slot):
                latest = Highlight("suspected", seat, slot, owner)
            case events.Stole(seat, safe):
                latest = Highlight("stole", seat, safe=safe)
            case events.Marked(seat, safe, number):
                latest = Highlight("marked", seat, safe=safe, number=number)
            case events.Hired(seat, job, trait) | events.HiredAway(seat, _, job, trait):
                latest = Highlight("hired", seat, card=Card(job, trait))
            case events.DayEnded():
                latest = None
            case events.Judged(owner, slot, card) | events.Foretold(_, owner, slot, card):
                verdict = owner, PlayView(slot, card, True, (), (), False)
                earlier = latest.verdicts if latest else ()
                latest = Highlight("verdicts", owner, verdicts=(*earlier, verdict))
    return latest


def face_up(table: GameTable) -> View:
    """The spectator's view with every secret showing, for the replay of a finished game."""
    seen, state = view(table, None), table.state
    for key, safe in seen.safes.items():
        safe.value = state.safes[key].value
    for shown, player in zip(seen.players, state.players, strict=True):
        for play, real in zip(shown.played, player.played, strict=True):
            play.card = player.trail[real.step].cards
    seen.hands = tuple("".join(player.hand) for player in state.players)
    return seen


def view(table: GameTable, seat: int | None) -> View:
    state, over = table.state, table.result is not None
    own = state.players[seat] if seat is not None else None
    return View(
        seat=seat,
        day=state.day,
        days=table.options.days,
        late_suspicion=table.options.late_suspicion,
        phase=state.phase,
        closing=state.closing,
        warned=state.warned,
        first=state.first,
        active=state.active,
        players=tuple(_player(player, seat, state.day) for player in state.players),
        safes={
            key: SafeView(
                safe.value if over or has_seen(safe.seen, seat) else None,
                safe.unused,
                safe.holder,
                safe.marks,
                safe.seen,
            )
            for key, safe in state.safes.items()
        },
        saloon=tuple(map(_card, state.saloon)),
        discards=tuple(map(_card, state.discards)),
        to_come=min(len(state.jobs), len(state.traits)),
        used=tuple(state.used),
        hand=tuple(own.hand) if own else (),
        deck=tuple(sorted(own.deck, key=POKER.index)) if own else (),
        ending=_ending(table) if over else None,
    )


def _card(scoundrel: Scoundrel) -> Card:
    return Card(scoundrel.job, scoundrel.trait)


def _player(player: Player, viewer: int | None, day: int) -> PlayerView:
    played = []
    for play in player.played:
        step = player.trail[play.step]
        played.append(
            PlayView(
                play.slot,
                step.cards if has_seen(step.seen, viewer) else None,
                step.seen == EVERYONE,
                tuple(play.henchmen),
                tuple(play.open_to),
                play.stole,
            )
        )
    return PlayerView(
        leader=player.leader,
        strategy=player.strategy,
        money=player.money,
        reputation=player.reputation,
        free=player.free,
        jailed=player.jailed,
        burned=player.burned,
        marks=tuple(player.marks),
        gang=tuple(_card(each) if each else None for each in player.gang),
        played=tuple(played),
        hand_size=len(player.hand),
        deck_size=len(player.deck),
        memories=_memories(player, viewer, day),
    )


def _memories(player: Player, viewer: int | None, day: int) -> tuple[Memory, ...]:
    memories, later, since = [], "", set[StepKind]()
    for step in reversed(player.trail):
        kind = step.kind
        if kind in ("draw", "shuffle", "recall"):
            since.add(kind)
        elif step.day < day if kind == "play" else has_seen(step.seen, viewer):
            cards = step.cards if has_seen(step.seen, viewer) else None
            stale = "draw" in since or ("recall" if kind == "hand" else "shuffle") in since
            memories.append(Memory(kind, step.day, step.slot, cards, stale, later))
        if kind == "play":
            later += step.slot
    return tuple(reversed(memories))


def _ending(table: GameTable) -> Ending:
    return Ending(tuple(ranking(table)), tuple(score(table, seat) for seat in table.seats))
