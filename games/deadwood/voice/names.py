"""The names of Deadwood's people and pieces, as every screen gives them."""

from collections.abc import Iterable

from games.core import Name, Words
from games.deadwood.content import Content, Item
from games.deadwood.terms import LIVES, STRANGER, Spot
from games.deadwood.view import DeadwoodView

DeadwoodWords = Words[Content]


def who(figure: int, words: DeadwoodWords) -> str:
    return words("stranger") if figure == STRANGER else words.seat(figure)


def whom(figure: int, words: DeadwoodWords) -> str:
    """A name inside a sentence, where the Stranger's article loses its capital, or bends."""
    if figure != STRANGER:
        return words.seat(figure)
    return Name(words("stranger.inside"), forms=(("of", words("stranger.of")),))


def everyone(figures: Iterable[int], words: DeadwoodWords) -> str:
    return words.join(whom(figure, words) for figure in figures)


def gun_name(gun: str, words: DeadwoodWords) -> str:
    return words.noun(words.content.guns[gun])


def gun_on(card: str, words: DeadwoodWords) -> str:
    return gun_name(words.content.cards[card].gun, words)


def guns_in_fight(guns: list[str], words: DeadwoodWords) -> str:
    """A fighter's gun, and their Holster if they have one."""
    gun, *holster = [gun_name(each, words) for each in guns]
    if holster:
        return words("gun-and-holster", gun=gun, holster=holster[0])
    return words.form(gun, "indefinite")


def die_faces(gun: str, words: DeadwoodWords) -> str:
    return " ".join(map(str, words.content.guns[gun].faces))


def rolls(card: str, words: DeadwoodWords) -> str:
    return words("rolls", faces=die_faces(words.content.cards[card].gun, words))


def item_name(item: Item, words: DeadwoodWords) -> str:
    return words.noun(words.content.items[item])


def card_name(card: str, words: DeadwoodWords) -> str:
    item = item_name(words.content.cards[card].item, words)
    return words("card", gun=gun_on(card, words), item=item)


def as_a_gun(card: str, hand: Iterable[str], words: DeadwoodWords) -> str:
    """Its gun's name, and its item's only if another card of the hand has that gun."""
    cards, gun = words.content.cards, gun_on(card, words)
    if any(other != card and cards[other].gun == cards[card].gun for other in hand):
        return words("gun-on", gun=gun, item=item_name(cards[card].item, words))
    return gun


def card_names(cards: Iterable[str], words: DeadwoodWords) -> str:
    return ", ".join(card_name(card, words) for card in cards)


def safe_name(face: str, words: DeadwoodWords) -> str:
    return words.noun(words.content.safes[face])


def safe_names(faces: Iterable[str], words: DeadwoodWords) -> str:
    return ", ".join(safe_name(face, words) for face in faces) or words("no-safes")


def safe_effect(face: str, words: DeadwoodWords) -> str:
    safe = words.content.safes[face]
    gun = gun_name(safe.gun, words) if safe.gun else ""
    return words(f"effect-{safe.kind}", gun=gun, gold=safe.gold)


def safe_gist(face: str, words: DeadwoodWords) -> str:
    """Its effect, short enough for a card."""
    return words(f"gist-{words.content.safes[face].kind}")


def spot_name(spot: Spot, words: DeadwoodWords) -> str:
    return words("spot", player=whom(spot.owner, words), place=spot.place)


def home_name(home: str, words: DeadwoodWords) -> str:
    name = words.content.establishments[home].spoken(words.language)
    return Name(name, name.gender, name.article or words("home-article"), name.forms)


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
