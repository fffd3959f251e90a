"""The labels of the answers to Deadwood's questions."""

from games.core import Choice, Decision, Label
from games.deadwood.formulas.notebook import about, certainly
from games.deadwood.formulas.odds import fight_odds, odds_with_offer, percent
from games.deadwood.terms import PASS, Offer, Play, Spot
from games.deadwood.view import DeadwoodView
from games.deadwood.voice.names import (
    DeadwoodWords,
    as_a_gun,
    card_name,
    die_faces,
    everyone,
    gun_name,
    gun_on,
    home_name,
    rolls,
    safe_effect,
    safe_name,
    side,
    who,
)

_MOST_GUESSES = 2


def label(view: DeadwoodView, decision: Decision, choice: Choice, words: DeadwoodWords) -> Label:
    value, seat = choice.value, decision.seat
    match decision.kind:
        case "play":
            return _play(view, seat, value, words)
        case "defend":
            assert view.fight
            guard = words.content.cards[value].gun
            chance = fight_odds(words.content, view.fight, view.fight.defender, guard)
            gun = as_a_gun(value, view.hand, words)
            return Label(words("odds", choice=gun, percent=percent(chance)))
        case "holster" | "lend" if value == PASS:
            return words.label("choice-pass")
        case "holster" | "lend" | "accept":
            return _offer(view, decision.kind, value, words)
        case "heist":
            return Label(as_a_gun(value, view.hand, words), rolls(value, words))
        case "discard":
            name = words("choice-copy", card=card_name(value.card, words), number=value.number)
            return Label(name, rolls(value.card, words))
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


def _play(view: DeadwoodView, seat: int, play: Play, words: DeadwoodWords) -> Label:
    rules = words.content.formats[view.format]
    room = [home_name(home, words) for home in view.room(seat, rules.capacity)]
    found = words.label(
        f"choice-{play.use}",
        card=card_name(play.card, words),
        faces=die_faces(words.content.cards[play.card].gun, words),
        count=len(room),
        homes=words.either(room) if len(room) > 1 else room[0] if room else "",
        peeks=rules.peeks,
        characters=rules.holsters == "on-safes-or-characters",
    )
    if sum(words.content.cards[card].item == play.use for card in set(view.hand)) < 2:
        return found
    return Label(
        words("choice-which", choice=found.text, gun=gun_on(play.card, words)), found.detail
    )


def with_odds(text: str, view: DeadwoodView, kind: str, offer: Offer, words: DeadwoodWords) -> str:
    """What the offer does for its fighter. That is not known until both guns are down."""
    fight, content = view.fight, words.content
    assert fight
    if kind == "lend":
        return text
    if kind == "accept":
        gun = content.cards[offer.card].gun
        chance = fight_odds(content, fight, offer.fighter, holster=gun)
        return words("odds", choice=text, percent=percent(chance))
    before, after = (
        fight_odds(content, fight, offer.fighter),
        odds_with_offer(content, fight, offer),
    )
    return words("odds-rise", choice=text, before=percent(before), after=percent(after))


def _offer(view: DeadwoodView, kind: str, offer: Offer, words: DeadwoodWords) -> Label:
    plain = words.label(
        "choice-accept" if kind == "accept" else "choice-lend",
        gun=gun_on(offer.card, words),
        giver=who(offer.giver, words),
        fighter=who(offer.fighter, words),
        side=side(view, offer.giver, offer.fighter),
    )
    return Label(with_odds(plain.text, view, kind, offer, words), plain.detail)


def known_safe(view: DeadwoodView, spot: Spot, words: DeadwoodWords) -> str:
    """What it surely holds, or the selector for a safe that is not known."""
    face = certainly(view.memory, view.safe_at(spot).tag)
    return safe_name(face, words) if face else "unknown"


def _safe(view: DeadwoodView, seat: int, spot: Spot, words: DeadwoodWords) -> Label:
    safe = view.safe_at(spot)
    if spot.owner == seat and safe.face:
        name = words("choice-own-safe", place=spot.place, safe=safe_name(safe.face, words))
        if safe.holster:
            return Label(name, words("guarded", gun=gun_on(safe.holster, words)))
        return Label(name, safe_effect(safe.face, words))
    home = home_name(view.players[spot.owner].home, words)
    facts = [words("side", side=side(view, seat, spot.owner), home=home)]
    facts.append(_knowledge(view, safe.tag, words))
    if safe.holster:
        facts.append(words("guarded", gun=gun_on(safe.holster, words)))
    known = known_safe(view, spot, words)
    name = words("choice-safe", player=who(spot.owner, words), place=spot.place, safe=known)
    return Label(name, " · ".join(facts))


def _knowledge(view: DeadwoodView, tag: int, words: DeadwoodWords) -> str:
    if face := certainly(view.memory, tag):
        return words("known-surely", safe=safe_name(face, words))
    names = list(dict.fromkeys(safe_name(note.face, words) for note in about(view.memory, tag)))
    if not names:
        return words("known-not")
    more = len(names) > _MOST_GUESSES
    return words("known-maybe", safes=", ".join(names[:_MOST_GUESSES]), more=more)


def _home(view: DeadwoodView, home: str, words: DeadwoodWords) -> Label:
    team = view.homes[home]
    safes = sum(len(view.players[figure].safes) for figure in team)
    detail = words("choice-home", guests=len(team), count=safes)
    # Names say more than numbers, when they fit.
    named = words("choice-home-named", team=everyone(team, words), count=safes)
    return Label(home_name(home, words), named if team and len(named) <= 100 else detail)


def _figure(view: DeadwoodView, decision: Decision, figure: int, words: DeadwoodWords) -> Label:
    player, relation = view.players[figure], side(view, decision.seat, figure)
    home = home_name(player.home, words)
    if decision.kind == "receiver":
        return Label(who(figure, words), words("side", side=relation, home=home))
    assert view.plan
    if view.plan.use == "holster":
        return words.label("choice-wearer", player=who(figure, words))
    facts = [words("choice-rival", side=relation, home=home, count=len(player.safes))]
    if player.holster:
        facts.append(words("guarded", gun=gun_on(player.holster, words)))
    return Label(who(figure, words), " · ".join(facts))
