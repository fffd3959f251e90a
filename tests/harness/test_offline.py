"""The strict rules, switched on for the real bot on the offline Discord."""

from tests.party import Party


async def test_a_game_needs_no_more_than_the_invite_link_asks_for(server, moderator):
    party = await Party.deal(server, 2)
    await party.move()
    [guild] = server.bot.guilds
    assert not guild.me.guild_permissions.manage_threads
    record, _ = await server.bot.referee.store.tables.load(party.id)
    assert record.pause is None and record.moves


async def test_the_bot_hears_what_moderators_do(server, moderator):
    bot = server.bot
    forum, post = moderator.open_forum_post()
    private = moderator.open_private_thread(server.channel.id)
    await server.idle()
    assert bot.get_channel(post).parent_id == forum and bot.get_channel(private) is None
    moderator.add_bot_to(private)
    await server.idle()
    assert bot.get_channel(private).me is not None
    moderator.kick_bot()
    await server.idle()
    assert not bot.guilds
    moderator.invite_bot()
    await server.idle()
    assert bot.get_channel(forum)
