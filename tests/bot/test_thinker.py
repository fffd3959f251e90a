"""The hard player's process."""

import asyncio
import sys

import pytest

from bot.offline import OfflineServer
from bot.opponents import search_pool
from bot.opponents.search_pool import Puzzle, Thinker
from games import Match
from tests.party import Party, press, text


@pytest.fixture
def puzzle():
    match = Match.start("goat", 3, seed=1)
    return Puzzle(match.save(with_content=False), {match.decisions()[0].id: "seed"})


@pytest.fixture
def mind(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    mind = Thinker(0.05)
    yield mind
    mind.stop()


async def test_a_search_that_dies_gives_way_and_the_next_gets_a_new_process(mind, puzzle):
    [(decision, picks)] = (await mind.think(puzzle)).items()
    Match.load(puzzle.save).choose(decision, *picks)
    mind._processes[0]._child.kill()
    assert await mind.think(puzzle) == {decision: None}
    assert (await mind.think(puzzle))[decision]


async def test_a_search_that_overruns_is_killed(mind, puzzle, monkeypatch):
    monkeypatch.setattr(
        search_pool, "_COMMAND", (sys.executable, "-c", "import time; time.sleep(999)")
    )
    monkeypatch.setattr(search_pool, "_START_UP", -1.9)
    assert list((await mind.think(puzzle)).values()) == [None]


async def test_a_long_queue_is_not_joined(mind, puzzle):
    answers = await asyncio.gather(*(mind.think(puzzle) for _ in range(4)))
    assert [None in thoughts.values() for thoughts in answers] == [False, False, True, True]


async def test_the_time_taken_is_padded_so_that_it_says_nothing_of_the_hand(
    mind, puzzle, monkeypatch
):
    monkeypatch.setattr(mind, "_solve", lambda puzzle: {})
    mind.seconds = 999
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(mind.think(puzzle), 0.1)


async def test_hard_opponents_and_stand_ins_search_and_easy_ones_do_not(tmp_path, monkeypatch):
    searched, think = set(), Thinker.think

    async def spy(self, puzzle):
        thoughts = await think(self, puzzle)
        searched.update(int(one.partition(".")[2]) for one in thoughts if thoughts[one])
        return thoughts

    monkeypatch.setattr(Thinker, "think", spy)
    async with OfflineServer(tmp_path / "db", think_seconds=0.01) as server:
        party = await Party.gather(server, 1, computers=1)
        await press(party.host, party.lobby, "Add hard opponent")
        assert "(computer, easy)" in text(party.lobby) and "(computer, hard)" in text(party.lobby)
        await party.start()
        await party.slash(party.host, "table leave")
        while (await party.match()).result is None:
            await server.advance(seconds=1)
    assert searched == {0, 2}
