"""The public table, in words."""

from games.core import Section
from games.scoundrels.content import TURNS_A_DAY, ZERO
from games.scoundrels.terms import zone_of
from games.scoundrels.view import Ending, PlayView, View
from games.scoundrels.voice.cardtext import offer_line, strategy_rules, timing
from games.scoundrels.voice.names import (
    GameWords,
    commas,
    mark_numbers,
    safe_name,
    scoundrel_name,
)


def table(view: View, words: GameWords) -> list[Section]:
    if view.ending:
        return _ending(view, view.ending, words)
    sections = [
        Section(words("title-table"), [_status(view, words), *_active(view, words)]),
        Section(words("title-safes"), [_zone(view, zone, words) for zone in words.content.zones]),
        Section(words("title-saloon"), _saloon(view, words)),
    ]
    for seat, player in enumerate(view.players):
        leader = words.name(words.content.leaders[player.leader])
        sections.append(Section(leader, _board(view, seat, words)))
    return sections


def summary(view: View, words: GameWords) -> list[str]:
    if view.ending is None:
        return [_status(view, words)]
    scores = [(seat, view.ending.scores[seat].total) for seat in view.ending.ranking]
    lines = [words("end-total", player=words.seat(seat), total=total) for seat, total in scores]
    return lines + ([words("end-tie")] if scores[0][1] == scores[1][1] else [])


def secrets(view: View, words: GameWords) -> list[Section]:
    """From a view with everything face up."""
    cards = [
        words(
            "secret-cards",
            player=words.seat(seat),
            hand=commas(hand) or words("empty"),
            played=commas(_claim(play, words) for play in player.played) or words("empty"),
        )
        for seat, (player, hand) in enumerate(zip(view.players, view.hands, strict=True))
    ]
    safes = [
        commas(
            words("end-safe", safe=safe_name(key, words), value=safe.value or 0)
            for key, safe in view.safes.items()
            if zone_of(key) == zone
        )
        for zone in words.content.zones
    ]
    return [Section(words("title-cards"), cards), Section(words("title-opened"), safes)]


def _status(view: View, words: GameWords) -> str:
    number = len(view.players[view.active].played) + (view.phase == "start")
    return words(
        f"status-{view.phase}",
        day=view.day,
        days=view.days,
        turn=number,
        turns=TURNS_A_DAY,
        limit=view.day,
    )


def _active(view: View, words: GameWords) -> list[str]:
    playing = view.phase in ("start", "played")
    return [words("status-active", player=words.seat(view.active))] if playing else []


def marked_safe(view: View, key: str, name: str, words: GameWords) -> str:
    marks, count = mark_numbers(view, key), len(view.safes[key].marks)
    return words("safe-marked", safe=name, marks=marks, count=count) if marks else name


def _zone(view: View, zone: str, words: GameWords) -> str:
    entry = words.content.zones[zone]
    there = [key for key in view.held(None) if zone_of(key) == zone]
    return words(
        "table-zone",
        zone=words.name(entry),
        values=" ".join(map(str, entry.safes)),
        safes=commas(marked_safe(view, key, key[-1].upper(), words) for key in there)
        or words("empty"),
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
        "shown": [_claim(play, words) for play in view.played_yesterday(seat)],
        "stolen": [marked_safe(view, key, safe_name(key, words), words) for key in view.held(seat)],
        "scouted": [
            words("table-mark", safe=safe_name(key, words), number=number)
            for key, safe in view.safes.items()
            for owner, number in safe.marks
            if owner == seat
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
        lines.append(strategy_line(player.strategy, words))
    return lines


def strategy_line(key: str, words: GameWords) -> str:
    name = words.name(words.content.strategies[key])
    return words("table-strategy", name=name, rules=strategy_rules(key, words))


def _claim(play: PlayView, words: GameWords) -> str:
    if play.slot == ZERO:
        return words("claim-zero")
    claim = words("claim-shown", slot=play.slot, card=play.card) if play.card else play.slot
    if play.henchmen:
        return words("claim-suspected", claim=claim, players=words.seats(play.henchmen))
    return claim


def _ending(view: View, ending: Ending, words: GameWords) -> list[Section]:
    def opened(keys: list[str]) -> str:
        return commas(
            words(
                "end-safe",
                safe=marked_safe(view, key, safe_name(key, words), words),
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
