"""Every game over simulated weeks, with a player who vanishes."""

import pytest

from benchmarks.slow_table import SlowTable
from games import CATALOG
from games.core import Chance
from games.core.players import easy_player
from storage import open_store
from tests.party import Party, inside

GONE = 1


async def take_turns(party, count):
    """Those who are still there play on, until the game waits for nobody but the one who is not."""
    async with party.server.bot.referee.transaction(party.id) as table:
        match, chance = table.match, Chance.seeded(table.record.moves)
        last, replaced = match.turn + count, table.record.seats[GONE].stand_in
        while match.turn < last:
            asked = [d for d in match.decisions() if d.blocking and d.seat != GONE]
            if not asked or (replaced and len(asked) < sum(d.blocking for d in match.decisions())):
                break
            table.answer(asked[0], easy_player(match, asked[0], chance), "player")


@pytest.mark.parametrize("game", CATALOG)
async def test_a_player_who_vanishes_misses_two_moves_at_most(server, game):
    party = await Party.deal(server, 3, game=game)
    began, deadlines = server.env.now(), 0
    while (record := await party.record()).status == "playing":
        now = server.env.now().timestamp()
        left = min(seat.wait.deadline for seat in record.seats if seat.wait) - now
        if await party.awaited() == [party.members[GONE]]:
            deadlines += not record.seats[GONE].wait.reaction
            await server.advance(seconds=left + 1)
        elif deadlines == 2 and (server.env.now() - began).days < 21:
            await server.advance(seconds=left - 60)
            await inside(server, take_turns(party, 1))
        else:
            await inside(server, take_turns(party, 9))
    assert deadlines == 2 and party.story.count("The computer keeps **Bob**'s seat") == 1
    assert (server.env.now() - began).days >= 7
    assert (await party.match()).result and await party.log()


async def test_people_who_look_twice_a_day_are_never_hurried(tmp_path):
    async with open_store(tmp_path / "db") as store:
        outcome = await SlowTable(store, CATALOG["scoundrels"], 4, 0, planning=False).play()
    assert outcome.days > 5 and (outcome.by_clock, outcome.hand_overs) == (0, 0)
