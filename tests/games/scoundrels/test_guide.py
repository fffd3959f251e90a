"""Looking up cards, and the recap."""

from games.scoundrels import events
from harness.rig import table_of
from harness.scoundrels.census import GAME
from harness.scoundrels.positions import coast, do, give, lay, mark, scene

WORDS = GAME.words(["Ann", "Bob"])


def recap(told):
    return [line.partition(": ")[2] for line in GAME.guide.bluffs(told, WORDS)]


def test_everything_in_the_box_can_be_looked_up():
    cards = {card.name: card for card in GAME.guide.cards(WORDS)}
    assert len(cards) == 60 + 50 + 8 + 4 + 3 + 6
    assert cards["Outlaw"].text.startswith("Pay $2. Steal a safe.\n")
    assert (cards["Slot 3"].source, cards["Slot 4"].source) == ("rulebook", "reconstructed")


def test_the_recap_has_the_bluffs_that_were_caught_and_those_that_were_not():
    def last_turn(state):
        for seat, card, slot in ["033", "045", "056", "133", "144", "155"]:
            lay(state, int(seat), card, slot, *[1] * (seat + slot == "05"))
        lay(state, 1, "6", "6", 0)
        state.first = 1

    told = do(scene(then=last_turn), "play 6:4", "hire sheriff", "office sell", "suspect pass")
    assert sorted(recap(told)) == [
        "Ann passed off the 5 as the 6, and got away with it.",
        "Ann passed off the 6 as the 4, and got away with it.",
        "Ann played the 4 as the 5, and Bob caught the bluff.",
    ]
    assert recap([event for event in told if event.reaches(1)]) == [
        "Ann played the 4 as the 5, and Bob caught the bluff."
    ]


def test_the_recap_has_a_false_mark_and_who_fell_for_it():
    match = scene()
    told = do(match, "play 3:A", "scout lab-a", "number 7")
    coast(match)
    told += do(match, "play 5:5", "steal lab-a")
    assert recap(told) == [
        "Ann marked Lab A as 7, knowing that it was worth 2.",
        "Bob fell for Ann's 7 and stole Lab A, which was worth 2.",
    ]


def test_a_true_mark_and_a_blind_guess_are_no_bluffs():
    match = scene("cybernetic mastermind")
    told = do(match, "play 3:A", "use mastermind", "mark-steal lab-a", "number 7")
    assert recap(told + do(match, "scout lab-e", "number 6")) == []


def test_the_chart_counts_safes_that_are_still_secret():
    match = scene(then=lambda state: (mark(state, 0, "lab-e", 6), give(state, 1, "lab-e")))
    assert GAME.guide.scores(table_of(match)) == [0, 6 + 1]


def test_stats_count_each_players_deeds():
    match = scene(then=lambda state: lay(state, 1, "3", "4"))
    told = do(match, "play 5:5", "steal lab-a")
    told += [events.GotAway(1, "4", "3"), events.Judged(0, "5", "0", (1,), ())]
    told += [events.Judged(1, "6", "6", (0,), ()), events.HiredAway(1, 0, "cow", "lazy", 5)]
    assert sorted(GAME.guide.tallies(told)) == [
        (0, "bluffs-caught"),
        (0, "safes-stolen"),
        (1, "bluffs-called"),
        (1, "bluffs-unpunished"),
        (1, "scoundrels-hired"),
    ]


def test_the_finishing_order_is_by_tech_and_then_by_money():
    def fortunes(state):
        give(state, 2, "lab-a")
        state.players[0].money = 9

    merits = GAME.guide.merits(table_of(scene(seats=3, then=fortunes)))
    assert merits[2] > merits[0] > merits[1]
