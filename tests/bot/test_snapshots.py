"""A seat's snapshot, from which all its screens are made, holds nothing of another seat's."""

import pytest

from bot.text import Refusal
from games import CATALOG
from games.core import Game, News, Rank
from storage.records import Profile
from tests.party import Party, click, text


async def mid_game(server, game):
    party = await Party.deal(server, 3, game=game, pace="none")
    await party.hurry(until=lambda match: match.turn > 4)
    return party


@pytest.mark.parametrize("game", CATALOG)
async def test_a_snapshot_has_no_other_seats_view_events_choices_or_orders(server, game):
    party, referee = await mid_game(server, game), server.bot.referee
    async with referee.transaction(party.id) as transaction:
        for seat in transaction.record.seats:
            seat.declined = ["secret"]
    rows = await referee.store.tables.all_events(party.id)
    for seat, snapshot in (await referee.snapshots(party.id, told=0)).items():
        bit = 0 if seat is None else 1 << seat
        hidden = [row for row in rows if row.audience is not None and not row.audience & bit]
        assert snapshot.recent and not set(snapshot.recent) & set(hidden)
        assert set(snapshot.views) == {None, seat}
        assert not (snapshot.record.seed or snapshot.record.secret)
        assert [n for n, one in enumerate(snapshot.record.seats) if one.declined] == [seat] * (
            seat is not None
        )
        for decision in snapshot.decisions:
            assert decision.seat == seat or {c.id for c in decision.choices} <= set(decision.public)
        for row in hidden[:1]:
            with pytest.raises(PermissionError):
                snapshot.tell(row)


async def test_no_private_line_of_the_story_reaches_another_seat_or_the_thread(server, monkeypatch):
    def audience(game, event, words):
        return f"[for {sum(1 << seat for seat in event.audience)}]" if event.audience else "Public."

    def news(game, view, events, words):
        return [News(Rank.OUTCOME, audience(game, event, words)) for event in events]

    monkeypatch.setattr(Game, "narrate", audience)
    monkeypatch.setattr(Game, "news", news)
    party = await mid_game(server, "goat")
    for _ in range(6):
        await party.move()
    assert "[for " not in "".join(text(message) for message in party.thread.history())
    for seat, member in enumerate(party.members):
        await click(member, party.table, "hand")
        for command in ("history", "table status"):
            await party.slash(member, command)
        shown = "".join(map(text, [*party.dms(member), *party.thread.history(viewer=member)]))
        assert {mask for mask in range(8) if f"[for {mask}]" in shown} <= {
            m for m in range(8) if m >> seat & 1
        }
        assert f"[for {1 << seat}]" in shown


async def a_move_that_nobody_has_read(server):
    party, referee = await Party.deal(server, 2), server.bot.referee
    await server.bot.courier.workers.stop()
    async with referee.transaction(party.id) as transaction:
        answer_one(transaction)
    return party, referee


def answer_one(transaction):
    decision = transaction.match.decisions()[0]
    transaction.answer(decision, [decision.choices[0].id], "player")


async def test_a_move_that_was_not_committed_is_never_shown(server):
    party, referee = await a_move_that_nobody_has_read(server)
    with pytest.raises(Refusal):
        async with referee.transaction(party.id) as transaction:
            answer_one(transaction)
            raise Refusal("paused")
    stored, snapshots = await party.match(), await referee.snapshots(party.id)
    assert [snapshots[seat].views[seat] for seat in (0, 1)] == [stored.view(0), stored.view(1)]


async def test_a_profile_that_changed_since_the_last_move_is_the_one_shown(server):
    party, referee = await a_move_that_nobody_has_read(server)
    people, (ann, bob) = referee.store.people, party.members
    await people.set_profile(ann.id, Profile())
    await people.set_profile(bob.id, Profile())
    profile = await people.profile(ann.id)
    profile.text_only = True
    await people.set_profile(ann.id, profile)
    profiles = (await referee.snapshots(party.id))[None].profiles
    assert profiles[ann.id].text_only and not profiles[bob.id].text_only
