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


def hire_and_use(job, trait):
    """Hire one scoundrel in a three-day match, and steer play until it is used.

    Returns "itself" if its own timing led to the use, "horse" if it took a Horse because trait
    and job rule each other out (it needs $0 and costs $2, say), or None.
    """
    for seed in range(20):
        ally = "horse" if seed >= 12 else "banker" if job == "prospector" else "prospector"
        match, chance = _position_for(job, trait, ally), Chance.seeded(seed)
        while match.result is None:
            decision = pending(match)
            picks = _steer(match, decision, job, trait)
            match.choose(decision.id, *(picks or random_player(match, decision, chance)))
            uses = [event for event in match.events if isinstance(event, events.Used)]
            if any((use.seat, use.card, use.trait) == (0, job, trait) for use in uses):
                _play_on(match, chance)
                return "horse" if ally == "horse" else "itself"
    return None


def _play_on(match, chance):
    """Finish the turn at random, so that whatever the use set off is played out."""
    turn = match.turn
    while match.result is None and match.turn == turn:
        match.choose(pending(match).id, *random_player(match, pending(match), chance))
        assert GAME.audit(table_of(match)) == []


def _position_for(job, trait, ally_job):
    """A position in which every job has something to work on, with the scoundrel for hire."""

    def stage(state):
        mark(state, 0, "depot-a", 3)
        mark(state, 1, "depot-b", 3)
        give(state, 0, "estate-a")
        give(state, 1, "estate-b", "estate-c")
        if job == "schoolmarm":
            state.players[0].free, state.players[0].jailed = 3, 0
        state.players[1].money = 20
        lay(state, 1, "3", "3", 0)
        lay(state, 0, "3", "3", 1)

    def without_clash(*names):
        return [name for name in names if not {job, trait} & set(name.split())]

    gang = [None] * 5
    side = next(iter(CONTENT.traits[trait].arrows), None)
    gang[ALLY_SPACE.get(side, 0)] = f"{'dusty' if trait == 'legendary' else 'legendary'} {ally_job}"
    if job == "horse":
        gang[2] = "loyal banker" if trait == "fickle" else "fickle banker"
    return scene(
        *gang,
        saloon=[
            f"{trait} {job}",
            *without_clash("lazy cow", "rowdy dog", "lucky chef", "nosy maid")[:2],
        ],
        discards=without_clash("drunken barber", "grumpy porter", "smelly investor")[:1],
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
        suspicious = timing.when in ("suspecting", "jailed", "gained-reputation")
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
