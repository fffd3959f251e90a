"""The hard player's process."""

import asyncio
import sys

import pytest

from bot.offline import OfflineServer
from bot.opponents import search_pool
from bot.opponents.search_pool import SearchJob, SearchPool
from games import Match
from tests.party import Party, press, text


@pytest.fixture
def job():
    match = Match.start("goat", 3, seed=1)
    return SearchJob(match.save(with_content=False), {match.decisions()[0].id: "seed"})


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    pool = SearchPool(0.05)
    yield pool
    pool.stop()


async def test_a_search_that_dies_gives_way_and_the_next_gets_a_new_process(pool, job):
    [(decision, picks)] = (await pool.think(job)).items()
    Match.load(job.save).choose(decision, *picks)
    pool._processes[0]._child.kill()
    assert await pool.think(job) == {decision: None}
    assert (await pool.think(job))[decision]


async def test_a_search_that_overruns_is_killed(pool, job, monkeypatch):
    monkeypatch.setattr(
        search_pool, "_COMMAND", (sys.executable, "-c", "import time; time.sleep(999)")
    )
    monkeypatch.setattr(search_pool, "_START_UP", -1.9)
    assert list((await pool.think(job)).values()) == [None]


async def test_a_long_queue_is_not_joined(pool, job):
    answers = await asyncio.gather(*(pool.think(job) for _ in range(4)))
    assert [None in answers.values() for answers in answers] == [False, False, True, True]


async def test_the_time_taken_is_padded_so_that_it_says_nothing_of_the_hand(pool, job, monkeypatch):
    monkeypatch.setattr(pool, "_solve", lambda job: {})
    pool.seconds = 999
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(pool.think(job), 0.1)


async def test_hard_opponents_and_stand_ins_search_and_easy_ones_do_not(tmp_path, monkeypatch):
    searched, think = set(), SearchPool.think

    async def spy(self, job):
        answers = await think(self, job)
        searched.update(int(one.partition(".")[2]) for one in answers if answers[one])
        return answers

    monkeypatch.setattr(SearchPool, "think", spy)
    async with OfflineServer(tmp_path / "db", think_seconds=0.01) as server:
        party = await Party.gather(server, 1, computers=1)
        await press(party.host, party.lobby, "Add hard opponent")
        assert "(computer, easy)" in text(party.lobby) and "(computer, hard)" in text(party.lobby)
        await party.start()
        await party.slash(party.host, "table leave")
        while (await party.match()).result is None:
            await server.advance(seconds=1)
    assert searched == {0, 2}
