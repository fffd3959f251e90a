"""Each of the 3,000 scoundrels is hired and used, and does what its English text says."""

import re
from itertools import takewhile

import pytest

from games.scoundrels import events
from games.scoundrels.voice.cardtext import scoundrel_rules
from harness.scoundrels.census import CONTENT, GAME, hire_and_use

pytestmark = pytest.mark.usefixtures("every_question")

WORDS = GAME.words(["Ann", "Bob"])
COUNTS = {
    "card you have played today": lambda view: len(view.me.played),
    "safe you hold": lambda view: len(view.held(0)),
    "of your free henchmen": lambda view: view.me.free,
    "of your marks, on all the safes": lambda view: 7 - sum(view.me.marks),
    "henchman on your cards": lambda view: sum(len(play.henchmen) for play in view.me.played),
}
PRICES = {
    "Lose 1 reputation.": events.ReputationChanged,
    "Jail 1 of your henchmen.": events.Jailed,
    "Take back one of your marks.": events.Unmarked,
    "Show everyone your hand.": events.ShowedHand,
}
# The position gives each of these something to work on, and none of them can be declined.
DEEDS = {
    "Take $": events.Robbed,
    "Scout and mark": events.Marked,
    "Steal a": events.Stole,
    "Gain 1 reputation.": events.ReputationChanged,
    "An opponent loses": events.ReputationChanged,
    "Look at a face-down": events.SawCards,
    "Look at the top": events.SawCards,
    "Turn up one of your": events.Testified,
    "Guess whether": events.Foretold,
    "Show your deck's top card": events.Gambled,
    "Swap this job": events.Swapped,
}
ON_PLAYED_CARDS = events.SawCards, events.Testified, events.Foretold


def figure(pattern, text):
    return sum(map(int, re.findall(pattern, text)))


def money_promised(text, view):
    total = figure(r"Gain \$(\d+)\.", text) + figure(r"a \$(\d+) bonus", text)
    for amount, counted in re.findall(r"Gain \$(\d+) for each ([^.]+)\.", text):
        # The price is paid first.
        spent = ("Jail 1" in text and "free" in counted) or (
            "back one" in text and "marks" in counted
        )
        total += int(amount) * (COUNTS[counted](view) - spent)
    return total


def disagreements(job, trait):
    text, use = scoundrel_rules((job, trait), WORDS), hire_and_use(job, trait)
    if use is None or use.borrowed != text.startswith("Never on its own"):
        yield "when it acts"
        return
    used, *after = use.told
    kinds = {type(event) for event in after}
    if used.paid != figure(r"Pay \$(\d+)", text):
        yield "what it costs"
    yield from (price for price, kind in PRICES.items() if price in text and kind not in kinds)
    if "Then discard this." in text and not any(isinstance(e, events.Discarded) for e in after):
        yield "that it is discarded"
    if trait == "bossy":
        return  # Its job comes after another's, which may have changed anything.
    own = list(takewhile(lambda event: not isinstance(event, events.Used | events.Hired), after))
    if not re.search("in jail\\.|its cost\\.|to gain|win|Sell", text):
        gained = used.gained + sum(e.amount for e in own if isinstance(e, events.Gained))
        zero = (job, trait) == ("investor", "innocent")  # The 0 is played by the same answer.
        if gained != money_promised(text, use.before) + zero:
            yield "what it pays"
    for deed, kind in DEEDS.items():
        excused = kind in ON_PLAYED_CARDS and "played cards are out of reach" in text
        if deed in text and kind not in kinds and not excused:
            yield deed


@pytest.mark.parametrize("trait", CONTENT.traits)
def test_under_every_trait_every_job_does_what_its_text_says(trait):
    assert [(job, fault) for job in CONTENT.jobs for fault in disagreements(job, trait)] == []
