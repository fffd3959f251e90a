"""Every game's pictures fit a phone, and hold no secret but their own seat's."""

import pytest

from games import CATALOG, Match
from games.art import DECISION_HEIGHT, TABLE_HEIGHT, WIDTH, to_png
from games.core import Chance
from games.core.limits import PLAIN_NAMES
from games.core.players import random_player
from games.core.simulation import play_out

MOST_BYTES = 200_000
MOST_MOVES = 300

each_game = pytest.mark.parametrize("game", CATALOG)


def draw(match, seat, events, decision=None):
    game, view = match.game, match.view(seat)
    moment = game.moment(view, [event for event in events if event.reaches(seat)])
    words = game.words(PLAIN_NAMES)
    if seat is None:
        return game.pictures.table(view, moment, words)
    return game.pictures.decision(view, decision, moment, words)


def fits(image, height):
    return image.width == WIDTH and image.height <= height and len(to_png(image)) < MOST_BYTES


@each_game
def test_each_kind_of_decision_has_a_picture_that_owes_nothing_to_the_secrets_of_others(game):
    seats = CATALOG[game].seats[-1]
    match = Match.start(game, seats, seed=3)
    events, kinds = list(match.events), set()
    moves = play_out(match, [random_player] * seats, Chance.seeded(3))
    for move in range(MOST_MOVES):
        for decision in match.decisions():
            if decision.blocking and decision.kind not in kinds:
                kinds.add(decision.kind)
                seat, imagined = decision.seat, match.imagine(decision.seat, move)
                [twin] = [other for other in imagined.decisions() if other.id == decision.id]
                picture = draw(match, seat, events, decision)
                assert fits(picture, DECISION_HEIGHT), decision.kind
                assert draw(imagined, seat, events, twin).tobytes() == picture.tobytes()
        if next(moves, None) is None:
            break
        events += match.events
    assert len(kinds) > 3


@each_game
def test_the_table_and_a_waiting_hand_fit_a_phone_from_the_deal_to_the_end(game):
    seats = CATALOG[game].seats[-1]
    match = Match.start(game, seats, seed=3)
    events, tables = list(match.events), [draw(match, None, match.events)]
    for move, _ in enumerate(play_out(match, [random_player] * seats, Chance.seeded(3))):
        events += match.events
        if move == 25:
            imagined = match.imagine(0, 1)
            tables.append(draw(match, None, events))
            assert to_png(draw(imagined, None, events)) == to_png(tables[-1])
            assert to_png(draw(imagined, 0, events)) == to_png(draw(match, 0, events))
            assert to_png(draw(match, 1, events)) != to_png(draw(match, 0, events))
    tables.append(draw(match, None, events))
    assert len({table.tobytes() for table in tables}) == 3
    assert all(fits(table, TABLE_HEIGHT) for table in tables)
    assert fits(draw(match, 0, events), DECISION_HEIGHT)


@each_game
def test_each_kind_of_card_has_a_picture(game):
    spec = CATALOG[game]
    words = spec.words()
    for card in {card.kind: card for card in spec.guide.cards(words)}.values():
        assert fits(spec.pictures.card(card, words), TABLE_HEIGHT), card.id
