"""The pictures on the bot's own screens, really drawn, hold no secret but their own seat's."""

from itertools import islice

import pytest

from bot.screens.hand import hand_screen
from bot.screens.table import table_screen
from games import CATALOG
from harness.rig import state_of
from harness.showing import ShownTable

SEATS = 3


@pytest.fixture(params=[game.id for game in CATALOG.values() if game.pictures])
def table(request):
    table = ShownTable(request.param, SEATS, seed=14)
    assert len(list(islice(table.play("easy"), 12))) == 12
    return table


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


def test_drawing_one_seats_picture_leaves_no_trace_in_anyone_elses(table):
    viewers = [None, *range(SEATS)]
    first = {viewer: sent(table, viewer)[1] for viewer in viewers}
    assert {viewer: sent(table, viewer)[1] for viewer in reversed(viewers)} == first


def test_no_two_viewers_pictures_have_one_digest(table):
    """A message keeps the picture that it has while the digest is the same."""
    digests = {screen_of(table, viewer).picture.digest for viewer in (None, *range(SEATS))}
    assert len(digests) == SEATS + 1
