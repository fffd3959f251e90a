"""What one seat, or a spectator, knows of a game of Deadwood."""

from dataclasses import dataclass, replace

from games.deadwood.content import Options
from games.deadwood.formulas.holdings import Holdings
from games.deadwood.formulas.memory import Memory
from games.deadwood.state import EVERYONE, DeadwoodTable, establishments, guests, holdings
from games.deadwood.terms import Fight, Play, Spot, Stage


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
    hands: tuple[tuple[str, ...], ...]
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

    def safe_at(self, spot: Spot) -> SafeView:
        return self.players[spot.owner].safes[spot.place - 1]

    def room(self, seat: int, capacity: int) -> list[str]:
        """The other establishments that have room."""
        return [h for h, team in self.homes.items() if seat not in team and len(team) < capacity]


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
        ending=_ending(table, table.result.winners) if table.result else None,
    )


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


def _ending(table: DeadwoodTable, winners: tuple[int, ...]) -> Ending:
    state, faces = table.state, table.state.vault.faces
    return Ending(
        winners,
        hands=tuple(tuple(state.players[seat].hand) for seat in table.seats),
        box=tuple(sorted(faces[tag] for tag in state.vault.box)),
        wrecked=tuple(faces[tag] for tag in state.vault.wrecked),
    )
