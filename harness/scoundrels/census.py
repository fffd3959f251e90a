"""Plays many games and counts what becomes of the cards. Tests and the benchmark share it."""

import itertools
from collections import Counter
from dataclasses import dataclass, field

from games import CATALOG, Match
from games.core import Chance
from games.core.players import random_player
from games.core.simulation import play_out
from games.scoundrels import events
from games.scoundrels.state import Scoundrel
from games.scoundrels.view import View
from harness import contract
from harness.rig import pending, state_of, table_of
from harness.scoundrels.positions import give, lay, mark, player, scene

GAME = CATALOG["scoundrels"]
CONTENT = GAME.edition.content
CARDS = {*CONTENT.jobs, *CONTENT.traits, *CONTENT.strategies}
# Two spaces that an arrow links, by the side that it points to.
ALLY_SPACE = {"left": 0, "right": 1, "above": 0, "below": 3}
OWN_SPACE = {"left": "1", "right": "0", "above": "3", "below": "0"}


@dataclass
class Census:
    shown: Counter = field(default_factory=Counter)
    hired: Counter = field(default_factory=Counter)
    used: Counter = field(default_factory=Counter)
    wins: Counter = field(default_factory=Counter)
    shares: Counter = field(default_factory=Counter)
    """The wins that each place in the order, leader and strategy card would get by luck alone."""


def take_census(games, policy, first_seed=0):
    """Over all player counts and options. A card counts as shown or hired once in a game."""
    census = Census()
    seeds = range(first_seed, first_seed + games)
    for seed, (seats, options) in zip(seeds, itertools.cycle(contract.full_cross(GAME))):
        match = Match.start(GAME.id, seats, seed, options)
        state, shown, hired = state_of(match), set(), set()
        first = state.first
        for decision, _ in play_out(match, [policy] * seats, Chance.seeded(seed)):
            if decision.kind == "play":
                shown.update(part for each in state.saloon for part in (each.job, each.trait))
            for event in match.events:
                if isinstance(event, events.Hired):
                    hired.update((event.job, event.trait))
                elif isinstance(event, events.Used):
                    census.used.update(filter(None, (event.card, event.trait)))
        assert GAME.audit(table_of(match)) == [], seed
        census.shown.update(shown | hired)
        census.hired.update(hired)
        for seat, each in enumerate(state.players):
            place = f"{(seat - first) % seats + 1} of {seats}"
            for key in filter(None, (place, each.leader, each.strategy)):
                census.shares[key] += 1 / seats
                census.wins[key] += seat in match.result.winners
    return census


@dataclass
class Career:
    job: str
    trait: str
    acts: int = 0


def careers(games, policy, first_seed=0, seats=2):
    """Each lasting hire, which is one that no use discards, and how often it then acted."""
    found = []
    for seed in range(first_seed, first_seed + games):
        match, hired = Match.start(GAME.id, seats, seed), {}
        for _ in play_out(match, [policy] * seats, Chance.seeded(seed)):
            for event in match.events:
                match event:
                    case events.Hired(seat, job, trait) | events.HiredAway(seat, _, job, trait):
                        if not (CONTENT.jobs[job].discard or CONTENT.traits[trait].discard):
                            hired[seat, job, trait] = Career(job, trait)
                            found.append(hired[seat, job, trait])
                    case events.Used(seat, job, trait) if (seat, job, trait) in hired:
                        hired[seat, job, trait].acts += 1
    return found


@dataclass
class Use:
    borrowed: bool
    """It took a Horse, as trait and job rule each other out: it needs $0 and costs $2, say."""
    before: View
    """From just before the answer that led to it."""
    told: list
    """The events from the use until the player is asked about something else."""


def hire_and_use(job, trait):
    """Hire one scoundrel in a three-day match, and steer play until it is used. None if never."""
    for seed in range(20):
        ally = "horse" if seed >= 12 else "banker" if job == "prospector" else "prospector"
        match, chance = _position_for(job, trait, ally), Chance.seeded(seed)
        while match.result is None:
            decision = pending(match)
            picks = _steer(match, decision, job, trait) or random_player(match, decision, chance)
            before = match.view(0) if {job, "horse", "0:0"} & {*picks} else None
            match.choose(decision.id, *picks)
            for at, event in enumerate(match.events):
                match event:
                    case events.Used(0, card, its_trait) if (card, its_trait) == (job, trait):
                        return Use(
                            ally == "horse", before, match.events[at:] + _rest(match, chance)
                        )
    return None


def _rest(match, chance):
    """Finish the turn at random, so that whatever the use set off is played out."""
    turn, told, under_way = match.turn, [], True
    while match.result is None and match.turn == turn:
        under_way &= pending(match).kind not in ("use", "hire", "play", "suspect")
        match.choose(pending(match).id, *random_player(match, pending(match), chance))
        told += match.events if under_way else ()
    assert GAME.audit(table_of(match)) == []
    return told


def _position_for(job, trait, ally_job):
    """A position in which every job has something to work on, with the scoundrel for hire."""

    def stage(state):
        mark(state, 0, "depot-a", 3)
        mark(state, 0, "depot-c", 4)
        mark(state, 1, "depot-b", 3)
        give(state, 0, "estate-a")
        give(state, 1, "estate-b", "estate-c")
        state.players[1].money = 50
        lay(state, 1, "3", "3", *[0] * (job != "fortune-teller"))
        lay(state, 0, "3", "3", *[1] * (trait != "smug"))

    def without_clash(*names):
        return [name for name in names if not {job, trait} & set(name.split())]

    gang = [None] * 5
    side = next(iter(CONTENT.traits[trait].arrows), None)
    # A Solitary scoundrel acts only in a turn in which its ally does not.
    timing = "dusty" if trait in ("legendary", "solitary") else "legendary"
    gang[ALLY_SPACE.get(side, 0)] = f"{timing} {ally_job}"
    if job == "horse":
        gang[2] = "talkative banker" if trait == "bold" else "bold banker"
    return scene(
        *gang,
        saloon=[
            f"{trait} {job}",
            *without_clash("lazy cow", "rowdy dog", "lucky chef", "sneaky maid")[:2],
        ],
        discards=without_clash("smelly barber", "cruel nun", "curious investor")[:1],
        days=3,
        day=2,
        money=20,
        cards="3460A25",
        then=stage,
    )


def _steer(match, decision, job, trait):
    """The choice that brings the scoundrel's moment nearer. None leaves it to chance."""
    ids, timing = [choice.id for choice in decision.choices], CONTENT.traits[trait]
    state, wanted = state_of(match), {"hire": ["sheriff"], "office": ["sell"]}
    if decision.seat == 0 and match.turn == 1 and Scoundrel(job, trait) in state.saloon:
        place = OWN_SPACE[timing.arrows[0]] if timing.arrows else ids[0]
        wanted = {"play": ["4:4"], "use": [job, "done"], "hire": [job], "place": [place]}
    elif decision.seat == 0:
        suspicious = timing.when == "gained-reputation" or timing.only_if == "watching"
        # Nobody is hired who could use the scoundrel in place of its own timing.
        harmless = [key for key in ids if key not in ("horse", "impostor", "tailor", "butcher")]
        wanted = {
            "play": [key for key in ids if key[-1] in timing.slots],
            "use": [job, *ids],
            "use-gang": [job],
            "hire": harmless if timing.when == "recruited" else ["sheriff"],
            "suspect": ["suspect" if suspicious else "pass"],
        }
    elif decision.kind == "play" and timing.only_if == "broke":
        player(match).money = 0  # As if robbed just before the turn.
    return [key for key in wanted.get(decision.kind, ()) if key in ids][:1]
