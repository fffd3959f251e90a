"""What every game must honour, checked while a match is played."""

import itertools
import re

import pytest

from games import CATALOG, IllegalMove, Match
from games.core import Chance, limits
from games.core.events import dump_event
from games.core.limits import MARKED_NAMES, PLAIN_NAMES
from games.core.players import PLAYERS
from games.core.setup import each_once, option_values, suits
from games.core.simulation import play_out
from games.core.steps import steps_of
from games.core.words import LANGUAGES
from harness.rig import table_of
from harness.telling import check_deal_told, check_move_told

__all__ = ["MARKED_NAMES", "PLAIN_NAMES", "each_once"]

MOST_MOVES = 50_000
ID = re.compile(r"[\w.:+-]{1,48}", re.ASCII)
STEP_KEY = re.compile(r"[\w.:+-]{1,24}", re.ASCII)
_NEWS_EVENTS = 12


def full_cross(game):
    values = option_values(game)
    mixes = [dict(zip(values, mix, strict=True)) for mix in itertools.product(*values.values())]
    return [(seats, mix) for seats in game.seats for mix in mixes if suits(game, seats, mix)]


def check_game(game_id, seats, options, seed, *, every, player="random", deals=1):
    """Play one game, checking everything at one move in `every`. Returns its events.

    Where what a seat is told is checked, the secrets are dealt again `deals` times."""
    match = Match.start(game_id, seats, seed, options)
    twin = Match.start(game_id, seats, seed, options)
    sampler, answered, events = Chance.seeded(f"sample:{seed}"), set(), list(match.events)
    check_position(match, seed)
    check_deal_told(game_id, seats, options, seed)
    kinds_told = set()
    moves = play_out(match, [PLAYERS[player]] * seats, Chance.seeded(f"players:{seed}"))
    try:
        for decision, picks in moves:
            assert decision.id not in answered, "an id was used twice"
            answered.add(decision.id)
            assert len(answered) < MOST_MOVES, "the game does not end"
            assert CATALOG[game_id].audit(table_of(match)) == []
            sampled = sampler.below(every) == 0 or match.result is not None
            if sampled:
                twin = Match.load(twin.save())
                check_undo(twin, decision, picks, seed)
            kinds = {(decision.kind, type(event)) for event in match.events}
            if not kinds <= kinds_told or (sampled and kinds):
                check_move_told(twin, match, decision, picks, seed + len(answered), deals)
                kinds_told |= kinds
            twin.choose(decision.id, *picks)
            assert twin.events == match.events
            if sampled:
                assert twin.save() == match.save()
                check_position(match, seed + len(answered))
            events += match.events
            if sampled:
                check_news(match, events)
    except Exception as error:
        error.add_note(f"{game_id}, {seats} seats, {options}, seed {seed}, move {len(answered)}")
        raise
    assert set(match.result.winners) <= set(range(seats))
    check_story(match, events)
    return events


def check_position(match, seed):
    check_decisions(match)
    check_illegal_answers(match)
    check_text(match)
    check_orders(match, seed)
    for seat in range(match.seats):
        check_no_leak(match, seat, seed)
    if match.result is None:
        chances = match.game.estimate(table_of(match))
        assert len(chances) == match.seats and min(chances) >= 0 and sum(chances) < 1.0001


def check_decisions(match):
    decisions = match.decisions()
    waited_for = [decision.seat for decision in decisions if decision.blocking]
    assert bool(waited_for) == (match.result is None)
    assert len(set(waited_for)) == len(waited_for)
    for decision in decisions:
        ids = [choice.id for choice in decision.choices]
        assert len(set(ids)) == len(ids) and all(map(ID.fullmatch, ids)), ids
        assert re.fullmatch(r"[a-z_-]{1,24}", decision.kind)
        assert 1 <= decision.picks[0] <= decision.picks[-1] <= len(ids)
        assert decision.picks[-1] == 1 or len(ids) <= 25
        assert decision.default is None or decision.default in ids
        assert len(decision.public) <= 5


def check_illegal_answers(match):
    before = match.save()
    for decision in match.decisions():
        ids = [choice.id for choice in decision.choices]
        wrong = [(), ("no-such-choice",), (ids[0], ids[0])]
        if len(ids) > decision.picks[-1]:
            wrong.append(tuple(ids))
        for picks in wrong:
            with pytest.raises(IllegalMove):
                match.choose(decision.id, *picks)
    with pytest.raises(IllegalMove):
        match.choose("no-such-decision", "anything")
    assert match.save() == before


def size(sections):
    return sum(len(line) + 1 for section in sections for line in (section.title, *section.lines))


def languages(game):
    return [language for language in LANGUAGES if (game.folder / "locales" / language).exists()]


def check_text(match):
    """Every text exists, and leaves the screens room to fit it into Discord's limits."""
    game = match.game
    for language in languages(game):
        assert limits.overruns(limits.position_texts(match, language)) == []
        plain = game.words(PLAIN_NAMES, language=language)
        for decision in match.decisions():
            view = match.view(decision.seat)
            labels = [game.voice.label(view, decision, pick, plain) for pick in decision.choices]
            assert len({(label.text, label.detail) for label in labels}) == len(labels), labels
            assert not game.guide or decision.kind in game.guide.topics
            check_steps(steps_of(game.voice, view, decision, plain), decision)


def check_steps(steps, decision):
    assert all(STEP_KEY.fullmatch(key) for key in steps.second), steps.second
    for options in (steps.first, *steps.second.values()):
        labels = [(option.label.text, option.label.detail) for option in options]
        assert len(set(labels)) == len(labels), labels


def check_news(match, events):
    for language in languages(match.game):
        assert limits.overruns(limits.news_texts(match, events[-_NEWS_EVENTS:], language)) == []


def check_story(match, events):
    game = match.game
    for event in events:
        assert game.load_event(*dump_event(event)) == event
    for language in languages(game):
        assert limits.overruns(limits.story_texts(match, events, language)) == []
    if game.guide and game.guide.scores and not game.guide.teams:
        assert len(game.guide.scores(table_of(match))) == match.seats


def public_face(match):
    decisions = match.decisions()
    return match.view(None), [(d.id, d.kind, d.blocking, d.group, d.public) for d in decisions]


def own_decisions(match, seat):
    return [decision for decision in match.decisions() if decision.seat == seat]


def check_no_leak(match, seat, seed):
    """Text and pictures are drawn from views alone, so equal views mean equal screens."""
    before = match.save()
    imagined = match.imagine(seat, seed)
    assert match.save() == before
    assert match.game.audit(table_of(imagined)) == []
    assert imagined.view(seat) == match.view(seat), "the view leaks"
    assert public_face(imagined) == public_face(match), "the public table leaks"
    assert own_decisions(imagined, seat) == own_decisions(match, seat), "the choices leak"
    assert Match.load(imagined.save()).save() == imagined.save()
    # A second deal from the first must equal one from the truth, or it owes something to it.
    again, direct = imagined.imagine(seat, seed + 1), match.imagine(seat, seed + 1)
    assert table_of(again).state == table_of(direct).state, "the new deal depends on the true one"


def check_orders(match, seed):
    """Whether an order fires may not depend on a secret of the seat that left it."""
    content = match.edition.content
    for decision in match.decisions():
        rival = match.imagine((decision.seat + 1) % match.seats, seed)
        [other] = [twin for twin in rival.decisions() if twin.id == decision.id]
        view, other_view = match.view(decision.seat), rival.view(decision.seat)
        for order in match.game.orders:
            picks = order.answer(view, decision, content, Chance.seeded(seed))
            assert bool(picks) == bool(order.answer(other_view, other, content, Chance.seeded(1)))
            assert not order.term or order.term(view) == order.term(other_view)
            if picks:
                Match.load(match.save()).choose(decision.id, *picks)


def check_undo(match, decision, picks, seed):
    """If an answer can be taken back, it taught its seat nothing, and the undo is exact."""
    seat = decision.seat
    played, imagined = Match.load(match.save()), match.imagine(seat, seed)
    played.choose(decision.id, *picks)
    if not played.can_undo(seat):
        return
    imagined.choose(decision.id, *picks)
    assert imagined.view(seat) == played.view(seat), "undo is open after something was learned"
    assert own_decisions(imagined, seat) == own_decisions(played, seat)
    heard = [[event for event in m.events if event.reaches(seat)] for m in (imagined, played)]
    assert heard[0] == heard[1], "undo is open after something hidden was told"
    used = {decision.id, *(d.id for d in own_decisions(played, seat))}
    played.undo(seat)
    assert table_of(played).state == table_of(match).state
    [again] = [d for d in own_decisions(played, seat) if d.blocking]
    assert again.choices == decision.choices and again.id not in used
