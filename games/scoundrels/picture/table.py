"""The public table: the latest moment, the safes, the Saloon and each player's board."""

from PIL.Image import Image

from games.scoundrels.picture import players, scoundrels
from games.scoundrels.picture.highlight import highlight
from games.scoundrels.picture.pieces import stacked
from games.scoundrels.picture.town import town
from games.scoundrels.view import Highlight, View
from games.scoundrels.voice.names import GameWords

_ZONE = 68


def draw_table(view: View, latest: Highlight | None, words: GameWords) -> Image:
    if view.ending:
        won = Highlight("won", view.ending.ranking[0])
        results = [players.result(view, seat, words) for seat in view.ending.ranking]
        return stacked([highlight(view, won, words), *results, town(view, words, _ZONE)])
    playing = view.active if view.phase in ("start", "played") else None
    boards = [
        players.board(view, seat, words, seat == playing) for seat in range(len(view.players))
    ]
    shared = [town(view, words, _ZONE), scoundrels.saloon(view, words)]
    return stacked([highlight(view, latest, words), *shared, *boards])
