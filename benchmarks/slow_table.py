"""One daily game through the real referee and clocks, between people who look twice a day."""

import random
from collections import Counter
from dataclasses import dataclass, field
from heapq import merge
from itertools import count

from bot.clock import DAY, HOUR, MINUTE, Clock
from bot.opponents.search_pool import SearchPool
from bot.referee import lobby, moves, plans
from bot.referee.person import Person
from bot.referee.referee import Referee
from bot.referee.reports import Told
from bot.referee.timekeeper import Timekeeper
from bot.settings import Settings
from games.core import Chance
from games.core.players import easy_player
from storage.records import Place, TableSettings

HOURS_EAST = -5, 1, -8, 1
_SERVER = 1
_FIRST_DAY = 20_000 * DAY


@dataclass
class Outcome:
    days: float = 0
    hand_overs: int = 0
    """Seats that the computer took from their players."""
    by_clock: int = 0
    """Decisions that a clock took."""
    days_by_kind: Counter = field(default_factory=Counter)
    """The time spent waiting for each kind of decision."""


class SetClock(Clock):
    pulse = None
    time = _FIRST_DAY

    def now(self):
        return self.time

    monotonic = now


def looks(seat, chance):
    """At 08:00 and 20:30, and on half the days at 13:00, each give or take 45 minutes."""
    for day in count(-1):
        for hour in (8, 13, 20.5) if chance.random() < 0.5 else (8, 20.5):
            utc = hour - HOURS_EAST[seat % len(HOURS_EAST)]
            yield _FIRST_DAY + day * DAY + utc * HOUR + chance.uniform(-45, 45) * MINUTE, seat


class SlowTable:
    def __init__(self, store, game, seats, seed, *, planning):
        self.game, self.seed, self.planning = game, seed, planning
        self.people = [Person(1 + n, f"P{n}", server_id=_SERVER) for n in range(seats)]
        self.clock, self.outcome = SetClock(), Outcome()
        self.referee = Referee(store, self.clock, Settings.model_construct())
        self.referee.before_commit.append(self._watch)
        self.timekeeper = Timekeeper(self.referee, SearchPool(0), probe=None)
        self.referee.listeners.clear()  # `play` says when the timekeeper acts.
        self._left_alone, self._replaced = set(), set()

    async def play(self):
        """The game starts at any hour of the day, with the lobby's default settings."""
        began = self.clock.time = _FIRST_DAY + random.Random(self.seed).uniform(0, DAY)
        await self._deal()
        habits = [looks(n, random.Random(f"{self.seed}:{n}")) for n in range(len(self.people))]
        for when, seat in merge(*habits):
            if when >= began:
                await self._wait_until(when)
                await self._visit(seat)
            if not self.record.is_open:
                break
        if self.record.status != "finished":
            raise RuntimeError(f"{self.game.id} with seed {self.seed} was abandoned")
        self.outcome.days = (self.record.closed_at - began) / DAY
        self.outcome.hand_overs = len(self._replaced)
        return self.outcome

    def _watch(self, transaction):
        self.record = transaction.record
        self.match = transaction.match if transaction.readable else None
        self.outcome.by_clock += sum(move.made_by == "clock" for move in transaction.write.moves)
        self._replaced |= {seat.user_id for seat in self.record.seats if seat.stand_in}

    async def _deal(self):
        referee, (host, *guests) = self.referee, self.people
        await referee.uptime.load()
        self.timekeeper.connected(0)
        settings = TableSettings(game=self.game.id)
        self.id = (
            await referee.open_table(host, settings, Place(guild_id=_SERVER, channel_id=1))
        ).id
        async with referee.transaction(self.id) as transaction:
            transaction.record.secret = f"{self.seed:064x}"  # So that a run repeats.
        for guest in guests:
            await referee.act(self.id, guest, lobby.join)
        await referee.act(self.id, host, lobby.start)

    async def _wait_until(self, when):
        while self.record.is_open and self.clock.time < when:
            waits = [seat.wait for seat in self.record.seats if seat.wait]
            if untold := [wait.decision for wait in waits if wait.told_at is None]:
                await self.referee.report(self.id, Told(untold))
            until = max(self.clock.time, min(when, self.record.due_at))
            kinds = {decision.kind for decision in self.match.decisions() if decision.blocking}
            self.outcome.days_by_kind["+".join(sorted(kinds))] += (until - self.clock.time) / DAY
            self.clock.time = until
            await self._do_what_is_due()

    async def _do_what_is_due(self):
        while self.record.is_open and self.record.due_at <= self.clock.time:
            await self.timekeeper.attend(self.id)

    async def _visit(self, seat):
        """Answer all that is asked, and then accept the plans that are on offer."""
        person = self.people[seat]
        while self._is_playing(seat) and (decision := self._asked_of(seat)):
            chance = Chance.seeded(f"{self.seed}:{decision.id}")
            if picks := easy_player(self.match, decision, chance):
                await self.referee.act(self.id, person, moves.answer, decision.id, picks)
                await self._do_what_is_due()
            else:
                self._left_alone.add(decision.id)
        if self.planning and self._is_playing(seat) and self._is_offered_plans(seat):
            await self.referee.act(self.id, person, plans.accept)
            await self._do_what_is_due()

    def _is_playing(self, seat):
        return self.record.is_open and self.record.seats[seat].present

    def _asked_of(self, seat):
        """Windows come last in the list, and are weighed before the game moves on."""
        mine = [d for d in self.match.decisions() if d.seat == seat]
        return next((d for d in reversed(mine) if d.id not in self._left_alone), None)

    def _is_offered_plans(self, seat):
        content, view = self.match.edition.content, self.match.view(seat)
        planner = plans.planner_for(self.game, content, view, self.record.seats[seat])
        return bool(planner.offer(plans.suggestion_seed(self.record, seat)))
