"""How much a computer player wants each action on offer. It takes none that scores 0 or less."""

from games.bantam.content import HIDES, WOOD
from games.bantam.content.atlas import indoors, outside
from games.bantam.formulas import fighters, fires, prices, queries
from games.bantam.rules import cabins
from games.bantam.strategy.errands import Errand
from games.bantam.strategy.outlook import Outlook
from games.bantam.terms.board import NEUTRAL_WILL


def worth(mind: Outlook, errand: Errand | None, action: str) -> float:
    """`errand` is what they are about, and may be here or far off."""
    verb, *arguments = action.split(":")
    purpose = errand.purpose if errand and errand.plot == mind.here else ""
    for judge in (_in_the_field, _in_a_shop, _at_a_cabin, _violence):
        if found := judge(mind, purpose, verb, arguments):
            return found
    if verb in ("tunnel", "enter") and errand and _tunnel_helps(mind, errand.plot):
        return 2
    return 0


def _in_the_field(mind: Outlook, purpose: str, verb: str, arguments: list[str]) -> float:
    content, me = mind.content, mind.me
    match verb, arguments:
        case "work", _:
            return 3 * (purpose == "work")
        case "rework", _:
            return 9 * (me.will >= NEUTRAL_WILL and purpose == "work")
        case "study", [goods, count]:
            spare = me.goods.count(goods) - mind.kept(goods)
            return (8 + int(count)) * (mind.racing and int(count) <= spare)
        case "take", [thing]:
            return 7 * (thing not in content.items)
        case "chest", _:
            return 8
        case "vault", _:
            return (5 + len(arguments)) * (purpose == "chest")
        case "face", _:
            return 6 * (me.vigor > 1 and ("face" in mind.needs or purpose == "rescue"))
        case "sneak", _:
            return 7 * ("sneak" in mind.needs)
        case "use", [tool]:
            special = content.specials.get(tool)
            return 5 * (not mind.fit if special is None or special.kind == "heal" else not me.grit)
    return 0


def _in_a_shop(mind: Outlook, purpose: str, verb: str, arguments: list[str]) -> float:
    board, content, me = mind.board, mind.content, mind.me
    shop = prices.shop_at(content, me.at)
    buying = any(place == shop for place, _ in mind.shopping)
    match verb, arguments:
        case "sellall", _:
            return 10 * (len(mind.for_sale) == len(me.goods) + len(me.trophies))
        case "sell", [thing]:
            in_the_way = thing in me.items and mind.wants_fire and not mind.has("fire")
            return 9 * (thing in mind.for_sale or in_the_way)
        case "haggle", _:
            return 8 * buying
        case "browse", _:
            return 3 * (buying or (shop == "gunsmith" and mind.spare_cash >= 12))
        case "buy", [thing]:
            return purchase(mind, thing)
        case "steal", _:
            return 7 * (
                buying and mind.odds(content.shops["trader"].steal) > 0.6 and mind.whim("steal", 50)
            )
        case "hang", _:
            return 9
        case "hire", _:
            return 6 * ("hire" in mind.needs)
        case "search", _:
            return 7 * ("hire" in mind.needs and HIDES in me.goods and bool(board.for_hire))
    return 0


def purchase(mind: Outlook, thing: str) -> float:
    content, me = mind.content, mind.me
    spare = mind.price(thing) <= mind.spare_cash
    if thing in content.weapons:
        wanted = "buy-weapon" in mind.needs or (spare and len(queries.weapons(content, me)) < 3)
        return (3 + mind.punch(content.weapons[thing]) - mind.price(thing) / 8) * wanted
    if thing in content.mounts:
        return (4 + content.mounts[thing].speed) * ("buy-mount" in mind.needs)
    if thing in content.drinks:
        kinds = {effect.kind for effect in content.drinks[thing].effects}
        low = ("vigor" in kinds and not mind.fit) or ("will" in kinds and me.will < NEUTRAL_WILL)
        return 5 * low or 2 * (spare and "grit" in kinds)
    if thing in content.goods:
        return 5 * (thing == WOOD and not mind.racing and me.goods.count(WOOD) < mind.wood_wanted)
    special = content.items[thing].special
    if special.kind == "fire":
        arsonist = mind.racing and spare and mind.odds(content.cabin.burn) >= 0.5
        return 6 * ((mind.wants_fire or arsonist) and not mind.has("fire"))
    if mind.wants_fire or not spare:
        return 0
    if special.kind == "key":
        return 2 * (special.key == "light" and "chest" in mind.needs)
    return float(special.kind in ("heal", "pick") and mind.whim(thing, 40))


def _at_a_cabin(mind: Outlook, purpose: str, verb: str, arguments: list[str]) -> float:
    board, content, me = mind.board, mind.content, mind.me
    burgling = purpose == "burgle"
    match verb:
        case "build":
            return 8 * (purpose == "build")
        case "fetch":
            return 6
        case "craft":
            return 4
        case "mend":
            return 4 * (board.cabins[mind.here].owner == me.seat)
        case "plunder":
            return 7
        case "pick":
            return 6 * (burgling and not indoors(me.at))
        case "climb" | "force":
            test = content.cabin.climb if verb == "climb" else content.cabin.force
            return (3 + mind.odds(test)) * (burgling or queries.shut_in(board, me))
        case "enter":
            return 5 * (purpose == "rescue" or (burgling and me.grit > 0))
    return 0


def _tunnel_helps(mind: Outlook, goal: str) -> bool:
    builder = cabins.builder_of(mind.board, mind.content, mind.here)
    if builder.perk != "tunnel" or "perk" in mind.board.today.tried:
        return False
    if queries.cabin_flames(mind.board, mind.here):
        return False
    return mind.distance(builder.perk_of, goal) + 1 < mind.distance(mind.here, goal)


def _violence(mind: Outlook, purpose: str, verb: str, arguments: list[str]) -> float:
    board, content, me = mind.board, mind.content, mind.me
    if verb == "ignite":
        plot = arguments[1]
        if plot in board.cabins:
            return 6 * (purpose == "burn" and plot == mind.here)
        if not mind.wants_fire or fires.test_to_light(board, content, plot):
            return 0
        return 6 - 2 * (plot == me.at) - bool(content.plots[plot].resource)
    if verb not in ("attack", "ambush"):
        return 0
    target = fighters.fighter_for(arguments[0])
    keenness = 4 + (mind.punch(content.combat_cards[arguments[1]]) if verb == "ambush" else 0)
    if target.seat is None:
        return keenness * (
            purpose == "hunt" and outside(fighters.place(board, target)) == mind.here
        )
    rival = board.players[target.seat]
    tempting = rival.cash + 2 * len(rival.goods) + 4 * len(queries.company(rival)) >= 6
    if tempting and rival.vigor < me.vigor and mind.whim("rob", 15):
        return keenness
    return 0


def when_idle(choices: list[str]) -> str:
    """With nowhere better to be."""
    if "reflect" in choices:
        return "reflect"
    return "sleep" if "sleep" in choices else "end"
