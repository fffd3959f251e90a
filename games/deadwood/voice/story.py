"""Each event of Deadwood as one line of the story."""

from games.core import Event
from games.deadwood import events
from games.deadwood.terms import STRANGER, Spot, Throw
from games.deadwood.voice.names import (
    DeadwoodWords,
    card_name,
    everyone,
    gun_name,
    gun_on,
    guns_in_fight,
    home_name,
    safe_effect,
    safe_name,
    safe_names,
    spot_name,
    who,
    whom,
)


def story(event: Event, words: DeadwoodWords) -> str:
    line = _fighting(event, words) or _playing(event, words) or _ending(event, words)
    if line is None:
        raise TypeError(f"no story for {type(event).__name__}")
    return line


def _fighting(event: Event, words: DeadwoodWords) -> str | None:
    seat = words.seat
    match event:
        case events.Attacked(attacker, defender, place, card):
            return words(
                "table-duel" if place is None else "table-robbery",
                attacker=seat(attacker),
                defender=whom(defender, words),
                place=place or 0,
                gun=guns_in_fight([words.content.cards[card].gun], words),
            )
        case events.Defended(player, defender, card):
            stranger, gun = defender == STRANGER, gun_on(card, words)
            return words("story-defended", player=seat(player), stranger=stranger, gun=gun)
        case events.HolstersOffered(fighter, offers):
            held_out = words.join(
                words("holster-from", gun=gun_on(offer.card, words), giver=seat(offer.giver))
                for offer in offers
            )
            return words("story-offered", player=seat(fighter), count=len(offers), offers=held_out)
        case events.HolsterChosen((giver, fighter, card)):
            gun = gun_on(card, words)
            return words("story-chosen", player=seat(fighter), giver=seat(giver), gun=gun)
        case events.Fought((*ties, (attack, defence))):
            return words(
                "story-fought",
                ties=len(ties),
                totals=words.join(f"{a.total}–{d.total}" for a, d in ties),
                attack=_throw(attack, words),
                defence=_throw(defence, words),
            )
        case events.Repelled(defender, robbery):
            return words("story-repelled", player=who(defender, words), robbery=robbery)
        case events.Robbed(robber, _):
            return words("story-robbed", player=seat(robber))
        case events.Swapped(winner, loser, here, there):
            return words(
                "story-swapped",
                winner=seat(winner),
                loser=who(loser, words),
                here=home_name(here, words),
                there=home_name(there, words),
            )
        case events.Banished(winner, loser, home):
            there = home_name(home, words)
            return words(
                "story-banished", winner=seat(winner), loser=whom(loser, words), home=there
            )
        case events.HeistBegan(face):
            effect = safe_effect(face, words)
            return words("story-heist", safe=safe_name(face, words), effect=effect)
        case events.Rolled(throws, tie_break):
            ranked = sorted(throws, key=lambda throw: -throw.total)
            rolls = ", ".join(_throw(throw, words) for throw in ranked)
            return words("story-rolled", again=tie_break, rolls=rolls)
        case events.HeistWon(winner, face):
            return words("story-heist-won", player=seat(winner), safe=safe_name(face, words))
    return None


def _playing(event: Event, words: DeadwoodWords) -> str | None:
    seat = words.seat
    match event:
        case events.CheckedIn(home, guests):
            return words("story-home", home=home_name(home, words), team=everyone(guests, words))
        case events.SafesPassed(to_stranger):
            return words("story-stocked" if to_stranger else "story-passed")
        case events.Saw(face, how):
            return words(f"story-saw-{how}", safe=safe_name(face, words))
        case events.RoundBegan(number, rounds, first):
            last = number == rounds
            return words("story-round", round=number, rounds=rounds, last=last, player=seat(first))
        case events.Gave(giver, (receiver, place)):
            return words("story-gave", player=seat(giver), to=whom(receiver, words), place=place)
        case events.Rode(player, card, home):
            name, there = card_name(card, words), home_name(home, words)
            return words("story-rode", player=seat(player), card=name, home=there)
        case events.Dusted(player, card):
            return words("story-dusted", player=seat(player), card=card_name(card, words))
        case events.Peeked(player, spot, card):
            key, name = ("story-peeked", card_name(card, words)) if card else ("story-again", "")
            return words(key, player=seat(player), card=name, spot=spot_name(spot, words))
        case events.Attached(player, card, figure, place):
            target = whom(figure, words) if place is None else spot_name(Spot(figure, place), words)
            key = "story-worn" if place is None else "story-attached"
            return words(key, player=seat(player), gun=gun_on(card, words), target=target)
    return None


def _ending(event: Event, words: DeadwoodWords) -> str | None:
    seat = words.seat
    match event:
        case events.CallsBegan():
            return words("story-calls")
        case events.Unanswered(faces):
            names = words.either(safe_name(face, words) for face in faces)
            return words("story-unanswered", safes=names)
        case events.Called(player, face):
            kind = words.content.safes[face].kind
            return words(
                "story-called", player=seat(player), safe=safe_name(face, words), kind=kind
            )
        case events.DaggerUsed(player, face, sold):
            dagger = words.content.safes[face]
            key, gun = "story-sold" if sold else "story-wielded", gun_name(dagger.gun, words)
            return words(key, player=seat(player), gold=dagger.gold, gun=gun)
        case events.Blasted(player, None):
            return words("story-dud", player=seat(player))
        case events.Blasted(player, Spot() as spot):
            return words("story-blasted", player=seat(player), spot=spot_name(spot, words))
        case events.SafesOpened(home, gold, holdings):
            opened = words("holds.between").join(
                words("holds", player=who(figure, words), safes=safe_names(faces, words))
                for figure, faces in holdings
            )
            return words("story-opened", home=home_name(home, words), gold=gold, holdings=opened)
        case events.Qualified(homes, how, bought_in, stranger_left):
            names = words.join(home_name(home, words) for home in homes)
            names = names if len(homes) > 1 else home_name(homes[0], words)  # It keeps its article.
            lines = [words(f"story-qualified-{how}", homes=names)]
            lines += [words("story-bought-in", player=seat(player)) for player in bought_in]
            return " ".join(lines + [words("story-stranger-left")] * stranger_left)
        case events.ShowdownBegan(finalists, stand_in):
            line = words("story-showdown", players=everyone(finalists, words))
            if stand_in is None:
                return line
            return f"{line} {words('story-stand-in', player=seat(stand_in))}"
        case events.Wounded(figure, dead):
            return words("story-dead" if dead else "story-wounded", player=who(figure, words))
        case events.HandsReturned():
            return words("story-hands-returned")
        case events.Ended(winners, how):
            return words(f"story-end-{how}", players=words.seats(winners), count=len(winners))
    return None


def _throw(throw: Throw, words: DeadwoodWords) -> str:
    if len(throw.dice) == 1:
        dice = gun_name(throw.dice[0].gun, words)
    else:
        keys = {1: "die-added", -1: "die-subtracted", 0: "die-poker"}
        dice = " ".join(
            words(keys[die.sign] if at else "die", gun=gun_name(die.gun, words), face=die.face)
            for at, die in enumerate(throw.dice)
        )
    return words("throw", player=whom(throw.figure, words), total=throw.total, dice=dice)
