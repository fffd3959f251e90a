"""What a screen holds, and how much of it, with no Discord."""

from dataclasses import replace

import pytest

from bot.screens.controls import Opened
from bot.screens.full_text import more_screen
from bot.screens.hand import hand_screen
from bot.screens.news import news_lines, story_text
from bot.screens.screen import Button, Menu
from bot.screens.size import compact_rows, count_words, height, words_on
from bot.screens.status import notice_line
from bot.screens.table import table_screen
from games.core import Label, News, Rank, Section, Step
from harness.showing import ShownTable
from tests.games.toy import TOY


def text(screen):
    return "\n".join([screen.content, *(block.text for block in screen.blocks)])


def labels(row):
    return [one.label for one in (row.items if isinstance(row, Menu) else row)]


def voiced(toy, **changes):
    toy(voice=replace(TOY.voice, **changes))


def play_until(table, kind):
    return next(decision for decision, _ in table.play("easy") if decision.kind == kind)


def hand(table, seat, opened=None):
    return hand_screen(table.snapshot(seat), seat, opened)


def test_a_hand_is_a_lock_screen_line_a_picture_the_question_and_buttons(toy):
    screen = hand(ShownTable("toy", 2), 0)
    assert screen.content == "**Your move** at Toy, table 7. Time to pick"
    assert screen.picture.description and not screen.attachments
    [block] = screen.blocks
    assert block.text == "*Goal:* Bid the most.\n\nChoose: pick\n-# Due <t:86400:R>."
    assert list(map(labels, screen.rows)) == [["n0", "n1"], ["Table", "Rules", "More"]]


def test_the_goal_is_gone_once_a_player_has_moved(toy):
    table = ShownTable("toy", 2)
    play_until(table, "pair")
    assert "Goal" not in text(hand(table, 0)) and "Goal" in text(hand(table, 1))


def test_the_lock_screen_line_is_made_from_the_spectators_view_and_keeps_names_as_text(toy):
    voiced(toy, headline=lambda view, kind, words: f"{words.seat(1)} has {view['shield']}")
    table = ShownTable("toy", 2, names=["Ann", "*Bob*"])
    assert notice_line(table.snapshot(0), 0).endswith(r"\*Bob\* has None")


def test_a_headline_that_would_be_split_has_a_line_of_its_own(toy):
    voiced(toy, headline=lambda view, kind, words: "Bob offers you a card")
    assert hand(ShownTable("toy", 2), 0).content.endswith("table 7.\nBob offers you a card")


def test_text_only_has_no_picture_and_says_what_more_says(toy):
    voiced(toy, label=lambda view, decision, choice, words: Label(choice.id, "its detail"))
    pictured, plain = ShownTable("toy", 2), ShownTable("toy", 2, text_only=True)
    assert hand(plain, 0).picture is None
    for fact in ("Shield", "Facts for pick", "its detail"):
        assert fact in text(hand(plain, 0)) and fact in text(more_screen(pictured.snapshot(0), 0))
        assert fact not in text(hand(pictured, 0))


def test_where_uploads_are_refused_the_table_says_in_words_what_its_picture_shows(toy):
    table = ShownTable("toy", 2)
    play_until(table, "pair")
    pictured = table_screen(table.snapshot(None))
    plain = pictured.without_uploads()
    assert "__**Scores**__" in text(plain) and "__**Scores**__" not in text(pictured)
    assert (plain.picture, plain.content, plain.rows) == (None, "picked n0", pictured.rows)


def test_where_uploads_are_refused_a_hand_is_the_text_only_one(toy):
    plain = hand(ShownTable("toy", 2), 0).without_uploads()
    assert plain.blocks == hand(ShownTable("toy", 2, text_only=True), 0).blocks


def test_a_table_that_is_too_long_in_words_still_says_who_is_up(toy):
    voiced(toy, table=lambda view, words: [Section("Long", ["x" * 99] * 100)])
    plain = table_screen(ShownTable("toy", 2).snapshot(None), in_words=True)
    assert 5800 < sum(len(block.text) for block in plain.blocks) <= 6000
    assert "Waiting for **Ann**" in plain.blocks[-1].text


def by_tens(view, decision, choice, words):
    if decision.kind == "pick":
        tens, units = divmod(int(choice.id[1:]), 10)
        return Step(f"t{tens}", Label(f"{tens}0s"), f"Which, {words.seat(0)}?", Label(str(units)))
    return None


def test_a_product_of_choices_is_two_steps_and_a_step_of_one_choice_is_none(toy):
    voiced(toy, step=by_tens)
    table = ShownTable("toy", 3, options={"menu": 21})
    asked = table.match.decisions()[0].id
    first, second = hand(table, 0), hand(table, 0, Opened(asked, "t1"))
    assert [(button.label, button.action) for button in first.rows[0]] == [
        ("00s", f"t1|step|7|{asked}|t0"),
        ("10s", f"t1|step|7|{asked}|t1"),
        ("n20", f"t1|move|7|{asked}|n20"),
    ]
    *choices, others = second.rows
    assert [button.action.split("|")[-1] for row in choices for button in row] == [
        f"n{number}" for number in range(10, 20)
    ]
    assert second.blocks[0].text == "Which, **Ann**?" and labels(others)[0] == "Back"
    assert (second.digest(), second.picture) == (first.digest(), first.picture)


@pytest.mark.parametrize("opened", [Opened("gone", "t1"), Opened("2.0", "gone"), Opened(page=9)])
def test_a_step_that_is_no_longer_there_shows_the_first(toy, opened):
    voiced(toy, step=by_tens)
    table = ShownTable("toy", 3, options={"menu": 21})
    assert hand(table, 0, opened) == hand(table, 0)


def test_choices_that_all_share_a_step_are_asked_at_once(toy):
    voiced(toy, step=by_tens)
    assert labels(hand(ShownTable("toy", 2), 0).rows[0]) == ["n0", "n1"]


def test_a_row_ends_where_a_phone_would_end_its_line():
    buttons = [Button("x" * 16, str(number)) for number in range(6)]  # Two fit on a line.
    assert [len(row) for row in compact_rows(buttons, 3)] == [4, 2]
    assert [len(row) for row in compact_rows([*buttons, *buttons[:4]], 2)] == [5, 5]


def line(name, words=10):
    return " ".join([name] * words)


def test_other_turns_give_way_first_the_oldest_first_and_the_verdict_never():
    news = [
        News(Rank.OUTCOME, line("verdict")),
        *(News(Rank.TO_YOU, line(name)) for name in ("robbed", "shot")),
        *(News(Rank.TURN, line(name)) for name in ("one", "two", "three")),
    ]

    def kept(usual, most):
        return [told.split()[0] for told in news_lines(news, usual, most)]

    assert kept(60, 60) == ["verdict", "robbed", "shot", "one", "two", "three"]
    assert kept(50, 60) == ["verdict", "robbed", "shot", "two", "three"]
    assert kept(0, 60) == ["verdict", "robbed", "shot"]
    assert kept(0, 0) == ["verdict", "shot"]
    assert news_lines(news, 0, 0)[-1].endswith("*(+4 in `/history`)*")
    assert [told.split()[0] for told in news_lines(news[3:], 0, 0)] == ["three"]


def test_other_turns_give_way_before_the_buttons_leave_a_phones_screen(toy):
    def short_turns(view, events, words):
        return [News(Rank.TURN, f"turn{number}") for number in range(30)]

    voiced(toy, news=short_turns)
    screen = hand(ShownTable("toy", 2), 0)
    assert 650 - 18 < height(screen, picture=256) <= 650 and words_on(screen) < 60
    assert "turn29" in text(screen) and "turn10" not in text(screen)
    assert "turn0" in text(hand(ShownTable("toy", 2, text_only=True), 0))


def test_a_turn_is_not_left_out_for_a_note_that_is_as_tall():
    news = [News(Rank.OUTCOME, "You are now a journeyman at mining."), News(Rank.TURN, "Bob digs.")]
    assert news_lines(news, 80, 140, pixels=0) == [item.line for item in news]


def chatter(view, events, words):
    told = [News(Rank.TURN, line(f"t{number}")) for number in range(30)]
    return [*told[:5], News(Rank.OUTCOME, "verdict"), *told[5:]] if events else []


def test_much_news_keeps_to_the_marks_and_leads_with_the_verdict(toy):
    voiced(toy, news=chatter)
    table = ShownTable("toy", 2)
    play_until(table, "pair")
    screen, public = hand(table, 0), table_screen(table.snapshot(None))
    assert 70 < words_on(screen) <= 80 and 90 < words_on(public) <= 100
    for told in (screen.blocks[0].text, public.content):
        assert told.startswith("verdict") and "t29" in told and "t20" not in told


@pytest.mark.faulty
def test_news_that_cannot_be_told_falls_back_on_the_story(toy, caplog):
    voiced(toy, news=lambda *given: 1 / 0)
    table = ShownTable("toy", 2)
    play_until(table, "pair")
    snapshot = table.snapshot(None)
    assert story_text(snapshot, snapshot.recent, 40) == "picked n0"
    assert "The news cannot be told" in caplog.text


def test_a_waiting_hand_is_worth_an_edit_only_for_news_that_concerns_its_player(toy):
    def digests(rank):
        voiced(toy, news=lambda view, events, words: [News(rank, e.text) for e in events])
        table = ShownTable("toy", 2)
        before = hand(table, 1).digest()
        play_until(table, "pair")
        return {before, hand(table, 1).digest()}

    assert len(digests(Rank.TURN)) == 1 and len(digests(Rank.TO_YOU)) == 2


def test_a_name_that_cannot_be_drawn_is_matched_to_its_stand_in(toy):
    table = ShownTable("toy", 3, names=["Ann 🤠", "李", "ann"])
    for screen in (hand(table, 0), table_screen(table.snapshot(None))):
        assert "In the picture, “user1” is **李**, “ann 2” is **ann**." in text(screen)
    assert "In the picture" not in text(hand(ShownTable("toy", 3), 0))


def test_a_game_ends_on_its_picture_its_scores_and_rematch(toy):
    table = ShownTable("toy", 2)
    list(table.play("easy"))
    screen = table_screen(table.snapshot(None))
    assert screen.blocks[0].text == "Game over. **Ann** and **Bob** share the win!\nScores: [4, 4]"
    assert screen.picture and not screen.attachments
    assert labels(screen.rows[0]) == ["Rematch", "Recap", "Replay", "More"]


def test_a_time_counts_as_the_words_that_it_is_read_as():
    assert count_words(["Due <t:5:R>.", "- **Ann** : 3 %"]) == 6


def test_an_option_may_have_a_goal_of_its_own(toy):
    assert "*Goal:* Pick well." in text(hand(ShownTable("toy", 2, options={"menu": 21}), 0))
    assert "*Goal:* Bid the most." in text(hand(ShownTable("toy", 2, options={"menu": 25}), 0))


def test_windows_share_a_grey_row_under_the_move_and_the_clock_comes_last():
    table = ShownTable("scoundrels", 3, options={"late_suspicion": True})
    next(asked for asked, _ in table.play("easy") if asked.blocking and asked.seat == 2)
    snapshot = table.snapshot(2)
    move, *windows = snapshot.decisions_of(2)
    screen = hand_screen(snapshot, 2)
    *own, shared, _ = screen.rows
    assert len(windows) == 2 and [button.style for button in shared] == ["secondary"] * 2
    assert all(f"|{move.id}|" in button.action for row in own for button in row)
    assert text(screen).endswith("-# Due <t:86400:R>.")


def test_a_line_told_to_one_seat_reaches_it_and_it_alone_may_go_back():
    table = ShownTable("goat", 3)
    [asked] = table.match.decisions()
    table.answer(asked, [asked.choices[0].id])
    dealer, rival = table.snapshot(asked.seat), table.snapshot((asked.seat + 1) % 3)
    assert "HandHeld" in {row.kind for row in dealer.recent} - {row.kind for row in rival.recent}
    assert "Back" in labels(hand(table, asked.seat).rows[-1])
    assert not {"Back", "Undo"} & set(labels(hand_screen(rival, rival.seat).rows[-1]))


def test_a_menu_takes_as_many_picks_as_its_decision(toy):
    table = ShownTable("toy", 2)
    play_until(table, "pair")
    assert hand(table, 0).rows[0].picks == range(1, 3)
