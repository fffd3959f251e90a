"""Decisions per second of each game, beside OpenSpiel's python_team_dominoes in the same run."""

import random
import statistics
import sys
import time

import pyspiel
from open_spiel.python import games as _registers_python_games  # noqa: F401

from benchmarks.report import Row, markdown
from games import CATALOG, Match

SLICE_SECONDS = 0.2
SLICES = 21
SEATS = 4
MARKS = {"goat": 3, "deadwood": 2, "scoundrels": 1.25, "bantam": 1}


def dominoes(rng):
    """Play one game. Its deal is timed, as ours is, but only players' moves are counted."""
    state, count = DOMINOES.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            count += 1
    return count


def tinstar(game):
    def play(rng):
        match, count = Match.start(game.id, SEATS, rng.getrandbits(64)), 0
        while decisions := match.decisions():
            decision = rng.choice(decisions)
            if decision.picks[-1] == 1:
                match.choose(decision.id, rng.choice(decision.choices).id)
            else:
                picked = rng.sample(decision.choices, rng.choice(decision.picks))
                match.choose(decision.id, *(choice.id for choice in picked))
            count += 1
        return count

    return play


def rate(play, rng):
    count, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SLICE_SECONDS:
        count += play(rng)
    return count / spent


DOMINOES = pyspiel.load_game("python_team_dominoes")


def measure(games):
    rng, rows = random.Random(1), []
    for game in games:
        play, mark = tinstar(game), MARKS.get(game.id, min(MARKS.values()))
        play(rng)
        # Alternating short slices gives both sides the same share of any other load.
        pairs = [(rate(play, rng), rate(dominoes, rng)) for _ in range(SLICES)]
        ours, theirs = (statistics.median(side) for side in zip(*pairs, strict=True))
        ratio = statistics.median(mine / other for mine, other in pairs)
        rows.append(
            Row(
                f"decisions per second: {game.id}",
                f"{ours:,.0f}, {ratio:.2f}×",
                f"`python_team_dominoes` {theirs:,.0f}",
                f"at least {mark}×",
                ratio >= mark,
            )
        )
    return rows


if __name__ == "__main__":
    print(markdown(measure(CATALOG[game_id] for game_id in sys.argv[1:] or CATALOG)))
