"""Steps, tips, text-only mode and private pictures, by clicks."""

from dataclasses import replace

from games.core import Label, Step
from tests.games.toy import TOY
from tests.party import Party, attached, controls, labels, pick, press, said, send_click, text


def in_pairs(view, decision, choice, words):
    if decision.kind == "pick":
        pair = int(choice.id[1:]) // 2
        return Step(f"p{pair}", Label(f"Pair {pair}"), "Which of the two?", Label(choice.id))
    return None


async def test_a_second_step_opens_in_place_goes_back_and_makes_the_move(server, toy):
    toy(voice=replace(TOY.voice, step=in_pairs))
    party = await Party.deal(server, 3, game="toy", settings={"set-option": "menu=21"})
    ann = party.host
    [dm] = party.dms(ann)
    await pick(ann, dm, "pick", ">p3")
    await server.advance(minutes=5)
    [dm] = party.dms(ann)
    assert labels(dm)[:3] == ["n6", "n7", "Back"] and (await party.record()).moves == 0
    await press(ann, dm, "Back")
    await pick(ann, party.dms(ann)[-1], "pick", ">p4")
    await press(ann, party.dms(ann)[-1], "n9")
    assert "picked n9" in party.story
    await press(ann, party.dms(ann)[-1], "Back")
    await pick(ann, party.dms(ann)[-1], "pick", "n20")
    assert "picked n20" in party.story


async def test_a_menu_posted_before_its_choices_were_split_still_makes_the_move(server, toy):
    party = await Party.deal(server, 3, game="toy", settings={"set-option": "menu=21"})
    [dm] = party.dms(party.host)
    [old] = controls(dm, "move")
    toy(voice=replace(TOY.voice, step=in_pairs))
    await server.restart()
    await send_click(server, party.host, dm, old.custom_id, ["n5"])
    assert "picked n5" in party.story


async def test_a_private_picture_reaches_its_own_player_alone(server, toy):
    party = await Party.deal(server, 3, game="toy", via="mixed")
    seen = {member.id: set() for member in party.members}
    public = set()
    for _ in range(8):
        for member in await party.awaited():
            panel = (await press(member, party.table, "My hand")).response
            for message in (panel, party.dms(member)[-1]):
                seen[member.id].add(attached(server, message)["png"])
        table = (await press(party.host, party.dms(party.host)[-1], "Table")).response
        public |= {attached(server, m).get("png") for m in (table, *party.thread.history())}
        await party.move()
    everyone = [public, *seen.values()]
    assert all(everyone) and len(set().union(*everyone)) == sum(map(len, everyone))


async def test_text_only_takes_the_pictures_off_a_players_own_screens(server, toy):
    party = await Party.deal(server, 2, game="toy")
    ann = party.host
    assert party.dms(ann)[-1].attachments and "Shield" not in text(party.dms(ann)[-1])
    assert "Shield" in said(await press(ann, party.dms(ann)[-1], "More"))
    assert "Text only: on" in said(await party.slash(ann, "me", text_only=True))
    await server.idle()
    dm = party.dms(ann)[-1]
    table = (await press(ann, dm, "Table")).response
    card = (await party.slash(ann, "card", name="Sheriff", game="goat")).response
    assert "Shield" in text(dm) and "__**Scores**__" in text(table)
    assert not any(attached(server, message) for message in (dm, table, card))
    assert party.table.attachments and party.dms(party.members[1])[-1].attachments


async def test_a_tip_is_shown_until_its_kind_of_decision_is_answered_at_any_table(server):
    party = await Party.deal(server, 2)
    dealer = await party.up()
    assert "Tip:" in text(party.dms(dealer)[-1])
    await party.move()
    assert "Tip:" in text(party.dms(dealer)[-1])
    await party.slash(dealer, "undo")
    await server.advance(minutes=1)
    assert "Tip:" not in text(party.dms(dealer)[-1])
    await party.hurry()
    for game, has_tips in (("goat", False), ("deadwood", True)):
        again = await Party.deal(server, party.members, game=game)
        assert ("Tip:" in text(again.dms(await again.up())[-1])) == has_tips


async def test_tips_are_hidden_under_more_and_come_back_with_me(server):
    party = await Party.deal(server, 2)
    dealer = await party.up()
    more = (await press(dealer, party.dms(dealer)[-1], "More")).response
    assert "Tip:" not in text((await press(dealer, more, "Hide tips")).response)
    assert "Tips: on" in said(await party.slash(dealer, "me", tips=True))
    assert "Tip:" in said(await press(dealer, party.table, "My hand"))


async def test_the_last_dm_begins_with_the_result_and_its_rematch_opens_a_lobby(server, toy):
    party = await Party.deal(server, 2, game="toy")
    await party.hurry()
    dm = party.dms(party.host)[-1]
    assert dm.embeds[0].description.startswith("Game over.")
    await press(party.host, dm, "Rematch")
    await server.idle()
    assert "Join" in labels(party.thread.history()[-1])
