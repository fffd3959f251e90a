"""Each event of the Goat as one line of the story."""

from collections import Counter

from games.core import Event, Name
from games.goat import events
from games.goat.voice.names import GoatWords, card_name, site_tokens, the_card, the_site, tokens


def story(event: Event, words: GoatWords) -> str:
    seat = words.seat

    def the(card: str, *, bold: bool = False) -> Name:
        return the_card(card, words, bold=bold)

    def tally(key: str, seats: tuple[int, ...]) -> str:
        return words.join(words(key, player=seat(s), count=n) for s, n in Counter(seats).items())

    match event:
        case events.RoundBegan(number, rounds, face_up, dealer, goat_shown):
            line = words(
                "story-round", round=number, rounds=rounds, card=the(face_up), dealer=seat(dealer)
            )
            return f"{line} {words('story-goat-shown')}" if goat_shown else line
        case events.HandHeld(cards):
            return words("story-hand", cards=words.join(card_name(card, words) for card in cards))
        case events.Offered(dealer, target, claim):
            return words("story-offer", dealer=seat(dealer), target=seat(target), claim=the(claim))
        case events.Answered(dealer, target, claim, card, accepted, owner):
            outcome = "accepted" if accepted else "discarded" if owner is None else "refused"
            shown = words(
                "story-truth" if card == claim else "story-bluff", card=the(card, bold=True)
            )
            return words(f"story-{outcome}", dealer=seat(dealer), target=seat(target), shown=shown)
        case events.Forced(dealer, target, card):
            return words(
                "story-forced", dealer=seat(dealer), target=seat(target), card=the(card, bold=True)
            )
        case events.LastActive(who):
            return words("story-last-active", player=seat(who))
        case events.TookTokens(who, site, count):
            return _loot("story-took-tokens", who, site, count, words)
        case events.Robbed(who, site, count):
            return _loot("story-robbed", who, site, count, words)
        case events.KeptTokens(who, site, count):
            return _loot("story-kept-tokens", who, site, count, words)
        case events.TookCoins(who, site, count):
            place = the_site(site, words)
            return words("story-took-coins", player=seat(who), site=place, count=count)
        case events.Swindled(who, victims):
            return words("story-swindled", player=seat(who), coins=tally("coins-from", victims))
        case events.Idled(who, card):
            return words(f"story-idle-{card}", player=seat(who))
        case events.SaloonOpened():
            return words("story-saloon")
        case events.SheriffShot(who, sheriff, coins):
            return words("story-shot", player=seat(who), sheriff=seat(sheriff), count=coins)
        case events.SheriffPaid(who, coins):
            return words("story-wage", player=seat(who), count=coins)
        case events.Arrested(who, owner, card, coins):
            return words(f"story-arrest-{card}", player=seat(who), owner=seat(owner), count=coins)
        case events.KeptCoins(who, count):
            return words("story-kept-coins", player=seat(who), count=count)
        case events.Served(who, guests):
            return words("story-served", player=seat(who), bottles=tally("bottles-to", guests))
        case events.Gambled(who, victim, card):
            return words(f"story-draw-{card}", player=seat(who), victim=seat(victim))
        case events.TokenDrawn(token):
            return words("story-token-drawn", token=tokens(token, 1, words))
        case events.Won(winners, money):
            return words("story-won", players=words.seats(winners), count=len(winners), money=money)
    raise TypeError(f"no story for {type(event).__name__}")


def _loot(key: str, seat: int, site: str, count: int, words: GoatWords) -> str:
    loot = site_tokens(site, count, words)
    return words(key, player=words.seat(seat), site=the_site(site, words), count=count, loot=loot)
