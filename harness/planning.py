"""Plays matches in which easy players plan, and checks what every game's plans must honour."""

import re

from games import Match
from games.core import Chance, limits
from games.core.limits import PLAIN_NAMES
from games.core.planner import Planner
from games.core.players import easy_player
from games.core.simulation import play_out
from games.core.words import LANGUAGES

ID = re.compile(r"[\w.:+-]{1,32}", re.ASCII)


def planner_of(match, seat, held):
    return Planner(match.game, match.edition.content, match.view(seat), held)


def play_planning(match, books, seed, inspect=None):
    """Easy players. A seat in `books` accepts what is offered whenever its visit ends.

    Yields each decision, and whether a plan answered it. `inspect` sees each one beforehand."""
    by_plan, visiting = set(), set(books)

    def player(match, decision, chance):
        seat = decision.seat
        if inspect:
            inspect(decision)
        if seat in books:
            planner = planner_of(match, seat, books[seat])
            if planned := planner.answer(decision, chance):
                planner.spend(planned)
                by_plan.add(decision.id)
                return planned.picks
            # Whoever has left plans is not there to see a window.
            if not decision.blocking and planner.held:
                return ()
            if decision.blocking:
                visiting.add(seat)
        return easy_player(match, decision, chance)

    def end_visits():
        awaited = {decision.seat for decision in match.decisions() if decision.blocking}
        for seat in sorted(visiting - awaited) if awaited else ():
            visiting.remove(seat)
            planner = planner_of(match, seat, books[seat])
            for draft in planner.offer(f"{seed}:{seat}:{match.turn}"):
                planner.keep(draft, match.decisions())

    end_visits()
    for decision, _ in play_out(match, [player] * match.seats, Chance.seeded(f"players:{seed}")):
        yield decision, decision.id in by_plan
        end_visits()


def check_planned_game(game_id, seats, options, seed, *, most_moves=None):
    """Returns the kinds of decision that plans answered."""
    match, books, kinds = Match.start(game_id, seats, seed, options), {}, set()
    books.update({seat: {} for seat in range(seats)})
    seen = set()

    def inspect(decision):
        if decision.blocking:
            check_same_wait(match, books, decision, seed)
        if (decision.kind, decision.seat) not in seen:
            seen.add((decision.kind, decision.seat))
            check_drafts(match, (decision.seat + 1) % seats, seed)

    for count, (decision, planned) in enumerate(play_planning(match, books, seed, inspect)):
        kinds |= {decision.kind} if planned else set()
        if count == most_moves:
            break
    return kinds


def check_same_wait(match, books, decision, seed):
    """With the same plans, and all that a rival cannot see dealt again, the same seat is asked."""
    seat = decision.seat
    if not books[seat]:
        return
    other = match.imagine((seat + 1) % match.seats, seed + match.turn)
    [twin] = [each for each in other.decisions() if each.id == decision.id]
    here, there = (
        planner_of(world, seat, books[seat]).answer(asked, Chance.seeded(seed)) is not None
        for world, asked in ((match, decision), (other, twin))
    )
    assert here == there, f"whether a plan answers {decision.kind} depends on a secret"


def check_drafts(match, seat, seed):
    view = match.view(seat)
    for draft in planner_of(match, seat, {}).drafts(str(seed)):
        assert len({case.id for case in draft.cases}) == len(draft.cases)
        for case in draft.cases:
            assert all(map(ID.fullmatch, (draft.plan.id, case.id, *case.answers))), case
            assert 1 <= len(set(case.answers)) == len(case.answers) <= 24, case
            assert set(case.suggested) <= set(case.answers), case
            assert case.several or len(case.suggested) in ((0, 1) if case.may_ask else (1,)), case
        for language in LANGUAGES:
            words = match.game.words(PLAIN_NAMES, language=language)
            assert limits.overruns(limits.plan_texts(match.game, view, draft, words)) == []
