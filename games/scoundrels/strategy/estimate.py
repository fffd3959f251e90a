"""Each seat's chance of winning, guessed from the middle of a game."""

from games.core import shares
from games.scoundrels.content import TURNS_A_DAY
from games.scoundrels.rules.scoring import score
from games.scoundrels.state import GameTable, held_safes

# In tech points, with the whole game ahead.
_DOLLAR, _SCOUNDREL, _FREE_HENCHMAN = 0.12, 0.5, 0.3
_TYPICAL_SAFE, _CAUGHT = 4.5, 0.8


def estimate(table: GameTable) -> list[float]:
    state, days = table.state, table.options.days
    points, turns_left = [], []
    for seat, player in enumerate(state.players):
        turns = (days - state.day + 1) * TURNS_A_DAY - len(player.played)
        means = _DOLLAR * player.money + _FREE_HENCHMAN * player.free
        means += _SCOUNDREL * len(player.scoundrels())
        # Slot 5 fills one empty place a day, and scoundrels or a bribe may fill more.
        can_steal = turns % TURNS_A_DAY > 0 or not player.played
        chances = days - state.day + (can_steal and all(p.slot != "5" for p in player.played))
        room = max(0, days - len(held_safes(state, seat)))
        safes = min(room, chances + 0.4 * (turns > 0)) * _TYPICAL_SAFE
        points.append(score(table, seat).total + safes + means * min(1.0, turns / 3 + 0.05))
        turns_left.append(turns)
    for seat, player in enumerate(state.players):
        for play in player.played:
            if play.henchmen and player.trail[play.step].cards != play.slot:
                points[seat] -= _CAUGHT
                for accuser in play.henchmen:
                    points[accuser] += _CAUGHT
    return shares(points, spread=0.5 + max(turns_left) / 5)
