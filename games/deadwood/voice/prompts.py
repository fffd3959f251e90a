"""What Deadwood asks: on a lock screen, over the buttons, and in place of the picture."""

from games.core import Decision
from games.deadwood.formulas.odds import strongest
from games.deadwood.terms import STRANGER
from games.deadwood.view import DeadwoodView
from games.deadwood.voice.names import (
    DeadwoodWords,
    gun_name,
    home_name,
    safe_name,
    side,
    who,
    whom,
)
from games.deadwood.voice.news import lent
from games.deadwood.voice.steps import begins_with_whose


def headline(view: DeadwoodView, kind: str, words: DeadwoodWords) -> str:
    rounds, fight = words.content.formats[view.format].rounds, view.fight
    if kind == "play":
        when = "badge" if view.stage == "calls" else "last" if view.round == rounds else "early"
        return words("headline-play", when=when, round=view.round, rounds=rounds)
    if fight and kind in ("defend", "holster", "lend"):
        mine = kind == "defend" and fight.defender != STRANGER
        return words(
            "headline-attacked" if mine else "headline-fight",
            attacker=who(fight.attacker, words),
            defender=whom(fight.defender, words),
            robbery=fight.place is not None,
        )
    if view.prize and kind == "heist":
        return words("headline-heist", safe=safe_name(view.prize, words))
    return words(f"headline-{kind}") if kind != "heist" and words.has(f"headline-{kind}") else ""


def prompt(view: DeadwoodView, decision: Decision, words: DeadwoodWords) -> str:
    seat, about, whose = decision.seat, decision.about, begins_with_whose(decision)
    match decision.kind:
        case "pass":
            left = (seat + 1) % len(view.turn_order)
            return words("ask-pass", player=who(left, words), side=side(view, seat, left))
        case "target":
            assert view.plan
            peeks = words.content.formats[view.format].peeks
            return words(f"ask-target-{view.plan.use}", peeks=peeks, whose=whose)
        case "defend":
            return " ".join([*_help(view, words), _stake(view, seat, words), words("ask-defend")])
        case "holster" | "lend":
            return _ask_bystander(view, decision, words)
        case "give" | "banish":
            player = whom(about, words)
            return words(f"ask-{decision.kind}", player=player, side=side(view, seat, about))
        case "discard":
            return words("ask-discard", count=decision.picks[0])
        case "dagger":
            dagger = words.content.safes[about]
            return words("ask-dagger", gold=dagger.gold, gun=gun_name(dagger.gun, words))
        case "shoot":
            return words("ask-shoot", stranger=seat not in view.finalists)
    return words(f"ask-{decision.kind}", whose=whose)


def facts(view: DeadwoodView, decision: Decision, words: DeadwoodWords) -> list[str]:
    """Why the picture greys an item, and what it adds to a shot. The table has the rest."""
    seat, rules = decision.seat, words.content.formats[view.format]
    if decision.kind == "play":
        held = {words.content.cards[card].item for card in view.hand}
        idle = held - {choice.value.use for choice in decision.choices}
        lending = rules.holsters == "offered"
        return [words(f"idle-{item}", lent=lending) for item in sorted(idle)]
    if decision.kind == "shoot":
        holdings = view.players[seat if seat in view.finalists else STRANGER].holdings
        if holdings and holdings.guns:
            guns = words.join(gun_name(gun, words) for gun in holdings.guns)
            return [words("fact-showdown-guns", guns=guns, count=len(holdings.guns))]
    return []


def refusal(view: DeadwoodView, kind: str, about: str | None, words: DeadwoodWords) -> str | None:
    fight = view.fight
    if kind == "holster" and fight and view.seat in (fight.attacker, fight.defender):
        return words("refusal-fighting")
    return None


def _help(view: DeadwoodView, words: DeadwoodWords) -> list[str]:
    """The early Holsters that will be used, without which the odds would puzzle."""
    fight = view.fight
    assert fight
    offered = filter(None, map(fight.offered_to, (fight.attacker, fight.defender)))
    return [lent(strongest(words.content, offers), view.seat, words) for offers in offered]


def _stake(view: DeadwoodView, seat: int, words: DeadwoodWords) -> str:
    fight = view.fight
    assert fight
    attacker, defender = view.players[fight.attacker], view.players[fight.defender]
    if fight.defender != seat:
        return words("stake-stranger")
    if fight.place is not None:
        face = defender.safes[fight.place - 1].face
        assert face
        return words("stake-safe", safe=safe_name(face, words))
    if attacker.home == defender.home:
        return words("stake-banished", home=home_name(defender.home, words))
    return words("stake-swapped", home=home_name(attacker.home, words))


def _ask_bystander(view: DeadwoodView, decision: Decision, words: DeadwoodWords) -> str:
    fight = view.fight
    assert fight
    if len(decision.choices) == 1:
        return words(f"ask-{decision.kind}-none")
    answering = decision.kind == "holster" and fight.offers
    return words(
        "ask-holster-again" if answering else f"ask-{decision.kind}",
        attacker=who(fight.attacker, words),
        defender=who(fight.defender, words),
    )
