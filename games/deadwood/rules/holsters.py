"""The Holsters that bystanders lend to a fight: by the rulebook, and by our house rule."""

from collections.abc import Iterable
from functools import cache

from games.core import Window
from games.deadwood import events
from games.deadwood.content import Content, Options
from games.deadwood.formulas.odds import strongest
from games.deadwood.rules import cards, safes
from games.deadwood.state import Deadwood, DeadwoodTable
from games.deadwood.terms import PASS, Fight, Offer, made_to

_offer = cache(Offer)


def open_early(table: DeadwoodTable, fight: Fight) -> None:
    """Under the house rule, bystanders may offer while the defender picks a gun."""
    if table.options.early_holsters:
        table.open_window("lend", _bystanders(table, fight))


async def settle(table: DeadwoodTable, fight: Fight) -> None:
    """Both guns are down. Each fighter who is offered a Holster adds one to their dice."""
    early = table.options.early_holsters
    if early:
        table.close_window("lend")
    else:
        # Every bystander is asked, so that who is waited for says nothing about who holds one.
        passed = await _ask(table, _bystanders(table, fight))
        # The rulebook puts the defender's Holster last, so it may answer the attacker's.
        if passed and fight.offers and table.revision >= 2 and fight.offered_to(fight.attacker):
            await _ask(table, passed)
    if not fight.offers:
        return
    for fighter, dice in ((fight.attacker, fight.attack), (fight.defender, fight.defence)):
        if not (offers := fight.offered_to(fighter)):
            continue
        offer = offers[0]
        if len(offers) > 1:
            if early:
                offer = strongest(table.content, offers)
            else:
                few = len(offers) <= safes.MOST_PUBLIC_BUTTONS
                offer = await table.ask(fighter, "accept", _offered_to, public=few)
            table.tell(events.HolsterChosen(offer))
        dice.append(cards.play(table, offer.giver, offer.card))


async def _ask(table: DeadwoodTable, seats: Iterable[int]) -> list[int]:
    """Returns those who passed."""
    answers = await table.ask_all(seats, "holster", _offers, default=PASS, public=(PASS,))
    offers, passed = [], []
    for seat, answer in answers.items():
        if isinstance(answer, Offer):
            offers.append(answer)
        else:
            passed.append(seat)
    if offers:
        _hold_out(table, offers)
    return passed


def _hold_out(table: DeadwoodTable, offers: list[Offer]) -> None:
    fight = table.state.fight
    assert fight
    fight.offers += tuple(offers)
    for offer in offers:
        cards.show(table.state.players[offer.giver], offer.card)
    for fighter in (fight.attacker, fight.defender):
        if theirs := made_to(fighter, offers):
            table.reveal(events.HolstersOffered(fighter, theirs))


def _bystanders(table: DeadwoodTable, fight: Fight) -> tuple[int, ...]:
    return _all_but(table.seats, fight.attacker, fight.defender)


@cache
def _all_but(seats: range, *fighters: int) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat not in fighters)


def _offers(table: DeadwoodTable, seat: int, about: str = "") -> list[str | Offer]:
    fight, holsters = table.state.fight, table.content.holsters
    assert fight
    for_either = not fight.offers or table.options.early_holsters
    choices: list[str | Offer] = [PASS]
    last = None
    for card in table.state.players[seat].hand:  # Sorted, so twins lie together.
        if card in holsters and card != last:
            if for_either:
                choices.append(_offer(seat, fight.attacker, card))
            choices.append(_offer(seat, fight.defender, card))
            last = card
    return choices


def _offered_to(table: DeadwoodTable, seat: int) -> tuple[Offer, ...]:
    assert table.state.fight
    return table.state.fight.offered_to(seat)


def _lend(table: DeadwoodTable, seat: int, about: str, answer: str | Offer) -> None:
    if not isinstance(answer, Offer):
        return
    fight = table.state.fight
    assert fight
    _hold_out(table, [answer])
    if answer.fighter == fight.attacker:  # As by the rulebook, those who passed may answer it.
        busy = {offer.giver for offer in fight.offers}
        busy.update(seat for window in table.windows for seat in window.seats)
        if passed := [seat for seat in _bystanders(table, fight) if seat not in busy]:
            table.open_window("lend", passed)


WINDOWS: dict[str, Window[Deadwood, Content, Options]] = {
    "lend": Window(_offers, _lend, public=False)
}
