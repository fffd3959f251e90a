"""What only a real connection shows: discord.py's own rate limiter, and calls that hang."""

from dataclasses import replace

from harness.standin.timing import HURRIED
from harness.standin.waiting import until


async def test_a_second_thread_opens_at_once_in_a_bucket_that_resets_in_five_minutes(
    standin, saloon, bot
):
    await bot.start()
    standin.keep_time(replace(HURRIED, windows=1))
    for _ in range(2):
        table = await saloon.deal("goat", people=2, pace="live")
        await until(table.boards, "the table in its thread")
    assert not standin.rate_limits.refused["threads"]


async def test_a_thread_whose_calls_hang_holds_up_no_dm_and_no_other_table(standin, saloon, bot):
    await bot.start()
    stuck, sound = [await saloon.deal("goat", people=2, pace="live") for _ in range(2)]
    await until(stuck.boards, "the table in its thread")
    standin.loses_request = lambda call: call.written_channel == stuck.thread_id
    for _ in range(6):
        assert await stuck.move() and await sound.move()
    assert len({move.user_id for move in stuck.moves}) == 2 and standin.lost
