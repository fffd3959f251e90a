"""The text behind the Rules button, and the leaders as the lobby offers them."""

from typing import Any

from games.core import Label, Section
from games.scoundrels.content import SLOTS, Job, Trait
from games.scoundrels.voice.cardtext import effects, slot_rules, strategy_rules, timing
from games.scoundrels.voice.names import GameWords, commas, semicolons, trait_name


def rules(words: GameWords) -> list[Section]:
    content = words.content
    board, track = content.board, content.board.reputation
    slots = (words("rules-slot", slot=slot, rules=slot_rules(slot, words)) for slot in SLOTS)
    zones = (
        words("rules-zone", zone=words.name(zone), values=" ".join(map(str, zone.safes)))
        for zone in content.zones.values()
    )
    figures: dict[str, Any] = board.prices.model_dump(exclude={"source"}) | {
        "slots": "\n".join(slots),
        "zones": semicolons(zones, words),
        "lowest": track.lowest,
        "highest": track.highest,
        "track": commas(track.tech),
        "marks": sum(board.marks.supply),
    }
    parts = ("goal", "turn", "suspicion", "safes", "scoundrels", "options", "ours")
    return [words.section(f"rules-{part}", **figures) for part in parts] + _card_lists(words)


def leader(key: str, words: GameWords) -> Label:
    content = words.content
    cards = (words.name(content.strategies[card]) for card in content.strategies_of(key))
    return Label(words.name(content.leaders[key]), words("leader-cards", cards=words.join(cards)))


def job_rules(job: Job, words: GameWords) -> str:
    return " ".join(filter(None, (effects((job,), words), _tech(job.tech, words))))


def trait_rules(trait: Trait, words: GameWords) -> str:
    when = words("rules-timing", timing=timing(trait, words))
    return " ".join(filter(None, (when, effects((trait,), words), _tech(trait.tech, words))))


def _tech(icons: int, words: GameWords) -> str:
    return words("rules-tech", tech=icons) if icons else ""


def _card_lists(words: GameWords) -> list[Section]:
    content = words.content
    lists: dict[str, list[str]] = {}
    for job in content.jobs.values():
        line = words(
            "rules-card", name=words.name(job), rules=job_rules(job, words), source=job.source
        )
        lists.setdefault(f"rules-jobs-{job.colour}", []).append(line)
    for trait in content.traits.values():
        text = trait_rules(trait, words)
        line = words("rules-card", name=trait_name(trait, words), rules=text, source=trait.source)
        lists.setdefault(f"rules-traits-{trait.level}", []).append(line)
    lists["rules-strategies"] = [
        words(
            "rules-card",
            name=words.name(card),
            rules=strategy_rules(key, words),
            source=card.source,
        )
        for key, card in content.strategies.items()
    ]
    return [Section(words(title), lines, title) for title, lines in lists.items()]
