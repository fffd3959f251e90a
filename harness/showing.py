"""Plays a table in memory, with the referee's own snapshots, so that screens can be looked at."""

from bot.referee.snapshot import capture
from bot.referee.transaction import TableTransaction
from bot.screens.controls import Opened
from games import Match
from games.core import Chance
from games.core.players import PLAYERS
from games.core.steps import steps_of
from storage.records import Place, Profile, Seat, TableRecord, TableSettings, Wait

NAMES = ["Ann", "Bob", "Calamity", "Dusty", "Ed", "Florence", "Gil", "Hal", "Ida"]
_DAY = 86_400


class ShownTable:
    """Everyone at it is a person with the same profile. Call `snapshot` as the game goes on."""

    def __init__(self, game, seats, seed=1, options=None, names=NAMES, **profile):
        people = [Seat(user_id=n + 1, name=names[n], username=f"user{n}") for n in range(seats)]
        self.record = TableRecord(
            id=7,
            rules=TableSettings(game=game, options=options or {}),
            place=Place(guild_id=1, channel_id=2, thread_id=3),
            host_id=1,
            seats=people,
            active_at=0,
        )
        self.profiles = {seat.user_id: Profile(**profile) for seat in people}
        self.match = Match.start(game, seats, seed, options)
        self._chance = Chance.seeded(seed)
        self._transaction = TableTransaction(self.record, None, self.profiles, 0)
        self._transaction.begin(self.match, [])

    def snapshot(self, seat):
        waiting = {d.seat: d for d in self.match.decisions() if d.blocking}
        for number, person in enumerate(self.record.seats):
            person.wait = _wait_for(waiting[number]) if number in waiting else None
        since = self.record.events if seat is None else self.record.seats[seat].acted_at_event
        return capture(self._transaction, self._transaction.write.events, {seat: since})[seat]

    def swap_match(self, match):
        """Put another deal of this position on the table. The story so far stays."""
        story, self.match = self._transaction.write.events, match
        self._transaction = TableTransaction(self.record, match, self.profiles, 0)
        self._transaction.write.events += story

    def play(self, player="random"):
        """Yields each decision with its answer, before that answer is given."""
        weighed = set()
        while decisions := self.match.decisions():
            decision = next(d for d in reversed(decisions) if d.id not in weighed)
            weighed.add(decision.id)
            if picks := PLAYERS[player](self.match, decision, self._chance):
                yield decision, picks
                self.answer(decision, picks)

    def answer(self, decision, picks):
        self._transaction.answer(decision, picks, "player")
        for user_id, key in self._transaction.write.learned:
            self.profiles[user_id].learned[key] = True


def step_towards(snapshot, decision, choice):
    """The second step that holds a choice, or None if it is in the first."""
    steps = steps_of(snapshot.game.voice, snapshot.views[decision.seat], decision, snapshot.plain)
    holding = (key for key, held in steps.second.items() if choice in (one.id for one in held))
    return next((Opened(decision.id, key) for key in holding), None)


def _wait_for(decision):
    reaction = decision.default is not None
    return Wait(
        since=0, decision=decision.id, turn=0, reaction=reaction, shared=False, deadline=_DAY
    )
