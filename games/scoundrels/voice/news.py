"""What a player, or the thread, is told of the events since last time: few lines, and short."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from games.core import Event, News, Rank
from games.scoundrels import events
from games.scoundrels.content import ZERO
from games.scoundrels.terms import TOP, other_side, spot
from games.scoundrels.view import View
from games.scoundrels.voice.names import GameWords, commas, safe_name, scoundrel_name
from games.scoundrels.voice.story import story


@dataclass(slots=True)
class _Turn:
    """What one player did in a row, which makes one line."""

    seat: int
    deeds: list[str] = field(default_factory=list)


def news(view: View, told: Sequence[Event], words: GameWords) -> list[News]:
    items: list[News | _Turn] = []
    turn: _Turn | None = None
    plays = [at for at, event in enumerate(told) if isinstance(event, events.Played)]
    latest_play = plays[-1] if plays else -1
    asked = view.open_claims() if view.seat is not None else []
    dusks = [at for at, event in enumerate(told) if isinstance(event, events.DayEnded)]
    dusk, today, last_dusk = False, 0, max(dusks, default=-1)
    for at, event in enumerate(told):
        if isinstance(event, events.DayEnded | events.DayBegan):
            dusk, today, turn = isinstance(event, events.DayEnded), at + 1, None
            items += _verdicts(view, told[at + 1 :], words) if dusk else ()
        elif isinstance(event, events.Suspected):
            # Once the day has ended, its verdict says the same and more.
            items += _suspicion(view, event, told[today:], words) if at > last_dusk else ()
        elif isinstance(event, events.Judged):
            items += () if dusk else _verdicts(view, [event], words)
        elif line := _personal(view, event, told[:at], at > latest_play, words):
            items.append(line)
        elif (done := _deed(event, words)) and done[0] != view.seat:
            if turn is None or turn.seat != done[0] or isinstance(event, events.Played):
                items.append(turn := _Turn(done[0]))
            # A claim that the reader may suspect is told by its own question.
            if not (isinstance(event, events.Played) and spot(event.seat, event.slot) in asked):
                turn.deeds.append(done[1])
    return [
        item if isinstance(item, News) else _line(item, words)
        for item in items
        if isinstance(item, News) or item.deeds
    ]


def _line(turn: _Turn, words: GameWords) -> News:
    deeds = commas(dict.fromkeys(turn.deeds))
    return News(Rank.TURN, words("news-turn", player=words.seat(turn.seat), deeds=deeds))


def _suspicion(
    view: View, event: events.Suspected, day: Sequence[Event], words: GameWords
) -> list[News]:
    """All the day's suspicions of one card make one line, for its owner and for the thread."""
    alike = [
        other
        for other in day
        if isinstance(other, events.Suspected)
        and (other.owner, other.slot) == (event.owner, event.slot)
    ]
    if event is not alike[0] or view.seat not in (None, event.owner):
        return []
    seats = list(dict.fromkeys(other.seat for other in alike))
    players, slot = words.seats(seats), event.slot
    if view.seat is not None:
        line = words("news-suspected", player=players, slot=slot, count=len(seats))
        return [News(Rank.TO_YOU, line)]
    together = words("news-all-suspect", players=players, slot=slot, owner=words.seat(event.owner))
    return [News(Rank.TURN, together if len(seats) > 1 else story(event, words))]


def _deed(event: Event, words: GameWords) -> tuple[int, str] | None:
    """Who did it, and a few words for it. Money and looks are left to the picture and History."""
    match event:
        case events.Played(seat, slot):
            return seat, words("deed-zero" if slot == ZERO else "deed-claim", slot=slot)
        case events.Stole(seat, key):
            return seat, words("deed-steal", safe=safe_name(key, words))
        case events.Abandoned(seat, key):
            return seat, words("deed-abandon", safe=safe_name(key, words))
        case events.Marked(seat, key, number):
            return seat, words("deed-mark", safe=safe_name(key, words), number=number)
        case events.TurnedMark(seat, key, number):
            return seat, words("deed-flip", safe=safe_name(key, words), other=other_side(number))
        case events.MovedMark(seat, _, number, onto):
            return seat, words("deed-rebrand", onto=safe_name(onto, words), number=number)
        case events.Assayed(seat, key, value):
            return seat, words("deed-assay", safe=safe_name(key, words), value=value)
        case events.ShowedHand(seat, cards):
            return seat, words("deed-show-hand", cards=" ".join(cards))
        case events.Foretold(seat, owner, slot, card):
            return seat, words("deed-foretell", owner=words.seat(owner), slot=slot, card=card)
        case events.Lured(seat, slot, onto):
            return seat, words("deed-lure", slot=slot, onto=onto)
        case events.Hired(seat, job, trait) | events.HiredAway(seat, _, job, trait):
            return seat, words("deed-hire", name=scoundrel_name((job, trait), words))
        case events.Robbed(seat, victim, amount):
            return seat, words("deed-rob", victim=words.seat(victim), amount=amount)
        case events.Bribed(seat):
            return seat, words("deed-bribe")
        case events.Switched(seat, slot):
            return seat, words("deed-switch", slot=slot)
        case events.Testified(seat, slot, card):
            return seat, words("deed-testify", slot=slot, card=card)
        case events.Swapped(seat, first):
            return seat, words("deed-swap", name=scoundrel_name(first, words))
    return None


def _personal(
    view: View, event: Event, before: Sequence[Event], fresh: bool, words: GameWords
) -> News | None:
    """A line of its own, if the event is the reader's business. `fresh` is for the latest turn."""
    me = view.seat
    if me is None:
        alone = isinstance(event, events.Planted | events.Burned | events.Jailed)
        return News(Rank.TURN, story(event, words)) if alone else None
    match event:
        case events.SawSafe(key) if _is_named(key, before):
            return News(Rank.OUTCOME, story(event, words))
        case events.SawCards(_, place) if place != TOP:  # The next question says the top card.
            return News(Rank.OUTCOME, story(event, words))
        case events.Gambled(seat) | events.Foretold(seat) | events.Assayed(seat) if (
            seat == me and fresh
        ):
            return News(Rank.OUTCOME, story(event, words))
        case events.Robbed(seat, victim, amount) if seat == me and fresh:
            return News(Rank.OUTCOME, words("news-rob", victim=words.seat(victim), amount=amount))
        case events.Gained(seat, amount) | events.SoldInformation(seat, amount) if seat == me:
            return News(Rank.OUTCOME, words("news-gain", amount=amount)) if fresh else None
        case events.Used(seat, card, trait, _, gained) if seat == me and gained:
            content = words.content
            name = words.name(content.jobs[card] if trait else content.strategies[card])
            line = words("news-earned", name=name, amount=gained)
            return News(Rank.OUTCOME, line) if fresh else None
        case events.VisitedSheriff(seat, _, True) if seat == me and fresh:
            return News(Rank.OUTCOME, words("news-no-hire"))
        case events.Robbed(seat, victim, amount) if victim == me:
            return News(Rank.TO_YOU, words("news-robbed", player=words.seat(seat), amount=amount))
        case events.Jailed(owner) if owner == me:
            return News(Rank.TO_YOU, words("news-jailed"))
        case events.ReputationChanged(seat, change) if seat == me and change:
            return News(Rank.TO_YOU, words("news-reputation", change=f"{change:+}"))
    return News(Rank.TO_YOU, story(event, words)) if _touches(view, event) else None


def _is_named(key: str, before: Sequence[Event]) -> bool:
    """False for a safe that is being scouted, whose value the next question gives."""
    for event in reversed(before):
        match event:
            case events.Looked(_, keys):
                return key in keys
            case events.Stole(_, safe) | events.Marked(_, safe):
                return key == safe
            case events.MovedMark(onto=safe):
                return key == safe
            case events.Played():
                break
    return False


def _touches(view: View, event: Event) -> bool:
    """Whether another player has meddled with the reader's cards, henchmen or gang."""
    me = view.seat
    match event:
        case events.Peeked(seat, owner) | events.Shuffled(seat, owner):
            return owner == me != seat
        case events.Recalled(seat, owner) | events.Foretold(seat, owner):
            return owner == me != seat
        case events.HiredAway(seat, owner):
            return owner == me != seat
        case events.Planted(seat, henchman, owner):
            return me in (henchman, owner) and seat != me
        case events.Burned(seat, owner, _, victims):
            return me in (owner, *victims) and seat != me
        case events.Freed(seat, owners):
            return me in owners and seat != me
        case events.Unmarked(seat, key) | events.TurnedMark(seat, key):
            return view.safes[key].holder == me != seat
        case events.Swapped(seat, _, second):
            return second in view.me.gang and seat != me
    return False


def _verdicts(view: View, after: Sequence[Event], words: GameWords) -> list[News]:
    """One day's end: the reader's own cards and suspicions first, then the rest in two lines."""
    me, lines = view.seat, []
    groups: dict[str, list[str]] = {}
    for event in after:
        match event:
            case events.DayBegan():
                break
            case events.GotAway(_, slot):
                groups.setdefault("news-got-away", []).append(slot)
            case events.Judged(owner, slot, card):
                verdict = "true" if card == slot else "bluff"
                if owner == me:
                    groups.setdefault(f"news-own-{verdict}", []).append(slot)
                else:
                    whose = words("whose-card", owner=words.seat(owner), slot=slot)
                    key = "news-called" if me in event.accusers else "news-shown"
                    groups.setdefault(f"{key}-{verdict}", []).append(whose)
    for key, cards in groups.items():
        rank = Rank.TURN if me is not None and key.startswith("news-shown") else Rank.OUTCOME
        lines.append(News(rank, words(key, cards=words.join(cards), count=len(cards))))
    return lines
