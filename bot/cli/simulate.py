"""The `tinstar simulate` command: games between computer players."""

import json
import math
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

import typer

from bot.screens.screen import section_lines
from bot.text import say
from games import CATALOG, BadSetup, Match
from games.core import Chance
from games.core.players import PLAYERS, Player, hard_player
from games.core.setup import check_seats, find_game
from games.core.simulation import play_out

_HARD = "hard"
_LEVELS = ", ".join([*PLAYERS, _HARD])
_USUAL_PLAYERS = 4


@dataclass
class Tally:
    wins: list[float]
    """For each entry of the line-up. A shared win is split."""
    games: int = 0
    decisions: int = 0
    seconds: float = 0

    def interval(self, entry: int) -> tuple[float, float]:
        """Wilson's 95% interval for an entry's share of the wins."""
        z, games, share = 1.96, self.games, self.wins[entry] / self.games
        middle = share + z * z / (2 * games)
        spread = z * math.sqrt(max(0, share * (1 - share)) / games + z * z / (4 * games * games))
        scale = 1 + z * z / games
        return max(0, (middle - spread) / scale), min(1, (middle + spread) / scale)


@dataclass
class Simulation:
    game: str
    lineup: Sequence[Player]
    seed: int
    rotate: bool
    """Move the line-up on by one seat each game, so that no entry gains from its seat."""
    options: Mapping[str, object] = field(default_factory=dict)
    show: Callable[[str], None] | None = None

    def run(self, numbers: Iterable[int]) -> Tally:
        tally, seats = Tally([0.0] * len(self.lineup)), len(self.lineup)
        started = time.perf_counter()
        for number in numbers:
            entries = [(seat + number * self.rotate) % seats for seat in range(seats)]
            deal = Chance.seeded(f"deal:{self.seed}:{number}")
            match = Match.start(self.game, seats, int(deal.key, 16), self.options)
            chance = Chance.seeded(f"players:{self.seed}:{number}")
            self._tell(match)
            for _ in play_out(match, [self.lineup[entry] for entry in entries], chance):
                tally.decisions += 1
                self._tell(match)
            winners = match.result.winners if match.result else ()
            for winner in winners:
                tally.wins[entries[winner]] += 1 / len(winners)
            tally.games += 1
        tally.seconds = time.perf_counter() - started
        return tally

    def _tell(self, match: Match) -> None:
        if self.show is None:
            return
        words = match.game.words(say("computer-names").split("\n"))
        lines = [match.game.narrate(e, words) for e in match.events if e.audience is None]
        if match.result:
            lines += ["", *section_lines(match.game.voice.table(match.view(None), words)), ""]
        for line in lines:
            self.show(line.replace("**", "").replace("__", ""))


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(CATALOG)}.")],
    players: Annotated[
        int | None, typer.Option(help=f"As many as --seats names, or else {_USUAL_PLAYERS}.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, help="100 by default, or 1 with --show.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    option: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A game option. Repeatable.")
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="PLAYER,PLAYER,...",
            help=f"One for each seat, rotated between games. Choose from: {_LEVELS}.",
        ),
    ] = None,
    think: Annotated[
        int, typer.Option(min=1, help="The most playouts that a hard player spends on a move.")
    ] = 50,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    show: Annotated[bool, typer.Option("--show", help="Tell the story of each game.")] = False,
) -> None:
    """Play games between computer players, and count their wins."""
    from rich.console import Console
    from rich.progress import track

    try:
        if as_json and show:
            raise BadSetup("Give --json or --show, not both.")
        levels = _lineup(game, players, seats)
        simulation = Simulation(
            game,
            [hard_player(think) if level == _HARD else PLAYERS[level] for level in levels],
            seed,
            rotate=seats is not None,
            options=_options(option or []),
            show=typer.echo if show else None,
        )
        console = Console(stderr=True)
        numbers = range(games or (1 if show else 100))
        quiet = show or not console.is_terminal
        tally = simulation.run(
            track(numbers, "Playing", console=console, transient=True, disable=quiet)
        )
    except BadSetup as error:
        typer.echo(f"tinstar: {error}", err=True)
        raise typer.Exit(2) from None
    if as_json:
        typer.echo(json.dumps(vars(tally)))
    else:
        _print_tally(tally, levels if seats else [f"seat {n}" for n in range(len(levels))])


def _lineup(game: str, players: int | None, seats: str | None) -> list[str]:
    levels = [level.strip() for level in seats.split(",")] if seats is not None else []
    count = players if players is not None else len(levels) or _USUAL_PLAYERS
    if unknown := [level for level in levels if level not in (*PLAYERS, _HARD)]:
        raise BadSetup(f"There is no player {unknown[0]!r}. Choose from: {_LEVELS}.")
    check_seats(find_game(game), count)
    if levels and len(levels) != count:
        raise BadSetup(f"--seats names {len(levels)} players, but --players is {count}.")
    return levels or ["random"] * count


def _options(pairs: list[str]) -> dict[str, str]:
    if bad := [pair for pair in pairs if "=" not in pair]:
        raise BadSetup(f"Write --option as KEY=VALUE, not {bad[0]!r}.")
    return {key.strip(): value.strip() for key, _, value in (p.partition("=") for p in pairs)}


def _print_tally(tally: Tally, names: list[str]) -> None:
    games = "1 game" if tally.games == 1 else f"{tally.games} games"
    typer.echo(f"{games}, {tally.decisions} decisions, {tally.seconds:.2f} s")
    for entry, name in enumerate(names):
        low, high = tally.interval(entry)
        share = tally.wins[entry] / tally.games
        typer.echo(f"{name:<8} wins {share:6.1%}  (95% interval {low:.1%} to {high:.1%})")
