"""The answers to a decision that the search tries, in the order that the rules of thumb like."""

from collections.abc import Callable, Iterator

from games.core.chance import Chance
from games.core.decisions import Decision, Picks

_VARIATIONS = 16


def alternatives(
    decision: Decision, suggested: Picks, suggest: Callable[[Decision], Picks], chance: Chance
) -> Iterator[Picks]:
    """Each answer but the suggested one, once. Where several are picked, only the nearest."""
    if suggested and not decision.blocking:
        yield ()
    if decision.picks[-1] == 1:
        yield from _runners_up(decision, suggested, suggest, chance)
    else:
        yield from _variations(decision, suggested, chance)


def _runners_up(
    decision: Decision, picks: Picks, suggest: Callable[[Decision], Picks], chance: Chance
) -> Iterator[Picks]:
    """Ask again and again, with the earlier answers struck off the menu."""
    menu = decision.choices
    while menu := tuple([choice for choice in menu if choice.id not in picks]):
        ids = [choice.id for choice in menu]
        picks = suggest(decision.narrowed(menu)) if len(menu) > 1 else ()
        if not picks or picks[0] not in ids:
            picks = (chance.pick(ids),)
        yield picks


def _variations(decision: Decision, suggested: Picks, chance: Chance) -> Iterator[Picks]:
    """The suggested picks with one swapped, added or dropped."""
    kept = set(suggested)
    others = [choice.id for choice in decision.choices if choice.id not in kept]
    found = [kept - {old} | {new} for old in suggested for new in others]
    found += [kept ^ {one} for one in (*suggested, *others)]
    legal = [tuple(sorted(picks)) for picks in found if len(picks) in decision.picks]
    yield from chance.shuffled(legal)[:_VARIATIONS]
