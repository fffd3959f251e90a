"""Builds the wheel, installs it alone in a new environment, and uses it from another folder."""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Opening and starting a table needs the cogs, migrations, content, locales and fonts.
PLAY = """
import asyncio
import aiohttp
import games
from bot.demo.site import serving
from bot.offline import OfflineServer

async def main():
    async with OfflineServer(database="check.sqlite3") as server:
        ann = server.member("Ann")
        for game in games.CATALOG:
            lobby = (await ann.slash(server.channel, "table new", game=game)).response
            await ann.click(lobby, label="Add computer player")
            await ann.click(lobby, label="Start")
            await server.idle()
            assert any(message.embeds and message.embeds[0].image or message.attachments
                       for message in server.channel.threads[-1].history()), game
        async with serving(server, game, 2) as address:
            async with aiohttp.ClientSession(address, raise_for_status=True) as browser:
                for path in ("/", "/main.js", "/welcome", "/fonts/slab.ttf"):
                    await browser.get(path)

assert "site-packages" in games.__file__
asyncio.run(main())
"""


def main():
    with tempfile.TemporaryDirectory() as folder:

        def run(*command):
            subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run(sys.executable, "-m", "build", "--quiet", "--wheel", "--outdir", folder, ROOT)
        [wheel] = Path(folder).glob("*.whl")
        venv.create(Path(folder, "env"), with_pip=True)
        scripts = Path(folder, "env", "bin")
        install = "install", "--quiet", "--disable-pip-version-check", "--no-compile"
        run(scripts / "pip", *install, "-c", ROOT / "constraints.txt", wheel)
        run(scripts / "tinstar", "simulate", "goat", "--show")
        run(scripts / "python", "-c", PLAY)
    print("The wheel works outside the checkout.")


if __name__ == "__main__":
    main()
