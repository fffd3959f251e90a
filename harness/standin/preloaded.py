"""Importing this does the part of a bot's start that is the same for every bot."""

from importlib import import_module

from bot.client import EXTENSIONS
from bot.text import say, speaking, words_of
from games import CATALOG
from games.core.words import LANGUAGES

for name in ("bot.cli", "bot.service", "harness.standin.forking", *EXTENSIONS):
    import_module(name)
for language in LANGUAGES:
    with speaking(language):
        say("help-title")
        for game in CATALOG.values():
            words_of(game)("title")
