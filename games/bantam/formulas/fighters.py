"""Facts about a fight and its two sides, read off the public board."""

from typing import NamedTuple

from games.bantam.content import Content
from games.bantam.content.atlas import indoors, inside, outside
from games.bantam.content.schema import Action, Card, Special
from games.bantam.formulas import queries
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Fight, Fighter, Player
from games.bantam.terms.rolls import Who


def current(board: Board) -> Fight:
    assert board.fight
    return board.fight


def side_of(board: Board, seat: int) -> int:
    return 0 if current(board).sides[0].seat == seat else 1


def pair(board: Board, side: int) -> tuple[Fighter, Fighter]:
    """This side, then its opponent."""
    sides = current(board).sides
    return sides[side], sides[1 - side]


def player_of(board: Board, fighter: Fighter) -> Player | None:
    return None if fighter.seat is None else board.players[fighter.seat]


def who(board: Board, fighter: Fighter) -> Who:
    return board.foes[fighter.lair].kind if fighter.seat is None else fighter.seat


def place(board: Board, fighter: Fighter) -> str:
    return board.foes[fighter.lair].at if fighter.seat is None else board.players[fighter.seat].at


def vigor(board: Board, content: Content, fighter: Fighter) -> int:
    if fighter.seat is not None:
        return board.players[fighter.seat].vigor
    foe = board.foes[fighter.lair]
    return content.enemies[foe.kind].vigor - foe.wounds


def full_vigor(board: Board, content: Content, fighter: Fighter) -> int:
    if fighter.seat is not None:
        return board.players[fighter.seat].max_vigor
    return content.enemies[board.foes[fighter.lair].kind].vigor


def deck_of(board: Board, content: Content, fighter: Fighter) -> list[str]:
    """All the cards they have to fight with."""
    if fighter.seat is None:
        return list(content.decks[content.enemies[board.foes[fighter.lair].kind].deck].cards)
    me = board.players[fighter.seat]
    return [card for card in me.cards if card not in me.exhausted]


def unplayed(board: Board, content: Content, fighter: Fighter) -> list[str]:
    """The cards that are in their hand or their deck, which anyone can work out."""
    cards = deck_of(board, content, fighter)
    for card in (*fighter.discards, fighter.card):
        if card in cards:
            cards.remove(card)
    return cards


def distance(board: Board, content: Content) -> int | None:
    """The range between the fighters, or None once line of sight is broken."""
    one, other = current(board).sides
    return content.atlases[board.scenario].ranges[place(board, one)].get(place(board, other))


def in_range(card: Card, gap: int | None) -> bool:
    return gap is not None and (card.range is None or gap <= card.range)


def is_over(board: Board, content: Content) -> bool:
    fight = current(board)
    one, other = fight.sides
    standing = vigor(board, content, one) and vigor(board, content, other)
    return bool(fight.called_off) or not standing or distance(board, content) is None


def item_trails(board: Board, content: Content, me: Player) -> dict[str, str]:
    """The plots down a hidden trail, each with the key that could be this fight's one item."""
    if indoors(me.at) or current(board).sides[side_of(board, me.seat)].used_item:
        return {}
    return {
        to: tool
        for tool in queries.tools(content, me, "key")
        if tool in content.items
        for to, way in queries.atlas(board, content).links[me.at].items()
        if way and way.key == content.specials[tool].key
    }


def steps_from(board: Board, content: Content, me: Player) -> list[str]:
    """Where a move of 1 can go. In a fight, a cabin's door is a step like any other."""
    plot = outside(me.at)
    door = plot in board.cabins and queries.may_pass(board.cabins[plot], me)
    if indoors(me.at):
        return [plot] if door else []
    around = queries.atlas(board, content).open_neighbours(plot)
    return [*around, *item_trails(board, content, me), *[inside(plot)] * door]


def fighter_for(target: str) -> Fighter:
    return Fighter(int(target)) if target.isdigit() else Fighter(lair=target)


def parts(card: Card, use: str) -> tuple[tuple[Action, ...], Special | None]:
    """What a use sets off. It is `all` or actions' numbers, or `special`, or both, joined by +."""
    names = use.split("+")
    picked = tuple([card.primary[int(name)] for name in names if name.isdigit()])
    return card.primary if names[
        0
    ] == ids.ALL else picked, card.special if ids.SPECIAL in names else None


def moves_first(card: Card, use: str) -> bool:
    """Whether this use closes in, or backs off, before it strikes."""
    kinds = [action.kind for action in parts(card, use)[0]]
    return kinds == ["move", "damage"] and not use.startswith(ids.ALL)


def played(choice: str) -> tuple[str, str]:
    """A clash's choice: the card, and its use if that was chosen with it."""
    card, _, use = choice.partition("+")
    return card, use


def cover_of(board: Board, content: Content, target: Fighter, origin: str) -> int | None:
    """The roll that stops a blow from `origin`. Only players take cover, and only at a distance."""
    at = place(board, target)
    return None if target.seat is None or at == origin else queries.cover_at(content, at)


class Aim(NamedTuple):
    """What bears on a player's blows, beside the card."""

    me: Player
    cover: int | None = None
    boost: int = 0

    def chance(self, content: Content, blow: Action) -> float:
        """Of passing the blow's own test, and of the target then failing to take cover."""
        hit = queries.odds(content, self.me, blow.test) if blow.test else 1
        return hit * (1 - queries.chance_of(self.cover)) if self.cover else hit

    def damage(self, content: Content, key: str) -> float:
        """What a card does on average."""
        card = content.combat_cards[key]
        blows = [it.amount * self.chance(content, it) for it in card.primary if it.kind == "damage"]
        return max(blows, default=0) if card.either else sum(blows)


def aim_at(board: Board, content: Content, me: Player, target: Fighter) -> Aim:
    return Aim(me, cover_of(board, content, target, me.at))


def aim_in_fight(board: Board, content: Content, me: Player) -> Aim:
    mine, theirs = pair(board, side_of(board, me.seat))
    return aim_at(board, content, me, theirs)._replace(boost=mine.boost)


def hardest(board: Board, content: Content, fighter: Fighter) -> list[str]:
    """The third of a player's unplayed cards that do most damage."""
    assert fighter.seat is not None
    aim, cards = Aim(board.players[fighter.seat]), unplayed(board, content, fighter)
    return sorted(cards, key=lambda key: -aim.damage(content, key))[: (len(cards) + 2) // 3]
