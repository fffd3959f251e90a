"""What one seat, or a spectator, knows of a game of Deadwood."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from games.core import Event
from games.deadwood import events
from games.deadwood.content import Options
from games.deadwood.formulas.holdings import Holdings
from games.deadwood.formulas.memory import Memory
from games.deadwood.state import EVERYONE, DeadwoodTable, establishments, guests, holdings
from games.deadwood.terms import STRANGER, Fight, Play, Spot, Stage, Throw


@dataclass(slots=True)
class SafeView:
    tag: int
    """Good only until its owner next shuffles."""
    face: str | None
    """If this seat has looked since then."""
    watched: bool
    """Someone other than its owner has."""
    holster: str | None


@dataclass(slots=True)
class PlayerView:
    character: str
    home: str
    safes: tuple[SafeView, ...]
    called: tuple[str, ...]
    shown: tuple[str, ...]
    """Cards that everyone knows are in their hand."""
    spent: tuple[str, ...]
    holster: str | None
    dagger: int
    turns: int
    wounds: int
    holdings: Holdings | None
    """Once the safes are open."""


@dataclass(slots=True)
class Ending:
    winners: tuple[int, ...]


@dataclass(slots=True)
class Secrets:
    """Shown only once the game is over."""

    hands: tuple[tuple[str, ...], ...]
    pile: tuple[str, ...]
    box: tuple[str, ...]
    wrecked: tuple[str, ...]


@dataclass(slots=True)
class DeadwoodView:
    seat: int | None
    options: Options
    format: str
    stage: Stage
    round: int
    first: int
    actor: int
    players: dict[int, PlayerView]
    homes: dict[str, list[int]]
    """Each establishment, and the figures in it."""
    fight: Fight | None
    prize: str | None
    heists_left: int
    calls: int
    wrecked: tuple[int, ...]
    finalists: tuple[int, ...]
    discards: tuple[str, ...]
    hand: tuple[str, ...]
    dumped: tuple[str, ...]
    plan: Play | None
    memory: Memory
    ending: Ending | None
    secrets: Secrets | None

    def safe_at(self, spot: Spot) -> SafeView:
        return self.players[spot.owner].safes[spot.place - 1]

    @property
    def turn_order(self) -> list[int]:
        seats = [figure for figure in self.players if figure != STRANGER]
        return seats[self.first :] + seats[: self.first]

    def team_gold(self, home: str) -> int | None:
        """Once the safes are open."""
        held = [self.players[figure].holdings for figure in self.homes[home]]
        return sum(each.gold for each in held if each) if held and all(held) else None

    def room(self, seat: int, capacity: int) -> list[str]:
        """The other establishments that have room."""
        return [h for h, team in self.homes.items() if seat not in team and len(team) < capacity]


@dataclass(frozen=True, slots=True)
class Clash:
    """A robbery or a duel whose dice have been rolled."""

    attack: Throw
    defence: Throw
    place: int | None


@dataclass(frozen=True, slots=True)
class Volley:
    """A heist, or one shot of the showdown."""

    totals: tuple[tuple[int, int], ...]
    """Each figure's, before any tie-break."""
    tied: bool
    marked: int
    """Who won the prize, or lost a life."""
    prize: str | None


@dataclass(frozen=True, slots=True)
class Deed:
    """A move that rolled no dice."""

    kind: Literal["horse", "duster", "stetson", "holster", "blast"]
    seat: int
    home: str = ""
    spots: tuple[Spot, ...] = ()


Moment = Clash | Volley | Deed | None


def moment(view: DeadwoodView, told: Sequence[Event]) -> Moment:
    found: Moment = None
    place: int | None = None
    totals: tuple[tuple[int, int], ...] = ()
    tied = False
    for event in told:
        match event:
            case events.Attacked():
                place = event.place
            case events.Fought((*_, (attack, defence))):
                found = Clash(attack, defence, place)
            case events.Rolled(throws, tied):
                totals = totals if tied and totals else tuple((t.figure, t.total) for t in throws)
            case events.HeistWon(seat, face):
                found = Volley(totals, tied, seat, face)
            case events.Wounded(figure):
                found = Volley(totals, tied, figure, None)
            case events.Rode(seat, _, home):
                found = Deed("horse", seat, home)
            case events.Dusted(seat):
                found = Deed("duster", seat)
            case events.Peeked(seat, spot, card):
                earlier = found.spots if card is None and isinstance(found, Deed) else ()
                found = Deed("stetson", seat, spots=(*earlier, spot))
            case events.Attached(seat):
                found = Deed("holster", seat)
            case events.Blasted(seat, Spot() as spot):
                found = Deed("blast", seat, spots=(spot,))
            case events.Qualified():
                found = None
    return found


def memory_of(table: DeadwoodTable, seat: int | None) -> Memory:
    vault = table.state.vault
    seen = [(tag, vault.faces[tag]) for tag, by in enumerate(vault.seen) if _among(by, seat)]
    supply = table.content.supply(table.options.mystery_safes)
    return Memory(supply, tuple(vault.shuffles), tuple(vault.misses), tuple(seen))


def view(table: DeadwoodTable, seat: int | None) -> DeadwoodView:
    state, memory = table.state, memory_of(table, seat)
    seen, fight = dict(memory.seen), state.fight
    own = None if seat is None else state.players[seat]
    return DeadwoodView(
        seat=seat,
        options=table.options,
        format=state.format,
        stage=state.stage,
        round=state.round,
        first=state.first,
        actor=state.actor,
        players={figure: _player(table, figure, seen) for figure in state.players},
        homes={home: guests(state, home) for home in establishments(table)},
        fight=fight and replace(fight, attack=list(fight.attack), defence=list(fight.defence)),
        prize=None if state.prize is None else seen[state.prize],
        heists_left=len(state.vault.pile),
        calls=state.calls,
        wrecked=tuple(state.vault.wrecked),
        finalists=tuple(state.finalists),
        discards=tuple(state.discards),
        hand=tuple(own.hand) if own else (),
        dumped=tuple(own.dumped) if own else (),
        plan=state.plan if seat == state.actor else None,
        memory=memory,
        ending=Ending(table.result.winners) if table.result else None,
        secrets=_secrets(table) if table.result else None,
    )


def face_up(table: DeadwoodTable) -> DeadwoodView:
    """For the replay of a finished game."""
    faces = dict(enumerate(table.state.vault.faces))
    players = {figure: _player(table, figure, faces) for figure in table.state.players}
    return replace(view(table, None), players=players, secrets=_secrets(table))


def _among(seats: int, seat: int | None) -> bool:
    return seats == EVERYONE if seat is None else bool(seats >> seat & 1)


def _player(table: DeadwoodTable, figure: int, seen: dict[int, str]) -> PlayerView:
    state, player = table.state, table.state.players[figure]
    others = ~(1 << figure)
    safes = [
        SafeView(tag, seen.get(tag), bool(state.vault.seen[tag] & others), state.holsters.get(tag))
        for tag in player.safes
    ]
    return PlayerView(
        character=player.character,
        home=player.home,
        safes=tuple(safes),
        called=tuple([seen[tag] for tag in player.called]),
        shown=tuple(player.shown),
        spent=tuple(player.spent),
        holster=player.holster,
        dagger=player.dagger,
        turns=player.turns,
        wounds=player.wounds,
        holdings=holdings(table, figure) if state.stage == "showdown" else None,
    )


def _secrets(table: DeadwoodTable) -> Secrets:
    state, faces = table.state, table.state.vault.faces
    return Secrets(
        hands=tuple(tuple(state.players[seat].hand) for seat in table.seats),
        pile=tuple(faces[tag] for tag in state.vault.pile),
        box=tuple(sorted(faces[tag] for tag in state.vault.box)),
        wrecked=tuple(faces[tag] for tag in state.vault.wrecked),
    )
