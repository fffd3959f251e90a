"""Each secret varies between new deals, and all that a seat has seen holds in every one."""

import pytest

from games import Match
from games.scoundrels import view as views
from harness import contract
from harness.rig import answer, state_of
from harness.scoundrels.census import CONTENT, GAME
from harness.scoundrels.positions import at_dusk, coast, do, give, lay, on_six, player, scene


def deals(match, seat, read, count=200):
    return {read(state_of(match.imagine(seat, seed))) for seed in range(count)}


def played(state, seat=1, index=0):
    owner = state.players[seat]
    return owner.trail[owner.played[index].step].cards


def rival_bluffs(state):
    lay(state, 1, "3", "4")


def test_an_opponents_hand_deck_and_face_down_card_vary():
    match = scene(then=rival_bluffs)
    assert deals(match, 0, played) == set("0A23456")
    assert len(deals(match, 0, lambda state: tuple(state.players[1].hand))) > 15
    assert deals(match, 0, lambda state: state.players[1].deck[0]) == set("0A23456")


def test_your_own_hand_stays_and_the_order_of_your_deck_varies():
    match = scene()
    assert deals(match, 0, lambda state: "".join(state.players[0].hand)) == {"3456"}
    assert len(deals(match, 0, lambda state: tuple(state.players[0].deck))) == 6


def test_safes_vary_unless_seen():
    match = scene(then=lambda state: give(state, 1, "lab-d"))
    do(match, "play 3:A", "scout lab-e", "number 7")
    assert deals(match, 0, lambda state: state.safes["lab-e"].value) == {6}
    for key in ("lab-a", "lab-d", "lab-f"):  # In the zone, stolen by an opponent, and unused.
        assert deals(match, 0, lambda state, key=key: state.safes[key].value) == {2, 4, 7}
    assert deals(match, 1, lambda state: state.safes["lab-e"].value) == {2, 6, 7}


def test_the_job_and_trait_decks_vary_and_may_hold_cards_from_the_box():
    match = Match.start("scoundrels", 2, 1)
    shown = match.view(None).saloon
    greens = set(CONTENT.jobs_of("green")) - {card.job for card in shown}
    assert deals(match, 0, lambda state: state.jobs[0]) == greens
    traits = deals(match, 0, lambda state: state.traits[0])
    assert len(traits) > 14 and traits <= set(CONTENT.traits_of(1)) - {card.trait for card in shown}


def test_a_strategy_card_varies_until_all_have_chosen():
    match = Match.start("scoundrels", 2, 1, {"strategy_cards": True}, {0: "zimmer", 1: "cain"})
    answer(match, 1, "strategy", "strong-arm")
    picks = set()
    for seed in range(20):
        imagined = match.imagine(0, seed)
        answer(imagined, 0, "strategy", "field-research")
        picks.add(player(imagined, 1).strategy)
    assert picks == {"strong-arm", "inside-man"}


def test_at_most_one_of_yesterdays_shown_cards_is_back_in_hand():
    match = scene(then=at_dusk((1, "3", "3", 0), (1, "4", "4", 0)))
    back = deals(match, 0, lambda state: "".join(sorted({"3", "4"} & set(state.players[1].hand))))
    assert back == {"", "3", "4"}
    lines = [
        line
        for part in GAME.voice.hand(match.view(0), GAME.words(["Ann", "Bob"]))
        for line in part.lines
    ]
    assert "Bob: day 1's cards included 3, 4" in lines


def test_a_card_that_was_looked_at_stays_for_the_looker_alone():
    match = on_six("lazy reporter", seats=3, then=rival_bluffs)
    do(match, "peek 1:4")
    assert deals(match, 0, played) == {"3"} and len(deals(match, 2, played)) == 7


def test_a_hand_that_was_seen_bounds_what_is_played_from_it():
    match = on_six("lazy barber")
    do(match, "use barber")
    coast(match)
    do(match, "play 3:4")
    assert deals(match, 0, played) == set("3456")


@pytest.mark.parametrize(("choice", "tops"), [("leave", 1), ("shuffle", 7)])
def test_the_top_of_a_deck_stays_until_it_is_shuffled(choice, tops):
    match = on_six("lazy abomination")
    do(match, "use abomination", "foresee 1", f"shuffle {choice}")
    assert len(deals(match, 0, lambda state: state.players[1].deck[0])) == tops
    assert deals(match, 0, lambda state: "A" in state.players[1].deck) == {True}


def test_a_switch_makes_a_card_that_was_seen_unknown_again():
    match = on_six("lazy reporter", rival=["dusty cardsharp"], then=rival_bluffs)
    do(match, "peek 1:4")
    coast(match)
    do(match, "play 6:6", "use cardsharp", "switch 1:4", "replace 3")
    assert match.view(0).players[1].played[0].card is None and len(deals(match, 0, played)) == 7
    assert deals(match, 0, lambda state: "3" in state.players[1].deck) == {False}


def test_a_bluff_and_the_truth_look_the_same_to_everyone_else():
    true, bluff = scene(), scene()
    assert do(true, "play 5:5") == do(bluff, "play 3:5")
    assert contract.public_face(true) == contract.public_face(bluff) and true.view(1) == bluff.view(
        1
    )


def test_a_look_cannot_be_taken_back_but_a_play_can():
    match = scene()
    do(match, "play 3:A")
    assert match.can_undo(0)
    do(match, "scout lab-a")
    assert not match.can_undo(0)


def test_the_contract_catches_a_planted_leak(monkeypatch):
    match = scene(then=rival_bluffs)
    contract.check_no_leak(match, 0, seed=1)
    monkeypatch.setattr(views, "has_seen", lambda seen, seat: True)
    with pytest.raises(AssertionError, match="leaks"):
        contract.check_no_leak(match, 0, seed=1)


def test_a_save_resumes_inside_a_chain_of_abilities():
    match = on_six(
        "attractive horse",
        "helpful banker",
        "rowdy innkeeper",
        saloon=("bold dog", "atomic martyr", "electric fence"),
    )
    do(match, "use horse", "use-gang innkeeper", "use-saloon dog", "scout lab-e")
    loaded = Match.load(match.save())
    rest = ("number 6", "again again")
    assert do(loaded, *rest) == do(match, *rest) and loaded.save() == match.save()
