"""Whole games, with faults drawn at random for each destination and route."""

import logging
import os
import random
from collections import Counter

import pytest

from bot.clock import HOUR, MINUTE
from bot.courier.fuse import MOST_IN_AN_HOUR
from bot.discord_io.answers import ANSWERS, THREAD_EXISTS
from tests.faults import DROPPED, REPLY_LOST, to_channel, to_dms
from tests.party import Party, choose_at_random, click, controls, text

# An answer that a thread exists, when it does not, is the same as its deletion: that needs a move.
KINDS = [(one.status, one.code) for one in ANSWERS if one is not THREAD_EXISTS]
KINDS += [(418, 12345), DROPPED, REPLY_LOST]
LENGTHS = [None, 5, MINUTE, 10 * MINUTE, HOUR]
"""In seconds. None is a single call."""


class Witness:
    """Checks each timeout against what really reached Discord, and not what the bot believes."""

    def __init__(self, party, faults):
        self._party, self._landed = party, faults.landed
        self._began = {}
        self.unfair, self.move_times = [], []
        party.server.bot.referee.before_commit.append(self._watch)

    def _watch(self, transaction):
        self.move_times += [transaction.now] * len(transaction.write.moves)
        by_clock = {move.seat for move in transaction.write.moves if move.made_by == "clock"}
        for number, seat in enumerate(transaction.record.seats):
            wait, began = seat.wait, self._began.get(number)
            if began and (number in by_clock or (wait and wait.covered)):
                self._judge(number, transaction.now, *began)
            if wait is None or wait.covered:
                self._began.pop(number, None)
            elif began is None or began[0] != wait.since or number in by_clock:
                self._began[number] = wait.since, wait.allowance, len(self._landed)

    def _judge(self, number, now, since, allowance, first_call):
        member = self._party.members[number]
        told = [call.at for call in self._landed[first_call:] if self._tells(call, member)]
        if not told or now - told[0] < allowance:
            self.unfair.append((member.name, since, told[:1], now))

    def _tells(self, call, member):
        backend = self._party.server.env.backend
        asks = any(f"|{verb}|" in call.body for verb in ("move", "step", "pick"))
        if call.path.startswith(("/interactions/", "/webhooks/")):
            interaction = backend.interactions[backend.interaction_tokens[call.path.split("/")[3]]]
            return asks and interaction.user_id == member.id
        if call.path.startswith(to_dms(member)):
            return asks
        waiting = [line for line in call.body.split("\\n") if "Waiting for" in line]
        return f"<@{member.id}> **" in call.body or any(member.name in line for line in waiting)


def add_a_fault(party, faults, source, kinds):
    places = ["/", "/channels/", "/users/", "/interactions/", "/webhooks/"]
    places += [to_channel(party.channel), *[f"/channels/{party.lobby_id}/"] * 3]
    places += [to_dms(member) for member in party.members]
    kinds[:] = kinds or source.sample(KINDS, len(KINDS))
    seconds, now = source.choice(LENGTHS), party.server.env.now().timestamp()
    length = {"calls": 1} if seconds is None else {"until": now + seconds}
    method = source.choice([None, None, "POST", "PATCH"])
    faults.add(source.choice(places), kinds.pop(), method=method, **length)


async def try_to_move(party, member, source):
    """With whatever they have been shown, which may be out of date, or nothing."""
    screens = party.dms(member)[-1:]
    tables = [message for message in party.thread.history() if controls(message, "hand")]
    if tables and source.random() < 0.4:
        screens = [(await click(member, tables[-1], "hand")).response]
    if screens and screens[0] and controls(screens[0], "move", "pub"):
        await choose_at_random(member, screens[0], source)


def most_uncaused_in_an_hour(party, witness, member):
    mentions = [m for m in party.thread.history() if m.content.startswith(f"<@{member.id}>")]
    messages = [*member.user.dm_channel.history(), *mentions]
    times = [message.created_at.timestamp() for message in messages if not message.flags.silent]
    return max(
        (
            sum(start <= at < start + HOUR for at in times)
            - sum(start - HOUR <= at < start + HOUR for at in witness.move_times)
            for start in times
        ),
        default=0,
    )


@pytest.mark.faulty
@pytest.mark.parametrize(
    ("game", "pace", "seed"),
    [*(("toy", "live", seed) for seed in range(4)), ("toy", "daily", 4), ("goat", "live", 5)],
)
async def test_nobody_is_timed_out_untold_or_flooded_and_the_table_catches_up(
    server, toy, faults, caplog, game, pace, seed
):
    source, kinds = random.Random(f"{os.environ.get('TEST_SEED', '')}{seed}"), []
    party = await Party.gather(server, 3, game=game, pace=pace)
    witness, advance = Witness(party, faults), server.env.advance_time
    pauses = [2, 25, 200, 900] if pace == "live" else [MINUTE, HOUR, 9 * HOUR, 26 * HOUR]
    await party.start()
    while (await party.record()).is_open:
        for _ in range(5):
            for _ in range(source.randint(1, 3)):
                add_a_fault(party, faults, source, kinds)
            for member in await party.awaited():
                if source.random() < 0.85:
                    await try_to_move(party, member, source)
            await advance(source.choices(pauses, [8, 3, 2, 1])[0])
        await stop_faults_and_check(party, faults)
    assert not witness.unfair and len(faults.landed) < len(faults.tried)
    for member in party.members:
        assert most_uncaused_in_an_hour(party, witness, member) <= MOST_IN_AN_HOUR
    errors = Counter(r.getMessage() for r in caplog.records if r.levelno >= logging.ERROR)
    assert not [message for message in errors if "code 50035" not in message]
    assert (await party.match()).result


async def stop_faults_and_check(party, faults):
    faults.clear()
    for _ in range(30):
        await party.server.env.advance_time(MINUTE)
        record = await party.record()
        owed = await party.server.bot.referee.store.tables.undelivered()
        if not record.pause and not owed:
            break
    assert not record.pause
    if not record.is_open:
        assert controls(party.table, "rematch")
    for member in await party.awaited():
        assert member.name in text(party.table).partition("Waiting for")[2]
