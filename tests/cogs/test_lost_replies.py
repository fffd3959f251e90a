"""A call that landed without the bot hearing of it leaves nothing twice in the thread."""

from bot.discord_io.channels import Channels
from tests.faults import REPLY_LOST, to_channel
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
