"""Takes pictures of the demo in mid-game. With no options, it takes the README's."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image

from games.art.png import to_png
from harness.browser import LAPTOP, PHONE, ROOT, Player, chromium, running_demo

_TALL_LAPTOP = LAPTOP[0], 880  # So that the whole of a hand shows.


def main(
    game: str = "goat",
    players: int = 4,
    language: str = "en",
    pace: str = "daily",
    moves: Annotated[int, typer.Option(help="Random presses before the first picture.")] = 4,
    shots: Annotated[int, typer.Option(help="Pictures, a press apart, side by side.")] = 1,
    phone: Annotated[bool, typer.Option(help="400 by 800: the DMs, and last the thread.")] = False,
    out: Path = ROOT / "docs" / "images" / "demo.png",
) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_demo(Path(folder), "demo", "--no-browser") as demo,
        chromium() as browser,
    ):
        player = Player(browser, demo.url, PHONE if phone else _TALL_LAPTOP)
        player.deal(game, players=players, language=language, pace=pace)
        for _ in range(moves):
            player.move()
        pictures = [_picture(player, out)]
        for _ in range(shots - 1):
            player.move()
            pictures.append(_picture(player, out))
        if phone:
            player.show("server")
            pictures.append(_picture(player, out))
    width, height = pictures[0].size
    sheet = Image.new("RGB", (width * len(pictures), height))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number * width, 0))
    out.write_bytes(to_png(sheet))


def _picture(player: Player, path: Path) -> Image.Image:
    player.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    player.page.mouse.move(0, 0)
    player.page.screenshot(path=path)
    with Image.open(path) as picture:
        return picture.convert("RGB")


if __name__ == "__main__":
    typer.run(main)
