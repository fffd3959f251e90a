"""The one thing that the day's screen suggests: a line that names it, and its button."""

from collections.abc import Iterator
from typing import NamedTuple

from games.bantam.content import WOOD
from games.bantam.content.atlas import outside
from games.bantam.formulas import frontier, stops
from games.bantam.terms import ids
from games.bantam.terms.menus import Stop
from games.bantam.view import BantamView
from games.bantam.voice import names, steps
from games.bantam.voice.names import BantamWords
from games.core import Decision

_FAIR_ODDS = 0.5
"""A prize at worse odds is left to the player."""

# How the choices that serve a purpose on the spot begin, the best first.
_CHOICES = {
    "gather": ("toil", "work"),
    "beat": ("ambush:", "attack:"),
    "beast": ("ambush:", "attack:"),
    "bounty": ("ambush:", "attack:"),
    "sneak": ("sneak:",),
    "chest": ("chest",),
    "build": ("build",),
    "claim": ("claim",),
    "sleep": (ids.SLEEP,),
    "ignite": ("ignite:",),
    "face": ("face",),
    "mission": ("mission:",),
    "holdup": ("holdup",),
    "hang": ("hang",),
    **dict.fromkeys(stops.IN_SHOPS, ("shop",)),
}
_UNCLAIMED = (*stops.PRIZES, "claim", "hang")
"""The purposes that are worth 1 notoriety, whatever the tasks are."""


class Advice(NamedTuple):
    line: str
    choice: str | None = None


def choice(view: BantamView, decision: Decision, words: BantamWords) -> str | None:
    if decision.kind == "day":
        return for_the_day(view, decision, words).choice
    if decision.kind == "shop":
        return _at_the_counter(view, decision, words)
    return None


def for_the_day(view: BantamView, decision: Decision, words: BantamWords) -> Advice:
    """A prize on this plot, or else the nearest task, or else the nearest prize."""
    board, me = view.board, view.me
    offered = [it.id for it in decision.choices]
    bed = ids.SLEEP if ids.SLEEP in offered else ids.END
    if me.seat in board.reached:
        return Advice(words("day-goal-reached"), ids.END)
    needs = stops.needs(board, words.content, me)

    def rank(option: tuple[Stop, str]) -> int:
        stop, _ = option
        if stop.purpose in _UNCLAIMED and stop.plot == outside(me.at):
            return 0
        return 1 if stop.deed in needs else 2 if stop.purpose in _UNCLAIMED else 3

    if best := min(_options(view, decision, needs, words), key=rank, default=None):
        stop, action = best
        # A free step leads nowhere with no grit to spend at its end.
        if me.grit or action not in decision.about.moves or stop.purpose in stops.IN_SHOPS:
            return Advice(_line(stop, action, needs, words), action)
    if not me.grit:
        return Advice(words("day-no-grit"), bed)
    if not needs:
        return Advice(words("ask-day"))
    deed = next(iter(needs))
    task = words("day-next", deed=names.deed(deed, needs[deed], words))
    return Advice(f"{task} {names.hint(board, deed, words)}")


def _options(
    view: BantamView, decision: Decision, needs: dict[str, int], words: BantamWords
) -> Iterator[tuple[Stop, str]]:
    """Each stop that a button on the day's menu serves, the nearest first."""
    offered, moves = [it.id for it in decision.choices], decision.about.moves
    for stop in stops.next_stops(view.board, words.content, view.me):
        if stop.deed not in needs and _odds(view, stop, words) < _FAIR_ODDS:
            continue
        if stop.plot != outside(view.me.at):
            found = [it for it, aim in moves.items() if aim[1:] == (stop.purpose, stop.plot)]
        else:
            kind = "gather" if stop.purpose.startswith("gather-") else stop.purpose
            ways = ("study:",) * (stop.deed == "master") + _CHOICES.get(kind, ())
            found = [it for way in ways for it in offered if it.startswith(way)]
            found = [it for it in found if _is_on_target(view, stop, it, words)]
        yield from ((stop, action) for action in found[:1])


def _odds(view: BantamView, stop: Stop, words: BantamWords) -> float:
    content, me = words.content, view.me
    if stop.purpose == "mission":
        posted = (key for key in view.board.missions if content.missions[key].plot == stop.plot)
        return max(frontier.mission_odds(content, me, key) for key in posted)
    return frontier.holdup_odds(content, me) if stop.purpose == "holdup" else 1


def _is_on_target(view: BantamView, stop: Stop, action: str, words: BantamWords) -> bool:
    """False of an attack on someone whom the stop is not about."""
    verb, *arguments = action.split(":")
    if verb not in ("attack", "ambush"):
        return True
    foe = view.board.foes.get(arguments[0])
    if foe is None:
        return stop.purpose == "bounty" and arguments[0] == str(view.board.wanted)
    purposes = ("beat", "beast") if words.content.enemies[foe.kind].haunt else ("beat",)
    return outside(foe.at) == stop.plot and stop.purpose in purposes


def _line(stop: Stop, action: str, needs: dict[str, int], words: BantamWords) -> str:
    deed, purpose = stop.deed, stop.purpose
    if purpose == "sell" and "earn" in needs:  # Selling is a task of its own.
        deed = "earn"
    if deed in needs:
        aim = words("day-next", deed=names.deed(deed, needs[deed], words))
    else:
        aim = words("day-prize", deed="claim" if purpose == "claim" else deed)
    if (
        purpose in (deed, "claim")
        or (deed, purpose) == ("earn", "sell")
        or action.startswith("study:")
    ):
        return aim
    why = "gather" if purpose.startswith("gather-") else purpose
    return f"{aim} {words('day-first', why=why, purpose=names.purpose(purpose, words))}"


def _at_the_counter(view: BantamView, decision: Decision, words: BantamWords) -> str | None:
    """Never one ware among several that would do."""
    board, content, me = view.board, words.content, view.me
    errands = {it.purpose for it in stops.next_stops(board, content, me) if it.plot == me.at}
    offered, wanted = [it.id for it in decision.choices], []
    if "supplies" in errands:
        for thing, count in stops.supplies(board, content, me).items():
            wanted.append(f"buy:{thing}:{count}" if count > 1 else f"buy:{thing}")
    keeping = WOOD in me.goods and "build" in stops.needs(board, content, me)
    keeping |= bool(me.trophies) and content.scenarios[board.scenario].race == "notoriety"
    if "sell" in errands and not keeping:
        held = (*me.goods, *me.trophies)
        wanted += ["sellall", *(f"sell:{it}" for it in held if len(held) == 1)]
    if "buy-saddle" in errands:
        return steps.SADDLES
    if "buy-mount" in errands:
        wanted.append("browse")
    return next((it for it in wanted if it in offered), None)
