"""Questions that need not be put, since they have one sensible answer.

Each rests on public facts alone, so skipping it gives nothing away.
"""

from games.scoundrels.content import LEADER, Effect, Verb
from games.scoundrels.rules import saloon
from games.scoundrels.rules.act import Act
from games.scoundrels.rules.resources import timed_cards
from games.scoundrels.state import GameTable

_WELCOME: frozenset[Verb] = frozenset((
    "gain", "repute", "scout", "look", "peek", "gamble", "free", "erase", "flip", "rebrand",
    "assay", "flaunt", "judge", "lure", "pardon", "accuse", "recall", "hire-saloon", "hire-discard",
    "hire-rival",
))  # fmt: skip
"""They cost their user nothing and hurt nobody, or can be declined at their own question."""
_HARMLESS = _WELCOME.union(
    ("rob", "rob-each", "rob-half", "smear", "upstage", "read", "foresee", "jail", "dilemma")
)
"""To their user, who may still have promised to spare someone."""


def sure_things(table: GameTable, acts: dict[str, Act]) -> list[Act]:
    """Those to use unasked: nobody would decline them, and no other order could do better."""
    if table.revision < 2:
        return []
    leader = acts.get(LEADER)
    if leader and is_sure_money(leader) and not leader.abilities[0].counts:
        return [leader]
    ready = list(acts.values())
    if len(ready) > 1:
        return ready if all(map(is_sure_money, ready)) and order_is_moot(ready) else []
    # Under late suspicion, using anything but money before playing gives up the open claims.
    early = table.state.phase == "start"
    return ready if is_sure_money(ready[0]) or (not early and _is_welcome(ready[0])) else []


def _is_welcome(act: Act) -> bool:
    for ability in act.abilities:
        if not (ability.is_free and ability.verbs <= _WELCOME):
            return False
    return not may_want_no_money(act)


def is_sure_money(act: Act) -> bool:
    abilities = act.abilities
    plain = abilities[0].only_gains and abilities[-1].only_gains
    return plain and act.table.revision >= 2 and not may_want_no_money(act)


def is_harmless(recruit: Act) -> bool:
    """Whether nobody who hired it for its one use would then decline."""
    abilities = recruit.abilities
    free = not any(each.has_price for each in abilities)
    safe = all(each.verbs <= _HARMLESS for each in abilities)
    return free and safe and recruit.table.revision >= 2 and not may_want_no_money(recruit)


def may_want_no_money(act: Act) -> bool:
    needy, player = act.table.content.need_no_money, act.player
    for each in (*player.gang, *act.table.state.saloon):
        if each and (each.job in needy or each.trait in needy):
            return True
    return player.strategy in needy


def order_is_moot(acts: list[Act]) -> bool:
    """True if all only bring in money, and nothing could react in between."""
    return (
        all(ability.only_gains for act in acts for ability in act.abilities)
        and not any(map(saloon.followers, acts))
        and not timed_cards(acts[0].table, acts[0].seat, "earned")
    )


def safe_to_pick(leader: Act) -> Effect | None:
    """The leader's effect, if it is a plain scout or steal."""
    [ability] = leader.abilities
    plain = ability.is_free and len(ability.does) == 1
    return ability.does[0] if plain and ability.does[0].do in ("scout", "steal") else None
