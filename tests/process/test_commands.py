"""Whatever an earlier release registered, each command shows once and old names are gone."""

from collections import Counter

from harness.standin.waiting import until


def register(standin, guild_id, *names):
    standin.backend.register_commands(guild_id, [{"name": n, "description": "Old"} for n in names])


async def test_old_names_and_copies_for_one_server_are_removed(standin, saloon, bot):
    backend, ann = standin.backend, saloon.member("Ann")
    register(standin, None, "deal", "table")
    register(standin, saloon.guild_id, "deal", "hand", "table")
    await bot.start()
    await until(lambda: not backend.commands[saloon.guild_id], "the server's copies to go")
    shown = backend.visible_commands(user_id=ann, channel_id=saloon.channel_id)
    names = Counter(command["name"] for command in shown)
    assert {"table", "hand", "play", "help"} <= set(names)
    assert "deal" not in names
    assert set(names.values()) == {1}

    # Discord rations the creation of commands, so a restart leaves them alone.
    registered = backend.commands[None]
    assert await bot.stop() == 0
    await bot.start()
    await saloon.gather(people=1)
    assert backend.commands[None] is registered
