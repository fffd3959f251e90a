"""`make run` without a token, and the demo in a real browser."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parents[2]
# The browser is to talk to the demo and to nothing else.
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def serving(folder, *arguments):
    """Yields what the command printed, up to the demo's address, and that address."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD", "TINSTAR"))}
    environment |= {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1"}
    command = [sys.executable, "-m", "bot.cli", *arguments]
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=-1, text=True) as demo:
        try:
            printed = ""
            while "http" not in printed:
                line = demo.stdout.readline()
                assert line, "the demo did not start"
                printed += line
            yield printed, re.search(r"http\S+", printed)[0]
        finally:
            demo.send_signal(signal.SIGTERM)
    assert demo.returncode == 0


def test_with_no_token_the_demo_is_served_on_loopback(tmp_path):
    with serving(tmp_path, "run", "--or-demo") as (printed, url):
        assert "DISCORD_TOKEN is not set" in printed and url.startswith("http://127.0.0.1:")
        with build_opener(ProxyHandler({})).open(url) as page:
            assert b"<html" in page.read()
    assert list(tmp_path.iterdir()) == []


async def test_a_demo_that_cannot_be_played_is_refused(tinstar):
    assert "Choose from: goat" in await tinstar("demo", "--game", "chess", status=2)
    assert "2 to 5 players" in await tinstar("demo", "--players", "6", status=2)


@pytest.mark.browser
def test_a_whole_game_in_the_browser(tmp_path):
    """With SCREENSHOT set to a file's name, it also takes the README's picture."""
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("BROWSER_PATH") or next(filter(None, map(shutil.which, names)), None)
    assert path, "Install Chromium, or name a browser in BROWSER_PATH."
    with serving(tmp_path, "demo", "--no-browser") as (_, url), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=OFFLINE)
        page = browser.new_page(viewport={"width": 600, "height": 2000})
        page.set_default_timeout(60_000)
        page.goto(url)
        page.get_by_role("button", name="Start", exact=True).click()
        page.get_by_role("button", name="My hand").last.click()
        choices = page.locator("button.button-style-1, .select-trigger")
        for moves in range(200):
            page.wait_for_timeout(500)
            if page.get_by_text("Check the deal").count():
                break
            if moves == 5:
                page.wait_for_function("[...document.images].some(i => i.naturalWidth == 900)")
                if screenshot := os.environ.get("SCREENSHOT"):
                    page.screenshot(path=screenshot)
            choices.last.click()
            if (options := page.locator(".select-list [role=option]:visible")).count():
                options.first.click()
        assert page.get_by_text("Final scores").count() and moves > 10
