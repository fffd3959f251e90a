"""The pictures on the bot's own screens, really drawn, hold no secret but their own seat's."""

from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context

import pytest

from bot.screens.hand import hand_screen
from bot.screens.table import table_screen
from games import CATALOG
from harness.rig import state_of
from harness.showing import ShownTable

SEATS = 3


def mid_game(game):
    table = ShownTable(game, SEATS, seed=14)
    assert len(list(islice(table.play("easy"), 12))) == 12
    return table


@pytest.fixture(params=CATALOG)
def table(request):
    return mid_game(request.param)


def screen_of(table, seat):
    snapshot = table.snapshot(seat)
    snapshot.undoers = []  # Dealing again closes an undo.
    return table_screen(snapshot) if seat is None else hand_screen(snapshot, seat)


def sent(table, seat):
    screen = screen_of(table, seat)
    return screen, screen.picture.draw()


def test_with_the_secrets_dealt_again_a_seats_screen_is_the_same_to_the_byte(table):
    true = table.match
    awaited = true.decisions()[0].seat
    for seat in (awaited, (awaited + 1) % SEATS):
        table.swap_match(true)
        before = sent(table, seat), sent(table, None)
        deals = (true.imagine(seat, seed) for seed in range(20))
        table.swap_match(next(deal for deal in deals if state_of(deal) != state_of(true)))
        assert (sent(table, seat), sent(table, None)) == before


def drawn_in_turn(viewers):
    tables = {game: mid_game(game) for game in CATALOG}
    return {(g, viewer): sent(tables[g], viewer)[1] for g in CATALOG for viewer in viewers}


def test_drawing_one_seats_picture_leaves_no_trace_in_anyone_elses():
    """Another process has its own caches, and fills them in the other order."""
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        theirs = fresh.submit(drawn_in_turn, [1, 0, None]).result()
    ours = drawn_in_turn([None, 0, 1])
    assert [key for key in ours if ours[key] != theirs[key]] == []


def test_no_two_viewers_pictures_have_one_digest(table):
    """A message keeps the picture that it has while the digest is the same."""
    digests = {screen_of(table, viewer).picture.digest for viewer in (None, *range(SEATS))}
    assert len(digests) == SEATS + 1
