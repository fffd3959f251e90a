"""What Deadwood asks."""

from games.core import Decision
from games.deadwood.terms import LIVES, STRANGER
from games.deadwood.view import DeadwoodView
from games.deadwood.voice.names import (
    DeadwoodWords,
    fight_line,
    gun_gender,
    gun_name,
    gun_on,
    guns_in_fight,
    home_name,
    lives,
    safe_effect,
    safe_name,
    side,
    who,
    whom,
    yes,
)


def prompt(view: DeadwoodView, decision: Decision, words: DeadwoodWords) -> str:
    seat, about = decision.seat, decision.about
    match decision.kind:
        case "pass":
            left = (seat + 1) % (len(view.players) - (STRANGER in view.players))
            return words("ask-pass", player=who(left, words), side=side(view, seat, left))
        case "play":
            return _ask_play(view, seat, words)
        case "target":
            assert view.plan
            return words(
                f"ask-target-{view.plan.use}",
                gun=gun_on(view.plan.card, words),
                gender=gun_gender(words.content.cards[view.plan.card].gun, words),
                home=home_name(view.players[seat].home, words),
                peeks=words.content.formats[view.format].peeks,
            )
        case "defend":
            return _ask_defence(view, seat, words)
        case "holster" | "accept":
            assert view.fight
            key = "no-holster" if len(decision.choices) == 1 else decision.kind
            defence = words(
                "table-defence",
                defender=who(view.fight.defender, words),
                gun=guns_in_fight(view.fight.defence, words),
            )
            return "\n".join([fight_line(view, words), defence, words(f"ask-{key}")])
        case "heist":
            assert view.prize
            prize, effect = safe_name(view.prize, words), safe_effect(view.prize, words)
            return words("ask-heist", safe=prize, effect=effect)
        case "give" | "banish":
            return words(
                f"ask-{decision.kind}", player=whom(about, words), side=side(view, seat, about)
            )
        case "discard":
            return words("ask-discard", count=decision.picks[0])
        case "shoot":
            figure = seat if seat in view.finalists else STRANGER
            held = view.players[figure].holdings
            assert held
            return words(
                "ask-shoot",
                stranger=yes(figure == STRANGER),
                count=len(held.guns),
                guns=words.join(gun_name(gun, words) for gun in held.guns),
                lives=lives(view, figure, words),
                rivals=sum(view.players[f].wounds < LIVES for f in view.finalists) - 1,
            )
    return words(f"ask-{decision.kind}")


def refusal(view: DeadwoodView, kind: str, about: str | None, words: DeadwoodWords) -> str | None:
    fight = view.fight
    if kind == "holster" and fight and view.seat in (fight.attacker, fight.defender):
        return words("refusal-fighting")
    return None


def _ask_play(view: DeadwoodView, seat: int, words: DeadwoodWords) -> str:
    home, rounds = view.players[seat].home, words.content.formats[view.format].rounds
    team = [whom(figure, words) for figure in view.homes[home] if figure != seat]
    return words(
        "ask-play",
        when="badge" if view.stage == "calls" else "last" if view.round == rounds else "early",
        round=view.round,
        rounds=rounds,
        home=home_name(home, words),
        count=len(team),
        team=words.join(team),
        idle=_idle_item(view, seat, words),
    )


def _idle_item(view: DeadwoodView, seat: int, words: DeadwoodWords) -> str:
    """An item in the hand that is missing from the choices, so that the prompt can say why."""
    rules = words.content.formats[view.format]
    items = {words.content.cards[card].item for card in view.hand}
    if "horse" in items and not view.room(seat, rules.capacity):
        return "horse"
    return "holster" if "holster" in items and rules.holsters == "offered" else "none"


def _ask_defence(view: DeadwoodView, seat: int, words: DeadwoodWords) -> str:
    fight = view.fight
    assert fight
    attacker, defender = view.players[fight.attacker], view.players[fight.defender]
    if fight.defender != seat:
        stake = words("stake-stranger")
    elif fight.place is not None:
        stake = words(
            "stake-safe", safe=safe_name(defender.safes[fight.place - 1].face or "", words)
        )
    elif attacker.home == defender.home:
        stake = words("stake-banished", home=home_name(defender.home, words))
    else:
        stake = words("stake-swapped", home=home_name(attacker.home, words))
    lines = [fight_line(view, words), stake]
    if fight.defence:
        lines.append(words("stake-holster", gun=gun_name(fight.defence[0], words)))
    offered = words.content.formats[view.format].holsters == "offered"
    return "\n".join([*lines, words("ask-defend", bystanders=yes(offered))])
