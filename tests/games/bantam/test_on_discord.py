"""Bantam West through slash commands and clicks on the offline Discord."""

import discord
import pytest

from games import Match
from games.core import Chance
from games.core.players import easy_player
from games.core.steps import steps_of
from tests.games.bantam.scene import GAME, WORDS, Scene, who
from tests.party import Party, controls, labels, pick, press, said, text


@pytest.fixture
def seated(server, monkeypatch):
    """Starts a table at the position of a scene."""

    async def seat(scene):
        monkeypatch.setattr(Match, "start", lambda *_: scene.match)
        return await Party.deal(server, scene.match.seats, game="bantam")

    return seat


def on_offer(message):
    """Each choice's label, be it a button or in a menu, with the control that it is on."""
    found = {}
    for control in controls(message, "move", "step"):
        items = [control] if isinstance(control, discord.Button) else control.options
        found |= {item.label: (control, item) for item in items}
    return found


async def tap(party, seat, *choices):
    member = party.members[seat]
    for label in choices:
        dm = party.dms(member)[-1]
        control, item = on_offer(dm)[label]
        if control is item:
            await member.user.click(dm, custom_id=control.custom_id)
        else:
            await member.user.select(dm, [item.value], custom_id=control.custom_id)


async def move_sensibly(party, match, chance):
    decision = match.decisions()[0]
    [picked] = easy_player(match, decision, chance)
    steps = steps_of(GAME.voice, match.view(decision.seat), decision, WORDS)
    for first in steps.first:
        for option in steps.second[first.id] if first.opens_step else [first]:
            if option.id == picked:
                opener = [first.label.text] * first.opens_step
                await tap(party, decision.seat, *opener, option.label.text)


async def test_a_whole_game_with_a_restart_inside_a_fight(server):
    """Ann plays for the tasks, and Bob only ends his days."""
    party, chance, restarted = await Party.deal(server, 2, game="bantam"), Chance.seeded(1), False
    while (match := await party.match()).result is None:
        if not restarted and match.decisions()[0].kind == "clash":
            await server.restart()
            assert (await party.match()).save() == match.save()
            restarted = True
        if (match.decisions()[0].seat, match.decisions()[0].kind) == (1, "day"):
            await tap(party, 1, "End the day")
        else:
            await move_sensibly(party, match, chance)
    await server.idle()

    board = match.view(None).board
    assert restarted and (match.result.winners, len(board.players[0].tasks)) == ((0,), 4)
    assert all(party.story.count(f"**Day {day} dawns.**") == 1 for day in range(2, board.day + 1))
    assert "Rematch" in labels(party.table)


async def test_an_ordinary_day_takes_a_few_taps_and_is_one_message(server, seated, dice):
    party = await seated(Scene(who("levi"), who("mika")))
    dice += [5, 6, 1, 5]
    await tap(party, 0, "To Foothill: silver (2 grit)", "Mine until done")
    assert "You work, and get 3 silver." in text(party.dms(party.host)[-1])
    await tap(party, 0, "End the day")
    await server.idle()
    [day] = [m.content for m in party.thread.history() if "works" in m.content]
    assert day.split("\n")[-2:] == [
        "**Ann** goes to Foothill.",
        "**Ann** works, and gets 3 silver.",
    ]


async def test_a_sealed_card_survives_a_restart_and_is_shown_to_nobody(server, seated):
    party = await seated(Scene(who("levi", cards=["colt", "sabre"]), who("mika", cards=["hawk"])))
    await tap(party, 0, "Fight…", "Attack Bob (1 grit)", "Cavalry Sabre")
    await server.restart()
    bobs = text(party.dms(party.members[1])[-1])
    assert "plays" not in party.story + bobs and not on_offer(party.dms(party.host)[-1])
    await tap(party, 1, "Hawk…", "Decide once both are shown")
    assert "**Ann** hits **Bob** for 3" in party.story


async def test_a_defender_who_is_away_holds_nobody_up(server, seated):
    party = await seated(Scene(who("levi"), who("mika", will=3)))
    ann, bob = party.members
    await pick(bob, (await party.slash(bob, "orders")).response, "set-orders", "defend")
    await tap(party, 0, "Fight…", "Attack Bob (1 grit)")
    chance = Chance.seeded(1)
    while True:
        await server.idle()
        if (match := await party.match()).view(None).board.fight is None:
            break
        assert await party.awaited() == [ann]
        await move_sensibly(party, match, chance)
    assert match.view(None).board.players[1].fights == 1


async def test_a_move_that_is_not_on_offer_is_refused(seated):
    party = await seated(Scene(who("levi"), who("mika")))
    for member, move in zip(party.members, ("Mine until done", "Move…"), strict=True):
        assert (await party.slash(member, "play", move=move)).response.ephemeral
    assert (await party.record()).moves == 0


async def test_only_the_player_who_failed_may_reroll(seated, dice):
    party = await seated(Scene(who("levi", "falls"), who("mika")))
    dice += [1]
    await tap(party, 0, "Move…", "Ledge, hard way (1 grit, 67%)")
    refused = await press(party.members[1], party.table, "Reroll, 67% (1 willpower)")
    assert "somebody else's roll" in said(refused)


async def test_a_lone_player_starts_a_table_and_loses_to_the_calendar(server):
    party = await Party.deal(server, 1, game="bantam")
    assert "To beat **65 points**" in text(party.dms(party.host)[-1])
    for _ in range(12):
        await tap(party, 0, "End the day")
    await server.idle()
    assert (await party.match()).result.winners == ()
    assert "**Score: 0**" in text(party.table) and "Rematch" in labels(party.table)
    assert "1 played" in said(await party.host.slash(server.channel, "stats"))
