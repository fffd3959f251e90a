"""Deadwood through slash commands and clicks on the offline Discord."""

import re
from copy import deepcopy
from dataclasses import replace

import discord
import pytest

from bot.offline import OfflineServer
from games import CATALOG, Match
from games.core.run import Run
from games.deadwood.terms import STRANGER
from harness.rig import answer, state_of, table_of
from tests.cogs.test_clicks import answer_at_once
from tests.games.deadwood.town import COLT, fight, play, reckoning, town
from tests.party import Party, controls, labels, press, said, text

NINE = "TTTSSSHHH"
SAFES = {0: ["gold-1", "gold-2"], 1: ["gold-3", "tin-badge"], 2: ["showdown-colt"]}


@pytest.fixture
def seated(monkeypatch):
    """Starts a table at the position of a given match."""

    async def seat(server, match):
        monkeypatch.setattr(Match, "start", lambda *_: match)
        return await Party.deal(server, match.seats, game="deadwood")

    return seat


def robbery(homes, hands=None):
    """Both guns are down, and the bystanders are asked."""
    match = town(homes, SAFES, hands)
    play(match, 0, "rob", COLT, "1:1")
    answer(match, 1, "defend", COLT)
    return match


async def choose(party, seat, index):
    """Take a choice in the seat's DM, be it a button or in a menu."""
    member = party.members[seat]
    dm = party.dms(member)[-1]
    offered = controls(dm, "move")
    if isinstance(offered[0], discord.Button):
        return await member.user.click(dm, custom_id=offered[index].custom_id)
    value = offered[0].options[index].value
    return await member.user.select(dm, [value], custom_id=offered[0].custom_id)


def waited_for(party):
    [line] = [line for line in text(party.table).split("\n") if line.startswith("Waiting for")]
    return [member.name for member in party.members if f"**{member.name}**" in line]


async def test_two_players_play_a_whole_game_with_a_restart_in_the_middle_of_a_heist(server):
    party = await Party.deal(server, 2, game="deadwood")
    ann = await party.move_until("heist")
    await party.move(ann)
    await server.restart()
    assert waited_for(party) == ["Bob"] and not controls(party.dms(ann)[-1], "move")
    await party.move()
    assert party.story.count("wins the heist") == 1

    await party.finish()
    assert (await party.record()).moves == party.moves
    assert party.story.count("wins the heist") == 3
    assert text(party.table).count(" gold: ") >= 2
    assert (await party.recap()).attachments


async def test_nine_players_play_from_the_last_turn_to_the_end(server):
    options = {"set-option": "mystery_safes=true"}
    party = await Party.deal(server, 9, game="deadwood", settings=options)
    await party.hurry(lambda match: all(p.turns == 3 for p in state_of(match).players.values()))
    while (match := await party.match()).result is None:
        asked = match.decisions()
        if asked[0].kind in ("pass", "holster", "heist", "shoot"):
            answers = [(party.members[d.seat], d, party.random.choice(d.choices).id) for d in asked]
            assert not any(await answer_at_once(server, party, answers))
        else:
            await party.move(party.members[asked[0].seat])
    await server.idle()

    assert "**The badge round.**" in party.story
    assert "Game over" in text(party.table) and "Rematch" in labels(party.table)
    assert [m.id for m in party.thread.history() if m.components] == [party.table.id]


async def test_nine_guns_sent_twice_in_the_same_instant_each_count_once(server, seated):
    party = await seated(server, town(NINE, stage="heist", round=1))
    assert len(waited_for(party)) == 9
    asked = (await party.match()).decisions()
    answers = [(party.members[d.seat], d, d.choices[0].id) for d in asked]
    outcomes = await answer_at_once(server, party, answers * 2)
    assert [outcome is None for outcome in outcomes] == [True] * 9 + [False] * 9
    assert (await party.record()).moves == 9
    assert party.story.count("wins the heist") == 1


async def test_a_bystander_passes_with_one_tap_and_a_fighter_is_told_why_not(server, seated):
    party = await seated(server, robbery(NINE))
    ann, _, cy, *others = party.members
    assert "Only bystanders" in said(await press(ann, party.table, "Pass"))
    await press(cy, party.table, "Pass")
    assert waited_for(party) == [member.name for member in others]
    assert "already" in said(await press(cy, party.table, "Pass"))
    for member in others:
        await press(member, party.table, "Pass")
    assert (await party.record()).moves == 7 and re.search(r"\d–\d", party.story)


async def test_fair_share_is_refused_in_the_lobby_until_there_are_six(server):
    party = await Party.gather(server, 2, game="deadwood", computers=3)
    await party.set("set-option", "fair_share=true")
    reason = "Fair Share is for 6 to 9 players"
    assert reason in text(party.lobby)
    assert reason in said(await press(party.host, party.lobby, "Start"))
    assert not server.channel.threads
    await press(party.host, party.lobby, "Add computer player")
    await party.start()
    assert (await party.match()).view(None).options.fair_share


async def test_a_game_that_the_stranger_wins_ends_with_no_winner(server, monkeypatch):
    match = town("TS/H", {STRANGER: ["gold-3"]}, {1: ["colt-stetson"]}, actor=1, round=4)
    # The recap replays the game from its deal, so the deal itself must give this position.
    rigged = replace(match.game, setup=lambda _: deepcopy(state_of(match)))
    monkeypatch.setitem(CATALOG, "deadwood", rigged)
    party = await Party.deal(server, 2, game="deadwood")
    await party.slash(party.members[1], "play", move="Stetson: peek")
    assert "Both players lose" in party.story and "Nobody wins" in text(party.table)


@pytest.fixture
def sent(tmp_path, seated):
    """Every call to Discord from a position on, but for those to the one seat that may know."""

    async def record(match, knower, *choices):
        database = tmp_path / f"{len(list(tmp_path.iterdir()))}.sqlite3"
        async with OfflineServer(database=database) as server:
            party = await seated(server, match)
            own = set()
            for seat, index in choices:
                before = len(server.env.http_requests)
                await choose(party, seat, index)
                await server.idle()
                if seat == knower:  # The answer to a click goes to whoever made it.
                    since = server.env.http_requests[before:]
                    own |= {r.path for r in since if r.path.startswith("/webhooks/")}
            private = ("/interactions/", f"/channels/{party.members[knower].user.dm_channel.id}/")
            calls = [r for r in server.env.http_requests if not r.path.startswith((*private, *own))]
            return sorted(f"{r.method} {r.path} {r.json}" for r in calls if "/messages" in r.path)

    return record


async def test_nothing_sent_shows_who_holds_or_offers_a_holster_before_all_have_answered(sent):
    def holding(card):
        others = ["pepperbox-duster", "deringer-duster", "winchester-stetson"]
        hands = {seat: [COLT, *others] for seat in (0, 1)}
        spare = ["messenger-horse", "messenger-duster", "messenger-stetson"]
        return robbery("TTSS", hands | {2: [card, *spare], 3: ["colt-duster", *spare]})

    offering = await sent(holding("colt-holster"), 2, (2, -1))
    assert offering == await sent(holding("colt-stetson"), 2, (2, -1))
    assert any("Waiting for **Di**." in call for call in offering)


async def test_nothing_sent_shows_who_holds_a_badge_before_it_is_called(sent):
    def holding(face):
        return reckoning("TSH", {0: ["tin-badge"], 1: [face], 2: ["gold-2"]})

    assert await sent(holding("iron-badge"), 1, (0, 0)) == await sent(holding("gold-1"), 1, (0, 0))


@pytest.mark.pictures
async def test_nothing_sent_follows_a_safe_through_a_shuffle(sent, dice):
    def shuffled_to(order):
        match = town("TSH", SAFES)
        fight(match, dice, "rob", "1:1")
        state = state_of(match)
        for tag, face in zip(state.players[0].safes, order, strict=True):
            state.vault.faces[tag] = face
        return Match(Run(match.game, table_of(match)), match.edition)

    first = await sent(shuffled_to(["gold-3", "gold-1", "gold-2"]), 0, (1, 0))
    assert first == await sent(shuffled_to(["gold-1", "gold-2", "gold-3"]), 0, (1, 0))
    assert any("Waiting for **Bob**" in call for call in first)


@pytest.mark.parametrize("stage", ["heist", "calls"], ids=["heist", "showdown"])
async def test_nothing_sent_shows_a_sealed_gun(sent, stage):
    def begin():
        return town("TSH", {}, {1: ["pepperbox-horse", "messenger-horse"]}, stage=stage, round=1)

    weak, strong = [await sent(begin(), 1, (1, index), (2, 0)) for index in (0, -1)]
    assert weak == strong and any("Waiting for **Ann**." in call for call in weak)
