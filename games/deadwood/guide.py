"""Looking up Deadwood's pieces, the rules for each decision, and the look back on a game."""

from collections import Counter
from collections.abc import Iterator

from games.art.colours import Colour
from games.core import Card, Guide
from games.deadwood.content import Content, Options
from games.deadwood.formulas.odds import odds, percent
from games.deadwood.picture.buildings import PAINTS
from games.deadwood.state import Deadwood, DeadwoodTable, establishments, guests, holdings
from games.deadwood.view import face_up
from games.deadwood.voice.names import DeadwoodWords, die_faces, gun_name, home_name
from games.deadwood.voice.recap import bluffs, tallies
from games.deadwood.voice.table import secrets


def _cards(words: DeadwoodWords) -> Iterator[Card]:
    content = words.content
    deck = [content.cards[card] for card in content.deck]
    for key, gun in content.guns.items():
        items = Counter(card.item for card in deck if card.gun == key)
        text = words(
            "card-gun",
            faces=die_faces(key, words),
            odds=words.join(_odds_against_others(key, words)),
            count=items.total(),
            items=words.join(
                words("card-gun-item", item=words.name(content.items[item]), count=count)
                for item, count in items.items()
            ),
        )
        yield Card(f"gun.{key}", words.name(gun), words("kind-gun"), text, gun.source)
    for item, entry in content.items.items():
        text = words(f"card-{item}", count=sum(card.item == item for card in deck))
        yield Card(f"item.{item}", words.name(entry), words("kind-item"), text, entry.source)
    for key, safe in content.safes.items():
        text = words(
            f"card-safe-{safe.kind}",
            count=safe.count,
            gold=safe.gold,
            gun=gun_name(safe.gun, words) if safe.gun else "",
            faces=die_faces(safe.gun, words) if safe.gun else "",
            call=content.calls(mystery=True).index(key) + 1 if safe.call else 0,
        )
        kind = words("kind-mystery" if safe.mystery else "kind-safe")
        yield Card(f"safe.{key}", words.name(safe), kind, text, safe.source)
    for kind, entries in (("home", content.establishments), ("character", content.characters)):
        for key, named in entries.items():
            text = words(f"card-{kind}")
            yield Card(
                f"{kind}.{key}", words.name(named), words(f"kind-{kind}"), text, named.source
            )
    text = words("rules-two")
    yield Card("stranger", words("stranger"), words("kind-character"), text, "rulebook")


def _odds_against_others(gun: str, words: DeadwoodWords) -> Iterator[str]:
    for other in words.content.guns:
        if other != gun:
            chance = percent(odds(words.content, [gun], [other]))
            yield words("card-gun-odds", gun=gun_name(other, words), percent=chance)


def _gold_at(table: DeadwoodTable, home: str) -> int:
    return sum(holdings(table, figure).gold for figure in guests(table.state, home))


def _scores(table: DeadwoodTable) -> list[int]:
    return [_gold_at(table, home) for home in establishments(table)]


def _teams(words: DeadwoodWords) -> list[tuple[str, Colour]]:
    names = [home_name(home, words) for home in words.content.establishments]
    return list(zip(names, PAINTS, strict=True))


def _merits(table: DeadwoodTable) -> list[tuple[int, ...]]:
    """Finalists come before the rest, and a richer team's guests before a poorer one's."""
    state = table.state
    return [(s in state.finalists, _gold_at(table, state.players[s].home)) for s in table.seats]


GUIDE: Guide[Deadwood, Content, Options] = Guide(
    cards=_cards,
    topics={
        "pass": "rules-goal",
        "stock": "rules-two",
        **dict.fromkeys(("play", "target", "defend", "banish", "heist"), "rules-turn"),
        **dict.fromkeys(("peek", "discard", "holster", "lend", "accept"), "rules-items"),
        **dict.fromkeys(("receiver", "give"), "rules-safes"),
        **dict.fromkeys(("dagger", "blast"), "rules-mystery"),
        "shoot": "rules-end",
    },
    ours={"rules-ours"},
    bluffs=bluffs,
    scores=_scores,
    teams=_teams,
    merits=_merits,
    tallies=tallies,
    face_up=face_up,
    secrets=secrets,
)
