"""How much a computer player wants each action on offer. It takes none that scores 0 or less."""

from games.bantam.content import HIDES, WOOD
from games.bantam.content.atlas import indoors, outside
from games.bantam.formulas import fighters, fires, frontier, prices, queries
from games.bantam.rules import cabins
from games.bantam.strategy.objectives import WORTH_A_FIGHT, Objective
from games.bantam.strategy.outlook import Outlook
from games.bantam.terms.board import NEUTRAL_WILL


def worth(outlook: Outlook, objective: Objective | None, action: str) -> float:
    """`objective` is what they are about, and may be here or far off."""
    verb, *arguments = action.split(":")
    purpose = objective.purpose if objective and objective.plot == outlook.here else ""
    for judge in (_in_the_field, _in_a_shop, _at_a_cabin, _violence):
        if found := judge(outlook, purpose, verb, arguments):
            return found
    if verb in ("tunnel", "enter") and objective and _tunnel_helps(outlook, objective.plot):
        return 2
    return 0


def _in_the_field(outlook: Outlook, purpose: str, verb: str, arguments: list[str]) -> float:
    content, me = outlook.content, outlook.me
    match verb, arguments:
        case "work", _:
            return 3 * (purpose == "work")
        case "rework", _:
            return 9 * (me.will >= NEUTRAL_WILL and purpose == "work")
        case "study", [goods, count]:
            spare = me.goods.count(goods) - outlook.kept(goods)
            return (8 + int(count)) * (outlook.racing and int(count) <= spare)
        case "take", [thing, *count]:
            return (7 + len(count) / 2) * (thing not in content.items)
        case (("mission" | "holdup"), _):
            return 9 * (purpose == verb)
        case (("chest" | "withdraw"), _):
            return 8
        case "vault", _:
            return (5 + len(arguments)) * (purpose == "chest")
        case "face", _:
            return 6 * (me.vigor > 1 and ("face" in outlook.needs or purpose == "rescue"))
        case "sneak", _:
            return 7 * ("sneak" in outlook.needs)
        case "use", [tool]:
            special = content.specials.get(tool)
            if special is None or special.kind == "heal":
                return 5 * (not outlook.fit)
            # Free steps are of no use to someone who is where they want to be.
            return 5 * (not me.grit and (special.kind == "grit" or not purpose))
    return 0


def _in_a_shop(outlook: Outlook, purpose: str, verb: str, arguments: list[str]) -> float:
    board, content, me = outlook.board, outlook.content, outlook.me
    shop = prices.shop_at(content, me.at)
    buying = any(place == shop for place, _ in outlook.shopping)
    match verb, arguments:
        case "sellall", _:
            return 10 * (len(outlook.for_sale) == len(me.goods) + len(me.trophies))
        case "sell", [thing]:
            in_the_way = thing in me.items and outlook.wants_fire and not outlook.has("fire")
            return 9 * (thing in outlook.for_sale or in_the_way)
        case "haggle", _:
            return 8 * buying
        case "browse", _:
            curious = shop == "gunsmith" and outlook.spare_cash >= 12
            return 3 * (outlook.looks_left(shop) if buying else curious and not outlook.looks(shop))
        case "buy", [thing]:
            return purchase(outlook, thing)
        case "buy", [thing, _]:
            return 1.2 * purchase(outlook, thing)
        case "steal", _:
            # Jail takes what is left of the day.
            least = 0.4 if me.grit == 1 else 0.8
            likely = outlook.odds(content.shops["trader"].steal) > least
            return 7 * (buying and likely and outlook.whim("steal", 50))
        case (("hang" | "hangall"), _):
            return 9 + (verb == "hangall")
        case "hire", _:
            return 6 * ("hire" in outlook.needs)
        case "train", [card]:
            return (6 + outlook.punch(content.cards[card])) * ("train" in outlook.needs)
        case "search", _:
            return 7 * ("hire" in outlook.needs and HIDES in me.goods and bool(board.for_hire))
    return 0


def purchase(outlook: Outlook, thing: str) -> float:
    content, me = outlook.content, outlook.me
    spare = outlook.price(thing) <= outlook.spare_cash
    if thing in content.weapons:
        wanted = "buy-weapon" in outlook.needs or (spare and len(queries.weapons(content, me)) < 3)
        if thing in content.legendaries and content.frontiers[outlook.board.scenario]:
            return 9
        return (3 + outlook.punch(content.weapons[thing]) - outlook.price(thing) / 8) * wanted
    if thing in content.mounts:
        return (4 + content.mounts[thing].speed) * outlook.wants_mount
    if thing in content.saddles:
        return (4 + content.saddles[thing].speed) * ("buy-saddle" in outlook.needs or spare)
    if thing in content.drinks:
        kinds = {effect.kind for effect in content.drinks[thing].effects}
        low = ("vigor" in kinds and not outlook.fit) or ("will" in kinds and me.will < NEUTRAL_WILL)
        return 5 * low or 2 * (spare and "grit" in kinds)
    if thing in content.goods:
        return 5 * (
            thing == WOOD and not outlook.racing and me.goods.count(WOOD) < outlook.wood_wanted
        )
    special = content.items[thing].special
    if special.kind == "fire":
        arsonist = outlook.racing and spare and outlook.odds(content.cabin.burn) >= 0.5
        return 6 * ((outlook.wants_fire or arsonist) and not outlook.has("fire"))
    if outlook.wants_fire or not spare:
        return 0
    if special.kind == "key":
        return 2 * (special.key == "light" and "chest" in outlook.needs)
    return float(special.kind in ("heal", "pick") and outlook.whim(thing, 40))


def _at_a_cabin(outlook: Outlook, purpose: str, verb: str, arguments: list[str]) -> float:
    board, content, me = outlook.board, outlook.content, outlook.me
    burgling = purpose == "burgle"
    match verb:
        case "build" | "claim":
            return 8 * (purpose == "build")
        case "fetch":
            return 5 + len(arguments)
        case "craft":
            return 4
        case "mend":
            return 4 * (board.cabins[outlook.here].owner == me.seat)
        case "plunder":
            return 7 * (not outlook.peaceful)
        case "pick":
            return 6 * (burgling and not indoors(me.at))
        case "climb" | "force":
            test = content.cabin.climb if verb == "climb" else content.cabin.force
            return (3 + outlook.odds(test)) * (burgling or queries.shut_in(board, me))
        case "enter":
            return 5 * (purpose == "rescue" or (burgling and me.grit > 0))
    return 0


def _tunnel_helps(outlook: Outlook, goal: str) -> bool:
    builder = cabins.builder_of(outlook.board, outlook.content, outlook.here)
    if builder.perk != "tunnel" or "perk" in outlook.board.today.tried:
        return False
    if queries.cabin_flames(outlook.board, outlook.here):
        return False
    return outlook.distance(builder.perk_of, goal) + 1 < outlook.distance(outlook.here, goal)


def _violence(outlook: Outlook, purpose: str, verb: str, arguments: list[str]) -> float:
    board, content, me = outlook.board, outlook.content, outlook.me
    if verb == "ignite":
        plot = arguments[1]
        if plot in board.cabins:
            return 6 * (purpose == "burn" and plot == outlook.here)
        if not outlook.wants_fire or fires.test_to_light(board, content, plot):
            return 0
        return 6 - 2 * (plot == me.at) - bool(content.plots[plot].resource)
    if verb not in ("attack", "ambush"):
        return 0
    target = fighters.fighter_for(arguments[0])
    keenness = 4 + (outlook.punch(content.combat_cards[arguments[1]]) if verb == "ambush" else 0)
    if target.seat is None:
        return keenness * (
            purpose == "hunt" and outside(fighters.place(board, target)) == outlook.here
        )
    if outlook.peaceful:
        return 0
    rival = board.players[target.seat]
    if rival.seat == board.wanted:
        return 2 * keenness * (outlook.edge(rival) >= WORTH_A_FIGHT)
    tempting = rival.cash + 2 * len(rival.goods) + 4 * len(queries.company(rival)) >= 6
    if frontier.is_unprovoked(board, content, me.seat, rival.seat):
        # The poster is a price worth paying only for notoriety.
        spoils = prices.worth(content, rival.trophies) >= content.figures.wall_dollars
        tempting = (spoils or rival.legends > 0) and outlook.edge(rival) > 2 * WORTH_A_FIGHT
        return keenness * tempting
    if tempting and rival.vigor < me.vigor and outlook.whim("rob", 15):
        return keenness
    return 0


def when_idle(choices: list[str], revision: int) -> str:
    """With nowhere better to be."""
    if "reflect" in choices and revision < 2:
        return "reflect"
    return "sleep" if "sleep" in choices else "end"
