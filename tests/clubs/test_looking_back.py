import base64
import random
import re
from pathlib import Path

import discord
import pytest
from PIL import Image

from bot.screens.actions import action
from bot.screens.recap import stills, summary
from games import CATALOG
from tests.clubs.club import ratings
from tests.party import Party, attached, controls, pick, press, said, send_click, text
from tests.stored.reopening import reopened

pytestmark = pytest.mark.usefixtures("strict")


def listed(screen):
    return [int(one.value) for menu in controls(screen, "replay-of") for one in menu.options]


async def to_the_end(member, screen):
    menu = controls(screen, "replay")[-1]
    await member.select(screen.message, [menu.options[-1].value], custom_id=menu.custom_id)


async def test_replay_steps_through_each_turn_with_every_secret(server):
    party, onlooker = await Party.deal(server, 2), server.member("Zed")
    await party.hurry()
    screen = (await press(onlooker, party.table, "Replay")).response
    assert screen.ephemeral and "The deal" in screen.content
    texts, pictures = [text(screen)], {attached(server, screen)["png"]}
    while not controls(screen, "replay")[1].disabled:
        await press(onlooker, screen, "Next")
        texts.append(text(screen))
        pictures.add(attached(server, screen)["png"])
    rows = await server.bot.referee.store.tables.all_events(party.id)
    assert (
        "\n".join(texts).count("Seen only by") == sum(row.audience is not None for row in rows) > 0
    )
    assert len(pictures) == len(texts) > 5 and "Game over" in texts[-1]
    await server.restart()
    await press(onlooker, screen, "Previous")
    assert text(screen) == texts[-2]
    await press(onlooker, screen, "Hide list")
    assert "The dealer holds" in texts[2] and "The secrets" not in text(screen)
    await onlooker.slash(server.channel, "me", text_only=True)
    await press(onlooker, screen, "Previous")
    assert (
        not attached(server, screen)
        and "The secrets" in text(screen)
        and "Not seen yet" in text(screen)
    )


@pytest.mark.parametrize("game", CATALOG)
async def test_nothing_looks_back_on_a_game_until_it_is_over(server, game):
    party = await Party.deal(server, CATALOG[game].seats[-1], game=game)
    await party.hurry(until=lambda match: match.turn > 3)
    ann = party.host
    for custom_id, values in [
        (action("replay", party.id), None),
        (action("replay", party.id, 1, 2), None),
        (action("replay-of", 0), [str(party.id)]),
        (action("log", party.id), None),
    ]:
        refused = await send_click(server, ann, party.table, custom_id, values)
        assert "is not over" in said(refused) and not attached(server, refused.response)
    assert "is not over" in said(await party.slash(ann, "replay"))
    assert not listed((await party.slash(ann, "archive")).response)
    await party.slash(ann, "table end")
    screen = (await party.slash(ann, "replay")).response
    await to_the_end(ann, screen)
    assert "ended early" in text(screen)


async def test_the_archive_lists_what_each_may_see_a_page_at_a_time(server, toy):
    ann, bob, cy = map(server.member, ["Ann", "Bob", "Cy"])
    hidden = {cy: discord.PermissionOverwrite(view_channel=False)}
    den = server.env.guild.create_text_channel("den", overwrites=hidden)
    for people, channel in [([ann, cy], server.channel)] + [([ann, bob], den)] * 7:
        party = await Party.deal(server, people, game="toy", channel=channel)
        await party.slash(ann, "table concede")
    screen = (await bob.slash(server.channel, "archive")).response
    assert listed(screen) == [8, 7, 6, 5, 4, 3] and "**Bob** (won)" in text(screen)
    await press(bob, screen, "Older")
    assert listed(screen) == [2, 1]
    await press(bob, screen, "Only mine")
    await press(bob, screen, "Older")
    assert listed(screen) == [2]
    assert listed((await cy.slash(server.channel, "archive")).response) == [1]
    assert listed((await cy.user.slash("archive")).response) == [1]
    assert "no table 2" in said(await cy.slash(server.channel, "replay", table=2))


async def test_the_log_replays_too_and_its_pictures_stay_within_their_room(server, monkeypatch):
    noise = Image.frombytes("RGB", (400, 100), random.Random(1).randbytes(120_000))
    monkeypatch.setattr(stills, "draw_step", lambda *given: noise.copy())
    monkeypatch.setattr(stills, "MOST_STILLS", 5)
    monkeypatch.setattr(stills, "ROOM", 50_000)
    party = await Party.deal(server, 2, name="<b>x</b>")
    await party.hurry()
    page = attached(server, await party.log())["html"].decode()
    steps = re.findall(r'<section id="(step-\d+)"', page)
    assert len(steps) > 5 and set(re.findall(r'href="#(.+?)"', page)) == set(steps)
    pictures = [base64.b64decode(one) for one in re.findall(r'webp;base64,(.+?)"', page)]
    assert len(pictures) == 5 and sum(map(len, pictures)) <= 50_000
    assert "<h1>&lt;b&gt;x&lt;/b&gt;" in page and page.count("The secrets") >= len(steps)

    monkeypatch.setattr(summary, "UPLOAD_LIMIT", len(page.encode()) - 1)
    await server.restart()
    assert attached(server, await party.log())["html"].count(b"webp;base64") == 2


async def test_the_first_releases_ratings_and_games_show_up_whole_and_replay(tmp_path):
    async with reopened(Path(__file__).parents[1] / "stored/0.1.0", tmp_path) as server:
        ann, _ = server.member("Ann"), server.member("Bob")
        # It stored μ of 27.635 and 22.365, each with σ of 8.066.
        assert await ratings(server, ann) == {"Ann": (1, 1138), "Bob": (2, 927)}
        stats = said(await ann.slash(server.channel, "stats"))
        assert "1 played, 1 won" in stats and "1–0 against **Bob**" in stats
        archive = (await ann.slash(server.channel, "archive")).response
        assert listed(archive) == [1] and "**Ann** (won), **Bob**" in text(archive)
        screen = (await pick(ann, archive, "replay-of", "1")).response
        await to_the_end(ann, screen)
        assert "**Ann** wins" in text(screen) and attached(server, screen)
