"""Standing orders, so that a player who is away holds nobody up."""

from collections.abc import Callable, Sequence

from games.bantam.content import Content
from games.bantam.strategy.bluffing import BLUFFING, spot
from games.bantam.strategy.easy import easy
from games.bantam.terms import ids
from games.bantam.view import BantamView
from games.core import Chance, Decision, Order

Answer = Callable[[BantamView, Decision, Content, Chance], Sequence[str]]


def _computer(applies: Callable[[BantamView, Decision], bool]) -> Answer:
    def answer(
        view: BantamView, asked: Decision, content: Content, chance: Chance
    ) -> Sequence[str]:
        if not applies(view, asked):
            return ()
        guess = spot(view, asked, content)
        return BLUFFING.play(guess, chance) if guess else easy(view, asked, content, chance)

    return answer


def _rerolls(wanted: Callable[[BantamView], bool]) -> Answer:
    def answer(
        view: BantamView, asked: Decision, content: Content, chance: Chance
    ) -> Sequence[str]:
        return [ids.REROLL if wanted(view) else ids.KEEP] if asked.kind == "reroll" else ()

    return answer


def _fighting(view: BantamView, asked: Decision) -> bool:
    return view.board.fight is not None


def _attacked(view: BantamView, asked: Decision) -> bool:
    return view.board.fight is not None and view.board.active not in (None, view.seat)


ORDERS: tuple[Order[BantamView, Content], ...] = (
    Order("never-reroll", _rerolls(lambda view: False), group="willpower"),
    # The last point of willpower costs a wound.
    Order("reroll", _rerolls(lambda view: view.me.will > 1), group="willpower"),
    Order("this-fight", _computer(_fighting), group="fight", term=lambda view: str(view.me.fights)),
    Order("defend", _computer(_attacked), group="fight"),
    Order("every-fight", _computer(_fighting), group="fight"),
    Order("spread", _computer(lambda view, asked: asked.kind == "spread"), group="night"),
)
