"""The Sheriff's office."""

from functools import lru_cache
from itertools import combinations

from games.scoundrels import events
from games.scoundrels.content import Verb
from games.scoundrels.rules.act import Act, Action, no_target
from games.scoundrels.rules.resources import cue, release
from games.scoundrels.rules.safes import steal
from games.scoundrels.rules.saloon import discard
from games.scoundrels.state import in_town
from games.scoundrels.terms import BAIL, BAIL_OTHERS, BRIBE, SELL, read_bail


async def visit(act: Act, *, forced: bool, selling: bool) -> None:
    """Step 3 without a hire: the oldest scoundrel leaves the Saloon before an option is picked."""
    saloon, gone = act.table.state.saloon, None
    if saloon:
        gone = (saloon[-1].job, saloon[-1].trait)
        discard(act.table, saloon[-1])
    act.table.tell(events.VisitedSheriff(act.seat, gone, forced))
    await _deal_with_sheriff(act, selling=selling)


def has_choice(act: Act) -> bool:
    """Whether the office offers more than selling information."""
    table, money, prices = act.table, act.player.money, act.table.content.board.prices
    if money >= prices.bail and any(player.jailed for player in table.state.players):
        return True
    return table.state.day == table.options.days and money >= prices.bribe


async def _deal_with_sheriff(act: Act, *, selling: bool = False) -> None:
    table, player, prices = act.table, act.player, act.table.content.board.prices
    most = (player.money >= prices.bail) + (player.money >= 2 * prices.bail)
    own, others = _bails(act.seat, most, tuple([each.jailed for each in table.state.players]))
    options = [SELL, *own, *([BAIL_OTHERS] if others else [])]
    if table.state.day == table.options.days and player.money >= prices.bribe:
        options += [f"{BRIBE}:{key}" for key in in_town(table.state)]
    option = SELL if selling else await act.pick("office", options)
    if option == BAIL_OTHERS:
        option = await act.pick(BAIL, others)
    if option == SELL:
        # The office pays, not a scoundrel, even when the Marshal leads here.
        player.money += prices.information
        table.tell(events.SoldInformation(act.seat, prices.information))
    elif option.startswith(BRIBE):
        player.money -= prices.bribe
        table.tell(events.Bribed(act.seat, prices.bribe))
        await steal(act, option.partition(":")[2])
    else:
        owners = read_bail(option)
        release(act, owners, prices.bail * len(owners))
    cue(table, act.seat, "office")


@lru_cache(maxsize=512)
def _bails(payer: int, most: int, in_jail: tuple[int, ...]) -> tuple[list[str], list[str]]:
    """The bails of up to `most` henchmen: those of the payer's own alone, and the rest."""
    jailed = [seat for seat, count in enumerate(in_jail) for _ in range(min(count, 2))]
    own: list[str] = []
    others: list[str] = []
    for count in range(1, most + 1):
        for owners in dict.fromkeys(combinations(jailed, count)):
            group = own if owners.count(payer) == count else others
            group.append(f"{BAIL}:{'+'.join(map(str, owners))}")
    return own, others


ACTIONS: dict[Verb, Action] = {
    "office": Action(lambda *_: no_target(), lambda act, *_: _deal_with_sheriff(act)),
}
