"""What one player holds and has seen, in words."""

from games.core import Section
from games.scoundrels.content import ZERO
from games.scoundrels.view import View
from games.scoundrels.voice.cardtext import scoundrel_rules
from games.scoundrels.voice.names import GameWords, commas, safe_name, scoundrel_name, semicolons
from games.scoundrels.voice.table import marked_safe, strategy_line


def hand(view: View, words: GameWords) -> list[Section]:
    sections = [
        Section(words("title-your-cards"), _own_cards(view, words)),
        Section(words("title-your-gang"), _own_gang(view, words)),
        Section(words("title-safes-seen"), _safes_seen(view, words)),
        Section(words("title-cards-seen"), _cards_seen(view, words)),
    ]
    return [section for section in sections if section.lines]


def _own_cards(view: View, words: GameWords) -> list[str]:
    assert view.seat is not None
    lines = [words("hand-cards", cards=commas(view.hand))] if view.hand else []
    for play in view.me.played:
        honesty = "zero" if play.slot == ZERO else "true" if play.card == play.slot else "bluff"
        lines.append(words(f"hand-{honesty}", slot=play.slot, card=play.card or ""))
    if view.deck and not view.ending:
        lines.append(words("hand-deck", cards=commas(view.deck)))
    if earlier := _sightings(view, view.seat, words):
        lines.append(words("hand-earlier", seen=semicolons(earlier, words)))
    return lines


def _own_gang(view: View, words: GameWords) -> list[str]:
    lines = [
        words(
            "hand-scoundrel",
            name=scoundrel_name(card, words),
            space=words(f"space-{space}"),
            tech=words.content.tech(*card),
            rules=scoundrel_rules(card, words),
        )
        for space, card in enumerate(view.me.gang)
        if card
    ]
    return lines + ([strategy_line(view.me.strategy, words)] if view.me.strategy else [])


def _safes_seen(view: View, words: GameWords) -> list[str]:
    lines = []
    for key, safe in view.safes.items():
        if safe.value is not None and (not view.ending or safe.holder == view.seat):
            place = {None: "town", view.seat: "yours"}.get(safe.holder, "stolen")
            lines.append(
                words(
                    "hand-safe",
                    safe=marked_safe(view, key, safe_name(key, words), words),
                    value=safe.value,
                    place="unused" if safe.unused else place,
                )
            )
    return lines


def _cards_seen(view: View, words: GameWords) -> list[str]:
    lines = []
    for seat, player in enumerate(view.players):
        if seat != view.seat:
            seen = _sightings(view, seat, words) + [
                words("seen-today", slot=play.slot, card=play.card)
                for play in player.played
                if play.card
            ]
            if seen:
                listed = semicolons(seen, words)
                lines.append(words("hand-seen", player=words.seat(seat), seen=listed))
    return lines


def _sightings(view: View, owner: int, words: GameWords) -> list[str]:
    """What the view's seat has seen of one player's cards, besides those played today."""
    found = []
    memories = view.players[owner].memories
    for day in range(1, view.day + 1):
        today = [memory for memory in memories if memory.day == day and memory.cards]
        if played := [memory.cards for memory in today if memory.kind == "play"]:
            key = "seen-own-play" if owner == view.seat else "seen-play"
            found.append(words(key, day=day, cards=commas(played)))
        for memory in today:
            kind = "top-stale" if memory.kind == "top" and memory.stale else memory.kind
            if kind == "top" or (kind != "play" and owner != view.seat):
                cards = commas(memory.cards or "")
                found.append(words(f"seen-{kind}", day=day, slot=memory.slot, cards=cards))
    return list(dict.fromkeys(found))
