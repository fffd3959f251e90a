"""A picture is not drawn for a position that has already gone, and holds up no prompt."""

import asyncio

import pytest

from bot.discord_io.pacing import Urgency, UrgentFirst, is_now_awaited, urgency
from bot.discord_io.render import DRAWING, files, files_at_once
from bot.screens.screen import Picture, Screen
from games.core import Chance
from games.core.players import easy_player
from tests.party import Party, attached, inside


@pytest.mark.parametrize(("overtaken", "drawn"), [(0, 1), (1, 1), (2, 2)])
async def test_an_overtaken_picture_is_skipped_but_not_twice_running(
    server, monkeypatch, overtaken, drawn
):
    party = await Party.deal(server, 2, pace="live")
    for member in party.members:
        await member.slash(server.channel, "me", text_only=True)  # So that only the thread draws.
    pictures, moves_to_come = [], [True] * overtaken

    async def move():
        async with server.bot.referee.transaction(party.id) as table:
            for _ in range(2):  # An offer and its answer, so that the table looks different.
                decision = table.match.decisions()[0]
                table.answer(
                    decision, easy_player(table.match, decision, Chance.seeded(1)), "player"
                )

    async def draw(work):
        pictures.append(work())
        return pictures[-1]

    async def after_waiting(screen):
        """Another move comes while a picture waits for its turn."""
        if screen.picture and moves_to_come and moves_to_come.pop():
            await move()
        return await files_at_once(screen)

    monkeypatch.setattr("bot.discord_io.calls.files_at_once", after_waiting)
    monkeypatch.setattr("bot.discord_io.render.in_drawing_thread", draw)
    await inside(server, move())
    assert len(pictures) == drawn
    assert attached(server, party.table)["png"] == pictures[-1]


async def test_work_for_a_player_who_becomes_awaited_moves_up_the_queue():
    queue, served, awaited = UrgentFirst(), [], set()

    async def work(name, level):
        urgency.set(level)
        is_now_awaited.set(lambda: name in awaited)
        async with queue:
            served.append(name)

    async with queue:
        levels = {"thread": Urgency.LIVE, "Ann": Urgency.LIVE, "Bob": Urgency.AWAITED}
        waiting = asyncio.gather(*(work(*one) for one in levels.items()))
        await asyncio.sleep(0)
        awaited.add("Ann")
    await waiting
    assert served == ["Ann", "Bob", "thread"]


async def test_a_prompt_is_drawn_however_many_answers_are_waiting(server):
    async with DRAWING:
        party = await Party.deal(server, 2)
        assert party.dms(await party.up())[-1].attachments


async def test_a_slow_tables_panel_is_not_passed_by_later_answers():
    drawn = []

    async def show(name, level):
        urgency.set(level)
        await files(Screen(picture=Picture(name, lambda: drawn.append(name) or b"png")))

    async with DRAWING:
        waiting = asyncio.gather(show("panel", Urgency.DAILY), show("answer", Urgency.AWAITED))
        await asyncio.sleep(0)
    await waiting
    assert drawn == ["panel", "answer"]
