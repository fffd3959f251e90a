"""Long lists of choices as two short steps: what, then with which card; whose, then which safe."""

from games.core import Choice, Decision, Label, Step
from games.deadwood.terms import Offer, Play, Spot
from games.deadwood.view import DeadwoodView
from games.deadwood.voice.labels import known_safe, label, with_odds
from games.deadwood.voice.names import (
    DeadwoodWords,
    as_a_gun,
    card_name,
    gun_on,
    home_name,
    rolls,
    side,
    who,
    whom,
)

_MOST_IN_ONE_STEP = {"safes": 8, "offers": 3}


def step(
    view: DeadwoodView, decision: Decision, choice: Choice, words: DeadwoodWords
) -> Step | None:
    value, count = choice.value, len(decision.choices)
    if isinstance(value, Play):
        shot = value.use in ("rob", "duel")
        name = as_a_gun(value.card, view.hand, words) if shot else card_name(value.card, words)
        card = Label(name, rolls(value.card, words))
        what = words.label(f"step-{value.use}", peeks=words.content.formats[view.format].peeks)
        return Step(value.use, what, words(f"step-{value.use}.ask"), card)
    if isinstance(value, Offer) and decision.kind != "accept":
        return _offer(view, decision, value, words) if count > _MOST_IN_ONE_STEP["offers"] else None
    if not begins_with_whose(decision):
        return None
    if isinstance(value, Spot):
        text = words("step-safe", place=value.place, safe=known_safe(view, value, words))
        detail = label(view, decision, choice, words).detail
        return _owned_by(view, decision.seat, value.owner, Label(text, detail), words)
    if view.plan and view.plan.use == "holster":
        return _owned_by(view, decision.seat, value, words.label("step-wearer"), words)
    return None


def begins_with_whose(decision: Decision) -> bool:
    return len(decision.choices) > _MOST_IN_ONE_STEP["safes"]


def _owned_by(
    view: DeadwoodView, seat: int, owner: int, inner: Label, words: DeadwoodWords
) -> Step:
    home = home_name(view.players[owner].home, words)
    whose = Label(who(owner, words), words("side", side=side(view, seat, owner), home=home))
    return Step(str(owner), whose, words("step-safe.ask", player=whom(owner, words)), inner)


def _offer(view: DeadwoodView, decision: Decision, offer: Offer, words: DeadwoodWords) -> Step:
    fighter, gun = who(offer.fighter, words), gun_on(offer.card, words)
    inner = Label(with_odds(gun, view, decision.kind, offer, words))
    helping = Label(words("step-help", fighter=fighter))
    return Step(str(offer.fighter), helping, words("step-help.ask", fighter=fighter), inner)
