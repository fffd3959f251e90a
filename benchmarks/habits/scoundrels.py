"""Habits for 3000 Scoundrels: ways to suspect, to bluff, to mark, to read marks and to spend."""

from games.scoundrels.content import SHERIFF
from games.scoundrels.strategy.appraisal import Appraisal
from games.scoundrels.strategy.day import weigh_plays
from games.scoundrels.strategy.odds import safe_worth
from games.scoundrels.terms import CLAIM_KINDS, PASS, SUSPECT, read_spot, zone_of


def suspects(wanted):
    def habit(view, decision, content, chance):
        if decision.kind in CLAIM_KINDS and decision.blocking:
            return [SUSPECT if wanted(view, *read_spot(decision.about)) else PASS]
        return None

    return habit


def claimed_yesterday(view, owner, slot):
    return any(play.slot == slot for play in view.played_yesterday(owner))


def plays(wariness):
    """As if rivals were that many times as likely to suspect as they are."""

    def habit(view, decision, content, chance):
        if decision.kind == "play":
            worth = weigh_plays(Appraisal(view, content), decision, wariness)
            return [max(worth, key=worth.get)]
        return None

    return habit


def reads_marks(trust):
    def habit(view, decision, content, chance):
        if decision.kind == "steal":
            keys = [choice.id for choice in decision.choices if choice.id in view.safes]
            return [max(keys, key=lambda key: safe_worth(view, key, content, trust))]
        return None

    return habit


def marks(truly):
    def habit(view, decision, content, chance):
        if decision.kind == "number" and (value := view.safes[decision.about.subject].value):
            possible = content.zones[zone_of(decision.about.subject)].safes
            numbers = [choice.value for choice in decision.choices]
            nearest = sorted(numbers, key=lambda n: abs(n - value) * (truly or n in possible))
            return [str(nearest[0 if truly else -1])]
        return None

    return habit


def pounces(lure):
    """Plays slot 5 at once, and takes the safe, when `lure(zone, number)` likes a mark on it."""

    def habit(view, decision, content, chance):
        if decision.kind not in ("play", "steal"):
            return None
        unseen = [key for key in view.held(None) if view.safes[key].value is None]
        lures = [key for key in unseen for _, n in view.safes[key].marks if lure(zone_of(key), n)]
        if decision.kind == "steal":
            return [choice.id for choice in decision.choices if choice.id in lures][:1] or None
        steals = [choice.id for choice in decision.choices if choice.id.endswith(":5")]
        return steals[:1] if steals and lures else None

    return habit


def plays_in_order(slots):
    """The same four slots every day, whatever it holds."""

    def habit(view, decision, content, chance):
        if decision.kind != "play":
            return None
        slot = next(slot for slot in slots if not view.me.play(slot))
        cards = [choice.id[0] for choice in decision.choices if choice.id[-1] == slot]
        return [f"{min(cards, key=lambda card: (card != slot, card in slots))}:{slot}"]

    return habit


def honest_on_the_first_day(view, decision, content, chance):
    return plays(99 if view.day == 1 else 0)(view, decision, content, chance)


def hires_the_dearest(view, decision, content, chance):
    if decision.kind != "hire":
        return None
    offered = {choice.id for choice in decision.choices}
    cards = [card for card in view.saloon if card.job in offered]
    cards.sort(key=lambda card: (content.tech(*card), content.cost(*card)))
    return [cards[-1].job] if cards else None


def saves_for_a_bribe(view, decision, content, chance):
    if decision.kind == "hire":
        return [SHERIFF]
    return None


def together(*habits):
    def habit(*position):
        return next((picks for each in habits if (picks := each(*position)) is not None), None)

    return habit


HABITS = {
    "suspects every card": suspects(lambda *_: True),
    "suspects every steal, and yesterday's claims": suspects(
        lambda view, owner, slot: slot == "5" or claimed_yesterday(view, owner, slot)
    ),
    "suspects each day's last two cards": suspects(
        lambda view, owner, slot: len(view.players[owner].played) > 2
    ),
    "bluffs only when it must": plays(99),
    "bluffs without fear": plays(0),
    "marks truly, and believes marks": together(marks(True), reads_marks(50)),
    "steals a safe as soon as it is marked high": together(
        pounces(lambda zone, number: number > 5), reads_marks(50)
    ),
    "marks falsely, and doubts marks": together(marks(False), reads_marks(0.02)),
    "never hires, and saves for a bribe": saves_for_a_bribe,
    "steals a safe as soon as it is marked low in the Lab or Estate": pounces(
        lambda zone, number: number < 4 and zone != "depot"
    ),
    "steals a safe as soon as it is marked 4": pounces(lambda zone, number: number == 4),
    "scouts twice, steals, and takes $4, every day": plays_in_order("A254"),
    "is honest on the first day, and fearless after": honest_on_the_first_day,
    "hires the dearest scoundrel": hires_the_dearest,
}
