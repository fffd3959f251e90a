"""The Goat's cards, places and tokens, as every text names them."""

from collections import Counter
from collections.abc import Iterable

from games.core import Name, Words
from games.goat.content import Content
from games.goat.view import GoatView, haul, is_guarded, is_idle

GoatWords = Words[Content]


def card_name(card: str, words: GoatWords) -> str:
    return words.name(words.content.characters[card])


def site_name(site: str, words: GoatWords) -> str:
    return words.name(words.content.locations[site])


def the_card(card: str, words: GoatWords, *, bold: bool = False) -> Name:
    return words.noun(words.content.characters[card], bold=bold)


def the_site(site: str, words: GoatWords) -> Name:
    return words.noun(words.content.locations[site])


def tokens(token: str, count: int, words: GoatWords) -> str:
    entry = words.content.tokens[token]
    return words("tokens", count=count, token=words.noun(entry), worth=entry.value * count)


def site_tokens(site: str, count: int, words: GoatWords) -> str:
    return tokens(words.content.locations[site].token, count, words)


def effect(view: GoatView, card: str, words: GoatWords) -> str:
    """What a character would do if it were played now."""
    character = words.content.characters[card]
    site = view.sites[character.location]
    place = the_site(character.location, words)
    if character.role == "tokens":
        loot = site_tokens(character.location, site.tokens, words)
        return words("effect-tokens", site=place, count=site.tokens, loot=loot)
    if character.role == "coins":
        return words("effect-coins", site=place, count=site.coins)
    figures = words.content.figures.model_dump(exclude={"source"})
    return words(f"effect-{character.role}", bottles=site.tokens, **figures)


def gist(view: GoatView, card: str, words: GoatWords) -> str:
    """Its effect now, in the few words that fit on a card."""
    content = words.content
    if (money := haul(view, card, content)) is not None:
        return words("gist-haul", money=money)
    if card in ("thief", "charlatan") and is_guarded(view):
        return words("gist-arrested")
    return words(
        f"gist-{content.characters[card].role}",
        idle=is_idle(view, card, content),
        draws="gambler" in view.played,
        **content.figures.model_dump(exclude={"source"}),
    )


def part_in_offer(reader: int | None, dealer: int, target: int | None = None) -> str:
    if reader is None or reader not in (dealer, target):
        return "others"
    return "dealer" if reader == dealer else "target"


def token_list(held: Iterable[str], words: GoatWords) -> str:
    counted = [tokens(token, count, words) for token, count in Counter(held).items()]
    return words.join(counted) or words("no-tokens")


def card_names(cards: Iterable[str], words: GoatWords) -> str:
    return ", ".join(card_name(card, words) for card in cards)
