"""Stages positions of 3000 Scoundrels. Seat 0 is about to play, and no component is duplicated."""

from games.scoundrels.content import POKER
from games.scoundrels.state import Play, Scoundrel, Step, on_show
from harness.rig import answer, pending, rigged, state_of

# Three of these stand in the Saloon unless a test says otherwise. All cost more than $4.
BYSTANDERS = (
    "atomic martyr",
    "electric fence",
    "two-headed gossip",
    "clockwork mastermind",
    "cybernetic appraiser",
)
DEAR = BYSTANDERS[:2]
LEADERS = {0: "zimmer", 1: "cain", 2: "goff", 3: "boone"}


def scoundrel(name):
    trait, job = name.split()
    return Scoundrel(job, trait)


def names(scoundrels):
    return [each and f"{each.trait} {each.job}" for each in scoundrels]


def scene(*gang, seats=2, saloon=None, discards=(), rival=(), then=None, edition=None, **given):
    """`gang` fills seat 0's spaces in order, and `rival` seat 1's. `cards` is seat 0's hand and
    then its deck. Other keywords are options, the day, or fields of seat 0's player. Safes lie
    in the order printed on the board, so lab-f is the 7."""
    if saloon is None:
        parts = " ".join(filter(None, (*gang, *rival, *discards))).split()
        saloon = [name for name in BYSTANDERS if not set(name.split()) & set(parts)][:3]
    keys = ("days", "late_suspicion")
    options = {key: given.pop(key) for key in keys if key in given}

    def arrange(table):
        state = table.state
        state.first = state.active = 0
        state.phase, state.day = "start", given.pop("day", 1)
        for zone, entry in table.content.zones.items():
            for letter, value in zip("abcdef", entry.safes, strict=True):
                state.safes[f"{zone}-{letter}"].value = value
        for seat in table.seats:
            deal(state, seat, given.pop("cards", "3456A20"))
        for player, cards in zip(state.players, (gang, rival), strict=False):
            player.gang[: len(cards)] = [name and scoundrel(name) for name in cards]
        _restock(state, saloon, discards)
        for field, value in given.items():
            setattr(state.players[0], field, value)
        if then:
            then(state)

    leaders = {seat: LEADERS[seat] for seat in range(seats)}
    return rigged(
        "scoundrels", seats, arrange, options=options, characters=leaders, edition=edition
    )


def _restock(state, saloon, discards):
    jobs = [each.job for each in state.saloon] + state.jobs
    traits = [each.trait for each in state.saloon] + state.traits
    state.saloon, state.discards = list(map(scoundrel, saloon)), list(map(scoundrel, discards))
    placed = on_show(state) + state.discards
    state.jobs = [job for job in jobs if all(job != each.job for each in placed)]
    state.traits = [trait for trait in traits if all(trait != each.trait for each in placed)]
    del state.jobs[len(jobs) - len(placed) :], state.traits[len(traits) - len(placed) :]


def deal(state, seat, cards):
    player = state.players[seat]
    player.hand, player.deck = sorted(cards[:4], key=POKER.index), list(cards[4:])
    player.trail = [Step("draw", 1, cards[:4], 1 << seat)]


def lay(state, seat, card, slot, *henchmen):
    """Put down a card that was played earlier today, with these seats' henchmen on it."""
    player = state.players[seat]
    player.hand.remove(card)
    player.trail.append(Step("play", state.day, card, 1 << seat, slot))
    player.played.append(Play(slot, len(player.trail) - 1, [], list(henchmen)))
    for other in henchmen:
        state.players[other].free -= 1


def give(state, seat, *keys):
    for key in keys:
        state.safes[key].holder, state.safes[key].seen = seat, 1 << seat


def mark(state, seat, key, *numbers):
    for number in numbers:
        state.safes[key].marks += ((seat, number),)
        state.safes[key].seen |= 1 << seat
        state.players[seat].marks[number // 2 - 1] -= 1


def at_dusk(*plays, then=None):
    """Arranges the end of a day, after the last seat's turn. Each play is the arguments of `lay`;
    all other cards were played truly."""

    def arrange(state):
        for play in plays:
            lay(state, *play)
        for seat, player in enumerate(state.players):
            for card in player.hand.copy():
                lay(state, seat, card, card)
        state.phase, state.active = "dusk", len(state.players) - 1
        if then:
            then(state)

    return arrange


def player(match, seat=0):
    return state_of(match).players[seat]


def asked(match):
    """The seat and kind of the question that the game is waiting on."""
    return pending(match).seat, pending(match).kind


def do(match, *steps):
    """Answer the questions as they come, each given as "kind choice". Returns all their events."""
    told = []
    for step in steps:
        kind, *picks = step.split()
        assert pending(match).kind == kind, f"{step}: asked {asked(match)}"
        told += answer(match, pending(match).seat, kind, *picks)
    return told


def coast(match):
    """Finish the turn under way in the dullest manner."""
    turn = match.turn
    while match.turn == turn:
        ids = [choice.id for choice in pending(match).choices]
        dull = [key for key in ("done", "none", "sheriff", "sell", "pass") if key in ids]
        match.choose(pending(match).id, (dull or ids)[0])


def on_six(*gang, **given):
    """Seat 0 has played a 6, which has no ability of its own."""
    match = scene(*gang, **given)
    do(match, "play 6:6")
    return match


def unusable(match):
    return asked(match)[1] != "use"
