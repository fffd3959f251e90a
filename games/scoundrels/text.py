"""The public table and a player's hand, in words."""

from games.core import Section
from games.scoundrels.cardtext import (
    GameWords,
    commas,
    offer_line,
    safe_name,
    scoundrel_name,
    scoundrel_rules,
    semicolons,
    strategy_rules,
    timing,
)
from games.scoundrels.content import TURNS_A_DAY, ZERO
from games.scoundrels.terms import zone_of
from games.scoundrels.view import Ending, PlayView, View


def table(view: View, words: GameWords) -> list[Section]:
    if view.ending:
        return _ending(view, view.ending, words)
    sections = [
        Section(words("title-day", day=view.day, days=view.days), [_status(view, words)]),
        Section(words("title-safes"), [_zone(view, zone, words) for zone in words.content.zones]),
        Section(words("title-saloon"), _saloon(view, words)),
    ]
    for seat, player in enumerate(view.players):
        leader = words.name(words.content.leaders[player.leader])
        sections.append(Section(leader, _board(view, seat, words)))
    return sections


def hand(view: View, words: GameWords) -> list[Section]:
    sections = [
        Section(words("title-your-cards"), _own_cards(view, words)),
        Section(words("title-your-gang"), _own_gang(view, words)),
        Section(words("title-safes-seen"), _safes_seen(view, words)),
        Section(words("title-cards-seen"), _cards_seen(view, words)),
    ]
    return [section for section in sections if section.lines]


def mark_numbers(view: View, key: str) -> str:
    return commas(number for _, number in view.safes[key].marks)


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


def _status(view: View, words: GameWords) -> str:
    number = len(view.players[view.active].played) + (view.phase == "start")
    return words(
        f"status-{view.phase}",
        player=words.seat(view.active),
        turn=number,
        turns=TURNS_A_DAY,
        limit=view.day,
    )


def _marked(view: View, key: str, name: str, words: GameWords) -> str:
    marks, count = mark_numbers(view, key), len(view.safes[key].marks)
    return words("safe-marked", safe=name, marks=marks, count=count) if marks else name


def _zone(view: View, zone: str, words: GameWords) -> str:
    entry = words.content.zones[zone]
    there = [key for key in view.held(None) if zone_of(key) == zone]
    return words(
        "table-zone",
        zone=words.name(entry),
        values=" ".join(map(str, entry.safes)),
        safes=commas(_marked(view, key, key[-1].upper(), words) for key in there) or words("empty"),
    )


def _saloon(view: View, words: GameWords) -> list[str]:
    lines = [offer_line(card, words) for card in view.saloon] or [words("saloon-empty")]
    if view.discards:
        lines.append(words("table-discard", name=scoundrel_name(view.discards[0], words)))
    return lines


def _board(view: View, seat: int, words: GameWords) -> list[str]:
    player, content = view.players[seat], words.content
    lines = [
        words(
            "table-player",
            player=words.seat(seat),
            money=player.money,
            reputation=player.reputation,
            tech=content.board.reputation.worth(player.reputation),
            free=player.free,
            jailed=player.jailed,
        )
    ]
    parts = {
        "played": [_claim(play, words) for play in player.played],
        "shown": [
            memory.cards
            for memory in player.memories
            if memory.kind == "play" and memory.day == view.day - 1 and memory.cards
        ],
        "stolen": [_marked(view, key, safe_name(key, words), words) for key in view.held(seat)],
        "scouted": [
            safe_name(key, words)
            for key, safe in view.safes.items()
            if any(owner == seat for owner, _ in safe.marks)
        ],
        "gang": [
            words(
                "table-scoundrel",
                name=scoundrel_name(card, words),
                timing=timing(content.traits[card.trait], words),
            )
            for card in player.scoundrels()
        ],
    }
    lines += [words(f"table-{key}", items=commas(items)) for key, items in parts.items() if items]
    if player.strategy:
        lines.append(_strategy(player.strategy, words))
    return lines


def _strategy(key: str, words: GameWords) -> str:
    name = words.name(words.content.strategies[key])
    return words("table-strategy", name=name, rules=strategy_rules(key, words))


def _claim(play: PlayView, words: GameWords) -> str:
    if play.slot == ZERO:
        return words("claim-zero")
    claim = words("claim-shown", slot=play.slot, card=play.card) if play.card else play.slot
    if play.henchmen:
        return words("claim-suspected", claim=claim, players=words.seats(play.henchmen))
    return claim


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
    return lines + ([_strategy(view.me.strategy, words)] if view.me.strategy else [])


def _safes_seen(view: View, words: GameWords) -> list[str]:
    lines = []
    for key, safe in view.safes.items():
        if safe.value is not None and (not view.ending or safe.holder == view.seat):
            place = {None: "town", view.seat: "yours"}.get(safe.holder, "stolen")
            lines.append(
                words(
                    "hand-safe",
                    safe=_marked(view, key, safe_name(key, words), words),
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


def _ending(view: View, ending: Ending, words: GameWords) -> list[Section]:
    def opened(keys: list[str]) -> str:
        return commas(
            words(
                "end-safe",
                safe=_marked(view, key, safe_name(key, words), words),
                value=view.safes[key].value or 0,
            )
            for key in keys
        )

    scores, safes = [], []
    for seat in ending.ranking:
        score = ending.scores[seat]
        scores.append(
            words(
                "end-score",
                player=words.seat(seat),
                total=score.total,
                safes=score.safes,
                marks=score.marks,
                reputation=score.reputation,
                icons=score.icons,
                money=view.players[seat].money,
            )
        )
        if held := view.held(seat):
            safes.append(words("end-held", player=words.seat(seat), safes=opened(held)))
    first, second = (ending.scores[seat].total for seat in ending.ranking[:2])
    if first == second:
        scores.append(words("end-tie"))
    left = [key for key, safe in view.safes.items() if safe.holder is None]
    safes.append(words("end-left", safes=opened(left)))
    return [Section(words("title-scores"), scores), Section(words("title-opened"), safes)]
