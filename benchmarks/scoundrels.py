"""Long checks of the cards of 3000 Scoundrels. Each exits with 1 if it falls short."""

import argparse
import itertools
import sys
from pathlib import Path

from games import Match
from games.art import MIN_TEXT, TEXT, WIDTH, Box, Canvas, colours, to_png
from games.core import Chance
from games.core.players import easy_player, random_player
from games.core.simulation import play_out
from harness.scoundrels.census import CARDS, CONTENT, GAME, careers, hire_and_use, take_census

CHART = Path(__file__).parents[1] / "docs" / "images" / "scoundrels-balance.png"
CHARTED_GAMES = 3000
FAIR = (0.7, 1.3)
MOST_HIRED = 0.9
UNTUNED_SEEDS = 200_000
"""The cards were tuned on lower seeds than this."""


def coverage(games):
    """Every job, trait and strategy card gets used in random play."""
    used = take_census(games, random_player).used
    rarest = sorted(CARDS, key=lambda key: (used[key], key))[:5]
    print(f"{games} random games used {len(used)} of {len(CARDS)} cards")
    print("least used:", ", ".join(f"{key} {used[key]}" for key in rarest))
    return set(used) == CARDS


def balance(games):
    """Among easy players, no card is hired almost always or never, and no seat has an edge."""
    census = take_census(games, easy_player, UNTUNED_SEEDS)
    rates = {key: census.hired[key] / census.shown[key] for key in census.shown}
    edges = {key: census.wins[key] / share for key, share in sorted(census.shares.items())}
    for title, keys in (("jobs", CONTENT.jobs), ("traits", CONTENT.traits)):
        ranked = sorted((key for key in keys if key in rates), key=rates.get)
        print(f"{title}, hired when on offer:", ", ".join(f"{k} {rates[k]:.0%}" for k in ranked))
    print("wins over fair share:", ", ".join(f"{key} {edge:.2f}" for key, edge in edges.items()))
    if games >= CHARTED_GAMES:
        CHART.write_bytes(to_png(_chart(edges)))
    faults = [key for key, rate in rates.items() if not _least_hired(key) <= rate <= MOST_HIRED]
    faults += [key for key, edge in edges.items() if not FAIR[0] <= edge <= FAIR[1]]
    print("outside the limits:", ", ".join(faults) or "none")
    return not faults


def _least_hired(key):
    """A card that the rulebook names keeps its effect, however seldom its moment comes. Hiring
    it more often would only add hires who never act, which `activity` counts against."""
    card = CONTENT.jobs.get(key) or CONTENT.traits[key]
    return 0.1 if card.source == "original" else 0.01


def _chart(edges):
    places = sorted((key for key in edges if key[0].isdigit()), key=lambda key: key[::-1])
    names = {key: f"Place {key}" for key in places}
    names |= {key: each.name.en for key, each in (CONTENT.leaders | CONTENT.strategies).items()}
    names = {key: name for key, name in names.items() if key in edges}
    canvas, small = Canvas(WIDTH, 38 * len(names) + 170), TEXT.sized(MIN_TEXT)
    title, body = canvas.box.inset(12).cut_top(60, 8)
    canvas.signboard(title, "Wins over a fair share")
    canvas.panel(body, nails=False)
    scale, body = body.inset(20, 16).cut_top(40)

    def across(edge):
        return body.x + 340 + round(edge * 320)

    for edge in (FAIR[0], 1, FAIR[1]):
        canvas.text(str(edge), Box(across(edge) - 40, scale.y, 80, scale.height), small, "centre")
        canvas.fill(Box(across(edge) - 1, body.y, 2, body.height), colours.FADED_INK)
    for (key, name), row in zip(names.items(), body.rows(len(names)), strict=True):
        canvas.text(name, row, small)
        canvas.text(f"{edges[key]:.2f}", row.cut_left(330)[0], small, "right")
        bar = Box(across(0), row.y + 10, across(edges[key]) - across(0), row.height - 20)
        canvas.fill(bar, colours.BLUE)
    return canvas.image


def strength(games):
    """One easy player against random ones."""
    edges = []
    for seats in GAME.seats:
        wins = 0
        for seed in range(games // len(GAME.seats)):
            match = Match.start(GAME.id, seats, seed)
            players = [easy_player] + [random_player] * (seats - 1)
            for _ in play_out(match, players, Chance.seeded(seed)):
                pass
            wins += match.result.winners == (0,)
        rate = wins / (games // len(GAME.seats))
        print(f"{seats} players: easy wins {rate:.0%}")
        edges.append(rate * seats)
    return min(edges) > 1.5


def activity(games):
    """Between two easy players, a lasting hire acts twice on average, and under 15% never act."""
    hires = [career.acts for career in careers(games, easy_player, UNTUNED_SEEDS)]
    mean, idle = sum(hires) / len(hires), hires.count(0) / len(hires)
    print(f"{len(hires)} lasting hires in {games} games: {mean:.2f} acts each, {idle:.1%} none")
    return mean >= 2 and idle < 0.15


def combinations(_):
    """Each of the 3,000 scoundrels is hired and used in a match."""
    outcomes = {"itself": [], "horse": [], None: []}
    for job, trait in itertools.product(CONTENT.jobs, CONTENT.traits):
        use = hire_and_use(job, trait)
        outcomes[use and ("horse" if use.borrowed else "itself")].append(f"{trait} {job}")
    print(f"{len(outcomes['itself'])} were hired and used at their own moment")
    print(f"{len(outcomes['horse'])} only through a Horse:", ", ".join(outcomes["horse"]))
    print(f"{len(outcomes[None])} never:", ", ".join(outcomes[None]))
    return not outcomes[None]


def main():
    checks = {
        check.__name__: check for check in (coverage, balance, strength, activity, combinations)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--games", type=int, default=2000)
    arguments = parser.parse_args()
    sys.exit(not checks[arguments.check](arguments.games))


if __name__ == "__main__":
    main()
