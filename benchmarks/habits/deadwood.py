"""Habits for Deadwood: ways to spend guns, to pick a target, and to part with a safe."""

from games.deadwood.strategy.guesses import guess, worth
from games.deadwood.terms import STRANGER

WEAKEST, STRONGEST = 0, -1


def guns(**ranks):
    """For each kind of decision named, the gun at that end of the hand."""

    def play(view, decision, content, chance):
        return [decision.choices[ranks[decision.kind]].id] if decision.kind in ranks else None

    return play


def turns(use, rank=STRONGEST, when=lambda view, content: True):
    """Uses a card this way whenever it can."""

    def play(view, decision, content, chance):
        if decision.kind != "play" or not when(view, content):
            return None
        found = [choice.id for choice in decision.choices if choice.value.use == use]
        return [found[rank]] if found else None

    return play


def robs(pick):
    """Aims each robbery at the safe that `pick(view, spot, its guessed worth)` likes most."""

    def play(view, decision, content, chance):
        if decision.kind != "target" or view.plan.use != "rob":
            return None
        guesses = guess(view.memory, content)

        def liking(choice):
            return pick(view, choice.value, guesses[view.safe_at(choice.value).tag])

        return [max(chance.shuffled(decision.choices), key=liking).id]

    return play


def keeps(part):
    """Parts with whichever safe has the least of this."""

    def play(view, decision, content, chance):
        if decision.kind not in ("pass", "stock", "give"):
            return None

        def held(choice):
            return getattr(worth(view.safe_at(choice.value).face, content), part)

        return [min(decision.choices, key=held).id]

    return play


def together(*habits):
    def play(*asked):
        return next((picks for habit in habits if (picks := habit(*asked)) is not None), None)

    return play


def last_round(view, content):
    return view.round == content.formats[view.format].rounds


def early(view, content):
    """The last turns decide the teams, so a habit that kept to one play there would be no test."""
    return not last_round(view, content)


HABITS = {
    "always robs, and always plays its strongest gun": together(
        turns("rob"), guns(defend=STRONGEST, heist=STRONGEST, shoot=STRONGEST)
    ),
    "spends its weakest guns, and hoards the rest": together(
        guns(defend=WEAKEST, heist=WEAKEST),
        turns("duster", WEAKEST, early),
        turns("rob", WEAKEST, early),
    ),
    "goes all out in heists and the showdown": guns(heist=STRONGEST, shoot=STRONGEST),
    "keeps gold, and robs for gold": together(
        keeps("gold"), turns("rob", STRONGEST, early), robs(lambda view, spot, inside: inside.gold)
    ),
    "keeps guns, robs for guns, and rides in at the end": together(
        keeps("pips"),
        turns("horse", WEAKEST, last_round),
        robs(lambda view, spot, inside: inside.pips),
    ),
    "robs only its rival": robs(lambda view, spot, inside: spot.owner != STRANGER),
    "peeks whenever it can": turns("stetson", WEAKEST, early),
    "robs only the Stranger": together(
        turns("rob", STRONGEST, early), robs(lambda view, spot, inside: spot.owner == STRANGER)
    ),
    "keeps guns, and duels its way in at the end": together(
        keeps("pips"), turns("duel", STRONGEST, last_round)
    ),
    "dusts, and never spends a strong gun before the showdown": together(
        guns(defend=WEAKEST, heist=WEAKEST), turns("duster", WEAKEST)
    ),
    "defends with its strongest gun, and sits out heists": guns(defend=STRONGEST, heist=WEAKEST),
}
