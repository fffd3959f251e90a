"""3000 Scoundrels through the offline Discord."""

import copy
import dataclasses

import discord
import pytest

from games import CATALOG
from harness.rig import pending, state_of
from harness.scoundrels.census import GAME
from harness.scoundrels.positions import DEAR, give, scene
from tests.party import (
    CHOOSING,
    Party,
    controls,
    labels,
    press,
    said,
    send_click,
    start_click,
    text,
)

BLUFF_ON_SIX = "6:", "3 (bluff)"


@pytest.fixture
def deal(server, monkeypatch):
    """Seats people at a table that is staged with the arguments of `scene`. Ann is to play."""

    async def staged(*gang, seats=2, **given):
        state = state_of(scene(*gang, seats=seats, **given))
        game = dataclasses.replace(GAME, setup=lambda _: copy.deepcopy(state), slow_options={})
        monkeypatch.setitem(CATALOG, GAME.id, game)
        return await Party.deal(server, seats, game=GAME.id)

    return staged


def control_for(message, label):
    """The custom id and values that a tap on the button or menu item with this label sends."""
    for control in controls(message, *CHOOSING, "pub"):
        if isinstance(control, discord.Button):
            if control.label.startswith(label):
                return control.custom_id, None
        elif found := [item.value for item in control.options if item.label.startswith(label)]:
            return control.custom_id, found[:1]
    raise LookupError(f"no {label} under {text(message)}")


async def tap(party, member, *chosen):
    """One tap in the member's DM for each label."""
    for label in chosen:
        message = party.dms(member)[-1]
        await send_click(party.server, member, message, *control_for(message, label))
        await party.server.idle()


async def played(party):
    return (await party.match()).view(None).players[0].played[-1]


async def test_a_whole_game_with_a_restart_inside_a_chain_of_abilities(server, deal):
    gang = ("attractive horse", "helpful banker", "bold innkeeper", "talkative prospector")
    party = await deal(*gang, saloon=("selfish surveyor", *DEAR))
    ann, bob = party.members
    await tap(party, ann, *BLUFF_ON_SIX, "Attractive Horse", "Bold Innkeeper")
    await tap(party, ann, "Selfish Surveyor", "Lab", "Lab E")
    await server.restart()
    assert "Lab E is worth **6**" in text(party.dms(ann)[-1])
    await press(bob, party.table, "Suspect Ann's 6")
    await tap(party, ann, "6 (true)", "Use it again")
    await server.restart()
    await tap(party, ann, "Talkative Prospector")
    assert (await party.match()).view(None).players[0].money == 4 + 3 + 4

    [winner] = (await party.finish()).winners
    assert f"**{party.members[winner].name}**" in text(party.table)
    assert "tech**" in text(party.table) and "Rematch" in labels(party.table)


async def test_a_slow_lobby_has_late_suspicion_and_offers_the_other_options(server):
    party = await Party.gather(server, 1, game=GAME.id, computers=1, via="panel")
    for option in ("days=3", "strategy_cards=true"):
        await party.set("set-option", option)
    assert "Late suspicion (house rule)" in text(party.lobby)
    await party.start()
    await party.move()
    await server.idle()
    view = (await party.match()).view(None)
    assert view.late_suspicion and view.days == 3 and all(each.strategy for each in view.players)


@pytest.mark.parametrize(
    "taps",
    [
        ["A: Scout", "3 (bluff)", "Lab", "Lab A", "7", "Bail", "Bail out 1"],
        ["5: Steal", "5 (true)", "Lab", "Lab A", "Lab A", "Sheriff: +$2"],
    ],
)
async def test_a_plain_turn_is_played_with_buttons_alone(deal, taps):
    party = await deal(day=2, money=12, then=lambda state: give(state, 0, "estate-a", "estate-b"))
    ann, bob = party.members
    await tap(party, ann, *taps)
    await press(bob, party.table, "Pass")
    await party.server.idle()
    assert pending(await party.match()).seat == 1
    assert (await played(party)).slot == taps[0][0]


async def test_a_scouted_safe_shows_in_the_dm_and_nowhere_else(deal):
    party = await deal()
    ann, bob = party.members
    await tap(party, ann, "A: Scout", "3 (bluff)", "Lab", "Lab E")
    assert "Lab E is worth **6**" in text(party.dms(ann)[-1])
    await tap(party, ann, "2")
    for elsewhere in (text(party.table), party.story, text(party.dms(bob)[-1])):
        assert "worth **6**" not in elsewhere


@pytest.mark.parametrize("last_chance", [False, True])
async def test_a_bad_suspicion_is_refused_privately_with_the_reason(server, deal, last_chance):
    def no_henchmen_for_cy(state):
        state.players[2].free, state.players[2].jailed = 0, 3

    party = await deal(seats=4, then=no_henchmen_for_cy)
    ann, bob, cy, di = party.members
    await tap(party, ann, *BLUFF_ON_SIX)
    button, _ = control_for(party.table, "Suspect Ann's 6")
    await send_click(server, bob, party.table, button)
    if last_chance:
        await tap(party, ann, "Take $2")
    before = (await party.match()).save()
    assert "your own card" in said(await send_click(server, ann, party.table, button))
    assert "already" in said(await send_click(server, bob, party.table, button))
    assert "no free henchman" in said(await send_click(server, cy, party.table, button))
    assert (await party.match()).save() == before

    if not last_chance:
        await tap(party, ann, "Take $2")
    await press(di, party.table, "Pass")
    await server.idle()
    assert "Too late" in said(await send_click(server, cy, party.table, button))
    assert (await played(party)).henchmen == (1,)


@pytest.mark.parametrize("together", [False, True])
async def test_a_suspicion_while_the_active_player_is_choosing_spoils_neither_click(deal, together):
    party = await deal(seats=3)
    ann, bob, _ = party.members
    await tap(party, ann, "5: Steal", "3 (bluff)", "Lab")
    dm, table = party.dms(ann)[-1], party.table
    for member, message, label in ((bob, table, "Suspect Ann's 5"), (ann, dm, "Lab E")):
        start_click(party.server, member, message, *control_for(message, label))
        if not together:
            await party.server.idle()
    await party.server.idle()
    assert (await played(party)).henchmen == (1,)
    assert (await party.match()).view(None).held(0) == ["lab-e"]


async def test_a_suspicion_in_flight_as_the_turn_ends_counts_as_the_last_chance(deal):
    party = await deal()
    ann, bob = party.members
    await tap(party, ann, *BLUFF_ON_SIX)
    button, _ = control_for(party.table, "Suspect Ann's 6")
    await tap(party, ann, "Take $2")
    await send_click(party.server, bob, party.table, button)
    assert (await played(party)).henchmen == (1,)


async def test_a_warning_asks_once_although_the_window_is_open(deal):
    party = await deal("lazy deputy", seats=3)
    ann, bob, _ = party.members
    await tap(party, ann, *BLUFF_ON_SIX, "Lazy Deputy", "Bob")
    assert [control.label for control in controls(party.dms(bob)[-1], "move")] == [
        "Suspect it first",
        "Pass",
    ]
    assert "Suspect it first" in said(await press(bob, party.table, "Suspect Ann's 6"))
    await press(bob, party.table, "Pass")
    await party.server.idle()
    await press(bob, party.table, "Suspect Ann's 6")
    assert (await played(party)).henchmen == (1,)


@pytest.mark.parametrize("name", ["Dusty Maid", "dusty  maid", "Servante poussiéreuse"])
async def test_card_knows_a_scoundrel_by_its_full_name(server, name):
    ann = server.member("Ann")
    answer = await ann.slash(server.channel, "card", name=name)
    assert "On slot 2, 4, or 6: Look at 2 safes in the Estate." in said(answer)
    assert answer.response.attachments
