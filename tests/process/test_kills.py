"""SIGKILL, at random and at the worst moments."""

import pytest

from harness.standin.audit import audit
from harness.standin.killing import play_through_kills
from harness.standin.table import text
from harness.standin.waiting import until


async def test_five_kills_during_play_lose_nothing(bot):
    toll = await play_through_kills(bot, kills=range(5), tables=4, seed=1)
    assert toll.kills == 5
    assert toll.acknowledged >= 5 * 2


async def test_the_audit_notices_news_that_was_never_told(saloon, bot):
    await bot.start()
    table = await saloon.deal("goat")
    while len(table.thread()) < 3:
        await table.move()
        await bot.settle()
    assert audit(bot.ledger, table) == 0
    story, words = table.stories[second := table.thread()[1].id]
    table.stories[second] = story.partition("\n")[2], words
    with pytest.raises(AssertionError, match="whole story"):
        audit(bot.ledger, table)


async def test_a_move_that_was_saved_but_never_posted_counts_once(standin, saloon, bot):
    await bot.start()
    table = await saloon.deal("goat")
    await bot.settle()
    move = await table.pick_move(*table.prompts()[0])
    standin.loses_request = lambda call: True
    table.send(move)
    await until(lambda: standin.lost, "the answer to the click")
    await bot.kill()
    assert [row.decision for row in bot.ledger.moves(table.id)] == [move.decision]
    assert not move.acknowledged

    standin.lose_nothing()
    await bot.start()
    await bot.settle()
    audit(bot.ledger, table)
    assert "already" in text(await table.click_again(move).answer)
    assert len(bot.ledger.moves(table.id)) == 1
    assert (await table.move()).acknowledged


async def test_posts_that_arrived_just_before_the_kill_are_not_repeated(standin, saloon, bot):
    await bot.start()
    tables = first, second = await saloon.gather("goat"), await saloon.gather("goat")
    await bot.settle()
    # The first table is stuck on the post in its thread, and the second on its three DMs.
    standin.loses_reply = lambda call: (
        call.posts_a_message and call.path != f"/channels/{second.thread_id}/messages"
    )
    await first.start()
    await until(lambda: standin.lost, "the post in the thread")
    await second.start()
    await until(lambda: all(map(second.dms, second.users)), "the DMs")
    await bot.kill()

    standin.lose_nothing()
    await bot.start()
    await bot.settle()
    # A post that was answered is tried again too, if the kill came before that was stored.
    lost = {call.body["nonce"] for call in standin.lost}
    assert len(lost) >= 4
    assert lost <= set(standin.api.nonces.repeats)
    for table in tables:
        assert audit(bot.ledger, table) == 0
        assert len(table.thread()) == 1
        assert [len(table.dms(user_id)) for user_id in table.users] == [1, 1, 1]
