"""A finished game in hindsight: who turned on their own team, and who held what."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.core import Event
from games.deadwood import events
from games.deadwood.terms import STRANGER
from games.deadwood.voice.names import DeadwoodWords, whom
from games.deadwood.voice.story import story


class Betrayal(NamedTuple):
    how: str
    traitor: int
    victim: int


def betrayals(told: Sequence[Event]) -> Iterator[Betrayal]:
    """Attacks on a teammate, and Holsters offered to a rival who was fighting one."""
    homes: dict[int, str] = {}
    rivals: dict[int, int] = {}
    for event in told:
        match event:
            case events.CheckedIn(home, guests):
                homes |= dict.fromkeys(guests, home)
            case events.Rode(figure, _, home) | events.Banished(_, figure, home):
                homes[figure] = home
            case events.Swapped(winner, loser, here, there):
                homes |= {winner: here, loser: there}
            case events.Attacked(attacker, defender, place):
                rivals = {attacker: defender, defender: attacker}
                if homes[attacker] == homes[defender]:
                    yield Betrayal("duel" if place is None else "rob", attacker, defender)
            case events.HolstersOffered(fighter, offers):
                for offer in offers:
                    if homes[fighter] != homes[offer.giver] == homes[rivals[fighter]]:
                        yield Betrayal("holster", offer.giver, rivals[fighter])


def bluffs(told: Sequence[Event], words: DeadwoodWords) -> list[str]:
    """Deadwood's lies are all table talk, so this gives the deeds to hold them against."""
    lines = [
        words(f"betrayal-{how}", player=words.seat(traitor), victim=whom(victim, words))
        for how, traitor, victim in dict.fromkeys(betrayals(told))
    ]
    for event in told:
        if isinstance(event, events.SafesOpened):
            lines.append(story(event, words))
    return lines


def tallies(told: Sequence[Event]) -> Iterator[tuple[int, str]]:
    yield from ((betrayal.traitor, "betrayals") for betrayal in betrayals(told))
    for event in told:
        match event:
            case events.Robbed(robber):
                yield robber, "safes-robbed"
            case events.Swapped(winner) | events.Banished(winner):
                yield winner, "duels-won"
            case events.Repelled(defender, robbery) if defender != STRANGER:
                yield defender, "safes-defended" if robbery else "duels-won"
            case events.HeistWon(seat):
                yield seat, "heists-won"
