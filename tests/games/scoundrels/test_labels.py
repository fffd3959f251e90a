"""What the buttons tell a player who has not read the rules."""

import re
from collections import Counter

from games import Match
from games.core import Chance
from games.core.players import easy_player, random_player
from games.scoundrels import events
from games.scoundrels.rules.abilities import cards_of
from games.scoundrels.rules.conditions import holds
from games.scoundrels.terms import CLAIM_KINDS, read_spot
from games.scoundrels.voice.names import scoundrel_name
from harness.rig import pending, state_of, table_of
from harness.scoundrels.census import CONTENT, GAME
from harness.scoundrels.positions import DEAR, do, mark, on_six, scene

WORDS = GAME.words(["Ann", "Bob", "Cy", "Di"])


def labels(match, words=WORDS):
    decision, view = pending(match), match.view(pending(match).seat)
    return {c.id: GAME.voice.label(view, decision, c, words) for c in decision.choices}


def test_a_safe_says_who_marked_it_if_there_is_room():
    match = scene(then=lambda state: mark(state, 1, "lab-a", 7, 6))
    do(match, "play 5:5")
    could_be = "Could be 2, 2, 2, 4, 6, or 7."
    assert labels(match)["lab-a"].detail == f"{could_be} Marked 7 by Bob, 6 by Bob."
    wordy = GAME.words(["Ann", "B" * 32])
    assert labels(match, wordy)["lab-a"].detail == f"{could_be} Marked 7, 6."


def test_a_space_says_whether_an_arrow_could_work_there():
    match = on_six("rowdy cow", saloon=("helpful banker", *DEAR))
    do(match, "hire banker")
    assert [labels(match)[space].detail for space in "123"] == [
        "It acts after Rowdy Cow.",
        "It will act after whoever you put top middle.",
        "Here it has no neighbour to act after.",
    ]


def test_the_impostor_is_told_whose_each_job_is():
    match = on_six("lazy impostor", rival=["rowdy cow"])
    do(match, "use impostor")
    assert labels(match)["cow"].text == "Rowdy Cow (Bob)"


def test_a_player_is_told_why_no_hire_was_offered():
    told = do(scene(), "play 6:6")
    assert "Ann can afford nobody" in GAME.narrate(told[-1], WORDS)


def money_of(label):
    return int(re.search(r"\$(\d+)", label)[1])


def promises(match, decision, pick):
    """Answer, and say of each thing that the label or the question said whether it was so."""
    kind, seat, view = decision.kind, decision.seat, match.view(decision.seat)
    choice = next(choice for choice in decision.choices if choice.id == pick)
    label = GAME.voice.label(view, decision, choice, WORDS)
    said, question = f"{label.text}. {label.detail}", GAME.voice.prompt(view, decision, WORDS)
    step, state = GAME.voice.step(view, decision, choice, WORDS), state_of(match)
    checks = {}
    if kind in CLAIM_KINDS and decision.blocking:
        owner, slot = read_spot(decision.about)
        play = next(play for play in state.players[owner].played if play.slot == slot)
        card = state.players[owner].trail[play.step].cards
        if seen := re.search(r"it is their (.)", question):
            checks["seen"] = seen[1] == card
        if re.search("rules it out|have seen their", question):
            checks["ruled out"] = card != slot
    if "Could be" in said or "You saw" in said:
        value = state.safes[pick.split(":")[-1]].value
        checks["value"] = str(value) in re.search(r"(Could be|is worth)([^.]+)", said)[2]
    if kind == "number":
        true = choice.value == state.safes[decision.about.subject].value
        checks["mark"] = "not seen" in question or true == ("(true)" in said)
    match.choose(decision.id, pick)
    first = {type(event): event for event in reversed(match.events)}
    if kind == "play" and step:
        checks["claim"] = ("(true)" in step.choice.text) == (pick[0] == pick[-1])
        acting = {
            act.card for act in cards_of(table_of(match), seat, "slot", pick[-1]) if is_due(act)
        }
        named = {key for key, job in CONTENT.jobs.items() if f" {job.name.en}" in step.prompt}
        if view.me.gang == match.view(seat).me.gang:
            checks["allies"] = acting & {*CONTENT.jobs} == named
    if kind.startswith("hire") and pick in CONTENT.jobs:
        hired = first.get(events.HiredAway) or first[events.Hired]
        checks["cost"] = hired.cost == (0 if label.text.endswith("free") else money_of(label.text))
    for word, event, field in (
        ("Take $", events.SoldInformation, "amount"),
        ("Bribe", events.Bribed, "amount"),
        ("Bail out", events.Freed, "paid"),
    ):
        if kind == "office" and said.startswith(word) and "$" in label.text:
            checks[word] = getattr(first[event], field) == money_of(label.text)
    if kind == "steal" and pick != "none":
        over = len(view.held(seat)) + 1 > view.day
        checks["limit"] = ("one goes back" in question) == over
    if kind == "flip" and "→" in said:
        checks["flip"] = int(label.text[-1]) in [
            n for _, n in state.safes[pick.split(":")[0]].marks
        ]
    if kind in ("swap-jobs", "swap-traits"):
        checks["swap"] = label.text == scoundrel_name(first[events.Swapped].first, WORDS)
    return checks


def is_due(act):
    return not act.timing.only_if or holds(act.table, act.seat, act.timing.only_if)


def test_over_random_positions_every_label_and_hint_agrees_with_what_happens():
    checked = Counter()
    for seed in range(14):
        match = Match.start(GAME.id, 2 + seed % 3, seed, {"strategy_cards": True})
        chance = Chance.seeded(seed)
        while match.result is None:
            decision = pending(match)
            picks = (easy_player if chance.percent(50) else random_player)(match, decision, chance)
            if len(picks) > 1:
                match.choose(decision.id, *picks)
                continue
            checks = promises(match, decision, *picks)
            assert all(checks.values()), (seed, decision, picks, checks)
            checked.update(checks.keys())
    assert {"value", "mark", "claim", "allies", "cost", "Take $", "Bail out", "limit"} < {*checked}
    assert checked["ruled out"]
