"""Each event as one line of the story."""

from collections.abc import Callable
from dataclasses import replace

from games.bantam import events
from games.bantam.terms.rolls import Roll, Who
from games.bantam.voice import names
from games.bantam.voice.names import BantamWords
from games.core import Event

Say = Callable[..., str]
"""Formats the message of a line."""


def addressed(words: BantamWords, prefix: str) -> Say:
    """Uses a message's form for the reader, `you-` or `at-you-`, where there is one."""
    return lambda key, **about: words(prefix + key if words.has(prefix + key) else key, **about)


def story(event: Event, words: BantamWords, say: Say | None = None) -> str:
    say = say or words
    line = _of_the_day(event, words, say) or _of_a_fight(event, words, say)
    if line is None:
        raise TypeError(f"no story for {type(event).__name__}")
    return line


def brief(event: Event, reader: int | None, words: BantamWords, say: Say) -> str:
    """For the news: without the arithmetic of a roll, or cards that the picture shows."""
    match event:
        case events.Tested(who, roll):
            return say(
                f"test-{roll.purpose}" + ("" if roll.passed else ".failed"),
                player=names.who(who, words, opening=True),
                subject=subject(roll, words),
                roll=words("roll-brief", die=roll.dice[-1]) if roll.dice else words("roll-sure"),
            )
        case events.Struck():
            return story(replace(event, roll=None), words, say)
        case events.Clashed(pair, cards, cancelled) if any(cancelled):
            loser = cancelled.index(True)
            whose = "both" if all(cancelled) else "yours" if pair[loser] == reader else "theirs"
            lost, other = names.thing(cards[loser], words), names.thing(cards[1 - loser], words)
            return words("news-cancelled", whose=whose, lost=lost, other=other)
    return story(event, words, say)


def subject(roll: Roll, words: BantamWords) -> str:
    if roll.purpose == "sneak":
        return names.who(roll.subject, words)
    if roll.purpose == "weather":
        return _weather(roll.subject, words)
    return names.at(roll.subject, words) if roll.subject else ""


def _weather(tile: str, words: BantamWords) -> str:
    weather = words.content.tiles[tile].weather
    assert weather
    return words.name(weather.name)


def _of_the_day(event: Event, words: BantamWords, say: Say) -> str | None:
    content, seat = words.content, words.seat
    match event:
        case events.Dawned(day, icons):
            news = [words(f"calendar-{icon}") for icon in icons]
            last = [words("calendar-last")] * (day == content.figures.last_day)
            return " ".join([words("story-dawn", day=day), *news, *last])
        case events.Tested(who, roll):
            return say(
                f"test-{roll.purpose}" + ("" if roll.passed else ".failed"),
                player=names.who(who, words, opening=True),
                subject=subject(roll, words),
                roll=names.roll(roll, words),
            )
        case events.Noted(who, what, amount, total):
            return say(f"story-{what}", player=seat(who), amount=amount, total=total)
        case events.Went(who, what, place):
            mover = names.who(who, words, opening=True)
            return say(f"story-{what}", player=mover, place=names.at(place, words))
        case events.Handled(who, what, things, dollars):
            found = names.things(things, words)
            return say(
                f"story-{what}", player=seat(who), things=found, count=len(things), dollars=dollars
            )
        case events.Worked(who, _, dice, goods, reroll):
            return words(
                "story-reworked" if reroll else "story-worked",
                player=seat(who),
                dice=words.join(map(str, dice)),
                things=names.things(goods, words),
            )
        case events.Advanced():
            return _advance(event, words, say)
        case events.Affected():
            return _effect(event, words, say)
        case events.EventDrawn(who, key):
            card = content.events[key]
            return words(
                "story-drawn", player=seat(who), title=words.name(card), text=words.name(card.text)
            )
        case events.MissionPosted(key):
            mission = content.missions[key]
            where = names.at(mission.plot, words)
            return words("story-mission-posted", mission=words.name(mission), place=where)
        case events.Targeted(who, what, victim, dollars):
            return say(f"story-target-{what}", one=seat(who), other=seat(victim), dollars=dollars)
        case events.Stocked(things):
            key = "story-for-hire" if things[0] in content.hands else "story-stocked"
            return words(key, things=names.things(things, words))
        case events.Won(what, winners):
            return say(f"story-won-{what}", players=words.seats(winners))
    return None


def _advance(event: events.Advanced, words: BantamWords, say: Say) -> str:
    content, player = words.content, words.seat(event.seat)
    if event.what == "task":
        return say("story-task", player=player, task=words.name(content.tasks[event.subject]))
    if event.what == "skill":
        return say("story-skill", player=player, skill=names.skill(event.subject, words))
    enterprise = content.enterprises[event.subject]
    return say(
        f"story-{event.what}",
        player=player,
        trade=words.name(enterprise),
        title=words.name(enterprise.master),
        skill=names.skill(enterprise.skill, words),
        perk=names.mastery(event.subject, words),
    )


def _effect(event: events.Affected, words: BantamWords, say: Say) -> str:
    content, key = words.content, event.subject
    match event.what:
        case "chest":
            about = words.name(content.chests[key])
        case "loot":
            about = names.thing(key, words)
        case "weather":
            about = _weather(key, words)
        case "keepsake":
            about = words.name(content.events[key])
        case "mission":
            about = words.name(content.missions[key])
        case "event":
            about = words.name(content.events[key].responses[event.response].label)
    return say(
        f"story-{event.what}",
        player=words.seat(event.seat),
        subject=about,
        effects=names.effects(event.effects, words),
        count=len(event.effects),
    )


def _of_a_fight(event: Event, words: BantamWords, say: Say) -> str | None:
    def sides(first: Who, second: Who) -> dict[str, str]:
        return {"one": names.who(first, words, opening=True), "other": names.who(second, words)}

    match event:
        case events.FightBegan(what, attacker, defender, place, card):
            where, weapon = names.at(place, words), names.thing(card, words)
            return say(f"story-{what}", **sides(attacker, defender), place=where, card=weapon)
        case events.Clashed(pair, cards, cancelled):
            first, second = (
                words("story-cancelled", card=names.thing(card, words))
                if gone
                else names.thing(card, words)
                for card, gone in zip(cards, cancelled, strict=True)
            )
            return words("story-clash", **sides(*pair), first=first, second=second)
        case events.Struck(who, what, target, damage, left, roll):
            line = say(f"story-{what}", **sides(who, target), damage=damage, left=left)
            notable = roll and roll.dice and (not roll.passed or len(roll.dice) > 1)
            return (
                words("story-rolled", line=line, roll=names.roll(roll, words))
                if roll and notable
                else words("story-unrolled", line=line)
            )
        case events.FightEnded(what, who, other):
            return say(f"story-end-{what}", **sides(who, other))
        case events.Looted(who, what, victim, things, dollars):
            found = names.things(things, words)
            return say(f"story-loot-{what}", **sides(who, victim), things=found, dollars=dollars)
    return None
