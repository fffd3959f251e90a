"""A call that landed without the bot hearing of it leaves nothing twice in the thread."""

from bot.discord_io.channels import Channels
from tests.faults import REPLY_LOST, to_channel, to_dms
from tests.party import Party, controls, press


async def test_an_edit_that_landed_unheard_is_not_told_twice_when_tidying_fails_too(server, faults):
    party = await Party.deal(server, 2, pace="live")
    target = await party.move_until("accept")
    faults.add(to_channel(party.thread), REPLY_LOST, method="PATCH", calls=1)
    tidying = faults.add(to_channel(party.thread), (503, 0), method="PATCH", calls=1)
    await press(target, party.dms(target)[-1], "Accept")
    await server.advance(minutes=1)
    assert tidying.struck and party.story.count(f"**{target.name}** accepted") == 1


async def test_a_post_that_landed_unheard_is_found_though_an_edit_would_now_do(
    strict, server, faults, monkeypatch
):
    party = await Party.deal(server, 2, pace="live")
    target = await party.move_until("accept")
    lost = faults.add(to_channel(party.thread), REPLY_LOST, method="POST", calls=1)
    # The reason to post anew is then forgotten, as it would be in a restart.
    monkeypatch.setattr(Channels, "is_written_below", lambda *_: not lost.struck)
    await press(target, party.dms(target)[-1], "Accept")
    await server.advance(minutes=1)
    assert lost.struck and sum(bool(controls(one, "hand")) for one in party.thread.history()) == 1


async def test_a_prompt_that_landed_unheard_and_was_answered_does_not_swallow_the_next(
    strict, server, faults
):
    party = await Party.deal(server, 2, pace="daily")
    await party.hurry(until=lambda match: match.decisions()[0].kind in ("card", "claim", "offer"))
    [target] = await party.others()
    lost = faults.add(to_dms(target), REPLY_LOST, method="POST", calls=1)
    faults.add(to_dms(target), (503, 0))
    await party.hurry(until=lambda match: match.decisions()[0].kind == "accept")
    await party.hurry(until=lambda match: match.decisions()[0].seat != party.members.index(target))
    faults.clear()
    await server.advance(seconds=40)
    await party.hurry(until=lambda match: match.decisions()[0].seat == party.members.index(target))
    asked = (await party.match()).decisions()[0].id
    offered = [control.custom_id for control in controls(party.dms(target)[-1], "move", "step")]
    assert lost.struck and offered
    assert all(f"|{asked}" in custom_id for custom_id in offered)


async def test_a_prompt_that_landed_unheard_is_kept_up_to_date_once_it_is_clicked(
    strict, server, faults
):
    party = await Party.deal(server, 2, pace="daily")
    [target] = await party.others()
    faults.add(to_dms(target), REPLY_LOST, method="POST", calls=1)
    faults.add(to_dms(target), (503, 0))
    await party.move_until("accept")
    unheard = party.dms(target)[-1]
    await press(target, unheard, "Accept")
    faults.clear()
    await server.advance(seconds=40)
    delivery = await server.bot.referee.store.delivery(party.id)
    assert delivery.players[target.id].message_id == unheard.id
