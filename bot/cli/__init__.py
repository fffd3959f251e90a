"""The `tinstar` command. Each subcommand imports what it needs, so that all start quickly."""

import asyncio
import io
import sys
import webbrowser
from typing import Annotated

import typer

from bot.cli import pack, upkeep
from bot.cli.advice import advising
from bot.cli.rehearse import rehearse
from bot.cli.simulate import simulate
from bot.cli.verify import verify
from bot.logs import start_logging
from bot.settings import read_settings
from games import CATALOG
from games.core.setup import check_seats, find_game

# Tracebacks with local variables would print the token.
app = typer.Typer(
    help="Referees Wild West board games on Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

_GAMES = ", ".join(CATALOG)


@app.callback()
def _start() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # Not every terminal can show every name.
        sys.stdout.reconfigure(errors="replace")


@app.command()
def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="Start the demo if there is no token.")
    ] = False,
) -> None:
    """Run the bot on Discord. It needs DISCORD_TOKEN."""
    from bot.service import serve

    with advising():
        settings = read_settings()
        if or_demo and not settings.token:
            typer.echo("DISCORD_TOKEN is not set, so this is the demo. See docs/hosting.md.")
            demo()
            return
        start_logging(settings.log_level, settings.log_format)
        asyncio.run(serve(settings))


@app.command()
def demo(
    game: Annotated[str, typer.Option(help=f"One of: {_GAMES}.")] = next(iter(CATALOG)),
    players: Annotated[int, typer.Option(help="Seats, yours included.")] = 3,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="On 127.0.0.1. Any free one by default.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the address in a browser.")] = True,
) -> None:
    """Play against the computer in a browser, with no Discord and no token. Nothing is kept."""
    from bot.demo.site import play_demo

    def ready(url: str) -> None:
        typer.echo(f"The demo is at {url}\nCtrl+C stops it.")
        if browser and sys.stdout.isatty():
            # A text-mode browser would block the very server that it is to read from.
            asyncio.get_running_loop().run_in_executor(None, webbrowser.open, url)

    with advising():
        check_seats(find_game(game), players)
        start_logging("WARNING")
        asyncio.run(play_demo(game, players, port, ready))


@app.command()
def doctor() -> None:
    """Check the settings, the database and the token, and print the invite link."""
    from bot.cli.doctor import examine

    with advising():
        if not asyncio.run(examine(read_settings(), typer.echo)):
            raise typer.Exit(1)


for command in (rehearse, simulate, verify, upkeep.backup, upkeep.restore, upkeep.health):
    app.command()(command)
app.add_typer(pack.app, name="pack")
