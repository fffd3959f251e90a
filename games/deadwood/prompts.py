"""What Deadwood asks, and the labels of the answers."""

from games.core import Choice, Decision, Label
from games.deadwood.dice import odds
from games.deadwood.fights import PASS
from games.deadwood.naming import (
    DeadwoodWords,
    card_name,
    die_faces,
    everyone,
    gun_gender,
    gun_name,
    gun_on,
    guns_in_fight,
    home_name,
    owned,
    safe_effect,
    safe_name,
    who,
    whom,
    yes,
)
from games.deadwood.notebook import notes
from games.deadwood.state import LIVES, STRANGER, Offer, Play, Spot
from games.deadwood.text import fight_line, lives
from games.deadwood.view import DeadwoodView

_MOST_GUESSES = 2


def prompt(view: DeadwoodView, decision: Decision, words: DeadwoodWords) -> str:
    seat, about = decision.seat, decision.about
    match decision.kind:
        case "pass":
            left = (seat + 1) % (len(view.players) - (STRANGER in view.players))
            return words("ask-pass", player=who(left, words), side=_side(view, seat, left))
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
            side = _side(view, seat, about)
            return words(f"ask-{decision.kind}", player=whom(about, words), side=side)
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


def label(view: DeadwoodView, decision: Decision, choice: Choice, words: DeadwoodWords) -> Label:
    value, seat = choice.value, decision.seat
    match decision.kind:
        case "play":
            return _play(view, seat, value, words)
        case "defend":
            assert view.fight
            mine = [words.content.cards[value].gun, *view.fight.defence]
            percent = round(100 * odds(words.content, mine, view.fight.attack))
            return words.label("choice-defend", card=card_name(value, words), percent=percent)
        case "holster" if value == PASS:
            return words.label("choice-pass")
        case "holster" | "accept":
            return _offer(view, decision.kind, value, words)
        case "heist":
            return _card(value, 1, words)
        case "discard":
            return _card(value.card, value.number, words)
        case "shoot":
            return Label(gun_name(value, words), words("rolls", faces=die_faces(value, words)))
        case "dagger":
            dagger = words.content.safes[decision.about]
            gun = gun_name(dagger.gun, words)
            return words.label(f"choice-{value}", gold=dagger.gold, gun=gun)
    if isinstance(value, Spot):
        return _safe(view, seat, value, words)
    if isinstance(value, str):
        return _home(view, value, words)
    return _figure(view, decision, value, words)


def refusal(view: DeadwoodView, kind: str, about: str | None, words: DeadwoodWords) -> str | None:
    fight = view.fight
    if kind == "holster" and fight and view.seat in (fight.attacker, fight.defender):
        return words("refusal-fighting")
    return None


def _side(view: DeadwoodView, seat: int, other: int) -> str:
    if other == seat:
        return "self"
    return "team" if view.players[seat].home == view.players[other].home else "rival"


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


def _play(view: DeadwoodView, seat: int, play: Play, words: DeadwoodWords) -> Label:
    rules = words.content.formats[view.format]
    room = [home_name(home, words) for home in view.room(seat, rules.capacity)]
    return words.label(
        f"choice-{play.use}",
        card=card_name(play.card, words),
        gun=gun_on(play.card, words),
        faces=die_faces(words.content.cards[play.card].gun, words),
        homes=words.either(room) if room else "",
        peeks=rules.peeks,
        characters=yes(rules.holsters == "on-safes-or-characters"),
    )


def _card(card: str, number: int, words: DeadwoodWords) -> Label:
    name = words("choice-copy", card=card_name(card, words), number=number)
    return Label(name, words("rolls", faces=die_faces(words.content.cards[card].gun, words)))


def _offer(view: DeadwoodView, kind: str, offer: Offer, words: DeadwoodWords) -> Label:
    fight, content = view.fight, words.content
    assert fight
    mine, theirs = fight.attack, fight.defence
    if offer.fighter == fight.defender:
        mine, theirs = theirs, mine
    return words.label(
        "choice-lend" if kind == "holster" else "choice-accept",
        gun=gun_on(offer.card, words),
        giver=who(offer.giver, words),
        fighter=who(offer.fighter, words),
        side=_side(view, offer.giver, offer.fighter),
        before=round(100 * odds(content, mine, theirs)),
        after=round(100 * odds(content, [*mine, content.cards[offer.card].gun], theirs)),
    )


def _safe(view: DeadwoodView, seat: int, spot: Spot, words: DeadwoodWords) -> Label:
    safe = view.safe_at(spot)
    if spot.owner == seat and safe.face:
        name = words("choice-own-safe", place=spot.place, safe=safe_name(safe.face, words))
        if safe.holster:
            return Label(name, words("guarded", gun=gun_on(safe.holster, words)))
        return Label(name, safe_effect(safe.face, words))
    home = home_name(view.players[spot.owner].home, words)
    facts = [words("side", side=_side(view, seat, spot.owner), home=home)]
    facts.append(_knowledge(view, safe.tag, words))
    if safe.holster:
        facts.append(words("guarded", gun=gun_on(safe.holster, words)))
    return Label(owned("spot.label", spot.owner, words, place=spot.place), " · ".join(facts))


def _knowledge(view: DeadwoodView, tag: int, words: DeadwoodWords) -> str:
    found = sorted((n for n in notes(view.memory) if tag in n.tags), key=lambda n: len(n.tags))
    names = list(dict.fromkeys(safe_name(note.face, words) for note in found))
    if not found:
        return words("known-not")
    for note in found:
        if note.sure and found.count(note) == len(note.tags):
            return words("known-surely", safe=safe_name(note.face, words))
    more = yes(len(names) > _MOST_GUESSES)
    return words("known-maybe", safes=", ".join(names[:_MOST_GUESSES]), more=more)


def _home(view: DeadwoodView, home: str, words: DeadwoodWords) -> Label:
    team = view.homes[home]
    safes = sum(len(view.players[figure].safes) for figure in team)
    detail = words("choice-home", guests=len(team), count=safes)
    # Names say more than numbers, when they fit.
    named = words("choice-home-named", team=everyone(team, words), count=safes)
    return Label(home_name(home, words), named if team and len(named) <= 100 else detail)


def _figure(view: DeadwoodView, decision: Decision, figure: int, words: DeadwoodWords) -> Label:
    player, side = view.players[figure], _side(view, decision.seat, figure)
    home = home_name(player.home, words)
    if decision.kind == "receiver":
        return Label(who(figure, words), words("side", side=side, home=home))
    assert view.plan
    if view.plan.use == "holster":
        return words.label("choice-wearer", player=who(figure, words))
    facts = [words("choice-rival", side=side, home=home, count=len(player.safes))]
    if player.holster:
        facts.append(words("guarded", gun=gun_on(player.holster, words)))
    return Label(who(figure, words), " · ".join(facts))
