"""Bantam West through slash commands and clicks on the offline Discord."""

import discord
import pytest

from games import Match
from games.core import Chance
from games.core.players import easy_player
from tests.games.bantam.scene import CONTENT, FRONTIER, Scene, who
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
    for control in controls(message, "move"):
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
    index = [choice.id for choice in decision.choices].index(picked)
    offered = on_offer(party.dms(party.members[decision.seat])[-1])
    assert len(offered) == len(decision.choices)
    await tap(party, decision.seat, list(offered)[index])


async def test_a_whole_game_with_a_restart_inside_a_fight(server):
    """Ann plays for the tasks, and Bob only ends his days."""
    party, chance, restarted = await Party.deal(server, 2, game="bantam"), Chance.seeded(1), False
    while (match := await party.match()).result is None:
        if not restarted and match.decisions()[0].kind == "use":
            await server.restart()
            assert (await party.match()).save() == match.save()
            assert "A fight" in text(party.table)
            restarted = True
        if (match.decisions()[0].seat, match.decisions()[0].kind) == (1, "day"):
            await tap(party, 1, "End the day")
        else:
            await move_sensibly(party, match, chance)
    await server.idle()

    board = match.view(None).board
    assert restarted and (match.result.winners, len(board.players[0].tasks)) == ((0,), 4)
    assert all(party.story.count(f"**Day {day} dawns.**") == 1 for day in range(2, board.day + 1))
    assert "The secrets" in text(party.table) and "Rematch" in labels(party.table)


async def test_an_ordinary_day_takes_a_few_taps_and_is_one_message(server, seated, dice):
    party = await seated(Scene(who("levi"), who("mika")))
    dice += [5, 6, 1, 5]
    work = "Work for silver (1 grit)"
    await tap(party, 0, "Move", "To South Loren Range…", "Foothill (2 grit)", work, work)
    assert "gather 3 silver (3/3)" in text(party.dms(party.host)[-1])
    await tap(party, 0, "End the day")
    await server.idle()
    [day] = [m.content for m in party.thread.history() if "works" in m.content]
    assert day.split("\n")[-3:] == [
        "**Ann** goes to Foothill.",
        "**Ann** works, rolls 5 and 6, and gets 2 silver.",
        "**Ann** works, rolls 1 and 5, and gets 1 silver.",
    ]


async def test_a_sealed_card_survives_a_restart_and_is_shown_to_nobody(server, seated):
    party = await seated(Scene(who("levi", cards=["colt", "sabre"]), who("mika", cards=["hawk"])))
    await tap(party, 0, "Fight or sneak", "Attack Bob (1 grit)", "Cavalry Sabre")
    await server.restart()
    bobs = text(party.dms(party.members[1])[-1])
    assert "plays" not in party.story + bobs and not on_offer(party.dms(party.host)[-1])
    await tap(party, 1, "Hawk")
    assert "**Ann** plays Cavalry Sabre, and **Bob** plays Hawk." in text(party.table)


async def test_a_defender_who_is_away_holds_nobody_up(server, seated):
    party = await seated(Scene(who("levi"), who("mika", will=3)))
    ann, bob = party.members
    await pick(bob, (await party.slash(bob, "orders")).response, "set-orders", "defend")
    await tap(party, 0, "Fight or sneak", "Attack Bob (1 grit)")
    chance = Chance.seeded(1)
    while True:
        await server.idle()
        if (match := await party.match()).view(None).board.fight is None:
            break
        assert await party.awaited() == [ann]
        await move_sensibly(party, match, chance)
    assert "**Bob** plays" in party.story


async def test_a_long_list_comes_twenty_five_to_a_page(seated):
    armed = who("levi", cards=sorted(CONTENT.ambush_cards))
    party = await seated(Scene(armed, who("mika"), options=FRONTIER))
    await tap(party, 0, "Fight or sneak")
    dm = party.dms(party.host)[-1]
    first = on_offer(dm)
    await party.host.user.click(dm, custom_id=controls(dm, "page")[-1].custom_id)
    second = on_offer(party.dms(party.host)[-1])
    assert len(first) == 25 and 0 < len(second) <= 25 and not first.keys() & second.keys()


async def test_a_move_that_is_not_on_offer_is_refused(seated):
    party = await seated(Scene(who("levi"), who("mika")))
    for member, move in zip(party.members, ("Work for silver (1 grit)", "Move"), strict=True):
        assert (await party.slash(member, "play", move=move)).response.ephemeral
    assert (await party.record()).moves == 0


async def test_only_the_player_who_failed_may_reroll(seated, dice):
    party = await seated(Scene(who("levi", "falls"), who("mika")))
    dice += [1]
    await tap(party, 0, "Move", "Ledge, the hard way (1 grit)")
    refused = await press(party.members[1], party.table, "Reroll (1 willpower)")
    assert "somebody else's roll" in said(refused)
