"""How long a game's text may be, so that the screens can fit it into Discord's limits."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from games.core.events import Event
from games.core.game import AnyGame
from games.core.match import Match
from games.core.planner import Draft
from games.core.setup import option_values, spell
from games.core.steps import steps_of
from games.core.words import LONGEST_DETAIL, LONGEST_LABEL, Label, Section, Words

# The longest names that Discord allows: as they are, and escaped and bold as messages have them.
PLAIN_NAMES = [f"{seat}{'_' * 31}" for seat in range(9)]
MARKED_NAMES = ["**" + name.replace("_", r"\_") + "**" for name in PLAIN_NAMES]

Measure = tuple[str, str, int]
"""What a text is, the text, and the most characters that it may have."""


def overruns(measures: Iterable[Measure]) -> list[str]:
    return [
        f"{what} has {len(text)} characters, where 1 to {most} fit: {text[:120]!r}"
        for what, text, most in measures
        if not 0 < len(text) <= most
    ]


def fixed_texts(game: AnyGame, words: Words[Any]) -> Iterator[Measure]:
    """All that is shown outside play: in the lobby, the rules and the look-up."""
    keys = ["title", *(f"order-{order.id}" for order in game.orders)]
    for name, values in option_values(game).items():
        keys += [f"option-{name}-{spell(value)}" for value in values]
    for key in keys:
        yield from _label(key, words.label(key))
    if game.characters and game.voice.character:
        for character in game.characters(words.content):
            yield from _label(character, game.voice.character(character, words))
    yield "title.short", words("title.short"), 24
    yield "goal", words("goal"), 200
    for section in game.voice.rules(words):
        yield f"the title of {section.key}", section.title, 70
        yield section.key, _joined([section]), 3800
    if game.guide:
        for kind in game.guide.topics:
            yield f"tip-{kind}", words(f"tip-{kind}"), 200
        for card in game.guide.cards(words):
            yield f"the name of {card.id}", card.name + card.kind, 95
            yield f"the text of {card.id}", card.text, 1500


def position_texts(match: Match, language: str) -> Iterator[Measure]:
    game, voice, content = match.game, match.game.voice, match.edition.content
    marked, plain = (game.words(names, content, language) for names in (MARKED_NAMES, PLAIN_NAMES))
    spectator = match.view(None)
    yield "the table", _joined(voice.table(spectator, marked)), 4800
    yield "the summary", "\n".join(voice.summary(spectator, marked)) or " ", 2000
    for seat in range(match.seats):
        yield "a hand", _joined(voice.hand(match.view(seat), marked)) or " ", 3000
    for decision in match.decisions():
        view = match.view(decision.seat)
        yield f"the prompt for {decision.kind}", voice.prompt(view, decision, marked), 1000
        headline = voice.headline(spectator, decision.kind, plain)
        yield f"the headline for {decision.kind}", headline or " ", 200
        facts = "\n".join(voice.facts(view, decision, marked))
        yield f"the facts for {decision.kind}", facts or " ", 2000
        steps = steps_of(voice, view, decision, plain)
        for option in chain(steps.first, *steps.second.values()):
            yield from _label(option.id, option.label)
        for key, prompt in steps.prompts.items():
            yield f"the prompt for the step {key}", prompt, 800
        for choice in decision.choices:
            for seen in (view, spectator) if choice.id in decision.public else (view,):
                yield from _label(choice.id, voice.label(seen, decision, choice, plain))


def news_texts(match: Match, events: Sequence[Event], language: str) -> Iterator[Measure]:
    game = match.game
    marked = game.words(MARKED_NAMES, match.edition.content, language)
    for seat in (None, *range(match.seats)):
        heard = [event for event in events if event.reaches(seat)]
        for news in game.news(match.view(seat), heard, marked):
            yield "a line of news", news.line, 1500


def plan_texts(game: AnyGame, view: Any, draft: Draft, plain: Words[Any]) -> Iterator[Measure]:
    key, voice = draft.plan.id, game.voice
    assert voice.plan_case and voice.plan_answer
    yield f"plan-{key}", plain(f"plan-{key}"), 200
    yield f"plan-{key}.short", plain(f"plan-{key}.short"), 30
    for case in draft.cases:
        yield f"the case {case.id} of {key}", voice.plan_case(view, key, case.id, plain), 100
        for answer in case.answers:
            yield from _label(answer, voice.plan_answer(view, key, case.id, answer, plain))


def story_texts(match: Match, events: Sequence[Event], language: str) -> Iterator[Measure]:
    game = match.game
    marked = game.words(MARKED_NAMES, match.edition.content, language)
    for event in events:
        yield f"the line for {type(event).__name__}", game.narrate(event, marked), 1500
    if match.result and game.guide and game.guide.bluffs:
        for line in game.guide.bluffs(events, marked):
            yield "a bluff's line", line, 1500


def _label(what: str, label: Label) -> Iterator[Measure]:
    yield f"the label of {what}", label.text, LONGEST_LABEL
    yield f"the detail of {what}", label.detail or " ", LONGEST_DETAIL


def _joined(sections: Iterable[Section]) -> str:
    return "".join(f"{line}\n" for section in sections for line in (section.title, *section.lines))
