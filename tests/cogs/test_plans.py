"""Plans as a player meets them, and the house rules of a slow table."""

import asyncio
from dataclasses import replace

import pytest

from bot.referee import moves, plans
from bot.referee.person import Person
from bot.text import Refusal
from games import CATALOG
from tests.party import Party, controls, inside, labels, press, said, send_click, text

OFFER = ["Use this plan", "Change…", "Skip"]
QUESTION = "If you are offered a card"


@pytest.fixture
async def party(server):
    """Two at the Goat, so every offer of `dealer` goes to `other`."""
    party = await Party.deal(server, 2)
    party.dealer, [party.other] = await party.up(), await party.others()
    party.seat = party.members.index(party.other)
    return party


async def hand(party, member):
    return (await party.slash(member, "hand")).response


async def editor(party):
    return (await press(party.other, await hand(party, party.other), "Change…")).response


async def tick(party, screen, case, *answers):
    [menu] = [c for c in controls(screen, "plan-set") if f"|{case}|" in c.custom_id]
    return await send_click(party.server, party.other, screen, menu.custom_id, list(answers))


def ticked(screen):
    menus = controls(screen, "plan-set")
    return [[option.value for option in menu.options if option.default] for menu in menus]


async def held(party):
    return (await party.match()).view(party.members.index(party.dealer)).dealing.hand


async def offer(party, claim):
    for _ in range(2):
        [decision] = (await party.match()).decisions()
        await send_click(
            party.server, party.dealer, party.table, f"t1|move|{party.id}|{decision.id}|{claim}"
        )
    await party.server.idle()


async def answers(party):
    rows = await party.server.bot.referee.store.tables.moves(party.id)
    return [(row.picks, row.made_by) for row in rows if row.picks in ("accept", "refuse")]


async def use_all(party):
    while "Use this plan" in labels(screen := await hand(party, party.other)):
        await press(party.other, screen, "Use this plan")


async def test_a_visit_ends_on_one_new_question_at_a_time_and_one_tap_answers_it(party):
    assert not set(OFFER) & set(labels(await hand(party, party.dealer)))
    screen = await hand(party, party.other)
    assert QUESTION in text(screen) and labels(screen)[:3] == OFFER
    assert "Saloon card" not in text(screen)
    [button] = controls(screen, "plan")
    for _ in range(2):  # A double tap does not answer the next question too.
        after = (await send_click(party.server, party.other, screen, button.custom_id)).response
        assert "Saloon card" in text(after) and QUESTION not in text(after)
        assert "not saved" not in text(after)
    assert list((await party.record()).seats[party.seat].plans) == ["offers"]
    after = (await press(party.other, after, "Use this plan")).response
    assert "Your plans are set" in text(after)
    await party.server.restart()
    await offer(party, (await held(party))[0])
    assert [by for _, by in await answers(party)] == ["order"]


@pytest.mark.parametrize("case", ["accept", "refuse"])
async def test_a_plan_answers_without_a_notice_and_the_next_screen_says_so(party, case):
    card = (await held(party))[0]
    screen = (await tick(party, await editor(party), case, card)).response
    assert [card in picks for picks in ticked(screen)] == [case == "accept", case == "refuse"]
    seen = []
    party.server.bot.referee.listeners.append(lambda record: seen.append(record.seats[party.seat]))
    await offer(party, card)
    assert await answers(party) == [(case, "order")]
    assert not any(seat.wait and seat.answered == [] for seat in seen), "they were waited for"
    assert f"Your plan answered for you: **{case.title()}**" in text(await hand(party, party.other))
    assert "Your plan answered" not in text(await hand(party, party.dealer)) + party.story


async def test_plans_that_were_made_before_are_renewed_together(party):
    await use_all(party)
    async with party.server.bot.referee.transaction(party.id) as transaction:
        for plan in transaction.record.seats[party.seat].plans.values():
            plan["spent"] = True
    screen = await hand(party, party.other)
    assert QUESTION in text(screen) and "Saloon card" in text(screen)
    after = (await press(party.other, screen, "Use these plans")).response
    assert "Your plans are set" in text(after)


async def test_what_a_plan_leaves_open_is_asked(party):
    screen = await editor(party)
    for case in ("accept", "refuse"):
        await tick(party, screen, case)
    await offer(party, (await held(party))[0])
    assert await answers(party) == [] and await party.awaited() == [party.other]


async def test_a_plan_that_contradicts_an_order_asks(party):
    card = (await held(party))[0]
    await tick(party, await editor(party), "refuse", card)
    await send_click(
        party.server, party.other, party.table, f"t1|set-orders|{party.id}", ["accept-next"]
    )
    await offer(party, card)
    assert await answers(party) == [] and await party.awaited() == [party.other]


async def test_a_plan_saved_too_late_leaves_the_open_question_to_its_player(party):
    card, screen = (await held(party))[0], await editor(party)
    await offer(party, card)
    await tick(party, screen, "accept", card)
    assert await answers(party) == [] and await party.awaited() == [party.other]


@pytest.mark.parametrize("click_first", [True, False])
async def test_a_plan_and_a_click_that_race_count_once(party, click_first):
    card, referee = (await held(party))[0], party.server.bot.referee
    await tick(party, await editor(party), "refuse", card)
    [first] = (await party.match()).decisions()
    await send_click(
        party.server, party.dealer, party.table, f"t1|move|{party.id}|{first.id}|{card}"
    )
    [claim] = (await party.match()).decisions()
    asked = f"{claim.group + 1}.{party.seat}"
    acts = [
        referee.act(party.id, Person(party.dealer.id, "D"), moves.answer, claim.id, [card]),
        referee.act(party.id, Person(party.other.id, "O"), moves.answer, asked, ["accept"]),
    ]

    async def race():
        return await asyncio.gather(*acts[:: -1 if click_first else 1], return_exceptions=True)

    [refusal] = [end for end in await inside(party.server, race()) if isinstance(end, Refusal)]
    assert refusal.reason == ("stale" if click_first else "answered-by-order")
    assert await answers(party) == [("refuse", "order")]


async def test_a_tap_keeps_only_what_its_screen_showed(party):
    [button] = controls(await hand(party, party.other), "plan")
    await party.hurry(until=lambda match: match.view(None).played and match.turn > 2)
    if party.other in await party.awaited():
        await party.hurry(until=lambda match: match.decisions()[0].seat != party.seat)
    assert "was not saved" in said(
        await send_click(party.server, party.other, party.table, button.custom_id)
    )
    assert (await party.record()).seats[party.seat].plans == {}


@pytest.mark.parametrize(
    ("arguments", "values"),
    [
        ("offers|accept|0", ["unicorn"]),
        ("offers|maybe|0", ["goat"]),
        ("nothing|accept|0", ["goat"]),
        ("saloon|rob|0", ["bank", "store"]),
    ],
)
async def test_an_answer_that_is_not_on_offer_saves_nothing(party, arguments, values):
    forged = f"t1|plan-set|{party.id}|{arguments}"
    result = await send_click(party.server, party.other, await editor(party), forged, values)
    assert "was not saved" in text(result.response)
    assert (await party.record()).seats[party.seat].plans == {}


async def test_a_skipped_offer_stays_away_and_a_stopped_plan_comes_back_as_it_was(party):
    card = (await held(party))[0]
    screen = (await tick(party, await editor(party), "accept", card)).response
    before = ticked(screen)
    stopped = (await press(party.other, screen, "Stop this plan")).response
    assert ticked(stopped) == before and "Not in force" in text(stopped)
    assert QUESTION not in text(await hand(party, party.other))
    await offer(party, card)
    assert await answers(party) == []


async def test_skipping_takes_one_tap_and_sets_nothing(party):
    after = (await press(party.other, await hand(party, party.other), "Skip")).response
    assert QUESTION not in text(after) and not (await party.record()).seats[party.seat].plans


async def test_a_live_table_offers_no_plan_but_has_them_under_orders(server):
    party = await Party.deal(server, 2, settings={"set-pace": "live"})
    [other] = await party.others()
    assert QUESTION not in text(await hand(party, other))
    listed = (await party.slash(other, "orders")).response
    assert QUESTION in text((await press(other, listed, "Offers")).response)


async def test_no_snapshot_holds_another_seats_plans(party):
    await press(party.other, await hand(party, party.other), "Use this plan")
    await offer(party, (await held(party))[0])
    snapshot = await party.server.bot.referee.snapshot(party.id, Person(party.dealer.id, "D"))
    theirs = snapshot.record.seats[party.seat]
    assert (await party.record()).seats[party.seat].planned
    assert (theirs.plans, theirs.planned) == ({}, [])


@pytest.mark.faulty
async def test_a_plan_that_breaks_asks_its_player_and_loses_no_move(party, monkeypatch):
    await inside(
        party.server,
        party.server.bot.referee.act(party.id, Person(party.other.id, "O"), plans.accept),
    )
    broken = [replace(plan, answer=lambda *_: 1 / 0) for plan in CATALOG["goat"].plans]
    monkeypatch.setitem(vars(CATALOG["goat"]), "plans", broken)
    await offer(party, (await held(party))[0])
    assert await party.awaited() == [party.other] and (await party.record()).pause is None


@pytest.fixture
def slow_toy(toy, monkeypatch):
    monkeypatch.setitem(vars(CATALOG["toy"]), "slow_options", {"menu": 21})


@pytest.mark.parametrize(
    ("settings", "menu", "marked"),
    [
        ({}, 21, True),
        ({"set-pace": "none"}, 21, True),
        ({"set-pace": "live"}, 2, False),
        ({"set-option": "menu=2"}, 2, False),
    ],
)
async def test_a_slow_table_has_the_slow_rules_unless_its_host_says_otherwise(
    server, slow_toy, settings, menu, marked
):
    party = await Party.gather(server, 2, game="toy")
    for verb, value in settings.items():
        await party.set(verb, value)
    await server.idle()
    assert ("ours, for slow tables" in text(party.lobby)) == marked
    await party.start()
    assert (await party.match()).run.table.options.menu == menu
    assert (await party.record()).rules.options.get("menu", 2) == menu


async def test_a_rematch_played_live_drops_the_slow_rules(server, slow_toy):
    party = await Party.deal(server, 2, game="toy")
    await party.hurry()
    await send_click(server, party.host, party.lobby, f"t1|rematch|{party.id}")
    party.id = (await party.record()).rematch_id
    lobby = party.thread.history()[-1]
    await send_click(server, party.host, lobby, f"t1|set-pace|{party.id}", ["live"])
    await send_click(server, party.host, lobby, f"t1|computer|{party.id}")
    await send_click(server, party.host, lobby, f"t1|start|{party.id}")
    assert (await party.match()).run.table.options.menu == 2
