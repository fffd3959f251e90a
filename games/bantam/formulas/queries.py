"""Facts read off the public board, for the rules, the words and the computer player alike."""

from functools import lru_cache
from typing import NamedTuple

from games.bantam.content import WOOD, Content
from games.bantam.content.atlas import Atlas, indoors, inside, outside
from games.bantam.content.files import Hostility
from games.bantam.content.schema import MASTER, CalendarIcon, Plot, Rest, SkillTest, Weather
from games.bantam.terms.board import NEUTRAL_WILL, Board, Cabin, Fire, Player

DIE = (1, 2, 3, 4, 5, 6)
WORK_DICE = 2
SOLO_POINT, SOLO_DAY = 10, 5
"""What a lone player scores for each task or point of notoriety, and for each day to spare."""
_NOTHING: frozenset[str] = frozenset()


def atlas(board: Board, content: Content) -> Atlas:
    return content.atlases[board.scenario]


def plot_at(content: Content, place: str) -> Plot:
    return content.plots[outside(place)]


def calendar(content: Content, day: int) -> tuple[CalendarIcon, ...]:
    days = content.figures.calendar
    return days[(day - 1) % len(days)]


def score(board: Board, content: Content, me: Player) -> int:
    return len(me.tasks) if content.scenarios[board.scenario].race == "tasks" else me.notoriety


def tasks(board: Board, content: Content) -> tuple[str, ...]:
    listed = content.lists[board.task_list] if board.task_list else None
    return (listed or content.scenarios[board.scenario]).tasks


def is_solo(board: Board) -> bool:
    return len(board.players) == 1


def last_day(board: Board, content: Content) -> int:
    solo = content.scenarios[board.scenario].solo_days if is_solo(board) else 0
    return solo or content.figures.last_day


def solo_score(board: Board, content: Content) -> int:
    spare = last_day(board, content) - board.day if board.reached else 0
    return SOLO_POINT * score(board, content, board.players[0]) + SOLO_DAY * spare


def solo_par(board: Board, content: Content) -> int:
    scenario = content.scenarios[board.scenario]
    return scenario.solo_par or SOLO_POINT * scenario.goal


# A character's figures


def company(me: Player) -> list[str]:
    if not me.mount:
        return me.hands
    return [me.mount, me.saddle, *me.hands] if me.saddle else [me.mount, *me.hands]


def speed(content: Content, me: Player) -> int:
    total = content.characters[me.character].speed - me.slowed
    for key in company(me):
        total += content.companions[key].speed
    return max(total, 1)


def slots(content: Content, me: Player) -> int:
    total = content.manual.goods_slots
    for key in company(me):
        total += content.companions[key].slots
    return total


def skill(content: Content, me: Player, name: str) -> int:
    total = me.skills[name]
    for key in company(me):
        total += content.companions[key].skill == name
    return total


def bonus(content: Content, me: Player, test: SkillTest, spent: int = 0) -> int:
    """All that the player adds to the die, once they have `spent` so much willpower."""
    level = skill(content, me, test.skill) if test.skill else 0
    return level - (test.nerve and me.will - spent < NEUTRAL_WILL)


def chance_of(needed: int) -> float:
    """Of rolling at least this on one die."""
    return min(max(len(DIE) + 1 - needed, 0), len(DIE)) / len(DIE)


def odds(content: Content, me: Player, test: SkillTest, extra: int = 0) -> float:
    return chance_of(test.target - bonus(content, me, test) - extra)


def level(content: Content, me: Player, enterprise: str) -> int:
    first, second = content.enterprises[enterprise].lessons
    studied = me.studied.get(enterprise, 0)
    return (studied >= first) + (studied >= first + second)


def to_next_level(content: Content, me: Player, enterprise: str) -> int:
    """Goods still to give up. None at all for a master."""
    lessons = content.enterprises[enterprise].lessons[: level(content, me, enterprise) + 1]
    return max(sum(lessons) - me.studied.get(enterprise, 0), 0)


def difficulty(content: Content, me: Player, enterprise: str) -> int:
    return content.enterprises[enterprise].difficulty[level(content, me, enterprise)]


def is_master(content: Content, me: Player, enterprise: str) -> bool:
    return level(content, me, enterprise) == MASTER


# Belongings


def tools(content: Content, me: Player, power: str) -> list[str]:
    """The items, then the cards, that are ready and whose special action is of this kind."""
    fit = content.with_power.get(power, _NOTHING)
    if fit.isdisjoint(me.cards) and fit.isdisjoint(me.items):
        return []
    found = []
    for key in me.items + me.cards:
        if key in fit and key not in me.exhausted and key not in found:
            found.append(key)
    return found


def keys(content: Content, me: Player) -> frozenset[str]:
    held = tools(content, me, "key")
    return frozenset([content.specials[tool].key or "" for tool in held]) if held else _NOTHING


def weapons(content: Content, me: Player) -> list[str]:
    return [card for card in me.cards if card in content.weapons]


def is_trophy(thing: str) -> bool:
    return "." in thing


def sale_value(content: Content, thing: str) -> int:
    if thing in content.goods:
        return content.goods[thing].value
    if is_trophy(thing):
        return int(thing.partition(".")[2])
    return content.prices.get(thing, 0) // 2


def has_room(content: Content, me: Player, thing: str) -> bool:
    if thing in content.goods:
        return len(me.goods) < slots(content, me)
    if is_trophy(thing):
        return len(me.trophies) < content.manual.trophy_slots
    items = content.items
    carried = sum(not items[key].crafted for key in me.items)
    return items[thing].crafted or carried < content.manual.item_slots


def tokens_out(board: Board) -> list[str]:
    found = []
    for player in board.players:
        found += player.goods
        found += player.items
    for cabin in board.cabins.values():
        found += cabin.store
    for pile in board.piles.values():
        found += pile
    return found


def in_supply(board: Board, content: Content, thing: str) -> int:
    """How many tokens of these goods, or of this item, are not in anyone's hands."""
    made = content.goods[thing].count if thing in content.goods else content.items[thing].count
    return made - tokens_out(board).count(thing)


def on_shelves(board: Board, content: Content) -> list[str]:
    """The goods and items that the trading post has."""
    out = tokens_out(board).count
    goods = [key for key, entry in content.goods.items() if out(key) < entry.count]
    return goods + [k for k, item in content.items.items() if item.price and out(k) < item.count]


# Cabins and fires


def fire_at(board: Board, place: str) -> Fire | None:
    for fire in board.fires:
        if place in fire.tokens:
            return fire
    return None


def cabin_flames(board: Board, plot: str) -> int:
    if plot not in board.cabins:
        return 0
    return sum([fire.tokens.count(inside(plot)) for fire in board.fires])


def store_room(board: Board, content: Content, plot: str) -> int:
    """Fire tokens take a cabin's slots too."""
    return content.cabin.slots - len(board.cabins[plot].store) - cabin_flames(board, plot)


def may_pass(cabin: Cabin, me: Player) -> bool:
    return cabin.owner == me.seat or not cabin.locked


def shut_in(board: Board, me: Player) -> bool:
    return indoors(me.at) and not may_pass(board.cabins[outside(me.at)], me)


def cabins_of(board: Board, me: Player) -> list[str]:
    return [plot for plot, cabin in board.cabins.items() if cabin.owner == me.seat]


def cabin_cost(content: Content, me: Player) -> int:
    return content.manual.cabin_wood - is_master(content, me, WOOD)


def may_own_another(board: Board, content: Content, me: Player) -> bool:
    return len(cabins_of(board, me)) <= level(content, me, WOOD)


def cover_at(content: Content, place: str) -> int | None:
    return content.cabin.cover if indoors(place) else content.plots[place].cover


def sheltered(content: Content, place: str) -> bool:
    return cover_at(content, place) is not None or content.plots[place].hidden


# Enemies


class Danger(NamedTuple):
    """The places where an enemy would attack a player."""

    watched: frozenset[str]
    at_once: frozenset[str]
    avoidable: frozenset[str]


def danger(board: Board, content: Content, me: Player) -> Danger:
    hostile = content.hostile
    threats = [
        (foe.at, hostile[foe.kind])
        for lair, foe in board.foes.items()
        if foe.kind in hostile and lair not in me.unseen_by and foe.kind not in me.peace
    ]
    return _danger(content.atlases[board.scenario], *threats)


@lru_cache(maxsize=256)
def _danger(atlas: Atlas, *threats: tuple[str, Hostility]) -> Danger:
    zones = [
        (place, enemy)
        for at, enemy in threats
        for place, gap in atlas.ranges[at].items()
        if gap <= enemy.reach
    ]
    return Danger(
        frozenset(place for place, _ in zones),
        frozenset(place for place, enemy in zones if enemy.at_once),
        frozenset(place for place, enemy in zones if enemy.avoidable),
    )


def watchers(board: Board, content: Content, me: Player, place: str) -> list[str]:
    """The lairs of the enemies that would attack this player there, nearest first."""
    in_sight = content.atlases[board.scenario].ranges[place]
    found = []
    for lair, foe in board.foes.items():
        if foe.at in in_sight and (enemy := content.hostile.get(foe.kind)):
            wary = lair not in me.unseen_by and foe.kind not in me.peace
            if wary and in_sight[foe.at] <= enemy.reach:
                found.append(lair)
    if len(found) > 1:
        found.sort(key=lambda lair: in_sight[board.foes[lair].at])
    return found


def pouncers(board: Board, content: Content, me: Player, place: str) -> list[str]:
    """The watchers that do not wait for the end of the turn."""
    lairs = watchers(board, content, me, place)
    return lairs and [lair for lair in lairs if content.hostile[board.foes[lair].kind].at_once]


def squatters(board: Board, content: Content, me: Player, place: str) -> list[str]:
    """The watchers on the very spot, which keep a player from working or resting."""
    return [lair for lair in watchers(board, content, me, place) if board.foes[lair].at == place]


def weather_at(content: Content, place: str) -> Weather | None:
    weather = content.tiles[plot_at(content, place).tile].weather
    return None if weather is None or sheltered(content, place) else weather


def rest_at(board: Board, content: Content, me: Player, place: str) -> Rest | None:
    rest = content.cabin.rest if indoors(place) else content.plots[place].rest
    if rest is None or fire_at(board, place):
        return None
    return None if squatters(board, content, me, place) else rest


def workable(board: Board, content: Content, me: Player, plot: str) -> bool:
    if not content.plots[plot].resource:
        return False
    if plot in board.cabins and not may_pass(board.cabins[plot], me):
        return False
    return not (fire_at(board, plot) or cabin_flames(board, plot))


def room_to_work(board: Board, content: Content, me: Player) -> int:
    """In their pack, and in their own cabin if they stand at it."""
    plot, room = outside(me.at), slots(content, me) - len(me.goods)
    return room + (store_room(board, content, plot) if plot in cabins_of(board, me) else 0)


def latest_walker(board: Board) -> Player | None:
    """Whoever's day it is, or if they have not set out yet, the player before them."""
    seat = (board.first - 1) % len(board.players) if board.active is None else board.active
    return next((me for me in (board.players[seat], board.players[seat - 1]) if me.trail), None)
