"""`make run` without a token, and `tinstar demo`."""

import json
import socket
from urllib.request import ProxyHandler, build_opener

from harness.browser import running_demo


def fetch(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read()


def test_with_no_token_the_demo_is_served_on_loopback_and_keeps_nothing(tmp_path):
    with running_demo(tmp_path, "run", "--or-demo") as demo:
        assert "DISCORD_TOKEN is not set" in demo.printed
        assert demo.url.startswith("http://127.0.0.1:")
        assert b"<title>Tinstar</title>" in fetch(demo.url)
    assert list(tmp_path.iterdir()) == []


def test_the_command_line_chooses_the_game_the_players_and_the_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = "--game", "deadwood", "--players", "7", "--port", str(port)
    with running_demo(tmp_path, "demo", *options) as demo:
        assert demo.url == f"http://127.0.0.1:{port}/"
        welcome = json.loads(fetch(f"{demo.url}welcome"))
        assert (welcome["game"], welcome["players"]) == ("deadwood", 7)


async def test_a_demo_that_cannot_be_played_is_refused(tinstar):
    assert "Choose from: goat" in await tinstar("demo", "--game", "chess", status=2)
    assert "2 to 5 players" in await tinstar("demo", "--players", "6", status=2)
