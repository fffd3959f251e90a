"""A state machine over the referee: whatever happens, no move is lost and no game stalls."""

import asyncio
import tempfile
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.clock import DAY, HOUR, Clock
from bot.opponents.search_pool import SearchPool
from bot.referee import hosting, lobby, moves, seats, votes
from bot.referee.person import Person
from bot.referee.referee import Referee
from bot.referee.reports import Told
from bot.referee.stored import load_match
from bot.referee.timekeeper import Timekeeper
from bot.settings import Settings
from bot.text import Refusal
from games import Match
from storage import open_store
from storage.records import Place, TableSettings

PEOPLE = [Person(number, f"P{number}", server_id=1) for number in range(1, 5)]
people, numbers = st.sampled_from(PEOPLE), st.integers(0, 99)


class StillClock(Clock):
    pulse, time = None, 0.0

    def now(self):
        return self.time


class Saloon(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.folder = asyncio.Runner(), tempfile.TemporaryDirectory()
        self.run, self.clock, self.exits = self.runner.run, StillClock(), AsyncExitStack()
        self.acknowledged = 0

    async def boot(self):
        await self.exits.aclose()
        self.store = await self.exits.enter_async_context(open_store(Path(self.folder.name, "db")))
        self.referee = Referee(self.store, self.clock, Settings.model_construct())
        self.timekeeper = Timekeeper(self.referee, SearchPool(0), probe=None)
        self.referee.listeners.clear()  # The machine says when the timekeeper acts.
        await self.referee.uptime.load()
        self.referee.uptime.connected(0)

    @property
    def record(self):
        return self.run(self.store.tables.load(1))[0]

    def change(self, operation, person, *arguments):
        """Whether it was accepted. One that is refused must change nothing."""

        async def attempt():
            with suppress(Refusal):
                await self.referee.act(1, person, operation, *arguments)
                return True
            return False

        before = self.run(self.store.tables.load(1))
        accepted = self.run(attempt())
        assert accepted or self.run(self.store.tables.load(1)) == before
        self.attend()
        return accepted

    async def fix_secret(self, secret):
        async with self.referee.transaction(1) as transaction:
            transaction.record.secret = secret

    def attend(self):
        for _ in range(5000):
            waits = [seat.wait for seat in self.record.seats if seat.wait]
            if untold := [wait.decision for wait in waits if wait.told_at is None]:
                self.run(self.referee.report(1, Told(untold)))
            if not self.run(self.store.tables.due(self.clock.time)):
                return
            self.run(self.timekeeper.attend(1))
        raise AssertionError("the table is always due")

    @initialize(
        game=st.sampled_from(["goat", "deadwood", "scoundrels"]),
        pace=st.sampled_from(["live", "daily", "none"]),
        policy=st.sampled_from(["computer", "wait"]),
        dealt=st.integers(0, 5),
    )
    def open_table(self, game, pace, policy, dealt):
        self.run(self.boot())
        rules, place = (
            TableSettings(game=game, pace=pace, policy=policy),
            Place(guild_id=1, channel_id=1),
        )
        self.run(self.referee.open_table(PEOPLE[0], rules, place))
        # Hypothesis replays an example, so the deal cannot be left to chance.
        self.run(self.fix_secret(str(dealt)))
        for person in PEOPLE[1:3]:
            self.change(seats.join, person)
        if dealt:
            self.change(lobby.start, PEOPLE[0])

    @rule(
        person=people,
        act=st.sampled_from([seats.join, seats.leave, lobby.start, hosting.pause, hosting.resume]),
    )
    def come_and_go(self, person, act):
        self.change(act, person)

    @rule(person=people, seat=st.integers(0, 3), motion=st.sampled_from(["skip", "newcomer"]))
    def vote(self, person, seat, motion):
        self.change(votes.vote, person, seat, motion)

    @rule(picks=st.lists(numbers, min_size=1, max_size=4), undo=st.booleans())
    def move(self, picks, undo):
        for number in picks:
            record = self.record
            if record.status != "playing":
                return
            decisions = self.run(load_match(self.store, 1)).decisions()
            decision = decisions[number % len(decisions)]
            ids = [choice.id for choice in decision.choices * 2]
            answer = ids[number % len(decision.choices) :][: decision.picks[0]]
            seat = record.seats[decision.seat]
            mover = Person(seat.user_id or 99, "")
            accepted = self.change(moves.answer, mover, decision.id, answer)
            assert accepted == (seat.present and not record.pause)
            assert not self.change(moves.answer, mover, decision.id, answer)
            self.acknowledged += accepted
        self.acknowledged += undo and self.change(moves.undo, mover)

    @rule(seconds=st.sampled_from([21, 181, 9 * HOUR, DAY + 1]))
    def wait(self, seconds):
        self.clock.time += seconds
        self.attend()

    @rule(down_for=st.sampled_from([0, 2 * DAY]))
    def restart(self, down_for):
        moves_made = self.record.moves
        self.run(self.referee.uptime.save())
        self.clock.time += down_for
        self.run(self.boot())
        self.attend()
        assert self.record.moves == moves_made, "someone was timed out while the bot was down"

    @invariant()
    def the_moves_lead_to_the_save_and_someone_is_on_the_clock(self):
        record, rows = self.record, self.run(self.store.tables.moves(1))
        assert sum(row.made_by == "player" for row in rows) == self.acknowledged
        assert len(set(record.user_ids())) == len(record.user_ids())
        if not record.seed:
            return
        game, seed = record.rules.game, int(record.seed, 16)
        match = Match.start(game, len(record.seats), seed, record.rules.options)
        for row in rows:
            match.choose(row.decision, *row.picks.split()) if row.decision else match.undo(row.seat)
        assert match.save() == self.run(load_match(self.store, 1)).save()
        if record.status == "playing" and not record.pause:
            awaited = [record.seats[d.seat] for d in match.decisions() if d.blocking]
            assert awaited and all(seat.present and seat.wait for seat in awaited)
            if record.rules.pace != "none" and record.rules.policy == "computer":
                assert record.due_at <= min(seat.wait.deadline for seat in awaited)

    def teardown(self):
        self.run(self.exits.aclose())
        self.runner.close()
        self.folder.cleanup()


TestSaloon = Saloon.TestCase
TestSaloon.settings = settings(
    max_examples=25,
    stateful_step_count=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
