"""Each seat's chance of winning, guessed from the middle of a game."""

from games.core import shares
from games.scoundrels.content import SLOTS, TURNS_A_DAY, ZERO
from games.scoundrels.rules.scoring import score
from games.scoundrels.state import GameTable, Player, has_seen, held_safes, in_town

# In tech points, with the whole game ahead.
_DOLLAR, _USE, _FREE_HENCHMAN = 0.1, 0.4, 0.42
_BLIND_SAFE, _HIGH_MARK, _CAUGHT, _BLUFF_TO_COME = 4.3, 0.3, 0.8, 0.55


def estimate(table: GameTable) -> list[float]:
    state, days = table.state, table.options.days
    turns = [(days - state.day + 1) * TURNS_A_DAY - len(each.played) for each in state.players]
    points = []
    for seat, player in enumerate(state.players):
        own, claims_to_come = turns[seat], sum(turns) - turns[seat]
        worth = score(table, seat).total + _safes_to_come(table, seat, own)
        worth += _DOLLAR * player.money * min(1.0, own / 4 + 0.05) + _gang(table, player, own)
        worth += _FREE_HENCHMAN * min(player.free, claims_to_come * 0.7)
        points.append(worth - _BLUFF_TO_COME * _bluffs_to_come(player))
    for seat, player in enumerate(state.players):
        for play in player.played:
            if play.henchmen and player.trail[play.step].cards != play.slot:
                points[seat] -= _CAUGHT
                for accuser in play.henchmen:
                    points[accuser] += _CAUGHT + _FREE_HENCHMAN * (state.day < days)
    return shares(points, spread=0.6 + max(turns) / 6)


def _safes_to_come(table: GameTable, seat: int, turns: int) -> float:
    """Slot 5 fills one empty place a day, with a good safe if the seat has found one."""
    state, player = table.state, table.state.players[seat]
    today = len(player.played) < TURNS_A_DAY and all(play.slot != "5" for play in player.played)
    room = max(0, table.options.days - len(held_safes(state, seat)))
    steals = min(room, table.options.days - state.day + today)
    seen = [state.safes[key] for key in in_town(state) if has_seen(state.safes[key].seen, seat)]
    found = sorted(safe.value + sum(n == safe.value for _, n in safe.marks) for safe in seen)
    # A rival may get there first.
    better = sum(0.7 * max(0, worth - _BLIND_SAFE) for worth in found[::-1][:steals])
    better += _HIGH_MARK * min(player.marks[-1], steals)
    return (steals + 0.3 * (room > steals and turns > 0)) * _BLIND_SAFE + better


def _gang(table: GameTable, player: Player, turns: int) -> float:
    worth = 0.0
    for each in player.scoundrels():
        trait = table.content.traits[each.trait]
        regular = trait.when in ("start", "end", "office")
        rate = len(trait.slots) / len(SLOTS) or (1 if regular else 0.25)
        uses = turns * rate * (0.6 if trait.only_if else 1)
        once = trait.discard or table.content.jobs[each.job].discard
        worth += _USE * min(uses, 1 if once else uses**0.8)
    return worth


def _bluffs_to_come(player: Player) -> int:
    """At the least, today."""
    taken = {ZERO, *(play.slot for play in player.played)}
    true = [card for card in player.hand if card not in taken]
    if "5" not in taken and "5" not in true:
        true = true[: TURNS_A_DAY - len(player.played) - 1]
    return max(0, TURNS_A_DAY - len(player.played) - len(true))
