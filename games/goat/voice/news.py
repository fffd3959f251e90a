"""What a seat, or the thread, should know of the latest offers: a line for each."""

from collections.abc import Sequence
from itertools import pairwise

from games.core import Event, News, Rank
from games.goat import events
from games.goat.view import GoatView
from games.goat.voice.names import GoatWords, card_name, part_in_offer, the_card, tokens
from games.goat.voice.story import story

_Deed = tuple[str, tuple[int, ...]]
"""What a character did in the Saloon, in a few words, and the seats that it concerns."""


def news(view: GoatView, told: Sequence[Event], words: GoatWords) -> list[News]:
    me, found = view.seat, list[News]()
    deeds: list[_Deed] = []
    for event, following in pairwise([*told, None]):
        match event:
            case events.Answered() | events.Forced():
                found.append(_verdict(me, event, _takings(following, words), words))
            case events.Swindled(seat, victims) if me in victims:
                line = words("news-swindled", player=words.seat(seat), money=victims.count(me))
                found.append(News(Rank.TO_YOU, line))
            case events.Robbed(seat) | events.Swindled(seat) if seat != me:
                found.append(News(Rank.TURN, story(event, words)))
            case events.LastActive(seat) if me in (None, seat):
                line = words("news-last-active", player=words.seat(seat), you=seat == me)
                found.append(News(Rank.TURN if me is None else Rank.TO_YOU, line))
            case events.RoundBegan(number, rounds) if number > 1:
                found += _saloon(me, deeds, words)
                found.append(News(Rank.TURN, words("news-round", round=number, rounds=rounds)))
                deeds = []
            case events.Gambled(seat, victim) if isinstance(following, events.TokenDrawn):
                key, other = ("news-drew", victim) if seat == me else ("news-lost", seat)
                line = words(key, player=words.seat(other), token=tokens(following.token, 1, words))
                found.append(News(Rank.OUTCOME if seat == me else Rank.TO_YOU, line))
            case _:
                deeds += _saloon_deeds(me, event, words)
    return found + _saloon(me, deeds, words)


def _saloon(me: int | None, deeds: Sequence[_Deed], words: GoatWords) -> list[News]:
    if not deeds:
        return []
    mine = any(me in seats for _, seats in deeds)
    rank = Rank.OUTCOME if me is None else Rank.TO_YOU if mine else Rank.TURN
    return [News(rank, words("news-saloon", deeds=", ".join(clause for clause, _ in deeds)))]


def _verdict(
    me: int | None, event: events.Answered | events.Forced, dollars: int, words: GoatWords
) -> News:
    names = {"dealer": words.seat(event.dealer), "target": words.seat(event.target)}
    owner = event.owner if isinstance(event, events.Answered) else event.target
    parts, named = [], False
    if isinstance(event, events.Answered):
        reader = part_in_offer(me, event.dealer, event.target)
        named = event.accepted and event.claim == event.card and me != event.dealer
        parts.append(
            words(
                f"news-answer-{reader}",
                accepted=event.accepted,
                bluff=event.claim != event.card,
                claim=card_name(event.claim, words),
                **names,
            )
        )
    card = the_card(event.card, words, bold=True)
    if owner is None:
        parts.append(words("news-discarded", card=card))
    elif named:
        takings = words("news-takings", you=owner == me, player=words.seat(owner), money=dollars)
        parts += [takings] if dollars else []
    else:
        player = words.seat(owner)
        parts.append(words("news-gets", you=owner == me, player=player, card=card, money=dollars))
    involved = me in (None, event.dealer, event.target)
    return News(Rank.OUTCOME if involved else Rank.TURN, " ".join(parts))


def _takings(event: Event | None, words: GoatWords) -> int:
    if isinstance(event, events.TookTokens):
        return words.content.worth([words.content.locations[event.site].token] * event.count)
    return event.count if isinstance(event, events.TookCoins) else 0


def _saloon_deeds(me: int | None, event: Event | None, words: GoatWords) -> list[_Deed]:
    def deed(key: str, seat: int, *others: int, money: int = 0) -> list[_Deed]:
        reader = "other" if others == (me,) else "player" if seat == me else "neither"
        names = {"player": words.seat(seat), "others": words.seats(others)}
        return [(words(key, reader=reader, money=money, **names), (seat, *others))]

    match event:
        case events.SheriffShot(seat, sheriff, coins) if seat == sheriff:
            return deed("deed-shot-own", seat, money=coins)
        case events.SheriffShot(seat, sheriff, coins):
            return deed("deed-shot", seat, sheriff, money=coins)
        case events.SheriffPaid(seat, coins):
            return deed("deed-wage", seat, money=coins)
        case events.Arrested(seat, owner, card, coins):
            return deed(f"deed-arrest-{card}", seat, owner, money=coins)
        case events.KeptTokens(seat, site, count):
            worth = words.content.worth([words.content.locations[site].token] * count)
            return deed("deed-kept-thief", seat, money=worth)
        case events.KeptCoins(seat, count):
            return deed("deed-kept-charlatan", seat, money=count)
        case events.Served(seat, guests):
            rest = sorted({guest for guest in guests if guest != me})
            mine = deed("deed-served", seat, me) if me is not None and me in guests else []
            return mine + (deed("deed-served", seat, *rest) if rest else [])
        case events.Gambled(seat, victim):
            return deed("deed-drew", seat, victim)
    return []
