"""The public table as a picture: the map, or the fight while there is one."""

from PIL.Image import Image

from games.bantam.picture import duel, overview
from games.bantam.view import BantamView
from games.bantam.voice.names import BantamWords


def draw(view: BantamView, words: BantamWords) -> Image:
    fight = view.board.fight
    if fight and not view.ending:
        return duel.draw(view.board, fight, words)
    return overview.draw(view, words)
