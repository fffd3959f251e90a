"""What the buttons tell a player who has not read the rules."""

from harness.rig import pending
from harness.scoundrels.census import GAME
from harness.scoundrels.positions import DEAR, do, mark, on_six, scene

WORDS = GAME.words(["Ann", "Bob"])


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
