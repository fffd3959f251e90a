"""The page, in Chromium. These know no label of any game, so screens are free to change."""

import re

import pytest

from games import CATALOG
from harness.browser import LAPTOP, PHONE, Player, chromium, running_demo

pytestmark = pytest.mark.browser

SIZES = pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
FIRST = next(iter(CATALOG))
MOST_PRESSES = 3000


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with running_demo(tmp_path_factory.mktemp("demo"), "demo", "--no-browser") as running:
        yield running


@pytest.fixture
def visit(browser, request):
    """Opens a tab. A script error in any of them fails the test."""
    players = []

    def opened(size=LAPTOP, url=None):
        players.append(Player(browser, url or request.getfixturevalue("demo").url, size))
        return players[-1]

    yield opened
    for player in players:
        player.page.close()
    assert [fault for player in players for fault in player.faults] == []


def play_to_the_end(*players):
    """After every press, all the controls that make a move are in view."""
    for presses in range(MOST_PRESSES):
        if players[0].is_over():
            return presses
        for player in players:
            player.catch_up()
            assert all(map(player.in_view, player.moves())), player.newest("dms").inner_text()
            player.move()
    raise AssertionError("the game did not end")


def take_seat(player, name):
    player.page.locator("#unplayed").get_by_role("button", name=name, exact=True).click()
    player.page.locator("#chat").wait_for()


def control(player, pane, verb):
    return player.page.locator(f'#{pane} .control[data-id*="|{verb}|"]').last


def notice(player, text):
    player.page.locator("#notice", has_text=text).wait_for()


@pytest.mark.whole_game
@SIZES
@pytest.mark.parametrize("game", CATALOG)
def test_a_whole_game(visit, game, size):
    player = visit(size)
    player.deal(game, players=3)
    assert play_to_the_end(player) > 5
    player.show("server")
    assert player.in_view(control(player, "server", "rematch"))


@pytest.mark.whole_game
@SIZES
def test_a_whole_game_in_french(visit, size):
    player = visit(size)
    player.deal(FIRST, language="fr")
    play_to_the_end(player)
    # Not the list of threads, where other visitors' tables have their English names.
    everything = player.page.locator("header, #dms, #server .log").all_text_contents()
    assert "Tes MP" in "".join(everything) and "Règles" in player.text("dms")
    assert not re.findall(r"\b(?:the|your?|and|with)\b", " ".join(everything), re.IGNORECASE)


@pytest.mark.whole_game
@SIZES
def test_a_whole_game_in_two_tabs_of_which_neither_sees_the_others_hand(visit, tmp_path, size):
    with running_demo(tmp_path, "demo", "--no-browser") as demo:
        first, second = visit(size, demo.url), visit(size, demo.url)
        first.deal(FIRST, players=2, people=2)
        take_seat(second, "Annie")
        for player in (first, second):
            player.show("server")
            control(player, "server", "hand").click()
            player.wait()
            player.show("dms")
        play_to_the_end(first, second)
        for player, other in ((first, second), (second, first)):
            private = player.ids("#dms .message, .message.private")
            assert len(private) > 1 and not private & other.ids(".message")


def test_on_a_phone_a_few_moves_in_french_stay_in_view_and_pictures_fit(visit):
    player = visit(PHONE)
    player.deal(FIRST, language="fr")
    for _ in range(6):
        assert all(map(player.in_view, player.moves())) and player.move()
    assert "Règles" in player.text("dms") and not player.page.locator("#server").is_visible()
    player.show("server")
    picture = player.page.locator("#server .picture img").last
    box = picture.bounding_box()
    assert box["width"] <= 320 and box["height"] <= 350
    assert box["width"] == 320 or box["height"] == pytest.approx(350, abs=1)
    picture.click()
    assert player.page.locator("dialog img").bounding_box()["width"] > box["width"]


def test_a_second_tab_takes_a_seat_and_a_badge_tells_it_of_a_dm(visit, tmp_path):
    with running_demo(tmp_path, "demo", "--no-browser") as demo:
        first, second = visit(LAPTOP, demo.url), visit(PHONE, demo.url)
        second.page.fill("[name=nickname]", "<b id=bold>Bob</b>")
        second.page.click("#look")
        second.wait()
        first.deal(FIRST, players=2, people=2)
        first.type("server", "<b id=bold>Howdy</b>")
        second.page.locator("#dms-tab .badge").wait_for()
        second.page.get_by_text("<b id=bold>Howdy</b>").wait_for()
        assert "<b id=bold>Bob</b>" in first.text("server")
        assert not first.page.locator("#bold").count() + second.page.locator("#bold").count()
        assert not first.ids("#dms .message") & second.ids(".message")
        second.show("dms")
        assert not second.page.locator("#dms-tab .badge").count()

        second.page.fill("#dms .composer input", "half a thought")
        before = second.ids(".message")
        second.page.reload()
        second.page.locator("#chat").wait_for()
        assert second.ids(".message") == before
        assert second.page.input_value("#dms .composer input") == "half a thought"

    first.page.locator("#connection", has_text="not answering").wait_for()
    first.type("server", "Anyone?")
    notice(first, "was not sent")
    assert first.page.input_value("#server .composer input") == "Anyone?"
    with running_demo(tmp_path, "demo", "--port", demo.url.rstrip("/").rpartition(":")[2]):
        notice(first, "was restarted")
        assert first.page.locator("#welcome").is_visible()


def test_the_same_menu_entry_twice_a_tick_and_a_way_on_after_leaving_the_lobby(visit):
    player = visit()
    player.page.click("#look")
    player.type("server", f"/Table new Game:{FIRST.upper()} Pace:None")
    lobby = player.page.locator(f"[data-id='{player.newest('server').get_attribute('data-id')}']")
    control(player, "server", "settings").click()
    for _ in range(2):
        control(player, "server", "set-policy").click()
        player.page.locator("dialog .option").first.click()
        player.wait()
    assert sum("set-policy" in request for request in player.sent) == 2
    control(player, "server", "invite").click()
    player.page.locator("dialog .option").first.click()
    player.page.locator("dialog .confirm").click()
    player.wait()
    assert re.search(r'\|invite\|\d+","values":\["\d+"\]', player.sent[-1])
    control(player, "server", "leave").click()
    lobby.locator(".control").first.wait_for(state="detached")
    player.page.click("#again")
    player.deal(FIRST)
    assert player.moves()


def test_a_double_click_counts_once_and_says_so(visit):
    player = visit()
    player.page.click("#look")
    player.type("server", f"/table new game:{FIRST} pace:none")
    control(player, "server", "computer").dblclick(delay=150)
    notice(player, "one press")
    player.wait()
    assert player.newest("server").inner_text().count("computer, easy") == 1


def test_by_keyboard_alone(visit):
    player = visit()
    page, press = player.page, player.page.keyboard.press
    press("ArrowRight")
    press("ArrowLeft")
    press("Enter")
    page.locator("#chat").wait_for()
    player.wait()
    for _ in range(5):
        before = player.text("dms")
        press("Enter")
        if page.locator("dialog").count():
            press("Enter")
        player.wait()
        assert player.text("dms") != before
    while not page.locator("#dms .composer input:focus").count():
        press("Tab")
    page.keyboard.type("/me")
    page.locator("#dms .commands .option").first.wait_for()
    player.wait()
    press("ArrowDown")
    press("Enter")
    page.keyboard.type("lisb")
    page.locator("dialog .option", has_text="Lisbon").first.wait_for()
    player.wait()
    press("ArrowDown")
    press("Enter")
    press("Enter")
    page.locator("#dms .private", has_text="Europe/Lisbon").wait_for()


def test_a_skipped_day_shows_in_the_timestamps_and_a_link_tells_how_to_host(visit):
    player = visit()
    player.deal(FIRST, pace="daily", players=2)
    deadline = player.page.locator("#dms time[data-style=R]").first
    assert re.fullmatch(r"in (1 day|2\d hours)", deadline.inner_text())
    before = player.text("server")
    player.page.click("#skip")
    notice(player, "A day has passed")
    assert player.text("server") != before
    player.page.get_by_role("link", name="Put Tinstar on Discord").click()
    assert "DISCORD_TOKEN" in player.page.locator("dialog").inner_text()
