"""The names of Deadwood's people and pieces, as every screen gives them."""

from collections.abc import Iterable

from games.core import Words
from games.deadwood.content import Content
from games.deadwood.terms import LIVES, STRANGER, Spot
from games.deadwood.view import DeadwoodView

DeadwoodWords = Words[Content]


def who(figure: int, words: DeadwoodWords) -> str:
    return words("stranger") if figure == STRANGER else words.seat(figure)


def whom(figure: int, words: DeadwoodWords) -> str:
    """A name inside a sentence, where the Stranger's article may lose its capital."""
    return words("stranger.inside") if figure == STRANGER else words.seat(figure)


def everyone(figures: Iterable[int], words: DeadwoodWords) -> str:
    return words.join(whom(figure, words) for figure in figures)


def gun_name(gun: str, words: DeadwoodWords) -> str:
    return words.name(words.content.guns[gun])


def gun_on(card: str, words: DeadwoodWords) -> str:
    return gun_name(words.content.cards[card].gun, words)


def gun_gender(gun: str, words: DeadwoodWords) -> str:
    genders = words.content.guns[gun].gender.items()
    return next((gender for language, gender in genders if language == words.language), "masculine")


def a_gun(gun: str, words: DeadwoodWords) -> str:
    return words("a-gun", gun=gun_name(gun, words), gender=gun_gender(gun, words))


def guns_in_fight(guns: list[str], words: DeadwoodWords) -> str:
    """A fighter's gun, and their Holster if they have one."""
    gun, holster = a_gun(guns[0], words), [gun_name(each, words) for each in guns[1:]]
    return words("gun-and-holster", gun=gun, holster=holster[0]) if holster else gun


def die_faces(gun: str, words: DeadwoodWords) -> str:
    return " ".join(map(str, words.content.guns[gun].faces))


def card_name(card: str, words: DeadwoodWords) -> str:
    item = words.name(words.content.items[words.content.cards[card].item])
    return words("card", gun=gun_on(card, words), item=item)


def card_names(cards: Iterable[str], words: DeadwoodWords) -> str:
    return ", ".join(card_name(card, words) for card in cards)


def safe_name(face: str, words: DeadwoodWords) -> str:
    return words.name(words.content.safes[face])


def safe_names(faces: Iterable[str], words: DeadwoodWords) -> str:
    return ", ".join(safe_name(face, words) for face in faces) or words("no-safes")


def safe_effect(face: str, words: DeadwoodWords) -> str:
    safe = words.content.safes[face]
    gun = gun_name(safe.gun, words) if safe.gun else ""
    return words(f"effect-{safe.kind}", gun=gun, gold=safe.gold)


def spot_name(spot: Spot, words: DeadwoodWords) -> str:
    return owned("spot", spot.owner, words, place=spot.place)


def owned(key: str, owner: int, words: DeadwoodWords, **variables: str | int) -> str:
    """A message about someone's safes, whose "of" may merge with the Stranger's article."""
    return words(key, player=whom(owner, words), stranger=yes(owner == STRANGER), **variables)


def home_name(home: str, words: DeadwoodWords) -> str:
    return words.name(words.content.establishments[home])


def yes(truth: object) -> str:
    """A truth as a message selects on it."""
    return "yes" if truth else "no"


def stage_title(view: DeadwoodView, words: DeadwoodWords) -> str:
    rounds = words.content.formats[view.format].rounds
    return words(f"stage-{'over' if view.ending else view.stage}", round=view.round, rounds=rounds)


def fight_line(view: DeadwoodView, words: DeadwoodWords) -> str:
    fight = view.fight
    assert fight
    return words(
        "table-duel" if fight.place is None else "table-robbery",
        attacker=who(fight.attacker, words),
        defender=whom(fight.defender, words),
        place=fight.place or 0,
        gun=guns_in_fight(fight.attack, words),
    )


def lives(view: DeadwoodView, figure: int, words: DeadwoodWords) -> str:
    return words("lives", count=LIVES - view.players[figure].wounds)


def side(view: DeadwoodView, seat: int, other: int) -> str:
    if other == seat:
        return "self"
    return "team" if view.players[seat].home == view.players[other].home else "rival"
