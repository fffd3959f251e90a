"""Looking up the Goat's cards, and looking back on a game."""

from collections.abc import Iterator, Sequence

from games.core import Card, Event, Guide
from games.goat import events
from games.goat.state import GoatTable, money
from games.goat.view import face_up
from games.goat.voice.names import GoatWords, the_card, the_site, tokens
from games.goat.voice.table import secrets


def _cards(words: GoatWords) -> Iterator[Card]:
    content = words.content
    figures = content.figures.model_dump(exclude={"source"})
    for key, character in content.characters.items():
        site = the_site(character.location, words)
        text = words(f"card-{character.role}", site=site, **figures)
        yield Card(key, words.name(character), words("kind-character"), text, character.source)
    for key, location in content.locations.items():
        text = words(
            "card-location",
            token=tokens(location.token, 1, words),
            coins=location.coins,
            seats=words.join(map(str, location.seats)),
        )
        name = words.name(location)
        yield Card(f"location.{key}", name, words("kind-location"), text, location.source)
    for key, token in content.tokens.items():
        text = words("card-token", value=token.value)
        yield Card(f"token.{key}", words.name(token), words("kind-token"), text, token.source)


def _bluffs(told: Sequence[Event], words: GoatWords) -> list[str]:
    lines, number = [], 0
    for event in told:
        if isinstance(event, events.RoundBegan):
            number = event.round
        elif isinstance(event, events.Answered) and event.card != event.claim:
            lines.append(
                words(
                    "recap-bluff-accepted" if event.accepted else "recap-bluff-refused",
                    round=number,
                    dealer=words.seat(event.dealer),
                    target=words.seat(event.target),
                    card=the_card(event.card, words),
                    claim=the_card(event.claim, words),
                )
            )
    return lines


def _scores(table: GoatTable) -> list[int]:
    return [money(player, table.content) for player in table.state.players]


def _merits(table: GoatTable) -> list[tuple[int, ...]]:
    return [player.standing for player in face_up(table).players]


def _tallies(told: Sequence[Event]) -> Iterator[tuple[int, str]]:
    for event in told:
        if isinstance(event, events.Answered) and event.card != event.claim:
            yield event.dealer, "bluffs-made"
            if event.well_judged:
                yield event.dealer, "bluffs-caught"
                yield event.target, "bluffs-called"
        if isinstance(event, events.Answered) and event.card == "goat" and event.accepted:
            yield event.dealer, "goats-given"
            yield event.target, "goats-taken"
        if isinstance(event, events.SheriffShot):
            yield event.seat, "sheriffs-shot"


GUIDE = Guide(
    cards=_cards,
    topics={
        **dict.fromkeys(("target", "card", "claim", "accept"), "rules-offer"),
        **dict.fromkeys(("rob", "swindle", "serve", "gamble"), "rules-saloon"),
    },
    ours={"rules-ours"},
    bluffs=_bluffs,
    scores=_scores,
    merits=_merits,
    tallies=_tallies,
    face_up=face_up,
    secrets=secrets,
)
