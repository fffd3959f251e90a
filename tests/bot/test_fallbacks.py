"""What keeps a table going when one part of a game is at fault."""

import pytest

from bot.referee import automatic, hosting
from bot.referee.transaction import TableTransaction
from bot.screens.hand import hand_screen
from harness.showing import ShownTable


def transaction_of(table):
    return TableTransaction(table.record, table.match, table.profiles, 0)


def with_a_computer_up():
    table = ShownTable("toy", 2)
    table.record.seats[0].user_id, table.record.seats[0].level = None, "hard"
    return table, table.match.decisions()[0]


def test_a_thought_that_is_no_longer_legal_gives_way_to_the_rules_of_thumb(toy):
    table, asked = with_a_computer_up()
    automatic.play_one(transaction_of(table), {asked.id: ["gone"]})
    assert [event.text for event in table.match.events] == ["picked n0"]


@pytest.mark.faulty
@pytest.mark.parametrize("easy", [lambda *_: 1 / 0, lambda *_: ["gone"], lambda *_: []])
def test_a_computer_player_that_fails_still_moves(toy, caplog, easy):
    toy(easy=easy)
    table, _ = with_a_computer_up()
    automatic.play_one(transaction_of(table), None)
    assert table.match.decisions()[0].kind == "pair"
    assert "The computer player failed" in caplog.text


def test_one_pause_never_replaces_another(toy):
    table = ShownTable("toy", 2)
    for reason in ("thread", "rules"):
        hosting.halt(transaction_of(table), reason)
    assert table.record.pause == "thread"
    assert [seat.notices for seat in table.record.seats] == [1, 1]


@pytest.mark.parametrize(("pause", "renewed"), [("thread", True), ("asked", False)])
def test_only_a_pause_that_nobody_chose_ends_with_time_to_answer(toy, pause, renewed):
    table = ShownTable("toy", 2)
    wait = table.snapshot(0).record.seats[0].wait
    table.record.pause, table.record.paused_at = pause, 0
    hosting.unpause(TableTransaction(table.record, table.match, table.profiles, 500))
    assert (wait.renewed_at == 500) == renewed


@pytest.mark.faulty
def test_a_stored_event_that_cannot_be_read_holds_up_neither_the_hand_nor_history(toy, caplog):
    table = ShownTable("toy", 2)
    table.answer(table.match.decisions()[0], ["n0"])
    snapshot = table.snapshot(1)
    [good] = snapshot.recent
    damaged = good._replace(number=good.number + 1, data="{")
    snapshot.recent.append(damaged)
    assert "picked n0" in hand_screen(snapshot, 1).blocks[0].text
    assert "cannot be read" in caplog.text
    assert snapshot.tell(damaged) != snapshot.tell(good) == "picked n0"
