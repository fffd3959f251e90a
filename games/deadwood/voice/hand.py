"""What one seat holds, and its notebook, in words."""

from collections import Counter

from games.core import Section
from games.deadwood.formulas.notebook import Note, notes
from games.deadwood.view import DeadwoodView
from games.deadwood.voice.names import (
    DeadwoodWords,
    card_name,
    die_faces,
    gun_on,
    safe_effect,
    safe_name,
    whom,
)

_NOTEBOOK_CHARACTERS = 2000


def hand(view: DeadwoodView, words: DeadwoodWords) -> list[Section]:
    cards = [
        words(
            "hand-card",
            card=card_name(card, words),
            faces=die_faces(words.content.cards[card].gun, words),
        )
        for card in view.hand
    ]
    sections = [
        Section(words("title-your-cards"), cards or [words("hand-empty")]),
        Section(words("title-your-safes"), _own_safes(view, words) or [words("hand-empty")]),
    ]
    if view.stage != "showdown" and (lines := notebook(view, words)):
        sections.append(Section(words("title-notebook"), lines))
    return sections


def notebook(view: DeadwoodView, words: DeadwoodWords) -> list[str]:
    """Every safe that the seat has seen and does not hold, the best pinned down first."""
    in_play = {safe.tag for f, p in view.players.items() if f != view.seat for safe in p.safes}
    in_play.update(view.wrecked)
    kept = sorted(
        Counter(note for note in notes(view.memory) if note.tags & in_play).items(),
        key=lambda item: (not item[0].sure, len(item[0].tags)),
    )
    lines = [_line(note, count, _where(view, note, words), words) for note, count in kept]
    # With long names and much robbing, the vaguest notes give way to fit Discord's limits.
    for index in reversed(range(len(lines))):
        if sum(map(len, lines)) > _NOTEBOOK_CHARACTERS:
            note, count = kept[index]
            lines[index] = _line(note, count, words("where-vague", count=len(note.tags)), words)
    return lines


def _own_safes(view: DeadwoodView, words: DeadwoodWords) -> list[str]:
    assert view.seat is not None
    lines = []
    for place, safe in enumerate(view.players[view.seat].safes, start=1):
        assert safe.face
        lines.append(
            words(
                "hand-safe-holstered" if safe.holster else "hand-safe",
                place=place,
                safe=safe_name(safe.face, words),
                effect=safe_effect(safe.face, words),
                gun=gun_on(safe.holster, words) if safe.holster else "",
            )
        )
    return lines


def _line(note: Note, count: int, where: str, words: DeadwoodWords) -> str:
    key = "note" if note.sure else "note-unsure"
    return words(key, safe=safe_name(note.face, words), count=count, where=where)


def _where(view: DeadwoodView, note: Note, words: DeadwoodWords) -> str:
    parts = []
    for figure, player in view.players.items():
        places = [str(at) for at, safe in enumerate(player.safes, start=1) if safe.tag in note.tags]
        if len(places) == len(player.safes) > 1:
            parts.append(words("where-row", player=whom(figure, words)))
        elif places:
            parts.append(words("spot", player=whom(figure, words), place=words.either(places)))
    if note.tags.intersection(view.wrecked):
        parts.append(words("where-wrecked"))
    *others, last = parts
    return words("where-either", others=", ".join(others), last=last) if others else last
