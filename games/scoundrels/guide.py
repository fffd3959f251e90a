"""Looking up the cards of 3000 Scoundrels, and looking back on a game."""

from collections.abc import Iterator, Sequence
from typing import get_args

from games.core import Card, Event, Guide, Source
from games.scoundrels import events
from games.scoundrels.content import SLOTS
from games.scoundrels.rules.scoring import ranking, score
from games.scoundrels.state import GameTable
from games.scoundrels.view import face_up
from games.scoundrels.voice.cardtext import scoundrel_rules, slot_rules, strategy_rules
from games.scoundrels.voice.manual import job_rules, trait_rules
from games.scoundrels.voice.names import GameWords, commas, safe_name, scoundrel_name, trait_name
from games.scoundrels.voice.table import secrets

_TOPICS = {
    "rules-turn": ("play", "use", "hire", "office", "bail"),
    "rules-suspicion": (
        "suspect", "warning", "showing", "first", "jail", "dilemma", "brainwash", "plant", "accuse",
        "recall", "burn", "peek", "read", "foresee", "shuffle", "switch", "replace", "testify",
        "foretell", "call", "flaunt", "judge", "lure", "decoy", "pardon",
    ),
    "rules-safes": (
        "scout", "number", "move-mark", "look", "mark", "erase", "steal", "mark-steal", "abandon",
        "spend-mark", "flip", "rebrand", "onto", "assay",
    ),
    "rules-scoundrels": (
        "again", "place", "rearrange", "order", "rob", "rob-half", "evict", "sell", "swap-jobs",
        "swap-traits", "swap-own-job", "hire-saloon", "hire-discard", "use-gang", "use-saloon",
        "use-rival", "hire-rival",
    ),
    "rules-goal": ("smear", "upstage"),
    "rules-options": ("strategy", "last-call"),
}  # fmt: skip


def _cards(words: GameWords) -> Iterator[Card]:
    content = words.content
    for key, job in content.jobs.items():
        text = words("card-job", rules=job_rules(job, words), holes=job.holes, colour=job.colour)
        yield Card(key, words.name(job), words("kind-job"), text, job.source)
    for key, trait in content.traits.items():
        rules = trait_rules(trait, words)
        text = words("card-trait", rules=rules, cost=trait.cost, level=trait.level)
        yield Card(key, trait_name(trait, words), words("kind-trait"), text, trait.source)
    for key, card in content.strategies.items():
        owner = words.name(content.leaders[card.leader])
        text = words("card-strategy", rules=strategy_rules(key, words), leader=owner)
        yield Card(key, words.name(card), words("kind-strategy"), text, card.source)
    for key, leader in content.leaders.items():
        cards = words.join(words.name(content.strategies[c]) for c in content.strategies_of(key))
        text = words("card-leader", cards=cards)
        yield Card(f"leader.{key}", words.name(leader), words("kind-leader"), text, leader.source)
    for key, zone in content.zones.items():
        text = words("card-zone", values=commas(zone.safes))
        yield Card(f"zone.{key}", words.name(zone), words("kind-zone"), text, zone.source)
    for slot in SLOTS:
        text = words("card-slot", rules=slot_rules(slot, words), slot=slot)
        name, source = words("card-slot.name", slot=slot), content.board.slots[slot].source
        yield Card(f"slot.{slot}", name, words("kind-slot"), text, source)


def _combine(trait: str, job: str, words: GameWords) -> Card | None:
    content = words.content
    if trait not in content.traits or job not in content.jobs:
        return None
    pair = job, trait
    rules, cost, tech = scoundrel_rules(pair, words), content.cost(*pair), content.tech(*pair)
    text = words("card-scoundrel", rules=rules, cost=cost, tech=tech)
    # It is no more the rulebook's than the less faithful of its halves.
    sources = content.jobs[job].source, content.traits[trait].source
    source = max(sources, key=get_args(Source).index)
    return Card(
        f"{trait}+{job}", scoundrel_name(pair, words), words("kind-scoundrel"), text, source
    )


def _tallies(told: Sequence[Event]) -> Iterator[tuple[int, str]]:
    for event in told:
        match event:
            case events.GotAway(seat):
                yield seat, "bluffs-unpunished"
            case events.Judged(owner, slot, card, accusers) if card != slot:
                yield owner, "bluffs-caught"
                yield from ((seat, "bluffs-called") for seat in accusers)
            case events.Stole(seat):
                yield seat, "safes-stolen"
            case events.Hired(seat) | events.HiredAway(seat):
                yield seat, "scoundrels-hired"


def _merits(table: GameTable) -> list[tuple[int, ...]]:
    order = ranking(table)
    return [(-order.index(seat),) for seat in table.seats]


def _bluffs(told: Sequence[Event], words: GameWords) -> list[str]:
    lines, day = [], 0
    values: dict[str, int] = {e.safe: e.value for e in told if isinstance(e, events.SawSafe)}
    lies: dict[str, list[events.Marked]] = {}
    seen: set[tuple[str, int]] = set()
    for event in told:
        match event:
            case events.DayBegan():
                day = event.day
            case events.GotAway(seat, slot, card):
                who = words.seat(seat)
                lines.append(words("recap-got-away", day=day, player=who, slot=slot, card=card))
            case events.Judged(seat, slot, card, accusers) if card != slot:
                names = {"player": words.seat(seat), "accusers": words.seats(accusers)}
                count = len(accusers)
                lines.append(
                    words("recap-caught", day=day, slot=slot, card=card, count=count, **names)
                )
            case events.SawSafe(key):
                seen.update((key, seat) for seat in event.audience or ())
            case events.Marked(seat, key, number) if (key, seat) in seen and number != values[key]:
                lies.setdefault(key, []).append(event)
                lines.append(_lie("recap-false-mark", event, day, values[key], seat, words))
            case events.Assayed(_, key):
                lies[key] = []
            case (
                events.Unmarked(_, key, number)
                | events.TurnedMark(_, key, number)
                | events.MovedMark(_, key, number)
            ):
                lies[key] = [lie for lie in lies.get(key, ()) if lie.number != number]
            case events.Stole(seat, key) if (key, seat) not in seen:
                lures = [lie for lie in lies.get(key, ()) if lie.number > values[key]]
                lines += [_lie("recap-lured", lie, day, values[key], seat, words) for lie in lures]
    return lines


def _lie(key: str, mark: events.Marked, day: int, value: int, seat: int, words: GameWords) -> str:
    names = {"player": words.seat(seat), "liar": words.seat(mark.seat)}
    safe = safe_name(mark.safe, words)
    return words(key, day=day, safe=safe, number=mark.number, value=value, **names)


def _scores(table: GameTable) -> list[int]:
    return [score(table, seat).total for seat in table.seats]


GUIDE = Guide(
    cards=_cards,
    topics={kind: topic for topic, kinds in _TOPICS.items() for kind in kinds},
    ours={"rules-ours"},
    bluffs=_bluffs,
    scores=_scores,
    merits=_merits,
    tallies=_tallies,
    face_up=face_up,
    secrets=secrets,
    combine=_combine,
)
