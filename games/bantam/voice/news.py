"""The few lines of the story that someone needs: their own outcome, and a line for each turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from games.bantam import events
from games.bantam.formulas import queries
from games.bantam.terms.rolls import Who
from games.bantam.view import BantamView
from games.bantam.voice import names, story
from games.bantam.voice.names import BantamWords
from games.core import Event, News, Rank
from games.core.events import TookBack

_MOST_OWN, _MOST_TO_YOU = 3, 2
# How much each `what` matters. One that is not here counts 3, and 0 is never news.
_WEIGHTS = {
    what: weight
    for weight, whats in {
        9: "task burned-down jailed fainted master mission bounty faced-down",
        8: "claimed hurt passed",
        7: "beaten escaped outrun truce stalemate both-down famed shamed plundered built lit",
        5: "attack ambush brawl chest loot bought sold stole hired hit wounded weather event swept",
        2: "missed blocked covered stepped pursued pushed slept yielded healed",
        1: "moved released entered left reflected studied dropped returned stored took used hung",
        0: "browsed searched saw renewed truce-offered rolled-die poster-down",
    }.items()
    for what in whats.split()
}
_FAMOUS = ("task", "mission")
"""Their lines need no second one for the notoriety."""
_ECHO = 1
"""At this weight an event only repeats what its player tapped."""


@dataclass(slots=True)
class _Turn:
    """A run of events in one player's day, or with no seat, in the night."""

    seat: int | None
    told: list[Event] = field(default_factory=list)


def news(view: BantamView, happened: Sequence[Event], words: BantamWords) -> list[News]:
    turns, found = _turns([it for it in happened if not _is_a_notice(it)]), []
    for turn in turns:
        if view.seat is None:
            most = 2 if turn is turns[-1] else 1
            if isinstance(dawn := turn.told[0], events.Dawned):
                found.append(News(Rank.TURN, words("story-dawn", day=dawn.day)))
            found += [
                News(Rank.TURN, line) for line in _lines(turn.told, most, 0, view.seat, words)
            ]
            continue
        mine = [event for event in turn.told if view.seat in _cast(event)]
        if mine and turn is turns[0] and turn.seat is not None:
            found += [
                News(Rank.OUTCOME, it)
                for it in _lines(turn.told, _MOST_OWN, _ECHO, view.seat, words)
            ]
        elif mine:
            found += [
                News(Rank.TO_YOU, it) for it in _lines(mine, _MOST_TO_YOU, 0, view.seat, words)
            ]
        else:
            floor = 0 if turn.seat is not None else _WEIGHTS["weather"]
            found += [
                News(Rank.TURN, line) for line in _lines(turn.told, 1, floor, view.seat, words)
            ]
    return found + _notices(view, happened, words) + _calendar(view, happened, words)


def _is_a_notice(event: Event) -> bool:
    """A prize that is announced to all, in nobody's turn."""
    what = getattr(event, "what", "")
    return isinstance(event, events.MissionPosted) or what in ("appeared", "wanted")


def _notices(view: BantamView, happened: Sequence[Event], words: BantamWords) -> list[News]:
    """Those whose prize is still to be had."""
    board, lines = view.board, []
    for event in () if view.ending or board.fight else happened:
        match event:
            case events.MissionPosted(key) if key in board.missions:
                lines.append(_line(event, view.seat, words))
            case events.Went(_, "appeared", haunt) if haunt in board.foes:
                lines.append(_line(event, view.seat, words))
            case events.Noted(seat, "wanted") if seat == board.wanted:
                lines.append(_line(event, view.seat, words))
    return [News(Rank.TURN, line) for line in dict.fromkeys(lines)]


def _calendar(view: BantamView, happened: Sequence[Event], words: BantamWords) -> list[News]:
    """The picture shows all else that a dawn brings."""
    last = view.board.day == queries.last_day(view.board, words.content) and not view.ending
    dawned = any(isinstance(event, events.Dawned) for event in happened)
    return [News(Rank.TO_YOU, words("calendar-last"))] * (last and dawned)


def _cast(event: Event) -> tuple[Who, ...]:
    """Whom it concerns, the one who acts first."""
    match event:
        case events.Clashed(fighters=pair):
            return pair
        case events.FightBegan(_, one, other) | events.FightEnded(_, one, other):
            return one, other
        case events.Struck(one, _, other) | events.Looted(one, _, other):
            return one, other
        case events.Targeted(one, _, other):
            return one, other
        case events.Went(who=who) | events.Tested(who=who):
            return (who,)
    seat = getattr(event, "seat", None)
    return () if seat is None else (seat,)


def _is_of_the_night(event: Event) -> bool:
    if isinstance(event, events.Tested):
        return event.roll.purpose == "weather"
    nightly = ("weather", "keepsake", "slept", "yielded", "spread", "burned-down", "burned-out")
    return getattr(event, "what", "") in nightly


def _turns(happened: Sequence[Event]) -> list[_Turn]:
    turns: list[_Turn] = []
    fighting: set[Who] = set()
    for event in happened:
        cast = _cast(event)
        seats = [who for who in cast if isinstance(who, int)]
        if isinstance(event, events.Dawned):
            fighting.clear()
            turns.append(_Turn(None))
        elif _is_of_the_night(event):
            if not turns or turns[-1].seat is not None:
                turns.append(_Turn(None))
        elif seats and not (turns and (turns[-1].seat in seats or seats[0] in fighting)):
            turns.append(_Turn(seats[0]))
        if len(seats) > 1:
            fighting = set(seats)
        elif getattr(event, "what", "") in ("moved", "released"):
            if seats[0] in fighting and turns[-1].seat != seats[0]:
                turns.append(_Turn(seats[0]))
            fighting.clear()
        if not turns:
            turns.append(_Turn(None))
        turns[-1].told.append(event)
    return turns


def _weight(event: Event, told: Sequence[Event], reader: int | None) -> int:
    match event:
        case events.Dawned() | events.EventDrawn() | events.Stocked() | events.Won() | TookBack():
            return 0
        case events.Noted(what="famed") if any(getattr(it, "what", "") in _FAMOUS for it in told):
            return 0
        case events.Noted(seat, "shamed") if seat == reader:
            return 9
        case events.Tested(roll=roll) if roll.purpose == "weather" or not roll.dice:
            return 0
        case events.Tested(roll=roll) if roll.purpose == "holdup":
            robbed = [it.victim for it in told if isinstance(it, events.Targeted)]
            return 8 * (reader not in robbed)
        case events.Targeted(what="note", victim=victim):
            return 9 * (victim == reader)
        case events.Noted(what="fainted") if any(isinstance(it, events.FightEnded) for it in told):
            return 6  # The end of the fight says why.
        case events.Worked():
            return 4
        case events.Clashed(cancelled=cancelled):
            return 4 * any(cancelled)
        case events.Looted():
            return 8
        case events.FightBegan() if any(isinstance(it, events.FightEnded) for it in told):
            return 1
        case events.FightBegan(attacker=attacker) if attacker == reader:
            return 0
        case events.Struck(left=0):
            return 0  # The end of the fight says as much.
    return _WEIGHTS.get(getattr(event, "what", ""), 3)


def _lines(
    told: Sequence[Event], most: int, floor: int, reader: int | None, words: BantamWords
) -> Iterator[str]:
    """For the weightiest events, and of equals the latest, in the order that they happened."""
    rolls = [event for event in told if isinstance(event, events.Worked)]
    kept = [it for it in told if not isinstance(it, events.Worked) or it is rolls[-1]]
    weights = [_weight(event, told, reader) for event in kept]
    for index, event in enumerate(kept):
        match event:
            case events.Noted(seat, "famed") if seat != reader and index and weights[index - 1]:
                # What earned a rival's point says more than the point.
                weights[index - 1], weights[index] = max(weights[index - 1 : index + 1]), 0
            case events.Noted(seat, "shamed") if seat == reader:
                most += 1
    ranked = [(weight, index) for index, weight in enumerate(weights) if weight > floor]
    best = sorted(ranked, reverse=True)[:most]
    for event in (kept[index] for index in sorted(index for _, index in best)):
        if isinstance(event, events.Worked):
            found = names.things([goods for roll in rolls for goods in roll.found], words)
            say = _voice(event, reader, words)
            yield say("news-worked", player=words.seat(event.seat), things=found)
        else:
            yield _line(event, reader, words)


def _voice(event: Event, reader: int | None, words: BantamWords) -> story.Say:
    cast = _cast(event)
    if reader not in cast:
        return words
    return story.addressed(words, "you-" if reader == cast[0] else "at-you-")


def _line(event: Event, reader: int | None, words: BantamWords) -> str:
    return story.brief(event, reader, words, _voice(event, reader, words))
