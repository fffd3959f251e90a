"""Questions that need not be put, since they have one sensible answer.

Each rests on public facts alone, so skipping it gives nothing away.
"""

from games.scoundrels.content import LEADER, Effect, Verb
from games.scoundrels.rules import saloon
from games.scoundrels.rules.act import Act
from games.scoundrels.rules.resources import timed_cards
from games.scoundrels.state import GameTable

_HARMLESS: tuple[Verb, ...] = (
    "gain", "rob", "rob-each", "rob-half", "repute", "smear", "scout", "look", "peek", "read",
    "foresee", "gamble", "free", "jail", "dilemma",
)  # fmt: skip


def sure_money(table: GameTable, acts: dict[str, Act]) -> list[Act]:
    """Those to use unasked: they only bring in money, and no other order could do better."""
    if table.revision < 2:
        return []
    leader = acts.get(LEADER)
    if leader and is_sure_money(leader) and not any(e.per for e in leader.abilities[0].does):
        return [leader]
    ready = list(acts.values())
    moot = all(map(is_sure_money, ready)) and (len(ready) == 1 or order_is_moot(ready))
    return ready if moot else []


def is_sure_money(act: Act) -> bool:
    plain = all(ability.only_gains for ability in act.abilities)
    return plain and act.table.revision >= 2 and not may_want_no_money(act)


def is_harmless(recruit: Act) -> bool:
    """Whether nobody who hired it for its one use would then decline."""
    abilities = recruit.abilities
    free = not any(each.pay or each.lose_reputation or each.jail_henchman for each in abilities)
    safe = all(effect.do in _HARMLESS for each in abilities for effect in each.does)
    return free and safe and recruit.table.revision >= 2 and not may_want_no_money(recruit)


def may_want_no_money(act: Act) -> bool:
    needy = act.table.content.need_no_money
    cards = (*act.player.gang, *act.table.state.saloon)
    return act.player.strategy in needy or any(
        each and (each.job in needy or each.trait in needy) for each in cards
    )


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
