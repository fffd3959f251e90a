"""The conditions that a card can set. Each rests on what everyone can see."""

from games.scoundrels.content import Condition
from games.scoundrels.formulas import suits
from games.scoundrels.state import GameTable, held_safes


def holds(table: GameTable, seat: int, condition: Condition) -> bool:
    state = table.state
    players, player = state.players, state.players[seat]
    match condition:
        case "broke":
            return player.money == 0
        case "poorer":
            return any(other.money > player.money for other in players)
        case "behind":
            counts = [len(held_safes(state, other)) for other in table.seats]
            return counts[seat] < max(counts)
        case "respected":
            return all(other.reputation <= player.reputation for other in players)
        case "clean" | "jailed":
            return bool(player.jailed) == (condition == "jailed")
        case "trusted" | "watched":
            return any(play.henchmen for play in player.played) == (condition == "watched")
        case "watching":
            return any(seat in play.henchmen for other in players for play in other.played)
        case "copying" | "rising":
            own = [play.slot for play in player.played]
            others = [play.slot for each in players if each is not player for play in each.played]
            return bool(own) and suits(own[-1], condition, own, others)
        case "alone":
            return all(each.job not in state.used for each in player.scoundrels())
