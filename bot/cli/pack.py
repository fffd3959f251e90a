"""`tinstar pack`: exporting, checking and installing content packs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.advice import advising
from bot.settings import SetupError, read_settings
from games import CATALOG
from games.core import packs
from games.core.setup import find_game
from storage import DatabaseInUse, Store
from storage.database import open_database

app = typer.Typer(help="Play with the cards of your own box.", no_args_is_help=True)

# The lobby offers them in a menu of 25, beside the game's options.
_PACKS_PER_GAME = 8

_Game = Annotated[str, typer.Argument(help=f"One of: {', '.join(CATALOG)}.")]


@app.command()
def export(game: _Game, folder: Path) -> None:
    """Write a game's content to a new folder, as commented TOML."""
    with advising():
        packs.export(find_game(game), folder)
    typer.echo(f"Wrote {folder}. Edit it, starting with pack.toml, and then run `pack check`.")


@app.command()
def check(folder: Path) -> None:
    """Validate an edited pack, and play trial games with it."""
    with advising():
        _checked(folder)


@app.command()
def install(folder: Path) -> None:
    """Check a pack, and offer it in lobbies from now on. It replaces one of the same name."""

    async def add(pack: packs.Pack) -> None:
        async with _store() as store:
            others = {name.casefold() for name in await store.packs.of_game(pack.game.id)}
            if len(others - {pack.name.casefold()}) >= _PACKS_PER_GAME:
                raise SetupError(f"A game can have {_PACKS_PER_GAME} packs. Remove one first.")
            edition = pack.edition
            await store.packs.install(pack.game.id, pack.name, edition.digest, edition.text)

    with advising():
        asyncio.run(add(_checked(folder)))
    typer.echo("Installed. A host can pick it under Settings in the lobby.")


@app.command("list")
def list_packs() -> None:
    """List the installed packs."""

    async def lines() -> list[str]:
        async with _store() as store:
            return [f"{g}: {name}" for g in CATALOG for name in await store.packs.of_game(g)]

    with advising():
        typer.echo("\n".join(asyncio.run(lines())) or "No pack is installed.")


@app.command()
def remove(game: _Game, name: str) -> None:
    """Stop offering a pack. Tables that use it keep it."""

    async def drop() -> bool:
        async with _store() as store:
            return await store.packs.remove(find_game(game).id, name)

    with advising():
        if not asyncio.run(drop()):
            raise SetupError(f"{game} has no pack called {name!r}. See `tinstar pack list`.")
    typer.echo("Removed.")


def _checked(folder: Path) -> packs.Pack:
    from rich.console import Console

    pack, played = packs.read(folder), 0
    with Console(stderr=True).status("Checking") as status:
        for trial in packs.trials(pack):
            status.update(f"Playing with {trial}")
            played += 1
    typer.echo(f"{pack.name!r} is a good pack for {pack.game.id}: {played} trial games ended well.")
    return pack


@asynccontextmanager
async def _store() -> AsyncIterator[Store]:
    """Whether or not the bot is running."""
    path = read_settings().database
    async with AsyncExitStack() as stack:
        try:
            database = await stack.enter_async_context(open_database(path))
        except DatabaseInUse:
            database = await stack.enter_async_context(open_database(path, "share"))
        yield Store(database)
