"""Habits that a person might try against the computer: a module for each game, with its `HABITS`.

A habit is a function of `(view, decision, content, chance)`. It returns choice ids, or None to
answer as the easy player would.
"""

from importlib import import_module

from games.core.players import easy_player


def panel(game):
    return import_module(f"benchmarks.habits.{game.id}").HABITS


def player_with(habit):
    def play(match, decision, chance):
        picks = habit(match.view(decision.seat), decision, match.edition.content, chance)
        return easy_player(match, decision, chance) if picks is None else picks

    return play
