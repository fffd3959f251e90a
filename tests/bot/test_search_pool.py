"""Hard players' thinking: who gets it, how long it takes, and what happens when it fails."""

import asyncio
import sys
import time
from concurrent import futures
from dataclasses import replace

import pytest

from bot.offline import OfflineServer
from bot.opponents import search_pool
from bot.opponents.search_pool import TABLES_TO_A_PROCESS, SearchJob, SearchPool
from bot.opponents.turn_time import TurnTimes
from games import Match
from tests.party import Party, press, text

ANSWERING = """
import json, sys
print("ready", flush=True)
for job in map(json.loads, sys.stdin):
    if job["save"] == "die":
        sys.exit(3)
    if job["save"] != "hang":
        answers = dict.fromkeys(job["seeds"], ["found"])
        print(json.dumps({"number": job["number"], "answers": answers}), flush=True)
"""
# The real process. Its search fails at a table of two. Three others run side by side, and those
# at tables of three go on until the one at a table of four has asked for its turn.
REAL = """
import threading
from bot.opponents import search_process
under_way, asked = threading.Barrier(3, timeout=60), threading.Event()
def search(match, decision, chance, enough):
    if match.seats == 2:
        raise KeyError("ace of " + "spades")
    under_way.wait()
    if match.seats == 4:
        enough(0)
        asked.set()
    asked.wait(60)
    return ["found"]
search_process.search = search
search_process.serve()
"""


@pytest.fixture
async def pool_of(monkeypatch):
    """A `patient` pool takes no answer for late, so that a slow machine changes nothing."""
    pools = []

    def make(script, seconds=0.3, *, patient=True):
        if patient:
            monkeypatch.setattr(search_pool, "wait", lambda answers, _: futures.wait(answers, 60))
        pools.append(SearchPool(seconds, 1, (sys.executable, "-c", script)))
        return pools[-1]

    yield make
    for pool in pools:
        pool.stop()


def job(table_id=1, save=""):
    return SearchJob(table_id, 1, save, {"1.0": "seed"})


def real_job(table_id, seats):
    match = Match.start("goat", seats, seed=1)
    return SearchJob(table_id, 1, match.save(with_content=False), {match.decisions()[0].id: "s"})


async def test_a_search_that_dies_is_logged_and_the_next_gets_a_new_process(pool_of, caplog):
    pool = pool_of(ANSWERING)
    assert await pool.think(job(1, "die"), awaited=True) == {"1.0": None}
    assert await pool.think(job(2), awaited=True) == {"1.0": ["found"]}
    assert "ended with status 3" in caplog.text
    assert pool.tally.counts == {"failed": 1, "searched": 1}


@pytest.mark.faulty
async def test_a_process_that_cannot_start_says_why(pool_of, caplog):
    assert await pool_of("import nonesuch", 0.01).think(job(), awaited=True) == {"1.0": None}
    assert "No module named 'nonesuch'" in caplog.text


async def test_a_late_search_is_not_waited_for_and_is_killed_if_it_hangs(
    pool_of, monkeypatch, caplog
):
    monkeypatch.setattr(search_pool, "OVERRUN_SECONDS", 0)
    pool = pool_of(ANSWERING, 0.01, patient=False)
    assert await pool.think(job(1, "hang"), awaited=True) == {"1.0": None}
    assert pool.tally.counts == {"late": 1} and "overran" not in caplog.text
    await asyncio.sleep(0.01)
    assert "overran" in caplog.text


@pytest.mark.parametrize("save", ["", "die"])
async def test_a_quick_answer_is_held_back_so_that_it_says_nothing_of_the_hand(pool_of, save):
    start = time.monotonic()
    await pool_of(ANSWERING).think(job(1, save), awaited=True)
    assert time.monotonic() - start > 0.29


async def test_tables_where_nobody_waits_take_no_room_from_those_where_someone_does(pool_of):
    pool, crowd = pool_of(ANSWERING, 0.5), TABLES_TO_A_PROCESS + 1
    waited_for = [False] * crowd + [True] * crowd
    thoughts = (pool.think(job(n), awaited=awaited) for n, awaited in enumerate(waited_for))
    searched = [answers["1.0"] is not None for answers in await asyncio.gather(*thoughts)]
    assert searched == 2 * ([True] * TABLES_TO_A_PROCESS + [False])
    assert pool.tally.counts["busy"] == 2


@pytest.mark.faulty
async def test_the_process_serves_waiting_people_first_and_logs_a_fault_without_its_words(
    pool_of, caplog
):
    pool = pool_of(REAL)
    assert set((await pool.think(real_job(1, seats=2), awaited=True)).values()) == {None}
    assert "KeyError, raised at" in caplog.text and "spades" not in caplog.text

    thoughts = (
        pool.think(real_job(2 + n, seats), awaited=seats == 3) for n, seats in enumerate((3, 3, 4))
    )
    first, second, third = ([*found.values()] for found in await asyncio.gather(*thoughts))
    assert first == second == [["found"]] and third == [None]


@pytest.mark.parametrize(
    ("setting", "move", "most"), [(0.05, 0.02, 5), (1, 0.02, 5), (3, 0.02, 15), (1, 0.15, 5)]
)
def test_a_turn_of_any_length_has_five_seconds_and_the_next_has_them_afresh(setting, move, most):
    turns, thoughts, now = TurnTimes(setting), [], 0
    while seconds := turns.of(1, 7).next_thought(now):
        turns.of(1, 7).spend(seconds, now + seconds)
        thoughts.append(seconds)
        now += seconds + move
    assert thoughts[0] == setting and len(thoughts) >= 10 and now < most - 0.4
    assert turns.of(2, 7).next_thought(now) == turns.of(1, 8).next_thought(now) == setting


def test_a_wait_for_a_person_does_not_use_up_the_computers_turn():
    turn = TurnTimes(1).of(1, 7)
    turn.spend(turn.next_thought(0), 1)
    assert turn.next_thought(3600) == 0.5


async def test_once_a_turns_time_is_spent_nothing_is_searched(pool_of, monkeypatch):
    monkeypatch.setattr("bot.opponents.turn_time.TURN_SECONDS", 1)
    pool = pool_of(ANSWERING)
    answers = [(await pool.think(job(), awaited=True))["1.0"] for _ in range(2)]
    assert answers == [["found"], None] and pool.tally.counts["long turn"] == 1
    assert (await pool.think(replace(job(), turn=2), awaited=True))["1.0"]


async def test_who_searches_and_what_doctor_says_of_falling_back(
    tmp_path, monkeypatch, tinstar, caplog
):
    asked = []

    async def think(self, job, *, awaited):
        asked.extend((int(one.partition(".")[2]), awaited) for one in job.seeds)
        self.tally.add("busy")
        return dict.fromkeys(job.seeds)

    monkeypatch.setattr(SearchPool, "think", think)
    database = tmp_path / "tinstar.sqlite3"
    async with OfflineServer(database, now=time.time(), think_seconds=0.01) as server:
        party = await Party.gather(server, 2, computers=1)
        await press(party.host, party.lobby, "Add hard opponent")
        assert "(computer, easy)" in text(party.lobby) and "(computer, hard)" in text(party.lobby)
        await party.start()
        await party.slash(party.members[1], "table leave")
        while {seat for seat, _ in asked} != {1, 3}:  # The stand-in and the hard one.
            await party.move()
        assert all(awaited for _, awaited in asked)
        asked.clear()
        await party.slash(party.host, "table leave")
        assert (await party.match()).result is not None and not asked
    assert "fell back to easy in" in caplog.text
    said = await tinstar("doctor", status=1)
    assert "warn  In the last day, hard players fell back" in said and "were thinking" in said
