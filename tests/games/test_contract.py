"""The one contract test, over the whole catalog."""

import os
from pathlib import Path

import pytest

from games import CATALOG, Match
from games.core import Chance, Table, limits
from games.core.players import easy_player
from games.core.simulation import play_out
from harness import contract

SETUPS = [
    pytest.param(game.id, seats, options, id=f"{game.id}-{seats}-{options}")
    for game in CATALOG.values()
    for seats, options in contract.each_once(game)
]
each_game = pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)


@pytest.mark.parametrize(("game", "seats", "options"), SETUPS)
@pytest.mark.parametrize("player", ["random", "easy"])
def test_a_whole_game_honours_the_contract(game, seats, options, player):
    # About fifteen full checks a game, however long it is.
    match = Match.start(game, seats, seats, options)
    players = [contract.PLAYERS[player]] * seats
    length = sum(1 for _ in play_out(match, players, Chance.seeded(f"players:{seats}")))
    assert contract.check_game(game, seats, options, seats, every=length // 15 + 1, player=player)


@each_game
def test_the_lobby_the_rules_and_the_guide_have_words_that_fit(game):
    for language in contract.languages(game):
        words = game.words(language=language)
        assert limits.overruns(limits.fixed_texts(game, words)) == []
        keys = [section.key for section in game.voice.rules(words)]
        assert len(set(keys)) == len(keys) <= 25
        assert {*game.guide.topics.values(), *game.guide.ours} <= set(keys)
        cards = list(game.guide.cards(words))
        assert len({c.id for c in cards}) == len({(c.name, c.kind) for c in cards}) == len(cards)
        assert all(contract.ID.fullmatch(card.id) for card in cards)


@each_game
def test_what_a_seat_is_told_owes_nothing_to_the_secrets_of_others(game):
    assert contract.check_game(game.id, 3, {}, 1, every=1000, deals=5)


@pytest.mark.parametrize(
    ("game", "secret"), [("goat", "HandHeld"), ("scoundrels", "SawSafe"), ("deadwood", "Saw")]
)
def test_telling_everyone_a_secret_fails_the_contract(game, secret, monkeypatch):
    def tell(table, event, to=None, fair=Table.tell):
        fair(table, event, None if type(event).__name__ == secret else to)

    monkeypatch.setattr(Table, "tell", tell)
    with pytest.raises(AssertionError, match=f"is told a secret: {secret}"):
        contract.check_game(game, 3, {}, 1, every=1000, deals=5)


def transcript(game):
    seats = game.seats[0] + 1
    match = Match.start(game.id, seats, seed=1)
    names = ["Ann", "Bob", "Cy"]
    words, voice = game.words(names), game.voice

    def sections(found):
        return [f"    {line}" for part in found for line in (f"# {part.title}", *part.lines)]

    def told():
        return [
            ("" if event.audience is None else f"(to {words.seats(sorted(event.audience))}) ")
            + game.narrate(event, words)
            for event in match.events
        ]

    def screens():
        lines = ["  The table:", *sections(voice.table(match.view(None), words))]
        for seat in range(seats):
            lines += [f"  {names[seat]} sees:", *sections(voice.hand(match.view(seat), words))]
        return lines

    lines, kinds = told(), set()

    def narrated(match, decision, chance):
        picks = easy_player(match, decision, chance)
        view = match.view(decision.seat)
        if picks and decision.kind not in kinds:  # Each kind of prompt is shown once in full.
            kinds.add(decision.kind)
            lines.append(f"  {names[decision.seat]} is asked:")
            lines.extend(f"    {line}" for line in voice.prompt(view, decision, words).split("\n"))
            for choice in decision.choices:
                label = voice.label(view, decision, choice, words)
                lines.append(f"    [{label.text}] {label.detail}")
        return picks

    for move, (decision, picks) in enumerate(play_out(match, [narrated] * seats, Chance.seeded(1))):
        lines += [f"> {names[decision.seat]}, {decision.kind}: {' '.join(picks)}", *told()]
        if move in (10, 40, 160) or match.result:
            lines += screens()
    return "".join(f"{line.rstrip()}\n" for line in lines)


@each_game
def test_the_recorded_playthrough_is_unchanged(game):
    """After a deliberate change, run this with REWRITE_PLAYTHROUGHS=1 and read the diff."""
    path = Path(__file__).parent / game.id / "playthrough.txt"
    if os.environ.get("REWRITE_PLAYTHROUGHS"):
        path.write_text(transcript(game), encoding="utf-8")
    assert transcript(game) == path.read_text(encoding="utf-8")
