"""Habits for the Goat: each is a way to offer, and a way to answer."""

from statistics import fmean

from games.goat.formulas import HAT, TOKEN, is_rich, worth
from games.goat.terms import ACCEPT, REFUSE


def best(cards):
    return cards[-1]


def worst(cards):
    return cards[0]


def habit(offer=None, name=None, answer=None, *, turned=False):
    """`offer` and `name` pick from the hand, sorted from worst to best. With no `name` the claim is
    true. `turned` reverses the order once a refused card no longer comes back to the dealer."""

    def play(view, decision, content, chance):
        if decision.kind == "accept" and answer:
            looks_good = worth(view, view.offer.claim, content) >= HAT
            return [ACCEPT if answer(looks_good, view, chance) else REFUSE]
        if decision.kind not in ("card", "claim") or not offer:
            return None
        hand = sorted(view.dealing.hand, key=lambda card: worth(view, card, content))
        if turned and view.last_active is not None:
            hand.reverse()
        if decision.kind == "card":
            return [offer(hand)]
        return [name(hand) if name else view.dealing.card]

    return play


def refuse(looks_good, view, chance):
    return False


def accept(looks_good, view, chance):
    return True


def believe(looks_good, view, chance):
    return looks_good


def doubt(looks_good, view, chance):
    return not looks_good


def accept_until_last(looks_good, view, chance):
    return view.last_active is None


def alternate(looks_good, view, chance):
    return not view.players[view.seat].last_answered[1]


def answer_the_last_card(looks_good, view, chance):
    return view.players[view.seat].last_answered[0]


def toss_a_coin(looks_good, view, chance):
    return chance.percent(50)


def count_cards(view, decision, content, chance):
    """Accepts when the cards known to be in the hand are better than those that may yet come."""
    if decision.kind != "accept":
        return None
    known, unseen = (
        fmean(worth(view, card, content) for card in cards) for cards in (view.known, view.unseen)
    )
    return [ACCEPT if known > unseen else REFUSE]


def counts_and_belies(view, decision, content, chance):
    """Expects its rival to count cards too, and so offers the odd one out."""
    if decision.kind == "accept":
        return count_cards(view, decision, content, chance)
    if decision.kind not in ("card", "claim"):
        return None
    cards, hand = (
        fmean(worth(view, card, content) for card in cards) for cards in (view.unseen, view.known)
    )
    style = habit(worst, best) if hand > cards else habit(best, worst)
    return style(view, decision, content, chance)


def double_bluffs(view, decision, content, chance):
    """Tells the truth about a card from either end, and takes every claim for a lie."""
    if decision.kind == "claim":
        return [view.dealing.card]
    return habit(chance.pick((best, worst)), None, doubt)(view, decision, content, chance)


def watch_the_hats(looks_good, view, chance):
    me, dealer = view.players[view.seat], view.players[view.dealer]
    return 2 * me.hats >= view.hand_size if view.last_active is not None else me.hats > dealer.hats


def sits_on_a_lead(view, decision, content, chance):
    """Behind, it gambles on the best card. Ahead, it sheds the worst."""
    wealth = [player.coins + TOKEN * player.token_count for player in view.players]
    ahead = wealth[view.seat] == max(wealth)
    style = habit(worst, best, refuse) if ahead else habit(best, worst, accept)
    return style(view, decision, content, chance)


def belie_the_hand(view, decision, content, chance):
    rich = is_rich(view, view.known, content)
    return habit(worst if rich else best, worst, toss_a_coin)(view, decision, content, chance)


def take_turns(view, decision, content, chance):
    was_good, _ = view.players[view.seat].last_dealt
    return habit(worst if was_good else best, None, alternate)(view, decision, content, chance)


def turn_about(view, decision, content, chance):
    styles = habit(best, worst, believe), habit(worst, worst, doubt)
    return styles[view.round % 2](view, decision, content, chance)


def hustle(view, decision, content, chance):
    """Shows one habit while little is at stake, and drops it for a prize."""
    prize = max(worth(view, card, content) for card in view.known or view.unseen) >= 2 * HAT
    style = habit(best, worst, accept) if prize else habit(worst, worst, refuse)
    return style(view, decision, content, chance)


def turn_at_half_time(view, decision, content, chance):
    late = 2 * view.round > view.rounds
    style = habit(best, worst, doubt) if late else habit(worst, best, believe)
    return style(view, decision, content, chance)


HABITS = {
    "always refuses, and calls its best card its worst": habit(best, worst, refuse, turned=True),
    "always accepts, and calls its worst card its best": habit(worst, best, accept),
    "believes every claim, and offers its worst card truly": habit(worst, None, believe),
    "doubts every claim, and offers its best card truly": habit(best, None, doubt, turned=True),
    "believes every claim, and always lies": habit(worst, best, believe),
    "doubts every claim, and always lies": habit(best, worst, doubt, turned=True),
    "accepts until it is the last with hats": habit(answer=accept_until_last),
    "offers a middling card, and names its best": habit(lambda hand: hand[len(hand) // 2], best),
    "answers as it should have last time": habit(answer=answer_the_last_card),
    "counts the cards in the hand": count_cards,
    "offers a good card from a poor hand, and tosses a coin": belie_the_hand,
    "does the opposite of what it did last": take_turns,
    "turns its habits round each round": turn_about,
    "turns its habits round at half time": turn_at_half_time,
    "shows a habit, and drops it for a prize": hustle,
    "counts the cards, and offers the odd one out": counts_and_belies,
    "never lies, and takes every claim for a lie": double_bluffs,
    "accepts when it has hats to spare": habit(answer=watch_the_hats),
    "gambles when behind, and not when ahead": sits_on_a_lead,
}
