"""Deadwood's rules and characters, in words."""

from games.core import Label, Section
from games.deadwood.voice.names import DeadwoodWords, die_faces, gun_name, safe_effect, safe_name

_RULES = ("goal", "turn", "items", "safes", "end", "guns", "two", "options", "mystery", "ours")


def rules(words: DeadwoodWords) -> list[Section]:
    content = words.content
    dice = [
        words("rules-die", gun=gun_name(gun, words), faces=die_faces(gun, words))
        for gun in content.guns
    ]
    safes = {
        face: words(
            "rules-safe",
            count=safe.count,
            safe=safe_name(face, words),
            effect=safe_effect(face, words),
        )
        for face, safe in content.safes.items()
    }
    lists = {
        "dice": dice,
        "safes": [line for face, line in safes.items() if not content.safes[face].mystery],
        "mysteries": [line for face, line in safes.items() if content.safes[face].mystery],
    }
    filled = {key: "\n".join(lines) for key, lines in lists.items()}
    return [words.section(f"rules-{part}", **filled) for part in _RULES]


def character(key: str, words: DeadwoodWords) -> Label:
    return Label(words.name(words.content.characters[key]), words("character-detail"))
