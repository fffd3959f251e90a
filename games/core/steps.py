"""A decision's choices as a player meets them: in one step, or in two."""

from dataclasses import dataclass
from typing import Any

from games.core.decisions import Decision
from games.core.voice import Step, Voice
from games.core.words import Label, Words

MOST_BUTTONS = 10


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    """A choice's id, or the key of the step that it opens."""
    label: Label
    opens_step: bool = False


@dataclass(frozen=True, slots=True)
class Steps:
    first: list[Option]
    second: dict[str, list[Option]]
    prompts: dict[str, str]


def steps_of(voice: Voice[Any, Any], view: Any, decision: Decision, words: Words[Any]) -> Steps:
    """A step is skipped where it would hold one option, be it the first or the second."""
    placed: dict[str, Step] = {}
    if voice.step and decision.picks[-1] == 1:
        found = ((c.id, voice.step(view, decision, c, words)) for c in decision.choices)
        placed = {choice_id: step for choice_id, step in found if step}
    second: dict[str, list[Option]] = {}
    for choice_id, step in placed.items():
        second.setdefault(step.key, []).append(Option(choice_id, step.choice))
    second = {key: held for key, held in second.items() if 1 < len(held) < len(decision.choices)}
    first, prompts = [], {}
    for choice in decision.choices:
        home = placed.get(choice.id)
        if home is None or home.key not in second:
            first.append(Option(choice.id, voice.label(view, decision, choice, words)))
        elif home.key not in prompts:
            first.append(Option(home.key, home.label, opens_step=True))
            prompts[home.key] = home.prompt
    return Steps(first, second, prompts)


def suit_buttons(options: list[Option], decision: Decision) -> bool:
    """Otherwise they go in a menu, where each shows its detail."""
    texts = {option.label.text for option in options}
    return decision.picks[-1] == 1 and len(texts) == len(options) <= MOST_BUTTONS
