"""A pytest plugin that spares the tests work which none of them is about."""

import gc
import inspect
import os
import sys
from dataclasses import replace
from hashlib import sha256

import pytest
from PIL import Image

from games import CATALOG

MEMORY_DISK = "/dev/shm"


def pytest_configure():
    # Every commit waits for the disk, and that wait is most of a short test.
    if os.access(MEMORY_DISK, os.W_OK):
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", MEMORY_DISK)
    # Each bot loads its cogs afresh, and each process all the code. Let them be compiled once.
    sys.dont_write_bytecode = False
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    # The collector would otherwise walk every imported module again and again.
    gc.freeze()
    gc.set_threshold(20_000)


def few_pixels(*arguments):
    """Differs whenever the view does, so that a test which compares pictures can still fail."""
    shown = [one for one in arguments if type(one).__repr__ is not object.__repr__]
    return Image.frombytes("RGB", (8, 1), sha256(repr(shown).encode()).digest()[:24])


@pytest.fixture(autouse=True)
def _cheap_pictures(request, monkeypatch):
    """The tests that run the bot are the async ones."""
    looks = any(request.node.get_closest_marker(mark) for mark in ("pictures", "browser"))
    if looks or not inspect.iscoroutinefunction(request.function):
        return
    for game in CATALOG.values():
        cheap = replace(game.pictures, table=few_pixels, decision=few_pixels, card=few_pixels)
        monkeypatch.setitem(vars(game), "pictures", cheap)  # A game is frozen.
