"""Facts about what the Frontier mode adds: the bank, missions, saddles and hunters' cards."""

from collections import Counter

from games.bantam.content import SILVER, Content
from games.bantam.content.atlas import indoors, outside
from games.bantam.content.schema import Frontier
from games.bantam.formulas import fighters, queries
from games.bantam.terms.board import Board, Player


def figures(content: Content) -> Frontier:
    """For content that is known to have them."""
    assert content.frontier
    return content.frontier


def note_limit(content: Content, me: Player) -> int:
    return figures(content).note_limits[queries.level(content, me, SILVER)]


def haul(board: Board, me: Player) -> int:
    """What a hold-up would take."""
    return sum([rival.note for rival in board.players if rival.seat != me.seat])


def is_worth_holding_up(board: Board, content: Content, me: Player) -> bool:
    dollars, rivals = haul(board, me), len(board.players) - 1
    return bool(dollars) and dollars >= figures(content).holdup_haul * rivals


def gun_bonus(content: Content, me: Player) -> int:
    cards = content.combat_cards
    armed = any(cards[key].icon == "gun" and key not in me.exhausted for key in me.cards)
    return figures(content).holdup_gun * armed


def lacking(content: Content, me: Player, mission: str) -> list[str]:
    """The goods that the player still needs for it."""
    return list((Counter(content.missions[mission].goods) - Counter(me.goods)).elements())


def is_untried(board: Board, mission: str) -> bool:
    """A player has one try a day."""
    return f"mission:{mission}" not in board.today.tried


def saddles_for(board: Board, content: Content, me: Player) -> list[str]:
    """Those that the Stable would sell this player."""
    if not (content.frontiers[board.scenario] and me.mount) or me.saddle:
        return []
    sold = [player.saddle for player in board.players]
    return [key for key in content.saddles if key not in sold]


def hunter_cards_for(board: Board, content: Content, me: Player) -> list[str]:
    frontier = content.frontiers[board.scenario]
    return [key for key in frontier.hunter_cards if key not in me.cards] if frontier else []


def is_unprovoked(board: Board, content: Content, attacker: int | None, target: int | None) -> bool:
    """Whether this attack would put the attacker on the poster."""
    rivals = attacker is not None and target is not None
    return rivals and target != board.wanted and bool(content.frontiers[board.scenario])


def is_bounty_fight(board: Board) -> bool:
    """Whether one of two rivals is on the poster. Before revision 3, it had to be the defender."""
    fight = fighters.current(board)
    seats = [side.seat for side in fight.sides]
    at_stake = seats if board.revision >= 3 else seats[1:]
    return not fight.brawl and None not in seats and board.wanted in at_stake


def holdup_odds(content: Content, me: Player) -> float:
    return queries.odds(content, me, figures(content).holdup, gun_bonus(content, me))


def mission_odds(content: Content, me: Player, mission: str) -> float:
    test = content.missions[mission].test
    return queries.odds(content, me, test) if test else 1


def beasts(board: Board, content: Content) -> list[str]:
    """The plots where a legendary beast stands."""
    return [outside(foe.at) for foe in board.foes.values() if content.enemies[foe.kind].haunt]


def quarry(board: Board, me: Player) -> Player | None:
    """The rival on the poster, if they are out in the open."""
    if board.wanted is None or board.wanted == me.seat:
        return None
    rival = board.players[board.wanted]
    return rival if rival.status == "up" and not indoors(rival.at) else None
