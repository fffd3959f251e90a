"""Each event as one line of the story."""

from games.core import Event
from games.scoundrels import events
from games.scoundrels.content import ZERO
from games.scoundrels.terms import HAND, TOP, other_side
from games.scoundrels.voice.names import (
    GameWords,
    commas,
    safe_name,
    scoundrel_name,
)


def story(event: Event, words: GameWords) -> str:
    for teller in (_course, _safes, _cards, _henchmen, _gangs):
        if line := teller(event, words):
            return line
    raise TypeError(f"no story for {type(event).__name__}")


def _course(event: Event, words: GameWords) -> str | None:
    seat = words.seat
    match event:
        case events.DayBegan(day, days, first):
            return words("story-day", day=day, days=days, player=seat(first))
        case events.StrategiesChosen(cards):
            picks = (
                words(
                    "story-pick", player=seat(who), card=words.name(words.content.strategies[key])
                )
                for who, key in enumerate(cards)
            )
            return words("story-strategies", picks=words.join(picks))
        case events.Gained(who, amount):
            return words("story-gained", player=seat(who), amount=amount)
        case events.Robbed(who, victim, amount):
            return words("story-robbed", player=seat(who), victim=seat(victim), amount=amount)
        case events.ReputationChanged(who, change, now):
            key = "story-rises" if change > 0 else "story-falls" if change else "story-stays"
            return words(key, player=seat(who), now=now)
        case events.SoldInformation(who, amount):
            return words("story-sold", player=seat(who), amount=amount)
        case events.Bribed(who, amount):
            return words("story-bribed", player=seat(who), amount=amount)
        case events.DayEnded(day, suspected):
            return words("story-dusk", day=day, count=suspected)
        case events.Won(who, tech):
            return words("story-won", player=seat(who), tech=tech)
    return None


def _safes(event: Event, words: GameWords) -> str | None:
    seat = words.seat
    match event:
        case events.Looked(who, keys):
            safes = words.join(safe_name(key, words) for key in keys)
            return words("story-looked", player=seat(who), safes=safes, count=len(keys))
        case events.SawSafe(key, value):
            return words("story-saw-safe", safe=safe_name(key, words), value=value)
        case events.Marked(who, key, number, scouted):
            line = "story-scouted" if scouted else "story-marked"
            return words(line, player=seat(who), safe=safe_name(key, words), number=number)
        case events.Unmarked(who, key, number):
            safe = safe_name(key, words)
            return words("story-unmarked", player=seat(who), safe=safe, number=number)
        case events.TurnedMark(who, key, number):
            sides = {"number": number, "other": other_side(number)}
            return words("story-flipped", player=seat(who), safe=safe_name(key, words), **sides)
        case events.MovedMark(who, key, number, onto):
            names = {"safe": safe_name(key, words), "onto": safe_name(onto, words)}
            return words("story-rebranded", player=seat(who), number=number, **names)
        case events.Assayed(who, key, value):
            return words("story-assayed", player=seat(who), safe=safe_name(key, words), value=value)
        case events.Stole(who, key):
            return words("story-stole", player=seat(who), safe=safe_name(key, words))
        case events.Abandoned(who, key, unused):
            line = "story-set-aside" if unused else "story-abandoned"
            return words(line, player=seat(who), safe=safe_name(key, words))
    return None


def _cards(event: Event, words: GameWords) -> str | None:
    seat = words.seat
    match event:
        case events.Drew(cards):
            return words("story-drew", cards=commas(cards))
        case events.Played(who, slot):
            return words(
                "story-zero" if slot == ZERO else "story-played", player=seat(who), slot=slot
            )
        case events.Peeked(who, owner, place):
            line = f"story-peeked-{place if place in (HAND, TOP) else 'slot'}"
            return words(line, slot=place, **_meddling(who, owner, words))
        case events.SawCards(owner, place, cards):
            line = f"story-saw-{place if place in (HAND, TOP) else 'slot'}"
            return words(line, slot=place, cards=commas(cards), owner=words.seat(owner))
        case events.Shuffled(who, owner):
            return words("story-shuffled", **_meddling(who, owner, words))
        case events.Gambled(who, card, won):
            return words("story-gambled", player=seat(who), card=card, amount=won)
        case events.DrewExtra(who, count):
            return words("story-drew-extra", player=seat(who), count=count)
        case events.Switched(who, slot):
            return words("story-switched", player=seat(who), slot=slot)
        case events.GotAway(_, slot, card):
            return words("story-got-away", slot=slot, card=card)
        case events.ShowedHand(who, cards):
            return words("story-showed-hand", player=seat(who), cards=commas(cards))
        case events.Foretold(who, owner, slot, card, right):
            names = {"player": seat(who), "owner": seat(owner)}
            return words("story-foretold", slot=slot, card=card, right=right, **names)
        case events.Testified(who, slot, card):
            return words("story-testified", player=seat(who), slot=slot, card=card)
    return None


def _meddling(who: int, owner: int, words: GameWords) -> dict[str, str | bool]:
    return {"player": words.seat(who), "own": who == owner, "owner": words.seat(owner)}


def _henchmen(event: Event, words: GameWords) -> str | None:
    seat = words.seat
    match event:
        case events.Suspected(who, owner, slot):
            return words("story-suspected", player=seat(who), slot=slot, owner=words.seat(owner))
        case events.Jailed(owner):
            return words("story-jailed", owner=words.seat(owner))
        case events.Freed(who, owners, paid):
            return words(
                "story-freed-own" if set(owners) == {who} else "story-freed",
                player=seat(who),
                count=len(owners),
                owners=words.seats(sorted(set(owners))),
                paid=paid,
            )
        case events.Planted(who, henchman, owner, slot):
            names = {"player": seat(who), "henchman": seat(henchman), "owner": words.seat(owner)}
            return words(
                "story-planted-own" if who == henchman else "story-planted", slot=slot, **names
            )
        case events.Recalled(who, owner, slot):
            return words("story-recalled", player=seat(who), slot=slot, owner=words.seat(owner))
        case events.Lured(who, slot, onto):
            return words("story-lured", player=seat(who), slot=slot, onto=onto)
        case events.Burned(_, owner, slot, victims):
            return words(
                "story-burned",
                owner=words.seat(owner),
                slot=slot,
                victims=words.seats(victims),
                count=len(victims),
            )
        case events.Judged(owner, slot, card, accusers, changes):
            moves = commas(
                words("story-change", player=seat(s), change=f"{n:+}") for s, n in changes
            )
            return words(
                "story-true" if card == slot else "story-bluff",
                owner=words.seat(owner),
                slot=slot,
                card=card,
                accusers=words.seats(accusers),
                count=len(accusers),
                changes=moves or words("story-no-change"),
            )
    return None


def _gangs(event: Event, words: GameWords) -> str | None:
    seat = words.seat
    match event:
        case events.Used(who, card, trait, paid, gained):
            if trait:
                name = scoundrel_name((card, trait), words)
                return words("story-used", player=seat(who), paid=paid, gained=gained, name=name)
            title = words.name(words.content.strategies[card])
            return words("story-strategy", player=seat(who), name=title, paid=paid, gained=gained)
        case events.Hired(who, job, trait, cost):
            return words(
                "story-hired", player=seat(who), cost=cost, name=scoundrel_name((job, trait), words)
            )
        case events.HiredAway(who, owner, job, trait, cost):
            name, parties = scoundrel_name((job, trait), words), _meddling(who, owner, words)
            return words("story-hired-away", name=name, cost=cost, **parties)
        case events.Discarded(job, trait):
            return words("story-discarded", name=scoundrel_name((job, trait), words))
        case events.Swapped(who, first, second):
            names = words.join(scoundrel_name(card, words) for card in (first, second))
            return words("story-swapped", player=seat(who), names=names)
        case events.VisitedSheriff(who, gone, forced):
            if gone is None:
                return words("story-sheriff-alone", player=seat(who))
            line = "story-sheriff-forced" if forced else "story-sheriff"
            return words(line, player=seat(who), name=scoundrel_name(gone, words))
    return None
