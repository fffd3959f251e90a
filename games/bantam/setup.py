"""Lays the table."""

from games.bantam.content import Content, Options
from games.bantam.rules import wildlife
from games.bantam.state import Bantam, Hidden, Stack
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player
from games.core import Setup


def setup(given: Setup[Content, Options]) -> Bantam:
    content, chance = given.content, given.chance
    scenario = content.scenarios[given.options.scenario]
    first = chance.below(given.seats)
    players = [
        _player(content, seat, character, scenario.start)
        for seat, character in enumerate(given.characters)
    ]
    step = content.figures.late_cash if scenario.late_cash is None else scenario.late_cash
    for me in players:
        extra = (me.seat - first) % given.seats * step
        me.cash += min(extra, content.figures.most_late_cash or extra)
    board = Board(given.options.scenario, given.options.pvp, players, first, active=first)

    legendary = [key for key, card in content.weapons.items() if card.rarity == "legendary"]
    boxed = sorted(chance.shuffled(legendary)[content.manual.legendaries :])
    rack = chance.shuffled([key for key in content.weapons if key not in boxed])
    board.stock, rack = rack[: content.manual.stock], rack[content.manual.stock :]
    hands = chance.shuffled(list(content.hands)) if scenario.hands else []
    board.for_hire = hands.pop() if hands else ""
    piles = {ids.RACK: rack, ids.MOUNTS: chance.shuffled(list(content.mounts)), ids.HANDS: hands}
    stacks = {name: Stack(cards, [0] * len(cards)) for name, cards in piles.items()}

    events: dict[str, list[str]] = {}
    for key in chance.shuffled(list(content.events)) if scenario.events else ():
        events.setdefault(content.events[key].deck, []).append(key)
    state = Bantam(board, Hidden(stacks, boxed, dict(sorted(events.items()))))
    wildlife.repopulate(state, content, chance.pick)
    if frontier := content.frontiers[board.scenario]:
        board.task_list = chance.pick(list(content.lists)) if content.lists else ""
        sites = chance.shuffled(sorted(set(frontier.abandoned)))[: frontier.abandoned_cabins]
        wildlife.abandon_cabins(state, content, sites, chance.pick)
    return state


def _player(content: Content, seat: int, key: str, start: str) -> Player:
    character = content.characters[key]
    return Player(
        seat=seat,
        character=key,
        at=start,
        vigor=character.vigor,
        max_vigor=character.vigor,
        grit=content.manual.grit,
        cash=character.cash,
        skills={str(name): level for name, level in character.skills.items()},
        cards=list(character.deck),
    )
