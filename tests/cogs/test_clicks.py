"""Wrong, stale, double and simultaneous clicks, undo, and long menus."""

import asyncio

import pytest

from bot.referee import moves
from bot.referee.person import Person
from bot.text import Refusal
from tests.party import Party, controls, inside, labels, pick, press, said, send_click, text


async def test_a_public_button_refuses_another_seat_and_an_onlooker(server):
    party = await Party.deal(server, 3)
    target = await party.move_until("accept")
    before = (await party.match()).save()
    rival = (await party.others())[0]
    assert f"is for **{target.name}**" in said(await press(rival, party.table, "Accept"))
    assert "not playing" in said(await press(server.member("Zed"), party.table, "Accept"))
    assert "not playing" in said(await press(server.member("Yan"), party.table, "My hand"))
    assert (await party.match()).save() == before


async def test_the_seat_comes_from_who_clicked_and_never_from_the_id(server):
    party = await Party.deal(server, 2)
    theirs = controls(party.dms(await party.up())[-1], "move")[0].custom_id
    [rival] = await party.others()
    assert "moved on" in said(await send_click(server, rival, party.table, theirs))
    assert (await party.record()).moves == 0


async def test_a_second_or_stale_click_changes_nothing_and_offers_the_current_prompt(server):
    party = await Party.deal(server, 2)
    dealer = await party.up()
    dm = party.dms(dealer)[-1]
    button = controls(dm, "move")[0].custom_id
    await send_click(server, dealer, dm, button)
    again = await send_click(server, dealer, dm, button)
    assert "already answered" in said(again) and "What do you say it is?" in said(again)
    assert controls(again.response, "move") and (await party.record()).moves == 1
    await party.slash(party.host, "table end")
    assert "closed" in said(await send_click(server, dealer, dm, button))


@pytest.mark.parametrize(
    "custom_id", ["", "t1|move|1", "t9|hand|1", "t1|hand|999", "t1|hand|" + "9" * 30, "t1|x|1|y"]
)
async def test_a_control_that_was_never_ours_gets_a_private_note(server, custom_id):
    party = await Party.deal(server, 2)
    assert said(await send_click(server, party.host, party.table, custom_id))
    assert (await party.record()).moves == 0


async def answer_at_once(server, party, answers):
    async def one(member, decision, choice):
        async with server.bot.referee.transaction(party.id) as table:
            moves.answer(table, Person(member.id, member.name), decision.id, [choice])

    async def together():
        return await asyncio.gather(*(one(*answer) for answer in answers), return_exceptions=True)

    return await inside(server, together())


async def test_nine_answers_in_the_same_instant_each_count_once(server, toy):
    party = await Party.deal(server, 9, game="toy")
    await party.move_until("bid")
    asked = [d for d in (await party.match()).decisions() if d.blocking]
    answers = [(party.members[d.seat], d, str(d.seat % 3 + 1)) for d in asked]
    outcomes = await answer_at_once(server, party, answers * 2)
    assert outcomes[:9] == [None] * 9
    assert all(isinstance(outcome, Refusal) for outcome in outcomes[9:])
    assert party.story.count("bids [1, 2, 3, 1, 2, 3, 1, 2, 3]") == 1


async def test_a_window_answered_while_the_active_player_chooses_spoils_neither_click(server, toy):
    party = await Party.deal(server, 2, game="toy")
    ann, bob = party.members
    drawn_before = party.dms(ann)[-1]
    await press(bob, party.table, "boo")
    await press(ann, drawn_before, "n0")
    assert (await party.record()).moves == 2 and "picked n0" in party.story


async def test_back_returns_to_the_last_choice_and_a_double_click_goes_back_once(server):
    party = await Party.deal(server, 4)
    dealer = await party.up()
    await party.move()
    await party.move()
    dm = party.dms(dealer)[-1]
    back = controls(dm, "undo")[0].custom_id
    await send_click(server, dealer, dm, back)
    assert "Which card do you offer" in text(party.dms(dealer)[-1])
    assert "moved on" in said(await send_click(server, dealer, dm, back))
    assert (await party.match()).decisions()[0].kind == "card"
    assert "takes that back" not in party.story


async def test_the_thread_tells_an_undo_of_what_it_told_until_the_other_player_answers(server):
    party = await Party.deal(server, 2)
    dealer = await party.up()
    target = await party.move_until("accept")
    accept = controls(party.table, "pub")[0].custom_id
    await press(dealer, party.dms(dealer)[-1], "Undo")
    assert f"**{dealer.name}** takes that back." in party.story
    await party.move(dealer)
    assert "moved on" in said(await send_click(server, target, party.table, accept))
    await press(target, party.table, "Accept")
    await server.restart()
    for member in party.members:
        assert "nothing that you can take back" in said(await party.slash(member, "undo"))


async def test_no_control_undoes_a_draw_even_after_a_restart(server, toy):
    party = await Party.deal(server, 2, game="toy")
    await press(party.host, party.dms(party.host)[-1], "n1")
    await server.restart()
    dm = party.dms(party.host)[-1]
    assert not controls(dm, "undo")
    assert "take back" in said(await send_click(server, party.host, dm, f"t1|undo|{party.id}|1"))
    assert "take back" in said(await party.slash(party.host, "undo"))


@pytest.mark.parametrize("size", [21, 25, 26, 60])
async def test_every_choice_of_a_long_menu_can_be_reached(server, toy, size):
    party = await Party.deal(server, 3, game="toy", settings={"set-option": f"menu={size}"})
    ann, seen = party.host, []
    while len(seen) < size:
        if seen:
            await send_click(
                server, ann, dm := party.dms(ann)[-1], controls(dm, "page")[0].custom_id
            )
        [menu] = controls(party.dms(ann)[-1], "move")
        seen += [option.value for option in menu.options]
    assert seen == [f"n{number}" for number in range(size)]
    await pick(ann, party.dms(ann)[-1], "move", seen[-1])
    assert f"picked n{size - 1}" in party.story
    dm = party.dms(ann)[-1]
    too_many = await send_click(server, ann, dm, controls(dm, "move")[0].custom_id, ["a", "b", "c"])
    assert "not one of your choices" in said(too_many)


async def test_play_takes_a_typed_move_and_refuses_one_it_does_not_know(server):
    party = await Party.deal(server, 2)
    target = await party.move_until("accept")
    suggestions = await target.autocomplete(party.thread, "play", "move", "REF")
    assert [suggestion["name"].split(":")[0] for suggestion in suggestions] == ["Refuse"]
    assert "not one of your moves" in said(await party.slash(target, "play", move="fold"))
    await party.slash(target, "play", move=" refuse ")
    assert f"**{target.name}** refused" in party.story


async def test_a_slow_move_is_deferred_privately(server, monkeypatch):
    party = await Party.deal(server, 2)
    target = await party.move_until("accept")
    tables = server.bot.referee.store.tables
    commit = tables.commit

    async def slowly(change):
        await asyncio.sleep(1.6)
        await commit(change)

    monkeypatch.setattr(tables, "commit", slowly)
    result = await press(target, party.table, "Accept")
    answer = [r.json for r in server.env.http_requests if r.path.endswith("/callback")][-1]
    assert answer == {"type": 5, "data": {"flags": 64}}  # Deferred, and ephemeral.
    assert "You accepted" in said(result)
    assert "You accepted" not in "".join(text(message) for message in party.thread.history())
    assert "My hand" in labels(party.table)
