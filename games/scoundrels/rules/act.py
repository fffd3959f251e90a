"""One player doing one thing, and the shape of the effects that cards are built from."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec import Struct

from games.scoundrels.content import LEADER, Ability, Effect, Timed
from games.scoundrels.state import GameTable, Player, Scoundrel
from games.scoundrels.terms import About

T = TypeVar("T")


class Act(Struct, gc=False):
    """A seat using a scoundrel, its strategy card or, with neither, its leader."""

    table: GameTable
    seat: int
    scoundrel: Scoundrel | None = None
    strategy: str | None = None

    @property
    def player(self) -> Player:
        return self.table.state.players[self.seat]

    @property
    def card(self) -> str:
        return self.scoundrel.job if self.scoundrel else self.strategy or LEADER

    @property
    def timing(self) -> Timed | None:
        content = self.table.content
        if self.scoundrel:
            return content.traits[self.scoundrel.trait]
        return content.strategies[self.strategy] if self.strategy else None

    @property
    def abilities(self) -> tuple[Ability, ...]:
        """A trait can add a price or an effect to its job's."""
        content = self.table.content
        if self.scoundrel:
            return content.traits[self.scoundrel.trait], content.jobs[self.scoundrel.job]
        if self.strategy:
            return (content.strategies[self.strategy],)
        return (content.board.slots[self.table.state.players[self.seat].played[-1].slot],)

    async def pick(self, kind: str, options: Sequence[T], subject: Any = None) -> T:
        """Ask for one of `options`, which must owe nothing to a secret.

        They stay as they are while the question is open, so that a suspicion arriving meanwhile
        spoils no click. Whatever a suspicion can change must be checked again afterwards.
        """
        if len(options) == 1:
            return options[0]
        about = About(self.card, subject)
        return await self.table.ask(self.seat, kind, lambda *_: options, about=about)


@dataclass(frozen=True, slots=True)
class Action:
    """How one verb of the cards' vocabulary is played."""

    targets: Callable[[Act, Effect], Sequence[Any]]
    """What the player picks from. With none, the effect is impossible and is passed over."""
    run: Callable[[Act, Effect, Any], Awaitable[None]]
    optional: bool = False


def no_target(possible: object = True) -> tuple[None, ...]:
    """The targets of an effect that has nothing to pick."""
    return (None,) if possible else ()
